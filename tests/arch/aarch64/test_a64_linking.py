"""Our linker on gcc's objects and Debian's C library for AArch64."""

import pytest

LIBRARY = r"""
#include <stdio.h>
#include <stdlib.h>
__thread long shared_count = 40;
static __thread char own[300] __attribute__((aligned(64))) = "x";
int variable = 7;
static void leave(void) { puts("left"); }
long step(void) { atexit(leave); return ++shared_count + own[0]++ + (long)own % 64 + variable; }
"""
PROGRAM = r"""
#include <pthread.h>
#include <stdio.h>
extern __thread long shared_count;
extern int variable;
__thread short mine = 3;
long step(void);
void absent(void) __attribute__((weak));
static void *work(void *unused) { printf("%ld %d\n", step(), mine++); return 0; }
int main(void) {
    pthread_t thread;
    if (absent) absent();
    shared_count = variable++;
    work(0);
    pthread_create(&thread, 0, work, 0);
    pthread_join(thread, 0);
    work(0);
}
"""
EXPECTED = "136 3\n169 3\n138 4\nleft\nleft\nleft\n"


@pytest.fixture
def sources(write):
    write("library.c", LIBRARY)
    write("program.c", PROGRAM)


@pytest.mark.parametrize("library_flags", ["-fPIC", "-fpic -mtls-dialect=trad"])
@pytest.mark.parametrize(
    ("compiling", "linking"), [("-fPIC", "-pie"), ("-fpie", "-Wl,-z,now"), ("-fno-pie", "-no-pie")]
)
def test_library_and_program(sources, gnu, cross_cc, emulate, library_flags, compiling, linking):
    gnu("gcc", "-c", "-O2", *library_flags.split(), "library.c")
    gnu("gcc", "-c", "-O2", "-g", compiling, "program.c")
    cross_cc("-shared", "library.o", "-o", "libstep.so")
    cross_cc(linking, "program.o", "./libstep.so", "-o", "program")
    assert emulate("./program").stdout == EXPECTED


@pytest.mark.parametrize("linking", ["-static", "-static-pie"])
def test_static_program_needs_no_libgcc(sources, gnu, cross_cc, emulate, linking):
    gnu("gcc", "-c", "-O2", "-fPIC", "library.c", "program.c")
    cross_cc(linking, "library.o", "program.o", "-o", "program")
    assert emulate("./program").stdout == EXPECTED


@pytest.mark.parametrize("linker", ["ours", "gnu"])
def test_our_thread_locals(sources, gnu, cross_cc, emulate, linker):
    link = cross_cc if linker == "ours" else lambda *words: gnu("gcc", *words)
    cross_cc("-c", "-fPIC", "library.c")
    cross_cc("-c", "program.c")
    link("-shared", "library.o", "-o", "libstep.so")
    for library in "./libstep.so", "library.o":
        link("program.o", library, "-o", "program")
        assert emulate("./program").stdout == EXPECTED


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("ldr x0, [x0, :lo12:odd]", "R_AARCH64_LDST64_ABS_LO12_NC against 'odd' is out of range"),
        ("adr x0, far", "R_AARCH64_ADR_PREL_LO21 against 'far' is out of range"),
    ],
)
def test_what_does_not_fit_is_refused(write, gnu, whip, source, message):
    data = ".data; .byte 0; odd: .zero 1 << 21; far:"
    write("test.s", f".globl _start, odd, far; _start: {source}; {data}\n")
    gnu("as", "test.s", "-o", "test.o")
    result = whip("ld", "-m", "aarch64linux", "test.o", check=False)
    assert result.returncode == 1 and message in result.stderr


@pytest.mark.slow
def test_calls_cross_more_than_128_mebibytes(write, gnu, cross_cc, emulate, tmp_path):
    write("first.c", "int last(void); int near(void) { return 4; } int main() { return last(); }")
    write("filler.s", ".zero 130 << 20\n")
    write("last.c", 'int near(void), puts(char *); int last(void) { return puts("a") + near(); }')
    gnu("gcc", "-c", "-w", "first.c", "filler.s", "last.c")
    cross_cc("first.o", "filler.o", "last.o", "-o", "program")
    result = emulate("./program", check=False)
    assert (result.stdout, result.returncode) == ("a\n", 6)
    for name in "filler.o", "program":
        (tmp_path / name).unlink()
