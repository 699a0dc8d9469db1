"""Objects, archives and freestanding modules, with our linker and with wasm-ld."""

import functools
import html
import http.server
import math
import re
import shutil
import threading
from pathlib import Path

import pytest
import wasmtime

from coachwhip import CompileError
from coachwhip.objfile.source import memory_source
from coachwhip.objfile.wasm.reader import read_object

ROOT = Path(__file__).parents[2]
LIBRARIES = "/usr/lib/wasm32-wasi"
FREESTANDING = ["-nostdlib", "-Wl,--no-entry"]

LIBRARY = r"""
int total = 40;
int add(int a, int b) { return a + b; }
__attribute__((weak)) int choice(void) { return 0; }
__attribute__((constructor)) static void start(void) { total++; }
"""
MAIN = r"""
#include <string.h>
#include <unistd.h>
extern int total;
int add(int, int), (*operation)(int, int) = add;
int choice(void) { return 1; }
int main(int count, char **words) {
    size_t (*length)(const char *) = strlen;
    static void *labels[] = {&&wrong, &&right};
    goto *labels[choice()];
right:
    write(1, words[1], length(words[1]));
    return operation(total, choice());
wrong:
    return 0;
}
"""


@pytest.mark.parametrize("linker", ["whip", "wasm-ld"])
def test_objects_and_archives_link(wasm_cc, whip, run, run_wasm, write, linker):
    wasm_cc("-c", write("main.c", MAIN), write("library.c", LIBRARY))
    run("wasm-validate", "main.o")
    whip("ar", "rcs", "libours.a", "library.o")
    link = functools.partial(whip, "ld") if linker == "whip" else functools.partial(run, linker)
    inputs = [f"{LIBRARIES}/crt1.o", "main.o", "-L.", "-lours", f"-L{LIBRARIES}", "-lc"]
    link("-m", "wasm32", "--fatal-warnings", *inputs, "-o", "a.wasm")
    result = run_wasm("a.wasm", "word", check=False)
    assert (result.stdout, result.returncode) == ("word", 42)


HOSTED = r"""
__attribute__((import_module("host"), import_name("times"))) double multiply(double, int);
int plain(int);
int answer = 42;
int unused(void) { return 0; }
static int started;
__attribute__((constructor)) static void start(void) { started = 1; }
__attribute__((export_name("triple"))) double f(double x) {
    double (*only_addressed)(double, int) = multiply;
    return only_addressed(x, 3);
}
int chosen(void) { return plain(started); }
"""


@pytest.mark.parametrize("linker", ["whip", "wasm-ld"])
def test_freestanding_module_has_the_chosen_imports_and_exports(
    wasm_cc, whip, run, write, tmp_path, linker
):
    wasm_cc("-c", write("a.c", HOSTED))
    flags = ["--no-entry", "--export=chosen", "--export=answer", "--export=__wasm_call_ctors"]
    link = functools.partial(whip, "ld") if linker == "whip" else functools.partial(run, linker)
    link("-m", "wasm32", "a.o", *flags, "--allow-undefined", "-o", "a.wasm")
    store = wasmtime.Store()
    module = wasmtime.Module.from_file(store.engine, tmp_path / "a.wasm")
    host = {("host", "times"): lambda x, n: x * n, ("env", "plain"): lambda n: n + 10}
    imports = [wasmtime.Func(store, i.type, host[i.module, i.name]) for i in module.imports]
    exports = wasmtime.Instance(store, module, imports).exports(store)
    assert set(exports) == {"memory", "triple", "chosen", "answer", "__wasm_call_ctors"}
    exports["__wasm_call_ctors"](store)
    assert (exports["triple"](store, 1.5), exports["chosen"](store)) == (4.5, 11)
    address = exports["answer"].value(store)
    assert exports["memory"].read(store, address, address + 1) == b"*"


def test_constructors_that_nothing_calls_are_exported(wasm_cc, run, write):
    flags = ["-Wl,--allow-undefined,--import-memory,--max-memory=131072,-z,stack-size=4096"]
    wasm_cc(write("a.c", HOSTED), *FREESTANDING, *flags, "-o", "a.wasm")
    listing = run("wasm-objdump", "-x", "a.wasm").stdout
    assert '"_initialize"' in listing and "initial=1 max=2 <- env.memory" in listing


def test_named_section_has_bounds(wasm_cc, run_wasm, write):
    entry = '__attribute__((section("list"))) int {} = {};'
    main = """extern int __start_list[], __stop_list[];
        int main(void) { return (__stop_list - __start_list) * 10 + __start_list[1]; }"""
    first = write("a.c", entry.format("a", 0) + main)
    wasm_cc(first, write("b.c", entry.format("b", 5)), "-o", "a.wasm")
    assert run_wasm("a.wasm", check=False).returncode == 25


def test_call_with_another_signature_is_reported_and_adapted(wasm_cc, run_wasm, write):
    main = write("a.c", "int f(); int main(void) { return f(7, 8); }")
    messages = wasm_cc(main, write("b.c", "int f(int n) { return n; }"), "-o", "a.wasm").stderr
    assert "'f' is called as (i32, i32) -> i32, but is (i32) -> i32" in messages
    assert run_wasm("a.wasm", check=False).returncode == 7


def test_function_without_a_prototype_gets_all_the_arguments_of_each_call(wasm_cc, run_wasm, write):
    write("a.c", "int add(); int main(void) { return add(1) + add(2, 10) + add(3, 20, 40); }")
    write("b.c", "int add(int n, int a, int b) { return n == 1 ? 0 : n == 2 ? a : a + b; }")
    wasm_cc("a.c", "b.c", "-o", "a.wasm")
    assert run_wasm("a.wasm", check=False).returncode == 70


def test_errors_name_the_symbol_and_the_file(refusal, cc, write):
    message = refusal("void f(void); int main(void) { f(); }")
    assert "a.c: in function 'main': undefined reference to 'f'" in message
    assert "multiple definition of 'n'" in refusal("int n;", write("b.c", "int n;"))
    assert "needs -Wl,--no-entry" in refusal("", "-nostdlib")
    assert "cannot export 'f'" in refusal("", *FREESTANDING, "-Wl,--export=f")
    cc("-c", "b.c")
    assert "b.o: file is not a WebAssembly object" in refusal("", "b.o")


def test_truncated_object_is_an_error_or_ends_at_a_section(wasm_cc, write, tmp_path):
    wasm_cc("-c", write("a.c", LIBRARY))
    data = (tmp_path / "a.o").read_bytes()
    accepted = 0
    for size in range(len(data)):
        try:
            read_object(memory_source("a.o", data[:size]))
            accepted += 1
        except CompileError:
            pass
    assert accepted <= 3


PROBE = """
<script>
  const timer = setInterval(() => {
    const context = document.querySelector("canvas").getContext("2d");
    const pixel = (x, y) => [...context.getImageData(x, y, 1, 1).data];
    if (!pixel(0, 0)[3]) return;
    document.title = JSON.stringify([pixel(400, 240), pixel(0, 0)]);
    clearInterval(timer);
  }, 10);
</script>
"""


def colour_at(c):
    z, steps = 0, 0
    while abs(z) <= 16:
        z, steps = z * z + c, steps + 1
    smooth = steps + 4 - math.log2(math.log2(abs(z) ** 2))
    light = smooth / (smooth + 20)
    return f"{int(255 * light * light)},{int(255 * light)},{int(90 + 165 * light)},255"


@pytest.mark.slow
def test_example_page_draws_in_a_browser(wasm_cc, run, write, tmp_path):
    example = ROOT / "examples" / "web"
    shutil.copy(example / "mandelbrot.c", tmp_path)
    wasm_cc("mandelbrot.c", *FREESTANDING, "-o", "mandelbrot.wasm")
    run("wasm-validate", "mandelbrot.wasm")
    write("index.html", (example / "index.html").read_text() + PROBE)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = run(
            *("chromium", "--headless", "--no-sandbox", "--disable-gpu", "--no-proxy-server"),
            "--disable-background-networking",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            f"--user-data-dir={tmp_path / 'profile'}",
            *("--virtual-time-budget=10000", "--dump-dom"),
            f"http://127.0.0.1:{server.server_port}/",
        ).stdout
        server.shutdown()
    assert "Click to zoom" in page
    inside, outside = re.findall(r"\[([\d,]+)\]", html.unescape(page).partition("</title>")[0])
    assert (inside, outside) == ("0,0,0,255", colour_at(complex(-0.65 - 1.7, 1.275)))
