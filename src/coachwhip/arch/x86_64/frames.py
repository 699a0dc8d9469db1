"""Call frame information for our prologue and epilogue (DWARF 4, section 6.4.2)."""

from __future__ import annotations

from librt.strings import BytesWriter, write_i32_le

from coachwhip.objfile import frame_opcodes as cfa
from coachwhip.support.native import Final, i32, i64, u8, vec

# The return address is in column 16, and addresses are PC-relative in 32 bits;
# on entry the CFA is RSP + 8, with the return address just below it.
PREAMBLE: Final = b"\x10\x01\x1b\x0c\x07\x08\x90\x01"

# After `push rbp` the CFA is RSP + 16 and RBP is at CFA - 16; after `mov rbp, rsp` it is RBP + 16.
_PROLOGUE: Final = b"\x41\x0e\x10\x86\x02\x43\x0d\x06"
_PROLOGUE_SIZE: Final = 4
# Between `leave` and `ret` the CFA is RSP + 8; the state before that holds again afterwards.
_EPILOGUE: Final = b"\x0a\x0c\x07\x08\xc6\x41\x0b"


def describe(out: BytesWriter, epilogue_ends: vec[i64]) -> None:
    out.write(_PROLOGUE)
    location: i64 = _PROLOGUE_SIZE
    for end in epilogue_ends:
        distance = end - 1 - location
        if distance < cfa.INLINE_OPERAND_LIMIT:
            out.append(u8(cfa.ADVANCE_LOC | distance))
        elif distance <= 0xFF:
            out.append(cfa.ADVANCE_LOC1)
            out.append(u8(distance))
        else:
            out.append(cfa.ADVANCE_LOC4)
            write_i32_le(out, i32(distance))
        out.write(_EPILOGUE)
        location = end
