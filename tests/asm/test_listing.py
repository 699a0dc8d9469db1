"""`-S` writes text from which both assemblers make the object again."""

import pytest
from asm.oracle import gnu, meaning, model_of, ours
from asm.test_language import SOURCES

from coachwhip.asm.listing import listing
from coachwhip.objfile.elf_writer import write_object

PROGRAM = r"""
#include <stdio.h>
static const char *const names[] = {"zero", "one \"1\"", "caf\xc3\xa9"};
static _Thread_local int calls = 2;
int table[1000], café = 3;
__attribute__((weak, visibility("hidden"))) long double scale(long double x) { return 1 - x / 3; }
static int pick(int n) {
    static int last;
    switch (n) {
    case 0: return 5; case 1: return last; case 2: return 11; case 3: last++; case 4: return -n;
    case 5: return café; case 6: return table[n];
    }
    return calls++;
}
int main(void) {
    void *next = &&again;
    int n = 0;
again:
    printf("%s %d %.2Lf %g\n", names[n % 3], pick(n), scale(n), n * 0.5);
    __asm__("jmp 1f; .byte 0x8b, 0xc0, 0xe8; 1: incl %0" : "+r"(n));
    if (n < 9) goto *next;
}
"""


@pytest.mark.parametrize("name", SOURCES)
def test_listing_of_assembled_text_gives_the_same_object(name, tmp_path):
    model = model_of(SOURCES[name] + "\n")
    text = listing(model)
    expected = meaning(write_object(model))
    assert meaning(ours(text)) == expected
    assert meaning(gnu(text, tmp_path)) == expected


@pytest.mark.parametrize("flags", [[], ["-fPIC", "-g"], ["-ffunction-sections"]], ids=str)
@pytest.mark.parametrize("assembler", ["gcc", "cc"])
def test_program_runs_after_going_through_text(flags, assembler, cc, run, run_c, gcc, request):
    expected = run_c(PROGRAM, compiler=gcc).stdout
    cc("-S", "test.c", *flags)
    assert request.getfixturevalue(assembler)("test.s", "-o", "listed").stderr == ""
    assert run("./listed").stdout == expected


def test_compiled_code_is_all_mnemonics_and_labels(cc, write):
    write("a.c", "int g; int f(int n) { return n > 0 ? f(n - 1) * g : 1; }")
    text = cc("-S", "a.c", "-o", "-").stdout
    code = text.split(".section")[1]
    assert "\nf:\n" in code and "\n\tpushq\t%rbp\n" in code
    assert "\tcall\tf@PLT\n" in code
    assert "g(%rip)" in code
    assert ".byte" not in code


def test_data_among_instructions_keeps_its_bytes(cc, write, tmp_path):
    write("a.c", 'void f(void) { __asm__("ud2; .byte 0x8b, 0xc0"); }')
    image = gnu(cc("-S", "a.c", "-o", "-").stdout, tmp_path)
    assert b"\x0f\x0b\x8b\xc0" in meaning(image)[".text"][-1]
