"""Links what gcc and GNU as write, with their relaxation and alignment relocations."""

import re

import pytest

SUPPORT = ["gcc", "gcc_eh"]
PROGRAM = r"""
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
__thread int counter = 5;
extern void missing(void) __attribute__((weak));
static void leave(void) { puts("left"); }
static void *count(void *step) { counter += (long)step; printf("%d\n", counter); return 0; }
__attribute__((aligned(64), noinline)) int choose(int x) {
    switch (x) {
    case 0: return puts("zero");
    case 1: return counter;
    case 2: return putchar('2');
    case 3: return rand();
    case 4: abort();
    }
    return 0;
}
int main(int argc, char **argv) {
    pthread_t thread;
    int (*volatile address)(int) = choose;
    atexit(leave);
    pthread_create(&thread, 0, count, (void *)2);
    pthread_join(thread, 0);
    fprintf(stdout, "%d %ld %d\n", choose(argc), (long)address % 64, missing != 0);
}
"""


@pytest.mark.parametrize(
    ("compiling", "linking"),
    [("-O2 -g", "-pie"), ("-O2 -fPIC", "-pie"), ("-fno-pic", "-no-pie"), ("-O2 -fPIC", "-static")],
)
def test_programs_from_gcc_run(write, gnu, cross_cc, emulate, compiling, linking):
    write("test.c", PROGRAM)
    gnu("gcc", "-c", "test.c", *compiling.split())
    assert "R_RISCV_ALIGN" in gnu("readelf", "-r", "test.o").stdout
    libraries = [gnu("gcc", f"-print-file-name=lib{name}.a").stdout.strip() for name in SUPPORT]
    cross_cc("test.o", linking, "-Wl,--start-group", "-lc", *libraries, "-Wl,--end-group")
    assert emulate("./a.out").stdout == "7\n5 0 0\nleft\n"


def test_a_library_has_thread_locals_and_exit_handlers(write, gnu, cross_cc, emulate):
    write(
        "library.c",
        """
        #include <stdio.h>
        #include <stdlib.h>
        __thread int shared = 3;
        static __thread int own = 4;
        static __thread int fixed __attribute__((tls_model("initial-exec"))) = 5;
        static void leave(void) { puts("unloaded"); }
        int sum(void) { atexit(leave); return shared++ * 100 + own++ * 10 + fixed++; }
        """,
    )
    write(
        "main.c",
        """
        #include <dlfcn.h>
        #include <stdio.h>
        int main(void) {
            void *library = dlopen("./library.so", RTLD_LAZY);
            printf("%d\\n", ((int (*)(void))dlsym(library, "sum"))());
            dlclose(library);
            puts("done");
        }
        """,
    )
    gnu("gcc", "-c", "-fPIC", "library.c", "main.c")
    cross_cc("-shared", "library.o", "-o", "library.so")
    cross_cc("main.o")
    assert emulate("./a.out").stdout == "345\nunloaded\ndone\n"


def test_trimmed_padding_leaves_what_gnu_ld_does(write, gnu, whip):
    write(
        "test.s",
        """
        .globl _start; .type _start, @function
        _start: .cfi_startproc; nop; 1: .p2align 4
        inner: beqz a0, 1b; .cfi_def_cfa_offset 16; j last; nop; .p2align 3; .p2align 5
        last: bnez a0, inner; .cfi_endproc; .size _start, . - _start
        .section .rodata; .byte last - inner; .half last - _start; .quad last - 1b
        """,
    )
    gnu("as", "-march=rv64gc", "test.s", "-o", "test.o")
    gnu("ld", "test.o", "-o", "gnu")
    whip("ld", "-m", "elf64lriscv", "test.o", "-o", "ours")

    def description(name):
        dump = gnu("objdump", "-dzj.text", "-j.rodata", name).stdout
        code = re.findall(r"\t(\w+) +\t(?!nop)", dump)
        symbols = [line.split() for line in gnu("nm", "-S", name).stdout.splitlines()]
        places = {row[-1]: int(row[0], 16) for row in symbols}
        size = next(row[1] for row in symbols if row[-1] == "_start")
        frames = gnu("readelf", "-wf", name).stdout
        steps = re.findall(r"advance_loc\d?: (\d+)", frames)
        return code[:6], places["inner"] % 32, places["last"] - places["_start"], size, steps

    assert description("ours") == description("gnu")
    assert description("ours")[1:3] == (16, 32)


@pytest.mark.parametrize(
    ("source", "flags", "message"),
    [
        ("nop", "-mabi=lp64", "code for the lp64 ABI cannot be linked"),
        ("1: nop; addi a0, a0, %pcrel_lo(1b)", "-mabi=lp64d", "needs another at"),
        ("j far; .section .text.z; .skip 1<<20; far:", "-mabi=lp64d", "R_RISCV_JAL against 'far'"),
    ],
)
def test_bad_objects_are_refused(write, gnu, whip, source, flags, message):
    write("test.s", f".globl _start; _start: {source}\n")
    gnu("as", flags, "test.s", "-o", "test.o")
    result = whip("ld", "-m", "elf64lriscv", "test.o", check=False)
    assert result.returncode == 1
    assert message in result.stderr
