"""What the Machine emits, against what GNU as makes of the instructions that it should choose."""

from coachwhip.arch.operand import NO_SYMBOL, Memory
from coachwhip.arch.riscv64.machine import create
from coachwhip.objfile.model import ObjectFile
from coachwhip.platform import operations as op
from coachwhip.platform.description import EM_RISCV
from coachwhip.platform.scalars import F32, F64, I8, I16, I32, I64, U8, U16, U32, U64

SP, A0, A1, A6 = 2, 10, 11, 16
FA0, FA1, FA2 = 42, 43, 44


def at(base, offset, index=None, shift=0):
    memory = Memory().at(base, offset)
    if index is not None:
        memory.index, memory.shift = index, shift
    return memory


ACCESSES = [
    (I8, A0, "lb a0", "sb a0"),
    (U8, A0, "lbu a0", "sb a0"),
    (I16, A0, "lh a0", "sh a0"),
    (U16, A0, "lhu a0", "sh a0"),
    (U32, A0, "lw a0", "sw a0"),
    (I64, A0, "ld a0", "sd a0"),
    (F32, FA0, "flw fa0", "fsw fa0"),
    (F64, FA0, "fld fa0", "fsd fa0"),
]
PLACES = [(A1, 8, "8(a1)"), (A1, -2048, "-2048(a1)"), (SP, 248, "248(sp)")]
INTEGER_OPERATIONS = [
    (operation, signed + is_unsigned, name + suffix * (operation not in (op.AND, op.OR, op.XOR)))
    for signed, suffix in [(I32, "w"), (I64, "")]
    for operation, is_unsigned, name in [
        (op.ADD, False, "add"),
        (op.AND, False, "and"),
        (op.OR, False, "or"),
        (op.XOR, False, "xor"),
        (op.SHIFT_LEFT, False, "sll"),
        (op.SHIFT_RIGHT, False, "sra"),
        (op.SHIFT_RIGHT, True, "srl"),
        (op.SUBTRACT, False, "sub"),
        (op.MULTIPLY, False, "mul"),
        (op.DIVIDE, False, "div"),
        (op.DIVIDE, True, "divu"),
        (op.REMAINDER, False, "rem"),
        (op.REMAINDER, True, "remu"),
    ]
]
FLOAT_OPERATIONS = {op.ADD: "fadd", op.SUBTRACT: "fsub", op.MULTIPLY: "fmul", op.DIVIDE: "fdiv"}
FLOATS = {F32: "s", F64: "d"}
INTEGERS = {I32: "w", U32: "wu", I64: "l", U64: "lu"}
BRANCHES = {
    I64: "beq bne blt bge bgt ble ble bgt bge blt",
    U32: "beq bne bltu bgeu bgtu bleu bleu bgtu bgeu bltu",
}


def memory_cases():
    for type_, register, load, store in ACCESSES:
        for base, offset, text in PLACES:
            yield "load", (type_, register, at(base, offset)), f"{load}, {text}"
            yield "store", (type_, at(base, offset), register), f"{store}, {text}"


def integer_cases():
    for operation, type_, name in INTEGER_OPERATIONS:
        for left, text in (A0, "a0"), (A6, "a6"):
            yield "binary", (operation, type_, A0, left, A1), f"{name} a0, {text}, a1"
            if name[:3] not in ("sub", "mul", "div", "rem"):
                yield "binary_constant", (operation, type_, A0, left, 9), f"{name} a0, {text}, 9"
    for type_, names in BRANCHES.items():
        for condition, name in enumerate(names.split(), op.EQUAL):
            yield "compare", (condition, type_, A0, A1), ""
            yield "branch", (condition, type_, 0), f"{name} a0, a1, start"


def float_cases():
    for type_, letter in FLOATS.items():
        for operation, name in FLOAT_OPERATIONS.items():
            yield "binary", (operation, type_, FA0, FA1, FA2), f"{name}.{letter} fa0, fa1, fa2"
        for condition, name in (op.EQUAL, "feq"), (op.LESS, "flt"), (op.GREATER_EQUAL, "fge"):
            yield "compare", (condition, type_, FA0, FA1), f"{name}.{letter} t2, fa0, fa1"
        for integer, name in INTEGERS.items():
            yield "convert", (integer, A0, type_, FA1), f"fcvt.{name}.{letter} a0, fa1, rtz"
            yield "convert", (type_, FA0, integer, A1), f"fcvt.{letter}.{name} fa0, a1"
        yield "unary", (op.NEGATE, type_, FA0, FA1), f"fneg.{letter} fa0, fa1"
        yield "move", (type_, FA0, FA1), f"fmv.{letter} fa0, fa1"
        yield "move", (type_, A0, FA1), f"fmv.x.{letter} a0, fa1"
        yield "load_constant", (type_, FA0, 0), f"fmv.{letter}.x fa0, zero"


# A Machine's method, its arguments, and the instructions
CASES = [
    ("compare_constant", (op.EQUAL, I32, A1, 0), ""),
    ("branch", (op.EQUAL, I32, 0), "beqz a1, start"),
    ("jump", (0,), "j start"),
    *memory_cases(),
    *integer_cases(),
    *float_cases(),
    ("jump", (0,), "j start"),
    ("move", (I64, A0, A1), "mv a0, a1"),
    ("load_constant", (I32, A0, -32), "li a0, -32"),
    ("load_constant", (I64, A0, 0x12345678), "lui a0, 0x12345; addiw a0, a0, 0x678"),
    ("load_widened", (A0, U32, at(A1, 4)), "lwu a0, 4(a1)"),
    ("load", (I8, A0, at(A1, 4097)), "lui t1, 1; add t1, t1, a1; lb a0, 1(t1)"),
    ("load_address", (A0, at(A1, 99, A6, 2)), "slli a0, a6, 2; add a0, a0, a1; addi a0, a0, 99"),
    ("store_constant", (U64, at(A1, 0), 0), "sd zero, (a1)"),
    ("binary", (op.MULTIPLY_HIGH, I64, A0, A1, A6), "mulh a0, a1, a6"),
    ("binary", (op.MULTIPLY_HIGH, U64, A0, A1, A6), "mulhu a0, a1, a6"),
    ("unary", (op.NEGATE, I32, A0, A1), "negw a0, a1"),
    ("unary", (op.COMPLEMENT, I64, A0, A1), "not a0, a1"),
    ("convert", (U8, A0, I32, A1), "andi a0, a1, 255"),
    ("convert", (I16, A0, I32, A1), "slli a0, a1, 48; srai a0, a0, 48"),
    ("convert", (I32, A0, I64, A1), "sext.w a0, a1"),
    ("convert", (U64, A0, U32, A1), "slli a0, a1, 32; srli a0, a0, 32"),
    ("convert", (F64, FA0, F32, FA1), "fcvt.d.s fa0, fa1"),
    ("convert", (F32, FA0, F64, FA1), "fcvt.s.d fa0, fa1"),
    ("compare", (op.LESS, I64, A1, A6), ""),
    ("set_if", (op.LESS, I64, A0), "slt a0, a1, a6"),
    ("set_if", (op.NOT_LESS, U64, A0), "sltu a0, a1, a6; xori a0, a0, 1"),
    ("set_if", (op.EQUAL, U64, A0), "xor a0, a1, a6; seqz a0, a0"),
    ("jump_indirect", (A1,), "jr a1"),
    ("call", (NO_SYMBOL, False), "jalr t6"),
    ("call", (0, False), "auipc ra, 0; .option norvc; jalr ra; .option rvc"),
    ("load_imported_address", (A6, 0), "auipc a6, 0; ld a6, (a6)"),
    ("fixed_operation", (op.TRAP, U64), "ebreak"),
    ("fixed_operation", (op.FENCE, U64), "fence rw, rw"),
    ("fixed_operation", (op.ATOMIC_ADD, I32), "amoadd.w.aqrl a0, a2, (a1)"),
    ("fixed_operation", (op.ATOMIC_EXCHANGE, U64), "amoswap.d.aqrl a0, a2, (a1)"),
    (
        "fixed_operation",
        (op.ATOMIC_COMPARE_EXCHANGE, I64),
        "1: lr.d.aqrl a0, (a1); bne a0, a2, 2f; sc.d.rl t2, a3, (a1); bnez t2, 1b; 2:",
    ),
]


def new_machine():
    object_file = ObjectFile(EM_RISCV, b"")
    return create(object_file), object_file.sections[0].data


def test_each_operation_is_the_expected_instructions(write, gnu, linked_bytes):
    write("test.s", "start:\n" + "".join(text + "\n" for _, _, text in CASES))
    gnu("as", "-march=rv64gc", "-mno-relax", "test.s", "-o", "gnu.o")
    expected = linked_bytes("gnu.o")[".text"]
    machine, code = new_machine()
    for method, arguments, text in CASES:
        getattr(machine, method)(*arguments)
        assert code.getvalue() == expected[: len(code)], text
    assert len(code) == len(expected)
