"""Entering and leaving a function, its unwind table, and its variable argument list.

stack arguments
a0 to a7            only if variadic, so that all the arguments are in one run
ra
the caller's s0     <- s0
locals              <- sp
"""

from __future__ import annotations

from librt.strings import BytesWriter

from coachwhip.arch.convention import Convention
from coachwhip.arch.machine import FORWARD
from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64.abi import PAIR_SIZE, WORD_SIZE
from coachwhip.arch.riscv64.encoder import Encoder
from coachwhip.arch.riscv64.formats import fits_12_bits, i_type, s_type
from coachwhip.arch.riscv64.integers import binary_constant
from coachwhip.arch.riscv64.registers import A0, A1, ARGUMENT_COUNT, OPERAND, RA, S0, SP, ZERO
from coachwhip.objfile import frame_opcodes as cfa
from coachwhip.objfile.binary import put32
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import U64, Shape
from coachwhip.support.native import Final, final, i64, u8

LIST_REGISTER: Final = A1  # has the address of the `va_list`; an argument's leaves in A0

_RECORD_SIZE: Final = 16
_NOT_YET: Final = -1

# The return address is in column 1, and addresses are PC-relative in 32 bits;
# on entry the CFA is sp.
PREAMBLE: Final = b"\x01\x01\x1b\x0c\x02\x00"


@final
class Frames:
    def __init__(self, code: Encoder) -> None:
        self._code: Final = code
        self._start: i64 = 0
        self._top: i64 = 0  # from the frame pointer to the stack arguments
        self._body: i64 = 0
        self._epilogue: i64 = _NOT_YET
        self._first_unnamed: i64 = 0

    def prologue(self, is_variadic: bool) -> i64:
        """The last instruction is left for `end`, as a jump in case the frame is large."""
        code = self._code
        self._top = _RECORD_SIZE + (ARGUMENT_COUNT * WORD_SIZE if is_variadic else 0)
        self._start = code.position()
        self._epilogue = _NOT_YET
        code.immediate(rv.ADDI, SP, SP, -self._top)
        code.emit(s_type(rv.SD, RA, SP, WORD_SIZE))
        code.emit(s_type(rv.SD, S0, SP, 0))
        code.move(S0, SP)
        code.jump(FORWARD)
        self._body = code.position()
        return self._top

    def epilogue(self) -> None:
        """Every return after the first is a jump to that one."""
        code = self._code
        if self._epilogue != _NOT_YET:
            code.jump(self._epilogue)
            return
        self._epilogue = code.begin_sequence()
        code.move(SP, S0)
        code.immediate(rv.LD, RA, SP, WORD_SIZE)
        code.immediate(rv.LD, S0, SP, 0)
        code.immediate(rv.ADDI, SP, SP, self._top)
        code.immediate(rv.JALR, ZERO, RA, 0)
        code.end_sequence()

    def end(self, size: i64) -> None:
        code = self._code
        if fits_12_bits(-size):
            code.veneers.cancel(self._body)
            code.section.patch32(self._body - 4, i_type(rv.ADDI, SP, SP, -size))
        else:
            code.veneers.patch(self._body, code.next_position())
            binary_constant(code, op.SUBTRACT, U64, SP, SP, size)
            code.jump(self._body)
        code.veneers.end_function()

    def describe(self, out: BytesWriter) -> None:
        """Each instruction that is described has two bytes, which is one unit of distance."""
        top = self._top
        slot = top // WORD_SIZE
        _put(out, [cfa.ADVANCE_LOC | 1, cfa.DEF_CFA_OFFSET, top])
        _put(out, [cfa.ADVANCE_LOC | 3, cfa.OFFSET | RA, slot - 1, cfa.OFFSET | S0, slot])
        _put(out, [cfa.DEF_CFA_REGISTER, S0])
        if self._epilogue != _NOT_YET:
            out.append(cfa.ADVANCE_LOC4)
            put32(out, (self._epilogue - self._start) // 2 - 1)  # to just after s0 is loaded
            _put(out, [cfa.REMEMBER_STATE, cfa.DEF_CFA_REGISTER, SP])
            _put(out, [cfa.RESTORE | RA, cfa.RESTORE | S0])
            _put(out, [cfa.ADVANCE_LOC | 1, cfa.DEF_CFA_OFFSET, 0])
            _put(out, [cfa.ADVANCE_LOC | 1, cfa.RESTORE_STATE])

    def save_variadic_registers(self, named: Convention) -> None:
        self._first_unnamed = _RECORD_SIZE + named.integers_used * WORD_SIZE + named.stack_size
        for index in range(named.integers_used, ARGUMENT_COUNT):
            self._code.emit(s_type(rv.SD, A0 + index, S0, _RECORD_SIZE + index * WORD_SIZE))

    def start_variadic(self) -> None:
        binary_constant(self._code, op.ADD, U64, A0, S0, self._first_unnamed)
        self._code.emit(s_type(rv.SD, A0, LIST_REGISTER, 0))

    def next_variadic(self, shape: Shape) -> None:
        code = self._code
        is_reference = shape.size > PAIR_SIZE
        size: i64 = WORD_SIZE if is_reference else (shape.size + WORD_SIZE - 1) & -WORD_SIZE
        code.immediate(rv.LD, A0, LIST_REGISTER, 0)
        if size == PAIR_SIZE and shape.alignment >= PAIR_SIZE:
            code.immediate(rv.ADDI, A0, A0, PAIR_SIZE - 1)
            code.immediate(rv.ANDI, A0, A0, -PAIR_SIZE)
        code.immediate(rv.ADDI, OPERAND, A0, size)
        code.emit(s_type(rv.SD, OPERAND, LIST_REGISTER, 0))
        if is_reference:
            code.immediate(rv.LD, A0, A0, 0)


def _put(out: BytesWriter, values: list[i64]) -> None:
    for value in values:
        out.append(u8(value))
