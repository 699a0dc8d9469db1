"""The operations that work in particular registers: their constraints, and their code."""

from __future__ import annotations

from coachwhip.arch.machine import Fixed
from coachwhip.arch.operand import Memory
from coachwhip.arch.x86_64 import opcodes as x
from coachwhip.arch.x86_64.encoder import REX_W, Encoder
from coachwhip.arch.x86_64.instructions import arithmetic_immediate, move_immediate
from coachwhip.arch.x86_64.opcodes import RAX, RBP, RCX, RDI, RDX, RSI, RSP
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import U32, U64, is_signed
from coachwhip.support.native import Final, i64

CONSTRAINTS: Final[dict[int, Fixed]] = {
    op.SHIFT_LEFT: Fixed([RAX, RCX], RAX),
    op.SHIFT_RIGHT: Fixed([RAX, RCX], RAX),
    op.DIVIDE: Fixed([RAX, RCX], RAX, 1 << RDX),
    op.REMAINDER: Fixed([RAX, RCX], RDX),
    op.MULTIPLY_HIGH: Fixed([RAX, RCX], RDX),
    op.COPY: Fixed([RDI, RSI, RCX], RDI),
    op.ZERO: Fixed([RDI, RCX], RAX),
    op.ALLOCATE: Fixed([RAX], RAX),
    op.SAVE_STACK: Fixed([], RAX),
    op.RESTORE_STACK: Fixed([RAX], RAX),
    op.FRAME_ADDRESS: Fixed([], RAX),
    op.TRAP: Fixed([], RAX),
    op.FENCE: Fixed([], RAX),
    op.ATOMIC_EXCHANGE: Fixed([RCX, RAX], RAX),
    op.ATOMIC_ADD: Fixed([RCX, RAX], RAX),
    op.ATOMIC_COMPARE_EXCHANGE: Fixed([RCX, RAX, RDX], RAX),
}


def shift_digit(operation: i64, type_: i64) -> i64:
    if operation == op.SHIFT_LEFT:
        return x.SHL
    return x.SAR if is_signed(type_) else x.SHR


def emit_fixed(code: Encoder, operation: i64, type_: i64) -> None:
    if operation <= op.MULTIPLY_HIGH:
        _arithmetic(code, operation, type_)
    elif operation >= op.ATOMIC_EXCHANGE:
        _atomic(code, operation, type_)
    elif operation == op.COPY:
        code.plain(x.REP_MOVSB)
    elif operation == op.ZERO:
        move_immediate(code, U32, RAX, 0)
        code.plain(x.REP_STOSB)
    elif operation == op.ALLOCATE:
        code.registers(x.ARITHMETIC_RM_R | x.SUB << 3 | REX_W, RAX, RSP)
        arithmetic_immediate(code, x.AND, U64, RSP, -16)
        code.registers(x.MOV_RM_R | REX_W, RSP, RAX)
    elif operation == op.SAVE_STACK:
        code.registers(x.MOV_RM_R | REX_W, RSP, RAX)
    elif operation == op.RESTORE_STACK:
        code.registers(x.MOV_RM_R | REX_W, RAX, RSP)
    elif operation == op.FRAME_ADDRESS:
        code.registers(x.MOV_RM_R | REX_W, RBP, RAX)
    elif operation == op.FENCE:
        code.registers(x.FENCE, x.MFENCE, 0)
    else:
        code.plain(x.UD2)


def _arithmetic(code: Encoder, operation: i64, type_: i64) -> None:
    wide = x.wide(type_)
    if operation <= op.SHIFT_RIGHT:
        code.registers(x.SHIFT_RM_CL | wide, shift_digit(operation, type_), RAX)
    elif operation == op.MULTIPLY_HIGH:
        code.registers(x.UNARY_RM | wide, x.IMUL if is_signed(type_) else x.MUL, RCX)
    elif is_signed(type_):
        code.plain(x.CDQ | wide)
        code.registers(x.UNARY_RM | wide, x.IDIV, RCX)
    else:
        move_immediate(code, U32, RDX, 0)
        code.registers(x.UNARY_RM | wide, x.DIV, RCX)


def _atomic(code: Encoder, operation: i64, type_: i64) -> None:
    place = Memory().at(RCX, 0)
    if operation == op.ATOMIC_EXCHANGE:
        code.memory(x.sized(x.XCHG_RM_R, type_), RAX, place, 0)
        return
    code.byte(x.LOCK)
    if operation == op.ATOMIC_ADD:
        code.memory(x.sized(x.XADD, type_), RAX, place, 0)
    else:
        code.memory(x.sized(x.CMPXCHG, type_), RDX, place, 0)
