import pytest

SOURCE = """#include <stdio.h>
    int data = 1, common, zero = 0; const long constant = 2; __thread int thread;
    static int own_data = 3, own_zero;
    __attribute__((weak)) int weak_data = 1;
    __attribute__((weak)) void weak_function(void) {}
    extern void absent(void) __attribute__((weak));
    static void *choose(void) { absent(); return &own_data + own_zero + puts(""); }
    void indirect(void) __attribute__((ifunc("choose")));
    __asm__(".globl fixed; fixed = 42");"""


@pytest.fixture
def files(gcc, run, write):
    gcc("-c", "-g", "-fPIC", "-fcommon", write("a.c", SOURCE))
    gcc("-c", write("b.c", "int b;"))
    run("ar", "rc", "x.a", "a.o", "b.o")
    write("v.map", "V1 { data; };")
    gcc("-shared", "a.o", "-Wl,--version-script=v.map", "-o", "x.so")


@pytest.mark.parametrize(
    "arguments",
    [
        "a.o",
        "-B x.a b.o",
        "-gP x.a",
        "-A x.a a.o",
        "-u x.so",
        "-D x.so",
        "-D --defined-only -j x.so",
        "-nS a.o",
        "-p a.o",
        "-r -t d a.o",
        "--size-sort a.o",
        "--format=posix -A a.o b.o",
    ],
)
def test_prints_what_gnu_nm_does(whip, run, files, arguments):
    expected = run("nm", *arguments.split(), env={"LC_ALL": "C"}).stdout
    assert expected
    assert whip("nm", *arguments.split()).stdout == expected


def test_goes_on_after_a_bad_file(whip, files):
    result = whip("nm", "a.c", "missing.o", "b.o", check=False)
    assert result.returncode == 1
    assert "a.c: file format not recognized" in result.stderr
    assert "missing.o" in result.stderr
    assert " B b\n" in result.stdout
