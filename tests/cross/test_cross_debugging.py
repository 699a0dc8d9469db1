"""Listings, unwind tables and DWARF on the other machines."""

import subprocess
import time

import pytest

from scripts.run_programs import emulator_for

PROGRAM = r"""
#include <execinfo.h>
#include <stdio.h>
struct big { long a[5]; };
_Thread_local int calls = 2;
static double scale = 0.5;
static int inner(int depth, ...) {
    void *frames[20];
    int twice = depth * 2;
    if (depth < 0) return -1;
    return backtrace(frames, 20) + twice;
}
static int outer(struct big big, char tag) {
    long far[1000];
    far[999] = big.a[4] + tag;
    switch (tag) { case 1: case 2: case 3: case 4: case 5: return 0; }
    return inner(far[999] - 'x', 1.5) + calls++;
}
int main(void) { printf("%d %g\n", outer((struct big){{1, 2, 3, 4, 21}}, 'x'), scale * 3); }
"""


@pytest.mark.parametrize("flags", [["-Og"], ["-fPIC", "-g", "-fstack-protector-all"]], ids=str)
def test_program_runs_the_same_directly_and_through_text(target, write, flags):
    write("test.c", PROGRAM)
    target.gcc("test.c", "-funwind-tables", "-o", "theirs")
    expected = target.run("./theirs").stdout
    target.cc("-S", "test.c", *flags)
    for build, source in (target.cc, "test.c"), (target.cc, "test.s"), (target.gcc, "test.s"):
        assert build(source, *flags, "-o", "ours").stderr == ""
        assert target.run("./ours").stdout == expected


def test_gdb_shows_frames_and_variables(target, write, run, tmp_path):
    write("test.c", PROGRAM)
    target.cc("-g", "test.c", "-o", "test")
    with subprocess.Popen(
        [*emulator_for(target.machine), "-g", "socket", "./test"], cwd=tmp_path
    ) as qemu:
        try:
            while not (tmp_path / "socket").exists() and qemu.poll() is None:
                time.sleep(0.01)
            commands = [f"set sysroot /usr/{target.triple}", "target remote socket"]
            commands += ["break 11", "continue", "backtrace", "print twice", "up", "print big"]
            commands += ["print far[999]", "print scale", "kill"]
            words = [word for command in commands for word in ("-ex", command)]
            shown = run("gdb-multiarch", "-nx", "-batch", *words, "test").stdout
        finally:
            qemu.kill()
    assert "inner (depth=21) at test.c:11" in shown
    assert "tag=120 'x') at test.c:17" in shown and "main () at test.c:19" in shown
    assert "$1 = 42\n" in shown
    assert shown.count("$2 = {a = {1, 2, 3, 4, 21}}\n$3 = 141\n$4 = 0.5\n") == 1


def test_thread_local_is_located_from_the_start_of_its_block(cc, write, run):
    """RISC-V's relocation for that is biased."""
    source = write("test.c", "_Thread_local int first = 1; int main(void) { return first; }")
    cc("--target=riscv64-linux-gnu", "-g", source, "-o", "test")
    assert "(DW_OP_const8u: 0; " in run("readelf", "--debug-dump=info", "test").stdout
