"""What the Machine emits, against what GNU as makes of the instructions that it should choose."""

import random

from coachwhip.arch.aarch64.machine import create
from coachwhip.arch.operand import NO_SYMBOL, Memory
from coachwhip.objfile.model import ObjectFile
from coachwhip.platform import operations as op
from coachwhip.platform.description import EM_AARCH64
from coachwhip.platform.scalars import F32, F64, F128, I8, I16, I32, I64, U8, U16, U32, U64

V1, V2, V3 = 33, 34, 35


def at(base, offset, index=None, shift=0):
    memory = Memory().at(base, offset)
    if index is not None:
        memory.index, memory.shift = index, shift
    return memory


def fill(size, load, store):
    return f"b .+{8 + 4 * bool(load)}; 1: {load}; {store}; subs x2, x2, {size}; b.hs 1b"


# A Machine's method, its arguments, and the instructions
CASES = [
    ("move", (I32, 1, 2), "mov w1, w2"),
    ("move", (U64, 1, 2), "mov x1, x2"),
    ("move", (F64, V1, V2), "mov v1.16b, v2.16b"),
    ("load_constant", (F32, V1, 0), "movi v1.2d, 0"),
    ("load_constant", (I32, 1, -1), "movn w1, 0"),
    ("load_constant", (U64, 1, 0x5555555555555555), "mov x1, 0x5555555555555555"),
    ("load_constant", (I64, 1, 0x12340000_00005678), "mov x1, 0x5678; movk x1, 0x1234, lsl 48"),
    ("load", (I8, 1, at(2, 5)), "ldrsb w1, [x2, 5]"),
    ("load", (U8, 1, at(2, 0, 3)), "ldrb w1, [x2, x3]"),
    ("load", (I16, 1, at(2, 0, 3, 1)), "ldrsh w1, [x2, x3, lsl 1]"),
    ("load", (U16, 1, at(2, 0, 3, 3)), "add x17, x2, x3, lsl 3; ldrh w1, [x17]"),
    ("load", (U32, 1, at(29, -256)), "ldur w1, [x29, -256]"),
    ("load", (U64, 1, at(29, -264)), "sub x17, x29, 4096; ldr x1, [x17, 3832]"),
    ("load", (F32, V1, at(2, 1001)), "add x17, x2, 1001; ldr s1, [x17]"),
    ("load", (F64, V1, at(2, 1 << 28)), "mov x17, 1 << 28; add x17, x2, x17, uxtx; ldr d1, [x17]"),
    ("load", (F128, V1, at(31, 32)), "ldr q1, [sp, 32]"),
    ("load_widened", (1, I8, at(2, 0)), "ldrsb x1, [x2]"),
    ("load_widened", (1, I32, at(2, 4)), "ldrsw x1, [x2, 4]"),
    ("load_widened", (1, U16, at(2, 2)), "ldrh w1, [x2, 2]"),
    (
        "load_address",
        (1, at(2, 0x1001, 3, 2)),
        "add x1, x2, x3, lsl 2; add x1, x1, 4096; add x1, x1, 1",
    ),
    ("store", (I16, at(2, 2), 1), "strh w1, [x2, 2]"),
    ("store", (F128, at(2, -16), V1), "stur q1, [x2, -16]"),
    ("store_constant", (U64, at(2, 0), 0), "str xzr, [x2]"),
    ("store_constant", (U8, at(2, 0), 7), "mov w16, 7; strb w16, [x2]"),
    ("unary", (op.NEGATE, I32, 1, 2), "neg w1, w2"),
    ("unary", (op.NEGATE, F64, V1, V2), "fneg d1, d2"),
    ("unary", (op.COMPLEMENT, I64, 1, 2), "mvn x1, x2"),
    ("unary", (op.SWAP_BYTES, U32, 1, 2), "rev w1, w2"),
    ("unary", (op.SWAP_BYTES, U64, 1, 2), "rev x1, x2"),
    ("unary", (op.TRAILING_ZEROS, U64, 1, 2), "rbit x1, x2; clz x1, x1"),
    *[
        ("binary", (operation, type_, 1, 2, 3), f"{name} {r}1, {r}2, {r}3")
        for r, signed in [("w", I32), ("x", I64)]
        for operation, type_, name in [
            (op.ADD, signed, "add"),
            (op.SUBTRACT, signed, "sub"),
            (op.MULTIPLY, signed, "mul"),
            (op.AND, signed, "and"),
            (op.OR, signed, "orr"),
            (op.XOR, signed, "eor"),
            (op.SHIFT_LEFT, signed, "lsl"),
            (op.SHIFT_RIGHT, signed, "asr"),
            (op.SHIFT_RIGHT, signed + 1, "lsr"),
            (op.DIVIDE, signed, "sdiv"),
            (op.DIVIDE, signed + 1, "udiv"),
        ]
    ],
    ("binary", (op.REMAINDER, U32, 1, 2, 3), "udiv w17, w2, w3; msub w1, w17, w3, w2"),
    ("binary", (op.MULTIPLY_HIGH, I64, 1, 2, 3), "smulh x1, x2, x3"),
    ("binary", (op.MULTIPLY_HIGH, U64, 1, 2, 3), "umulh x1, x2, x3"),
    ("binary", (op.MULTIPLY_HIGH, I32, 1, 2, 3), "smull x1, w2, w3; lsr x1, x1, 32"),
    ("binary", (op.MULTIPLY_HIGH, U32, 1, 2, 3), "umull x1, w2, w3; lsr x1, x1, 32"),
    ("binary", (op.ADD, F32, V1, V2, V3), "fadd s1, s2, s3"),
    ("binary", (op.SUBTRACT, F64, V1, V2, V3), "fsub d1, d2, d3"),
    ("binary", (op.MULTIPLY, F32, V1, V2, V3), "fmul s1, s2, s3"),
    ("binary", (op.DIVIDE, F64, V1, V2, V3), "fdiv d1, d2, d3"),
    ("binary_constant", (op.ADD, U32, 1, 2, 0xFFFFFFFF), "sub w1, w2, 1"),
    ("binary_constant", (op.XOR, I64, 1, 2, -256), "eor x1, x2, -256"),
    ("binary_constant", (op.AND, I32, 1, 2, 5), "mov w16, 5; and w1, w2, w16"),
    ("binary_constant", (op.SHIFT_LEFT, I32, 1, 2, 3), "lsl w1, w2, 3"),
    ("binary_constant", (op.SHIFT_RIGHT, I64, 1, 2, 40), "asr x1, x2, 40"),
    ("convert", (I8, 1, I32, 2), "sxtb w1, w2"),
    ("convert", (U16, 1, I32, 2), "uxth w1, w2"),
    ("convert", (U64, 1, I32, 2), "sxtw x1, w2"),
    ("convert", (I64, 1, U32, 1), "mov w1, w1"),
    ("convert", (F64, V1, F32, V2), "fcvt d1, s2"),
    ("convert", (F32, V1, F64, V2), "fcvt s1, d2"),
    ("convert", (F32, V1, I64, 2), "scvtf s1, x2"),
    ("convert", (F64, V1, U32, 2), "ucvtf d1, w2"),
    ("convert", (I32, 1, F64, V2), "fcvtzs w1, d2"),
    ("convert", (U64, 1, F32, V2), "fcvtzu x1, s2"),
    ("compare", (op.EQUAL, F32, V1, V2), "fcmp s1, s2"),
    ("compare", (op.LESS, F64, V1, V2), "fcmpe d1, d2"),
    ("set_if", (op.LESS, F64, 1), "cset w1, mi"),
    ("compare", (op.COMMON_BITS, I64, 1, 2), "tst x1, x2"),
    ("compare_constant", (op.COMMON_BITS, I32, 1, 6), "tst w1, 6"),
    ("compare_constant", (op.LESS, I32, 1, -9), "cmn w1, 9"),
    ("compare_constant", (op.EQUAL, I64, 5, 0), "2:"),
    ("branch", (op.EQUAL, I64, 0), "cbz x5, start"),
    ("branch", (op.NOT_EQUAL, I32, 0), "cbnz w5, start"),
    ("compare", (op.GREATER, U32, 1, 2), "cmp w1, w2"),
    ("branch", (op.GREATER, U32, 0), "b.hi start"),
    *[
        ("set_if", (form, type_, 1), f"cset w1, {name}")
        for type_, names in [
            (I32, "eq ne lt ge gt le le gt ge lt"),
            (U64, "eq ne lo hs hi ls ls hi hs lo"),
            (F64, "eq ne mi pl gt le ls hi ge lt"),
        ]
        for form, name in enumerate(names.split(), op.EQUAL)
    ],
    ("jump", (0,), "b start"),
    ("jump_indirect", (4,), "br x4"),
    ("call", (NO_SYMBOL, False), "blr x9"),
    ("call", (0, False), "bl ."),
    ("load_imported_address", (1, 0), "adrp x1, :got:f; ldr x1, [x1]"),
    ("thread_address", (0, False), "adrp x0, f; ldr x0, [x0]; mrs x16, tpidr_el0; add x0, x0, x16"),
    (
        "thread_address",
        (0, True),
        "adrp x0, f; ldr x1, [x0]; add x0, x0, 0; blr x1; mrs x16, tpidr_el0; add x0, x0, x16",
    ),
    (
        "jump_through_table",
        (3, 0),
        "adrp x16, f; add x16, x16, 0; add x16, x16, w3, uxtw 2; ldrsw x3, [x16]"
        "; add x3, x3, x16; br x3",
    ),
    (
        "fixed_operation",
        (op.ATOMIC_ADD, I64),
        "1: ldaxr x0, [x1]; add x16, x0, x2; stlxr w17, x16, [x1]; cbnz w17, 1b; dmb ish",
    ),
    ("prologue", (False,), "stp x29, x30, [sp, -16]!; mov x29, sp; nop"),
    ("epilogue", (), "mov sp, x29; ldp x29, x30, [sp], 16; ret"),
    ("fixed_operation", (op.TRAP, U64), "brk 1000"),
    ("fixed_operation", (op.ALLOCATE, U64), "sub x0, sp, x0; and x0, x0, -16; mov sp, x0"),
    (
        "fixed_operation",
        (op.COPY, U64),
        fill(16, "ldr q31, [x1], 16", "str q31, [x0], 16")
        + "; add x2, x2, 16; "
        + fill(1, "ldrb w16, [x1], 1", "strb w16, [x0], 1"),
    ),
    (
        "fixed_operation",
        (op.ATOMIC_COMPARE_EXCHANGE, I16),
        "1: ldaxrh w0, [x1]; cmp w0, w2, uxth; b.ne 2f; stlxrh w17, w3, [x1]; cbnz w17, 1b"
        "; 2: dmb ish",
    ),
]


def new_machine():
    object_file = ObjectFile(EM_AARCH64, b"")
    return create(object_file), object_file.sections[0].data


def test_each_operation_is_the_expected_instructions(assemble_both):
    machine, code = new_machine()
    _, theirs = assemble_both("start:\n" + "".join(text + "\n" for _, _, text in CASES))
    expected = theirs.get_section_by_name(".text").data()
    for method, arguments, text in CASES:
        getattr(machine, method)(*arguments)
        assert code.getvalue() == expected[: len(code)], text
    assert len(code) == len(expected)


def test_any_constant_is_loaded(write, cross_cc, emulate):
    rng = random.Random(2)
    parts = [0, 0xFFFF, 0x8000, 1, 0xFF00, 0x3333, 0xBEEF]
    numbers = [sum(rng.choice(parts) << 16 * i for i in range(4)) for _ in range(600)]
    numbers += [0, 2**63, 2**63 - 1, 2**64 - 1]
    machine, code = new_machine()
    for number in numbers:
        for type_ in U64, U32:
            machine.load_constant(type_, 2, (number + 2**63) % 2**64 - 2**63)
            machine.store(U64, at(1, 0), 2)
            machine.binary_constant(op.ADD, U64, 1, 1, 8)
    write("code", code.getvalue())
    size = 16 * len(numbers)
    write(
        "test.s",
        f'.comm out, {size}, 8; .globl _start; _start: adr x1, out; .incbin "code"\n'
        f"mov x0, 1; adr x1, out; mov x2, {size}; mov x8, 64; svc 0\n"
        "mov x0, 0; mov x8, 93; svc 0\n",
    )
    cross_cc("-nostdlib", "-static", "test.s", "-o", "test")
    expected = [value for number in numbers for value in (number, number % 2**32)]
    assert list(memoryview(emulate("./test", text=False).stdout).cast("Q")) == expected
