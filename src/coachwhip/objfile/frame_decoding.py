"""Reads back the call frame instructions that the code generators write."""

from __future__ import annotations

from coachwhip.objfile import frame_opcodes as cfa
from coachwhip.support.native import Final, final

_ADVANCE_SIZES: Final = {cfa.ADVANCE_LOC1: 1, cfa.ADVANCE_LOC2: 2, cfa.ADVANCE_LOC4: 4}
_OPERAND_COUNTS: Final = {
    cfa.OFFSET: 1,
    cfa.RESTORE: 0,
    cfa.OFFSET_EXTENDED: 2,
    cfa.RESTORE_EXTENDED: 1,
    cfa.REMEMBER_STATE: 0,
    cfa.RESTORE_STATE: 0,
    cfa.DEF_CFA: 2,
    cfa.DEF_CFA_REGISTER: 1,
    cfa.DEF_CFA_OFFSET: 1,
}


@final
class Rule:
    """An instruction that holds from a place in its function, counted in units of code."""

    def __init__(self, place: int, opcode: int, operands: list[int], encoded: bytes) -> None:
        self.place: Final = place
        self.opcode: Final = opcode
        self.operands: Final = operands
        self.encoded: Final = encoded


def read_rules(instructions: bytes) -> list[Rule]:
    rules: list[Rule] = []
    place = at = 0
    while at < len(instructions):
        start, first = at, instructions[at]
        inline = first % cfa.INLINE_OPERAND_LIMIT
        opcode = first - inline or first
        at += 1
        if opcode == cfa.ADVANCE_LOC:
            place += inline
        elif opcode in _ADVANCE_SIZES:
            at += _ADVANCE_SIZES[opcode]
            place += int.from_bytes(instructions[start + 1 : at], "little")
        else:
            operands: list[int] = []
            for _ in range(_OPERAND_COUNTS[opcode]):
                number, at = _unsigned(instructions, at)
                operands.append(number)
            rules.append(Rule(place, opcode, operands, instructions[start:at]))
    return rules


def _unsigned(data: bytes, at: int) -> tuple[int, int]:
    """A LEB128 number, and where it ends."""
    number = shift = 0
    while data[at] >= 0x80:
        number |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
    return number | data[at] << shift, at + 1
