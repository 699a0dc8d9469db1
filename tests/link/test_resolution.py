import pytest

from coachwhip.link.command_line import parse_link_arguments
from coachwhip.link.linker import link as link_in_memory
from coachwhip.platform.x86_64 import X86_64_LINUX

PRINT_F = '#include <stdio.h>\nint f(void);\nint main(void) { printf("%d", f()); }'


@pytest.fixture
def archive(gcc, run, write):
    """archive("a", first=text, second=text) makes liba.a."""

    def build(name, letters="rc", **members):
        for member, text in members.items():
            gcc("-c", write(f"{member}.c", text))
        run("ar", letters, f"lib{name}.a", *(f"{member}.o" for member in members))

    return build


def test_strong_beats_common_beats_weak(build_and_run, kind):
    main = """#include <stdio.h>
        __attribute__((weak)) int a = 1, b = 1, c = 1;
        extern int absent __attribute__((weak));
        int main(void) { printf("%d %d %d %d", a, b, c, &absent == 0); }"""
    sources = {
        "a.c": main,
        "b.c": "int a, b;",
        "c.c": "int a = 3; __attribute__((weak)) int c = 4;",
    }
    assert build_and_run(sources, "-fcommon", *kind) == "3 0 1 1"


def test_commons_take_the_largest_size_and_alignment(build_and_run, inspect):
    sources = {"a.c": "char v[100]; int main(void) {}", "b.c": "_Alignas(256) char v[2];"}
    build_and_run(sources, "-fcommon")
    symbol = inspect().symbols()["v"]
    assert (symbol["st_size"], symbol["st_value"] % 256) == (100, 0)


def test_common_gets_its_value_from_an_archive_or_library(build_and_run, archive, library):
    archive("a", one="int v = 5;")
    library("b", "int w = 30;")
    sources = {"a.c": PRINT_F + "int v, w; int f(void) { return v + w; }"}
    assert build_and_run(sources, "-fcommon", "-la", "-Wl,--no-as-needed", "-lb") == "35"


@pytest.mark.parametrize("letters", ["rc", "rcT", "rcS"])
def test_archive_gives_only_what_is_wanted(build_and_run, archive, inspect, letters):
    archive(
        "a",
        letters,
        a_member_with_a_long_name="int g(void) { return 2; }",
        f="int g(void), h(void) __attribute__((weak)); int f(void) { return g() + !!h; }",
        h="int h(void) { return 0; }",
    )
    assert build_and_run({"a.c": PRINT_F}, "-la") == "2"
    assert build_and_run({"a.c": PRINT_F}, "-Wl,-u,h", "-la") == "3"
    whole = ["-Wl,--whole-archive", "-la", "-Wl,--no-whole-archive"]
    assert build_and_run({"a.c": PRINT_F}, *whole) == "3"


def test_archives_that_need_each_other_need_a_group(build_and_run, archive, refused, write):
    archive("a", f="int g(void); int f(void) { return g(); }", h="int h(void) { return 3; }")
    archive("b", g="int h(void); int g(void) { return h(); }")
    error = refused({"a.c": PRINT_F}, "-L.", "-la", "-lb")
    assert "undefined reference to 'h'\n  wanted by function 'g' in ./libb.a(g.o)" in error
    assert build_and_run({"a.c": PRINT_F}, "-Wl,-(", "-la", "-lb", "-Wl,-)") == "3"
    write("libboth.so", b'\xef\xbb\xbf/* caf\xe9 */\r\nGROUP("liba.a", -lb)')
    assert build_and_run({"a.c": PRINT_F}, "-lboth") == "3"


def test_shared_library_is_preferred_unless_static(build_and_run, archive, library):
    archive("x", f="int f(void) { return 1; }")
    library("x", "int f(void) { return 2; }")
    assert build_and_run({"a.c": PRINT_F}, "-lx") == "2"
    assert build_and_run({"a.c": PRINT_F}, "-Wl,-Bstatic", "-lx", "-Wl,-Bdynamic") == "1"
    assert build_and_run({"a.c": PRINT_F}, "-l:libx.a") == "1"


def test_wrap(build_and_run):
    wrapper = "int __real_f(void); int __wrap_f(void) { return __real_f() + 10; }"
    sources = {"a.c": PRINT_F, "b.c": wrapper, "c.c": "int f(void) { return 1; }"}
    assert build_and_run(sources, "-Wl,--wrap=f") == "11"


def test_defsym(build_and_run, kind):
    source = "extern char n[]; char *p = n; int g(void) { return (long)p; }"
    flags = ["-Wl,--defsym,f=g,--defsym=n=0x10+010-1"]
    assert build_and_run({"a.c": PRINT_F, "b.c": source}, *kind, *flags) == "23"


def test_duplicate_definitions_name_both_files(build_and_run, refused, gcc, write):
    for name in "12":
        gcc("-c", write(f"f{name}.c", f"int f(void) {{ return {name}; }}"))
    error = refused({"a.c": PRINT_F}, "f1.o", "f2.o")
    assert "multiple definition of 'f'\n  first defined in f1.o\n  defined again in f2.o" in error
    assert build_and_run({"a.c": PRINT_F}, "f1.o", "f2.o", "-Wl,-z,muldefs") == "1"


def test_hidden_reference_does_not_bind_to_a_library(refused):
    source = (
        'int puts(const char *) __attribute__((visibility("hidden"))); int main() { puts(""); }'
    )
    assert "undefined reference to hidden symbol 'puts'" in refused({"a.c": source}, "-fno-builtin")


def test_helpers_are_asked_for_until_nothing_is_missing(gcc, write, run, tmp_path):
    def compiled(name, text):
        gcc("-c", write(f"{name}.c", text))
        return (tmp_path / f"{name}.o").read_bytes()

    helpers = {
        b"first": compiled("first", "int second(void); int first(void) { return second(); }"),
        b"second": compiled("second", "int second(void) { return 7; }"),
    }
    requests = []

    def supply(names):
        requests.append(names)
        return [(name.decode(), helpers[name]) for name in names]

    start = gcc("-print-file-name=Scrt1.o").stdout.strip()
    options = parse_link_arguments(["-pie", start, "main", "-lc"], X86_64_LINUX)
    options.in_memory["main"] = compiled("main", "int first(void); int main() { return first(); }")
    options.supply_helpers = supply
    write("program", link_in_memory(options)).chmod(0o755)
    assert run("./program", check=False).returncode == 7
    assert requests == [[b"first"], [b"second"]]
