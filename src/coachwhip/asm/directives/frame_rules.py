"""Reads and encodes the `.cfi_` directives that give a rule for unwinding from their place on."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError, is_digit
from coachwhip.asm.literals import read_name
from coachwhip.asm.unit import Unit
from coachwhip.objfile import frame_opcodes as cfa
from coachwhip.objfile.frame_decoding import Rule
from coachwhip.objfile.frames import register_rule, saved_at_rule
from coachwhip.objfile.leb128 import leb128
from coachwhip.support.native import Final, final

REGISTER_RULES: Final = {
    ".cfi_restore": cfa.RESTORE_EXTENDED,
    ".cfi_undefined": cfa.UNDEFINED,
    ".cfi_same_value": cfa.SAME_VALUE,
    ".cfi_def_cfa_register": cfa.DEF_CFA_REGISTER,
}
# `r` is a register and `n` a number; `*` allows more of the same.
OPERANDS: Final = {
    ".cfi_def_cfa": "rn",
    ".cfi_def_cfa_offset": "n",
    ".cfi_adjust_cfa_offset": "n",
    ".cfi_offset": "rn",
    ".cfi_rel_offset": "rn",
    ".cfi_val_offset": "rn",
    ".cfi_register": "rr",
    ".cfi_remember_state": "",
    ".cfi_restore_state": "",
    ".cfi_escape": "n*",
    **dict.fromkeys(REGISTER_RULES, "r*"),
}


def read_operands(unit: Unit, name: str, cursor: Cursor) -> list[int]:
    if name not in OPERANDS:
        raise StatementError(f"unknown directive '{name}'")
    kinds = OPERANDS[name]
    operands: list[int] = []
    for kind in kinds.rstrip("*"):
        if operands:
            cursor.expect(",")
        operands.append(_read_operand(unit, kind, cursor))
    while kinds.endswith("*") and cursor.accept(","):
        operands.append(_read_operand(unit, kinds[0], cursor))
    return operands


def _read_operand(unit: Unit, kind: str, cursor: Cursor) -> int:
    return read_register(unit, cursor) if kind == "r" else unit.number(cursor)


def read_register(unit: Unit, cursor: Cursor) -> int:
    if is_digit(cursor.peek()) or cursor.at("("):
        return unit.number_between(cursor, 0, 0xFF, "a register's number")
    cursor.accept("%")
    return unit.syntax.dwarf_register(read_name(cursor).lower())


@final
class RuleEncoder:
    """Serves one procedure, since some directives count from the frame's size so far."""

    def __init__(self, frame_offset: int, data_alignment: int) -> None:
        self._frame_offset = frame_offset
        self._data_alignment: Final = data_alignment
        self._remembered: Final[list[int]] = []

    def follow(self, rule: Rule) -> None:
        """Take note of a rule that the compiler made."""
        if rule.opcode in (cfa.DEF_CFA, cfa.DEF_CFA_OFFSET):
            self._frame_offset = rule.operands[-1]
        elif rule.opcode == cfa.REMEMBER_STATE:
            self._remembered.append(self._frame_offset)
        elif rule.opcode == cfa.RESTORE_STATE and self._remembered:
            self._frame_offset = self._remembered.pop()

    def encode(self, name: str, operands: list[int]) -> bytes:
        if name in (".cfi_def_cfa", ".cfi_def_cfa_offset", ".cfi_adjust_cfa_offset"):
            return self._frame_rule(name, operands)
        if name in (".cfi_offset", ".cfi_rel_offset", ".cfi_val_offset"):
            return self._saved_rule(name, operands[0], operands[1])
        if name in REGISTER_RULES:
            return b"".join([register_rule(REGISTER_RULES[name], number) for number in operands])
        if name == ".cfi_register":
            return register_rule(cfa.REGISTER, operands[0]) + leb128(operands[1], False)
        if name == ".cfi_remember_state":
            self._remembered.append(self._frame_offset)
            return bytes([cfa.REMEMBER_STATE])
        if name == ".cfi_restore_state":
            if not self._remembered:
                raise StatementError("'.cfi_restore_state' without '.cfi_remember_state'")
            self._frame_offset = self._remembered.pop()
            return bytes([cfa.RESTORE_STATE])
        return bytes([number & 0xFF for number in operands])  # .cfi_escape

    def _frame_rule(self, name: str, operands: list[int]) -> bytes:
        register = leb128(operands[0], False) if name == ".cfi_def_cfa" else b""
        offset = operands[-1]
        if name == ".cfi_adjust_cfa_offset":
            offset += self._frame_offset
        self._frame_offset = offset
        if offset >= 0:
            opcode = cfa.DEF_CFA if register else cfa.DEF_CFA_OFFSET
            return bytes([opcode]) + register + leb128(offset, False)
        opcode = cfa.DEF_CFA_SF if register else cfa.DEF_CFA_OFFSET_SF
        return bytes([opcode]) + register + leb128(self._factored(offset), True)

    def _saved_rule(self, name: str, register: int, offset: int) -> bytes:
        if name == ".cfi_rel_offset":
            offset -= self._frame_offset
        factored = self._factored(offset)
        if name == ".cfi_val_offset":
            return register_rule(cfa.VAL_OFFSET_SF, register) + leb128(factored, True)
        return saved_at_rule(register, factored)

    def _factored(self, offset: int) -> int:
        factor = self._data_alignment
        if offset % factor:
            raise StatementError(f"the offset {offset} is not a multiple of {abs(factor)}")
        return offset // factor
