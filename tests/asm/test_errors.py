"""Bad assembly gets a message that says where it is and what is wrong."""

import pytest
from asm.oracle import ours
from hypothesis import given, settings
from hypothesis import strategies as st

from coachwhip.support.diagnostics import CompileError

REJECTED = {
    "frob %eax": "unknown instruction 'frob'",
    ".frob": "unknown directive '.frob'",
    ".intel_syntax noprefix": "Intel syntax is not supported",
    "mov eax, [rbx]": "Intel syntax is not supported",
    ".code32": "only 64-bit code",
    "vpxor %zmm0, %zmm0, %zmm0": "AVX-512 is not supported",
    "movl %rax, %ebx": "no form that takes these operands",
    "movl (%rax), (%rbx)": "no form that takes these operands",
    "addq $0x80000000, %rax": "no form that takes these operands",
    "paddd %ymm0, %ymm1": "no form that takes these operands",
    "movw (%dx), %ax": "no form that takes these operands",
    "rex64 vpxor %xmm0, %xmm0, %xmm0": "'rex64' cannot go before",
    "movb %ah, %sil": "'%ah' cannot be used",
    "movl (%rax,%rsp), %eax": "cannot be an index register",
    "movl (%rax,%ebx), %eax": "cannot be indexed",
    "movl (%rax,%rbx,3), %eax": "the scale must be",
    "movl 0x80000000(%rax), %eax": "does not fit in 32 bits",
    "ret ret ret": "unexpected 'ret'",
    "a: a:": "'a' is already defined",
    "jmp .Lnowhere": "'.Lnowhere' is not defined",
    "jmp 1f": "'1f' is not defined",
    "jmp 1b": "no label '1:'",
    "loop 1f; .fill 200; 1:": "too far",
    ".byte e-s; s: .fill 300; e:": "does not fit in 8 bits",
    ".long a-b": "no relocation can subtract",
    ".long a*2": "'a' is undefined",
    ".long a@wrong": "'@wrong' is not supported",
    ".long 1/0": "division by zero",
    ".long 09": "not an integer",
    ".long " + "(" * 500: "nested too deeply",
    "a = b; b = a": "in terms of itself",
    's: .skip e-s+1; e: .ascii ""': "never settles",
    ".org 0": "cannot move backwards",
    ".zero 1<<40": "larger than 2 GB",
    ".balign 3": "not a power of two",
    ".bss; .byte 1": "holds no data",
    '.ascii "open': "no closing quote",
    "/* open": "unterminated comment",
    ".if 1": "no '.endif'",
    ".rept 2": "no '.endr'",
    ".macro m; m; .endm; m": "nested too deeply",
    ".macro m a:req; .endm; m": "needs a value for 'a'",
    ".rept 9999999; nop; nop; .endr": "over 10 million",
    ".popsection": "without '.pushsection'",
    ".cfi_startproc": "no '.cfi_endproc'",
    ".cfi_offset 6, -16": "without '.cfi_startproc'",
    ".loc 1 2": "no '.file' has the number 1",
    '.incbin "absent"': "cannot find 'absent'",
    '.error "stop here"': "stop here",
}


@pytest.mark.parametrize("source", REJECTED, ids=lambda source: source[:40])
def test_error_is_located_and_explained(source):
    with pytest.raises(CompileError) as caught:
        ours(f"nop\n{source}\n")
    assert str(caught.value).startswith("test.s:2:")
    assert REJECTED[source] in str(caught.value)


def test_line_markers_place_an_error_in_the_original_file():
    with pytest.raises(CompileError, match=r"^start\.S:41:3: error"):
        ours('# 40 "start.S"\nnop\n  frob\n')


WORDS = """movl jmp call lock vpxor fadd .long .byte .uleb128 .ascii .set .size .comm .section .org
    .macro .endm .rept .irp .endr .if .else .endif .cfi_startproc .cfi_endproc .cfi_offset .file
    .loc .p2align .fill .bss .globl .float .symver view a b .La 1: 1b 1f a: 0 3 -1
    0x7fffffffffffffffff . , , , ; ; ; $ %eax %rip %xmm1 %st %fs: ( ) + - *
    @PLT = " ' \\ \\a { é""".split()


@settings(max_examples=1500, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(WORDS), max_size=10))
def test_any_text_gives_an_object_or_a_located_error(words):
    try:
        assert ours(" ".join(words)).startswith(b"\x7fELF")
    except CompileError as error:
        assert str(error).startswith("test.s:1:")
