"""The intrinsics: their registers, and their code."""

from __future__ import annotations

from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64.access import load_form, log_size, store_form
from coachwhip.arch.aarch64.arithmetic import binary_constant, size_flag
from coachwhip.arch.aarch64.encoder import Encoder
from coachwhip.arch.aarch64.opcodes import IP0, IP1, SF, SP, X0, X1, X2, X3
from coachwhip.arch.machine import Fixed
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F128, U8, U64, size_of
from coachwhip.support.native import Final, i64

CONSTRAINTS: Final[dict[int, Fixed]] = {
    op.COPY: Fixed([X0, X1, X2], X0),
    op.ZERO: Fixed([X0, X2], X0),
    op.ALLOCATE: Fixed([X0], X0),
    op.SAVE_STACK: Fixed([], X0),
    op.RESTORE_STACK: Fixed([X0], X0),
    op.FRAME_ADDRESS: Fixed([], X0),
    op.TRAP: Fixed([], X0),
    op.FENCE: Fixed([], X0),
    op.ATOMIC_EXCHANGE: Fixed([X1, X2], X0),
    op.ATOMIC_ADD: Fixed([X1, X2], X0),
    op.ATOMIC_COMPARE_EXCHANGE: Fixed([X1, X2, X3], X0),
}


def emit_fixed(code: Encoder, operation: i64, type_: i64) -> None:
    if operation >= op.ATOMIC_EXCHANGE:
        _atomic(code, operation, type_)
    elif operation == op.COPY or operation == op.ZERO:
        if operation == op.ZERO:
            code.one(a.MOVI_ZERO, a.V31)
        _fill(code, operation == op.COPY, F128, a.V31)
        _fill(code, operation == op.COPY, U8, IP0 if operation == op.COPY else a.ZR)
    elif operation == op.ALLOCATE:
        code.extended(a.SUB | SF, X0, SP, X0, a.UXTX, 0)
        binary_constant(code, op.AND, U64, X0, X0, -16)
        code.add_constant(SF, SP, X0, 0)
    elif operation == op.SAVE_STACK:
        code.add_constant(SF, X0, SP, 0)
    elif operation == op.RESTORE_STACK:
        code.add_constant(SF, SP, X0, 0)
    elif operation == op.FRAME_ADDRESS:
        code.add_constant(SF, X0, a.FP, 0)
    else:
        code.word(a.DMB_ISH if operation == op.FENCE else a.BRK_1000)


def _fill(code: Encoder, copies: bool, unit: i64, register: i64) -> None:
    """Store as many whole units at X0 as X2 has bytes for, and leave the rest in X2."""
    size = size_of(unit)
    test = code.skip(a.B)
    loop = code.position()
    if copies:
        code.signed_offset(load_form(unit) | a.POST_INDEX, register, X1, size)
    code.signed_offset(store_form(unit) | a.POST_INDEX, register, X0, size)
    code.land(test)
    code.immediate(a.SUB_IMMEDIATE | a.SET_FLAGS | SF, X2, X2, size)
    code.branch(a.B_COND | a.HS, loop)
    if size > 1:
        code.add_constant(SF, X2, X2, size)


def _atomic(code: Encoder, operation: i64, type_: i64) -> None:
    """The barrier at the end makes it a full one, as the `__sync` builtins promise."""
    scale = log_size(type_)
    size = size_flag(type_)
    retry = code.position()
    code.two(a.LDAXR | scale << 30, X0, X1)
    desired: i64 = X2
    differs: tuple[i64, i64] | None = None
    if operation == op.ATOMIC_ADD:
        code.three(a.ADD | size, IP0, X0, X2)
        desired = IP0
    elif operation == op.ATOMIC_COMPARE_EXCHANGE:
        # UXTB to UXTX are numbered as the sizes are.
        code.extended(a.SUB | a.SET_FLAGS | size, a.ZR, X0, X2, scale, 0)
        differs = code.skip(a.B_COND | a.NE)
        desired = X3
    code.three(a.STLXR | scale << 30, desired, X1, IP1)
    code.branch(a.CBNZ | IP1, retry)
    if differs is not None:
        code.land(differs)
    code.word(a.DMB_ISH)
