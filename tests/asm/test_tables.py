"""Unwind and line tables decode to the same rows as those of GNU as."""

import io

import pytest
from asm.oracle import assert_same_as_gnu, gnu, ours
from elftools.elf.elffile import ELFFile

FRAMES = """
f:  .cfi_startproc
    pushq %rbp
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset %rbp, 0
    .fill 70
    .cfi_remember_state
    .cfi_def_cfa %rbp, 32
    .cfi_offset %xmm3, 16
    .fill 300
    .cfi_register 3, %r12
    .cfi_undefined %r13
    .cfi_same_value %r14
    .fill 70000
    .cfi_restore_state
    .cfi_adjust_cfa_offset -8
    .cfi_restore 6
    ret
    .cfi_endproc
g:  .cfi_startproc simple
    .cfi_signal_frame
    nop
    .cfi_escape 0x0c, 7, 24
    ret
    .cfi_endproc
"""

PROGRAM = """
int puts(const char *);
static inline int twice(int n) { return n < 0 ? puts("negative") : 2 * n; }
int sum(int *p, int n) {
    int total = 0;
    for (int i = 0; i < n; i++)
        total += twice(p[i]);
    return total;
}
"""


def dwarf(image):
    return ELFFile(io.BytesIO(image)).get_dwarf_info()


def line_rows(image):
    info = dwarf(image)
    program = info.line_program_for_CU(next(info.iter_CUs()))
    states = [entry.state for entry in program.get_entries() if entry.state]
    return [(s.address, s.file, s.line, s.column, bool(s.is_stmt), s.discriminator) for s in states]


def test_frame_rules(run, write, tmp_path):
    def decoded(image):
        write("frames.o", image)
        lines = run("readelf", "--debug-dump=frames-interp", "frames.o").stdout.splitlines()
        return [line.partition("pc=")[2] or line for line in lines if " CIE " not in line]

    assert decoded(ours(FRAMES)) == decoded(gnu(FRAMES, tmp_path))


@pytest.mark.parametrize("version", [4, 5])
def test_lines_and_views_of_optimised_code(version, gcc, write, tmp_path):
    write("a.c", PROGRAM)
    source = gcc("-O2", f"-gdwarf-{version}", "-S", "a.c", "-o", "-").stdout
    assert line_rows(ours(source)) == line_rows(gnu(source, tmp_path))
    assert_same_as_gnu(source, tmp_path)


def test_cleanups_run_when_a_thread_unwinds_through_our_tables(gcc, whip, write, run):
    source = """
        #include <pthread.h>
        #include <stdio.h>
        static void bye(int *n) { printf("cleanup %d\\n", *n); }
        static void *work(void *unused) {
            __attribute__((cleanup(bye))) int n = 7;
            pthread_exit(unused);
        }
        int main(void) { pthread_t t; pthread_create(&t, 0, work, 0); pthread_join(t, 0); }
    """
    write("a.c", source)
    gcc("-O2", "-fexceptions", "-S", "a.c")
    whip("as", "a.s", "-o", "a.o")
    gcc("a.o", "-pthread")
    assert run("./a.out").stdout == "cleanup 7\n"
