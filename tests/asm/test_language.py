"""Directives, expressions and macros mean what they do to GNU as."""

import pytest
from asm.oracle import assert_same_as_gnu, meaning, ours

SOURCES = {
    "integers": ".data\n.byte 1, -1, 255, 'a, 'b', '\\n\n.short 0x1234, 010, 0b11\n.long -5\n"
    ".quad 0xfedcba9876543210\n.octa 0x0102030405060708090a0b0c0d0e0f10\n.byte",
    "floats": ".data\n.float 1.5, -0.1, 0f2.5\n.double 1e100, 3",
    "strings": '.data\n.ascii "a;b#c/*", "\\x41\\101\\0\\"\\\\"\n.asciz "x", "y"\n.string ""',
    "precedence": ".data\n.quad 1+2*3, 1|2+3, 6-2&3, 1<<2+1, -7/2, -7%2, -1>>1, ~5, !0, !7, 5!3\n"
    ".quad 1<2, 2<=1, 3==3, 3<>3, 1+1==2, 1&&2, 0||0, 1||0&&0, (1+2)*3",
    "variable integers": ".data\na: .uleb128 0, 127, 128, b-a\n.sleb128 -1, -65, 64, a-b\n"
    ".zero 200\nb:",
    "filling": ".data\n.zero 3\n.skip 2, 7\n.fill 2, 8, -1\n.fill 3\n.space e-s\n.org 60, 1\n"
    ". = . + 2\ns: .long 0\ne:",
    "alignment": ".data\n.byte 1\n.balign 4\n.byte 2\n.p2align 3, 9\n.byte 3\n.p2align 4,,2\n"
    ".byte 4\n.balignw 8, 0x1234\n.align 32",
    "code alignment": "".join(f".fill {n}, 1, 0xc3\n.p2align 5\n" for n in range(1, 32)),
    "jumps at the limit": "".join(
        f"jmp 1f\n.fill {n}\n1: .fill {n}\njne 1b\n" for n in range(124, 130)
    ),
    "one long jump lengthens another": "jmp 1f\njmp 2f\n.fill 124\n1: .fill 200\n2: loop 2b",
    "jumps to symbols": ".globl g, h\n.hidden h\n.weak w\ng: h: w: l:\n"
    + "".join(f"{op} {t}\n{op} {t}@PLT\n" for op in ("jmp", "call") for t in "ghwlu"),
    "a suffix of movsx is the source's": "movsxl (%rax), %ebx\nmovsxw (%rax), %ebx\n"
    "movzxw (%rax), %bx\nmovzxb (%rax), %rbx",
    "rex64 joins the instruction's own prefix": "rex64 fxsave (%r8)\nrex64 divpd %xmm10, %xmm1",
    "a negative immediate written in 64 bits": "andl $0xfffffffffffffff0, %eax",
    "numbered labels": "1: nop\njmp 1b\njmp 1f\n1: nop\njmp 1b\n0: jmp 0b\n.long 1b-0b",
    "addresses": "movl $x, %eax\nmovq $x+4, %rax\nmovabsq $x, %rax\nmovl x(,%rax,4), %eax\n"
    "movl $1, x(%rip)\ncmpb $1, 4+x(%rip)\nleaq l(%rip), %rax\nl: pushq $x\nleal x(%rax), %eax",
    "differences": "a: nop\n.section .rodata\nt: .long a-t, x-., e-t\n.quad x-t+4\n"
    ".byte (e-t)/4\ne:",
    "global offset table": "movq x@GOTPCREL(%rip), %rax\ncall *f@GOTPCREL(%rip)\n"
    "addq x@GOTPCREL(%rip), %r9\npushq x@GOTPCREL(%rip)\nleaq _GLOBAL_OFFSET_TABLE_(%rip), %rbx",
    "thread-locals": "data16 leaq t@tlsgd(%rip), %rdi\n.value 0x6666\nrex64\n"
    "call __tls_get_addr@PLT\nleaq l@tlsld(%rip), %rdi\nmovl l@dtpoff+4(%rax), %eax\n"
    "movq t@gottpoff(%rip), %rax\nmovl %fs:l@tpoff, %eax\n.section .tbss\nl: .zero 8",
    "an address that is stepped many times": ".data\nstart: .set next, start\n.rept 300\n"
    ".quad next\n.set next, next+8\n.endr",
    "assignments": ".data\nn = 1\n.long n, later\n.set n, n+1\n.long n\n.equ later, 9\n"
    "s: .long 0\nsize = . - s\n.long size\nhere = .\n.quad here\nhere = .\n.quad here",
    "constants in instructions": "N = 8\naddq $N, %rax\nmovl N*2(%rdi), %eax\n"
    "movl (N+1)(%rdi), %eax"
    "\naddq $LATER, %rbx\nLATER = 4\n.set N, 300\naddq $N, %rax",
    "aliases": ".globl f, g\n.type f, @function\nf: ret\n.size f, .-f\n.set g, f\n.set l, f\n"
    "call l\ncall g\n.set u, undefined\ncall u\n.weakref w, maybe\ncall w",
    "attributes": '.data\n.weak a\n.globl a, b\n.protected b\n.type a, "object"\n'
    'a: b: "c d": .byte 0',
    "explicit relocations": "nop\n.reloc ., R_X86_64_PC32, x-4\n.long 0",
    "common": ".comm a, 8, 4\n.local b\n.comm b, 3, 16\n.lcomm c, 1\n.bss\nd: .zero 100000",
    "versions": ".globl f\nf: call g\n.symver f, f@@V2\n.symver g, g@V1",
    "section stack": ".byte 1\n.pushsection .rodata\n.byte 2\n.data\n.byte 3\n.previous\n.byte 4\n"
    ".popsection\n.byte 5\n.subsection 2\n.byte 6\n.text 1\n.byte 7\n.text\n.byte 8",
    "section flags": '.section .a,"aw",@nobits\n.zero 4\n.section .s,"aMS",@progbits,1\n'
    '.LC0: .string "x"\n.section .init_array.5\n.quad 0\n'
    '.section .text.f,"axG",@progbits,f,comdat\n'
    ".weak f\nf: leaq .LC0(%rip), %rax",
    "macros": ".macro put a, b=7, rest:vararg\n.byte \\a, \\b\n.ifnb \\rest\nput \\rest\n.endif\n"
    "l\\@\\()x:\n.endm\nput 1\nput 1 2\nput b=3, a=4\nput 1,,3,4,5\n"
    'PUT "1 + 1", (2 + 2)\nput 1 + 2 3',
    "a macro that hides an instruction": "nop\n.macro nop\nret\n.endm\nnop\n.purgem nop\nnop",
    "leaving a macro": ".macro m n\n.if \\n == 0\n.exitm\n.endif\n.byte \\n\nm \\n-1\n.endm\nm 3",
    "repetition": "i = 0\n.rept 3\n.irp r, ax, bx\naddq $i, %r\\r\n.endr\ni = i + 1\n.endr\n"
    ".irpc d, 123\n.byte \\d\n.endr\n.rept 0\nbad\n.endr",
    "conditions": "x:\n.if 0\n.if 1\nbad\n.else\nbad\n.endif\n.elseif 1\n.byte 1\n"
    ".else\nbad\n.endif"
    "\n.ifdef x\n.byte 2\n.endif\n.ifndef y\n.byte 3\n.endif\n.ifc a,a\n.byte 4\n.endif\n"
    '.ifnes "a","a"\nbad\n.else\n.byte 5\n.endif\n.ifge -1\nbad\n.endif',
    "comments": "nop # one\n/* two\n"
    " three */ ret; nop /* ; */ ; a: b: movb $'#, %al\n// four\n.end\n?",
}


@pytest.mark.parametrize("name", SOURCES)
def test_object_is_the_same_as_from_gnu_as(name, tmp_path):
    assert_same_as_gnu(SOURCES[name] + "\n", tmp_path)


def test_files_are_included_as_text_and_as_bytes(tmp_path, write):
    write("part.inc", "N = 5\n")
    write("blob", bytes(range(10)))
    assert_same_as_gnu('.include "part.inc"\n.incbin "blob"\n.incbin "blob", 2, N\n', tmp_path)


def test_byte_order_mark_crlf_and_latin_1_change_nothing():
    saved = b'\xef\xbb\xbf.data\r\n# caf\xe9\r\na: .long 1\r\n.ascii "\xe9\xa0"'
    assert meaning(ours(saved)) == meaning(ours('.data\na: .long 1\n.ascii "\\351\\240"\n'))


def test_a_long_chain_of_growing_jumps_settles(tmp_path):
    chain = "".join(f"jmp .L{n}\n.fill 60\n.L{n - 2}:\n.fill 2\n" for n in range(2, 300))
    assert meaning(ours(chain + ".fill 200\n.L298:\n.L299:"))[".text"][3] > 298 * 64
