"""The intrinsics, which work in the argument registers and leave their results in a0."""

from __future__ import annotations

from coachwhip.arch.machine import Fixed
from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64.encoder import Encoder
from coachwhip.arch.riscv64.formats import s_type
from coachwhip.arch.riscv64.registers import A0, A1, A2, BASE, OPERAND, S0, SCRATCH, SP, SPARE, ZERO
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, I64, size_of
from coachwhip.support.native import Final, i64

CONSTRAINTS: Final[dict[int, Fixed]] = {
    op.COPY: Fixed([A0, A1, A2], A0),
    op.ZERO: Fixed([A0, A2], A0),
    op.ALLOCATE: Fixed([A0], A0),
    op.SAVE_STACK: Fixed([], A0),
    op.RESTORE_STACK: Fixed([A0], A0),
    op.FRAME_ADDRESS: Fixed([], A0),
    op.TRAP: Fixed([], A0),
    op.FENCE: Fixed([], A0),
    op.ATOMIC_EXCHANGE: Fixed([A1, A2], A0),
    op.ATOMIC_ADD: Fixed([A1, A2], A0),
    op.ATOMIC_COMPARE_EXCHANGE: Fixed([A1, A2, A2 + 1], A0),
}

# The operands of the atomic operations
_ADDRESS: Final = A1
_VALUE: Final = A2  # the one expected, in a comparison
_DESIRED: Final = A2 + 1


def emit_fixed(code: Encoder, operation: i64, type_: i64) -> None:
    code.begin_sequence()
    if operation == op.COPY or operation == op.ZERO:
        _copy_by(code, operation == op.COPY, rv.LD, rv.SD, 8)
        _copy_by(code, operation == op.COPY, rv.LB, rv.SB, 1)
    elif operation == op.ALLOCATE:
        code.registers(rv.SUB, A0, SP, A0)
        code.immediate(rv.ANDI, A0, A0, -16)
        code.move(SP, A0)
    elif operation == op.SAVE_STACK:
        code.move(A0, SP)
    elif operation == op.RESTORE_STACK:
        code.move(SP, A0)
    elif operation == op.FRAME_ADDRESS:
        code.move(A0, S0)
    elif operation == op.TRAP:
        code.emit(rv.EBREAK)
    elif operation == op.FENCE:
        code.emit(rv.FENCE_RW_RW)
    elif type_ < I32:
        _narrow_atomic(code, operation, type_)
    else:
        _atomic(code, operation, rv.ATOMIC_DOUBLEWORD if type_ >= I64 else 0)
    code.end_sequence()


def _copy_by(code: Encoder, has_source: bool, load: i64, store: i64, step: i64) -> None:
    """Copy from a1, or clear, to a0 while a2 has `step` bytes left."""
    code.constant(SPARE, step)
    done = code.skip(rv.BLTU, A2, SPARE)
    again = code.position()
    if has_source:
        code.immediate(load, OPERAND, A1, 0)
        code.immediate(rv.ADDI, A1, A1, step)
    code.emit(s_type(store, OPERAND if has_source else ZERO, A0, 0))
    code.immediate(rv.ADDI, A0, A0, step)
    code.immediate(rv.ADDI, A2, A2, -step)
    code.branch(rv.BGEU, A2, SPARE, again)
    code.land(done)


def _atomic(code: Encoder, operation: i64, width: i64) -> None:
    ordered = width | rv.ACQUIRE | rv.RELEASE
    if operation != op.ATOMIC_COMPARE_EXCHANGE:
        opcode: i64 = rv.AMOADD_W if operation == op.ATOMIC_ADD else rv.AMOSWAP_W
        code.registers(opcode | ordered, A0, _ADDRESS, _VALUE)
        return
    again = code.position()
    code.registers(rv.LR_W | ordered, A0, _ADDRESS, ZERO)
    different = code.skip(rv.BNE, A0, _VALUE)
    code.registers(rv.SC_W | width | rv.RELEASE, OPERAND, _ADDRESS, _DESIRED)
    code.branch(rv.BNE, OPERAND, ZERO, again)
    code.land(different)


def _narrow_atomic(code: Encoder, operation: i64, type_: i64) -> None:
    """Only whole words are atomic, so this changes the bits under a mask in one."""
    compares = operation == op.ATOMIC_COMPARE_EXCHANGE
    shift: i64 = SPARE
    mask: i64 = SCRATCH
    code.immediate(rv.SLLI, shift, _ADDRESS, 3)  # a word's shifts use only five bits
    code.immediate(rv.ANDI, BASE, _ADDRESS, -4)
    code.constant(mask, (i64(1) << 8 * size_of(type_)) - 1)
    for register in [mask, _VALUE, _DESIRED] if compares else [mask, _VALUE]:
        code.registers(rv.SLL | rv.WORD, register, register, shift)
    again = code.position()
    code.registers(rv.LR_W | rv.ACQUIRE | rv.RELEASE, A0, BASE, ZERO)
    new: i64 = _VALUE
    different: i64 = 0
    if compares:
        code.registers(rv.XOR, OPERAND, A0, _VALUE)
        code.registers(rv.AND, OPERAND, OPERAND, mask)
        different = code.skip(rv.BNE, OPERAND, ZERO)
        new = _DESIRED
    elif operation == op.ATOMIC_ADD:
        code.registers(rv.ADD, OPERAND, A0, _VALUE)
        new = OPERAND
    code.registers(rv.XOR, OPERAND, new, A0)
    code.registers(rv.AND, OPERAND, OPERAND, mask)
    code.registers(rv.XOR, OPERAND, OPERAND, A0)
    code.registers(rv.SC_W | rv.RELEASE, OPERAND, BASE, OPERAND)
    code.branch(rv.BNE, OPERAND, ZERO, again)
    if compares:
        code.land(different)
    code.registers(rv.SRL | rv.WORD, A0, A0, shift)
