"""Entering and leaving a function, and the call frame information for that (DWARF 4, 6.4.2).

The frame pointer addresses the frame record, with the locals below it. A function has one
epilogue, to which every later return jumps.
"""

from __future__ import annotations

from librt.strings import BytesWriter, write_u32_le

from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64.encoder import ADDEND_LIMIT, Encoder, jump_by
from coachwhip.objfile import frame_opcodes as cfa
from coachwhip.support.native import Final, final, i64, u8, u32

RECORD_SIZE: Final = 16


# The return address is in X30, and addresses are PC-relative in 32 bits;
# on entry the CFA is SP.
PREAMBLE: Final = b"\x1e\x01\x1b\x0c\x1f\x00"
# After `stp` the CFA is SP + 16, with X29 and X30 below it; after `mov` it is X29 + 16.
_PROLOGUE: Final = b"\x41\x0e\x10\x9d\x02\x9e\x01\x41\x0d\x1d"
_RESERVATION: Final = 8  # the offset of the instruction that makes room for the locals
# Between `ldp` and `ret` all is as on entry; the state before that holds again afterwards.
_EPILOGUE: Final = b"\x0a\x0c\x1f\x00\xdd\xde\x41\x0b"
_NOT_YET: Final = -1


@final
class Frames:
    def __init__(self, code: Encoder) -> None:
        self._code: Final = code
        self._start: i64 = 0
        self._epilogue: i64 = _NOT_YET

    def prologue(self) -> None:
        code = self._code
        self._start = code.position()
        self._epilogue = _NOT_YET
        code.pair(a.STP_PRE_INDEX, a.FP, a.LR, a.SP, -RECORD_SIZE)
        code.add_constant(a.SF, a.FP, a.SP, 0)
        code.word(a.NOP)

    def epilogue(self) -> None:
        code = self._code
        if self._epilogue != _NOT_YET:
            code.jump(self._epilogue)
            return
        self._epilogue = code.position()
        code.add_constant(a.SF, a.SP, a.FP, 0)
        code.pair(a.LDP_POST_INDEX, a.FP, a.LR, a.SP, RECORD_SIZE)
        code.two(a.RET, 0, a.LR)

    def reserve(self, size: i64) -> None:
        """A size that no one instruction holds is rounded up to pages, or taken out of line."""
        code = self._code
        at = self._start + _RESERVATION
        lower_stack = a.SUB_IMMEDIATE | a.SF | a.SP << 5 | a.SP
        pages = (size + 0xFFF) >> 12
        if size <= 0xFFF:
            code.section.patch32(at, lower_stack | size << 10)
        elif pages << 12 < ADDEND_LIMIT:
            code.section.patch32(at, lower_stack | a.SHIFT_12 | pages << 10)
        else:
            code.section.patch32(at, jump_by(code.position() - at))
            code.add_constant(a.SF, a.SP, a.SP, -size)
            code.jump(at + 4)

    def describe(self, out: BytesWriter) -> None:
        out.write(_PROLOGUE)
        if self._epilogue == _NOT_YET:
            return
        instructions = (self._epilogue + 8 - self._start - _RESERVATION) >> 2
        if instructions < cfa.INLINE_OPERAND_LIMIT:
            out.append(u8(cfa.ADVANCE_LOC | instructions))
        else:
            out.append(cfa.ADVANCE_LOC4)
            write_u32_le(out, u32(instructions))
        out.write(_EPILOGUE)
