"""Floating point: SSE for `float` and `double`, and the x87 stack for `long double`."""

from __future__ import annotations

from coachwhip.arch.operand import Memory
from coachwhip.arch.x86_64 import opcodes as x
from coachwhip.arch.x86_64.encoder import PREFIX_66, REX_W, Encoder
from coachwhip.arch.x86_64.instructions import (
    flip_bit,
    land,
    move_immediate,
    shift_immediate,
    skip,
)
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, I32, I64, U32, U64
from coachwhip.support.native import Final, final, i64

_TWO_TO_63_AS_F32: Final = 0x5F00_0000
_TWO_TO_64_AS_F32: Final = 0x5F80_0000
_TWO_TO_63_AS_F64: Final = 0x43E0_0000_0000_0000

# x87 instructions with a memory operand: the opcode, then the /digit
_FADD_M32: Final = 0xD8_0
_FSUB_M32: Final = 0xD8_4
_FLD_M32: Final = 0xD9_0
_FSTP_M32: Final = 0xD9_3
_FLD_M80: Final = 0xDB_5
_FSTP_M80: Final = 0xDB_7
_FLD_M64: Final = 0xDD_0
_FISTTP_M64: Final = 0xDD_1
_FSTP_M64: Final = 0xDD_3
_FILD_M64: Final = 0xDF_5

# x87 instructions on the top two registers
_FXCH: Final = b"\xd9\xc9"
_FSTP_ST0: Final = b"\xdd\xd8"
_FUCOMIP: Final = b"\xdf\xe9"
_FCOMIP: Final = b"\xdf\xf1"
_X87_OPERATIONS: Final[dict[int, bytes]] = {
    op.ADD: b"\xde\xc1",  # FADDP
    op.MULTIPLY: b"\xde\xc9",  # FMULP
    op.SUBTRACT: b"\xde\xe9",  # FSUBP
    op.DIVIDE: b"\xde\xf9",  # FDIVP
    op.NEGATE: b"\xd9\xe0",  # FCHS
}


def arithmetic_form(operation: i64, type_: i64) -> i64:
    if operation == op.ADD:
        return x.scalar(x.ADDS, type_)
    if operation == op.MULTIPLY:
        return x.scalar(x.MULS, type_)
    return x.scalar(x.SUBS if operation == op.SUBTRACT else x.DIVS, type_)


def condition_code(condition: i64) -> i64:
    """An ordering is compared greater side first, as only "above" is false when unordered."""
    if condition <= op.NOT_EQUAL:
        code: i64 = x.EQUAL
    else:
        code = x.ABOVE if condition <= op.NOT_GREATER else x.ABOVE_EQUAL
    return code ^ condition & 1


def _is_less(condition: i64) -> bool:
    return condition & ~1 == op.LESS or condition & ~1 == op.LESS_EQUAL


@final
class Floats:
    def __init__(self, code: Encoder) -> None:
        self._code: Final = code
        self._stack_top: Final = Memory().at(x.RSP, 0)

    def negate(self, type_: i64, destination: i64, source: i64) -> None:
        code = self._code
        code.registers(x.MOVQ_RM_X, source, x.R11)
        flip_bit(code, x.R11, 31 if type_ == F32 else 63)
        code.registers(x.MOVQ_X_RM, destination, x.R11)

    def compare(self, condition: i64, type_: i64, left: i64, right: i64) -> None:
        form: i64 = x.UCOMISS if condition <= op.NOT_EQUAL else x.COMISS
        if _is_less(condition):
            left, right = right, left
        self._code.registers(form | (PREFIX_66 if type_ == F64 else 0), left, right)

    def convert(self, type_: i64, destination: i64, source_type: i64, source: i64) -> None:
        if source_type <= U64:
            self._from_integer(type_, destination, source_type, source)
        elif type_ == U64:
            self._to_unsigned(destination, source_type, source)
        elif type_ <= I64:
            form = x.scalar(x.CVTTS2SI, source_type) | (0 if type_ == I32 else REX_W)
            self._code.registers(form, destination, source)
        else:
            self._code.registers(x.scalar(x.CVTS2S, source_type), destination, source)

    def _from_integer(self, type_: i64, destination: i64, source_type: i64, source: i64) -> None:
        code = self._code
        form = x.scalar(x.CVTSI2S, type_) | (0 if source_type == I32 else REX_W)
        if source_type == U32:
            code.registers(x.MOV_RM_R, source, x.R11)
            source = x.R11
        code.registers(x.XORPS, destination, destination)
        code.registers(form, destination, source)
        if source_type == U64:
            # Halve a value that looks negative, keeping its last bit so that it rounds right.
            code.registers(x.TEST_RM_R | REX_W, source, source)
            done = skip(code, x.JCC_REL8 | x.NO_SIGN)
            code.registers(x.MOV_RM_R | REX_W, source, x.R11)
            shift_immediate(code, x.SHR, U64, x.R11, 1)
            even = skip(code, x.JCC_REL8 | x.ABOVE_EQUAL)
            code.registers(x.ARITHMETIC_RM_IMM8 | REX_W, x.OR, x.R11)
            code.byte(1)
            land(code, even)
            code.registers(form, destination, x.R11)
            code.registers(x.scalar(x.ADDS, type_), destination, destination)
            land(code, done)

    def _to_unsigned(self, destination: i64, source_type: i64, source: i64) -> None:
        code = self._code
        truncate = x.scalar(x.CVTTS2SI, source_type) | REX_W
        limit: i64 = _TWO_TO_63_AS_F32 if source_type == F32 else _TWO_TO_63_AS_F64
        move_immediate(code, U64, x.R11, limit)
        code.registers(x.MOVQ_X_RM, x.XMM15, x.R11)
        self.compare(op.GREATER_EQUAL, source_type, source, x.XMM15)
        large = skip(code, x.JCC_REL8 | x.ABOVE_EQUAL)
        code.registers(truncate, destination, source)
        done = skip(code, x.JMP_REL8)
        land(code, large)
        code.registers(x.scalar(x.SUBS, source_type), x.XMM15, source)
        code.registers(truncate, destination, x.XMM15)
        code.registers(x.UNARY_RM | REX_W, x.NEG, destination)
        flip_bit(code, destination, 63)
        land(code, done)

    def _x87(self, instruction: i64, memory: Memory) -> None:
        self._code.memory(instruction >> 4, instruction & 7, memory, 0)

    def push_extended(self, memory: Memory) -> None:
        self._x87(_FLD_M80, memory)

    def pop_extended(self, memory: Memory) -> None:
        self._x87(_FSTP_M80, memory)

    def operate_extended(self, operation: i64) -> None:
        out = self._code.out
        if operation < op.FIRST_CONDITION:
            out.write(_X87_OPERATIONS[operation])
            return
        if not _is_less(operation):
            out.write(_FXCH)
        out.write(_FUCOMIP if operation <= op.NOT_EQUAL else _FCOMIP)
        out.write(_FSTP_ST0)

    def push_converted(self, type_: i64, register: i64) -> None:
        """The x87 reads only memory, so the value goes through the top of the stack."""
        code = self._code
        if type_ >= F32:
            code.registers(x.MOVQ_RM_X, register, x.R11)
        else:
            code.registers(
                x.MOVSXD if type_ == I32 else x.MOV_R_RM | x.wide(type_), x.R11, register
            )
        code.register_in_opcode(x.PUSH_R, x.R11)
        load: i64 = _FILD_M64 if type_ <= U64 else _FLD_M32 if type_ == F32 else _FLD_M64
        self._x87(load, self._stack_top)
        if type_ == U64:
            code.registers(x.TEST_RM_R | REX_W, x.R11, x.R11)
            done = skip(code, x.JCC_REL8 | x.NO_SIGN)
            code.memory(x.MOV_RM_IMM, 0, self._stack_top, 4)
            code.dword(_TWO_TO_64_AS_F32)
            self._x87(_FADD_M32, self._stack_top)
            land(code, done)
        code.register_in_opcode(x.POP_R, x.R11)

    def pop_converted(self, type_: i64, register: i64) -> None:
        code = self._code
        code.plain(x.PUSH_IMM)
        code.dword(_TWO_TO_63_AS_F32)
        if type_ >= F32:
            self._x87(_FSTP_M32 if type_ == F32 else _FSTP_M64, self._stack_top)
            code.register_in_opcode(x.POP_R, x.R11)
            code.registers(x.MOVQ_X_RM, register, x.R11)
            return
        if type_ == U64:
            move_immediate(code, U32, x.R11, 0)
            self._x87(_FLD_M32, self._stack_top)
            code.out.write(_FUCOMIP)
            small = skip(code, x.JCC_REL8 | x.ABOVE)
            self._x87(_FSUB_M32, self._stack_top)
            flip_bit(code, x.R11, 63)
            land(code, small)
        self._x87(_FISTTP_M64, self._stack_top)
        code.register_in_opcode(x.POP_R, register)
        if type_ == U64:
            code.registers(x.ARITHMETIC_RM_R | x.XOR << 3 | REX_W, x.R11, register)
