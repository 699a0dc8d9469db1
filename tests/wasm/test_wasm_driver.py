"""Running modules, and what is refused."""

import pytest

import coachwhip

ECHO = r"""
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    FILE *file = fopen("made", "w");
    fputc(getchar(), file);
    printf("%s %s\n", words[1], getenv("GREETING"));
    return count;
}
"""


def test_run_gives_arguments_environment_input_and_files(whip, write, tmp_path):
    write("a b.c", ECHO)
    words = ["run", "--target=wasm32-wasi", "a b.c", "two words"]
    result = whip(*words, input="x", env={"GREETING": "hello"}, check=False)
    assert (result.stdout, result.returncode) == ("two words hello\n", 2)
    assert (tmp_path / "made").read_text() == "x"


def test_run_copes_with_bytes_that_are_not_utf_8(whip, write):
    words = ["run", "--target=wasm32-wasi", write("caf\udce9.c", ECHO)]
    result = whip(*words, "a", input="x", env={"GREETING": "caf\udce9"}, check=False)
    assert result.stdout == "a caf\ufffd\n"
    assert b"only UTF-8 arguments" in whip(*words, "\udce9", check=False, text=False).stderr


@pytest.mark.parametrize(("value", "status"), [(200, 200), (-1, 255), (256, 0)])
def test_any_exit_status_is_passed_on(whip, write, value, status):
    source = write("a.c", f"int main(void) {{ return {value}; }}")
    result = whip("run", "--target=wasm32-wasi", source, check=False)
    assert (result.returncode, result.stderr) == (status, "")


def test_stack_overflow_traps_and_names_the_function(whip, write):
    source = "int deep(int n) { char a[9999]; return a[n] = deep(n); } int main() { deep(0); }"
    result = whip("run", "--target=wasm32-wasi", write("a.c", source), check=False)
    assert result.returncode == 134 and "deep" in result.stderr and "trapped" in result.stderr


def test_missing_wasmtime_names_the_extra(whip, write, tmp_path):
    write("hidden/sitecustomize.py", "import sys; sys.modules['wasmtime'] = None")
    write("a.wasm", b"\0asm\1\0\0\0")
    result = whip("run", "a.wasm", env={"PYTHONPATH": str(tmp_path / "hidden")}, check=False)
    assert result.returncode == 1 and "coachwhip[wasm]" in result.stderr


def test_file_that_is_no_module_is_not_run(whip, write):
    result = whip("run", write("a.wasm", "(module)"), check=False)
    assert result.returncode == 1 and "not a WebAssembly module" in result.stderr


def test_target_is_listed(whip):
    assert "wasm32-wasi                  links; runs under wasmtime\n" in whip("targets").stdout


def test_library_compiles_and_links(run_wasm, tmp_path):
    flags = ["--target=wasm32-wasi"]
    part = coachwhip.compile("int seven(void) { return 7; }", flags=flags)
    main = "int seven(void); int main(void) { return seven(); }"
    coachwhip.link([main, part], tmp_path / "a.wasm", flags=flags)
    assert run_wasm("a.wasm", check=False).returncode == 7


@pytest.mark.parametrize(
    ("source", "flags", "message"),
    [
        ("#include <setjmp.h>", [], "does not support setjmp and longjmp"),
        ("int setjmp(); int main() { setjmp(0); }", [], "a.c:1:34: error: WebAssembly has no 'set"),
        ("#include <pthread.h>", [], "does not support threads"),
        ("int pthread_create(); int main() { pthread_create(); }", [], "does not support threads"),
        ('int main() { asm("nop"); }', [], "inline assembly is not supported"),
        ('int main() { int n; asm("" : "=r"(n)); }', [], "inline assembly is not supported"),
        ("void *f() { return __builtin_return_address(0); }", [], "not supported for WebAssembly"),
        ('void *r() { return r; } void f() __attribute__((ifunc("r")));', [], "a.c: 'f' is an 'if"),
        ("int shared;", ["-fcommon"], "a.c: 'shared' is a common symbol"),
        ("int n = sizeof(short[1 << 30]);", [], "the limit is 2**31 - 1 bytes"),
        ("int n; long long wide = (long long)&n;", [], "not constant"),
        ("", ["-pthread"], "'-pthread' is not supported"),
        ("", ["-shared"], "'-shared' is not supported"),
        ("", ["-S"], "assembly language is not supported"),
        ("", ["-xassembler", "-"], "assembly language is not supported"),
        ("", ["-Wl,--wrap=f"], "'--wrap=f' is not supported"),
        ("#include <stdio.h>", ["--sysroot=."], "install wasi-libc"),
        ("int f(void) { return 1; }", [], "undefined reference to 'main'"),
    ],
)
def test_refusal_names_its_cause(refusal, source, flags, message):
    assert message in refusal(source, *flags)


def test_pascal_is_refused(whip, write):
    result = whip("pc", "--target=wasm32-wasi", write("a.pas", "begin end."), check=False)
    assert result.returncode == 1 and "Pascal's runtime" in result.stderr
