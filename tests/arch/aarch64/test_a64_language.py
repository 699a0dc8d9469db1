"""Relocations, directives and errors in AArch64 assembly."""

import pytest

from bench.workloads import ROOT

REFERENCES = r"""
    # a comment only at the start
    .arch armv8-a
count .req x3
    .macro twice reg, amount
    add \reg, \reg, #\amount  // here '#' marks a number
    add \reg, \reg, #\amount
    .endm
    .globl _start
    .type _start, %function
_start:
    twice count, 5
    .unreq count
    adrp x0, value+8; add x0, x0, :lo12:value+8
    ldrb w1, [x0, #:lo12:value]; ldrh w1, [x0, :lo12:value]; str w1, [x0, :lo12:value]
    ldr d1, [x0, :lo12:value]; ldr q1, [x0, :lo12:value]
    adrp x0, :got:value; ldr x1, [x0, :got_lo12:value]
    movz x0, :abs_g2:value; movk x0, :abs_g1_nc:value; movk x0, :abs_g0_nc:value
    adrp x0, :gottprel:local; ldr x0, [x0, :gottprel_lo12:local]
    add x0, x0, :tprel_hi12:local, lsl 12; add x0, x0, :tprel_lo12_nc:local
    adrp x0, :tlsdesc:local; ldr x1, [x0, :tlsdesc_lo12:local]; add x0, x0, :tlsdesc_lo12:local
    .tlsdesccall local
    blr x1
1:  add x0, x0, #(2f - 1b); mov w1, #late; ldr x2, [sp, late]; svc late
    cbz x0, 2f; tbnz w0, 3, 1b; b.ne other; adr x5, 2f; ldr x6, 2f; adr x7, value
    bl other; b other
    .align 4
2:  .xword value, 7
    .word value - ., 3
    .inst 0xd503201f
    .set late, 24
    .section .text.other, "ax"
    .globl other
other: ret
    .data
    .align 4
    .globl value
value: .zero 32
    .section .tbss, "awT", %nobits
    .globl local
local: .zero 8
"""


def linked_image(gnu, tmp_path, name):
    """Relocations count by what GNU ld makes of them."""
    gnu("ld", "-znoexecstack", "-e0", name, "-o", "linked")
    gnu("objcopy", "-Obinary", "-R.eh_frame", "linked", "image")
    return (tmp_path / "image").read_bytes()


def test_symbols_get_the_relocations_of_gnu_as(assemble_both, gnu, tmp_path):
    assemble_both(REFERENCES)
    assert linked_image(gnu, tmp_path, "ours.o") == linked_image(gnu, tmp_path, "gnu.o")


@pytest.mark.parametrize("example", ["json", "mandelbrot", "life"])
def test_optimised_output_of_gcc_assembles_and_runs(example, gnu, cross_cc, emulate):
    source = ROOT / "examples" / f"{example}.c"
    gnu("gcc", "-O3", "-g", "-S", source, "-o", "test.s")
    cross_cc("test.s", "-o", "test")
    assert emulate("./test").stdout == source.with_suffix(".expected").read_text()


def test_disassembly_assembles_to_the_same_words(assemble_both, whip, gnu, tmp_path):
    gnu("gcc", "-O3", "-c", ROOT / "examples" / "mandelbrot.c", "-o", "test.o")
    rows = [line.split("\t") for line in whip("objdump", "-d", "test.o").stdout.splitlines()]
    relative = ("b", "cb", "tb", "adr")
    rows = [row for row in rows if len(row) == 3 and not row[2].startswith(relative)]
    assert len(rows) > 30
    ours, _ = assemble_both("".join(row[2] + "\n" for row in rows))
    assert ours.get_section_by_name(".text").data() == bytes.fromhex("".join(r[1] for r in rows))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("frob x0", "unknown instruction 'frob'"),
        ("add x0, w1, x2", "'add' has no form"),
        ("add x0, x1, #4097", "'add' has no form"),
        ("and x0, x1, #5", "'and' has no form"),
        ("ldr x0, [x1, #32768]", "'ldr' has no form"),
        ("ldr x0, [x1", "'ldr' has no form"),
        ("ld1 {v0.4s, v2.4s}, [x0]", "'ld1' has no form"),
        ("add x0,, x1", "expected an operand"),
        ("ldr q0, =5", "'ldr' has no form"),
        ("ldr w0, =1 << 40", "does not fit"),
        ("add x0, x0, :got:f", "':got:' is not supported in this instruction"),
        ("add x0, x0, f", "must be a number, or a symbol with"),
        ("add x0, x0, n; .set n, 5000", "does not fit"),
        ("tbz x0, 1, 1f; .zero 40000; 1:", "too far"),
        (".byte f", "no relocation fills a 1-byte field"),
    ],
)
def test_bad_statements_are_refused(write, cross_cc, source, message):
    write("bad.s", source + "\n")
    result = cross_cc("-c", "bad.s", check=False)
    assert result.returncode == 1
    assert result.stderr.startswith("bad.s:1:") and message in result.stderr


def test_literals_are_loaded_from_a_pool(agrees):
    source = r"""
        #include <stdio.h>
        long shared = 42;
        long sum(void);
        __asm__(".text; sum: ldr w0, =later; ldr x1, =0x123456789abc; b 1f; .ltorg\n"
                "1: ldr x2, = shared + 8; ldr x2, [x2, -8]; add x0, x0, x1; add x0, x0, x2; ret\n"
                ".set later, 7");
        int main(void) {
            long number;
            __asm__("ldr %0, =-0x1122334455" : "=r"(number));
            printf("%lx %lx\n", sum(), number);
        }
    """
    assert agrees(source, "-no-pie") == "123456789aed ffffffeeddccbbab\n"
