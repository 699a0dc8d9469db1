"""Splits an instruction's operands, and describes the fields that wait for a symbol."""

from __future__ import annotations

from coachwhip.arch.cursor import SPACE, StatementError
from coachwhip.arch.riscv64 import relocation_types as r
from coachwhip.arch.riscv64.assembly.names import REGISTERS
from coachwhip.arch.riscv64.fields import (
    B_TYPE,
    I_TYPE,
    S_TYPE,
    U_TYPE,
    field_bits,
    field_reaches,
    field_size,
)
from coachwhip.arch.riscv64.registers import F0
from coachwhip.arch.syntax import Field
from coachwhip.support.native import Final, final, i64

# The relocation of `%operator(symbol)` in each field that it may fill.
OPERATORS: Final[dict[tuple[str, int], int]] = {
    ("hi", U_TYPE): r.R_HI20,
    ("lo", I_TYPE): r.R_LO12_I,
    ("lo", S_TYPE): r.R_LO12_S,
    ("pcrel_hi", U_TYPE): r.R_PCREL_HI20,
    ("pcrel_lo", I_TYPE): r.R_PCREL_LO12_I,
    ("pcrel_lo", S_TYPE): r.R_PCREL_LO12_S,
    ("got_pcrel_hi", U_TYPE): r.R_GOT_HI20,
    ("tls_ie_pcrel_hi", U_TYPE): r.R_TLS_GOT_HI20,
    ("tls_gd_pcrel_hi", U_TYPE): r.R_TLS_GD_HI20,
    ("tprel_hi", U_TYPE): r.R_TPREL_HI20,
    ("tprel_lo", I_TYPE): r.R_TPREL_LO12_I,
    ("tprel_lo", S_TYPE): r.R_TPREL_LO12_S,
}
NO_RELOCATION: Final = -1


@final
class Bits(Field):
    """An immediate. Its variant is its relocation."""

    def __init__(self, field: i64, relocation: i64) -> None:
        super().__init__(
            field_size(field),
            pc_relative=field >= B_TYPE,
            is_branch=field >= B_TYPE,
            variant=relocation,
            is_thread_local=relocation in (r.R_TLS_GOT_HI20, r.R_TLS_GD_HI20)
            or r.R_TPREL_HI20 <= relocation <= r.R_TPREL_LO12_S,
        )
        self._field: Final = field

    def holds(self, value: int) -> bool:
        if self.variant == NO_RELOCATION:
            return -0x800 <= value < 0x800
        if self.variant == r.R_HI20:
            return -(1 << 31) <= value < 1 << 32
        takes_number = self.is_branch or self.variant in (r.R_LO12_I, r.R_LO12_S)
        return takes_number and abs(value) < 1 << 63 and field_reaches(self._field, value)

    def merged(self, blank: int, value: int) -> int:
        return blank | int(field_bits(self._field, value))


@final
class Operand:
    """`text` is an expression, and `register` is alone or else the base after it."""

    def __init__(self, source: str) -> None:
        self.source: Final = source
        before, parenthesis, inside = source.removesuffix(")").rpartition("(")
        base = REGISTERS.get(inside.strip(SPACE), F0) if parenthesis else F0
        if source in REGISTERS:
            self.register = REGISTERS[source]
            self.kind = "r" if self.register < F0 else "f"
            self.text = source
        elif base < F0 and source.endswith(")") and not _is_operator(before):
            self.register = base
            self.kind = "m"
            self.text = before.rstrip(SPACE) or "0"
        else:
            self.register = -1
            self.kind = "e"
            self.text = source


def _is_operator(text: str) -> bool:
    """Whether what follows is the argument of `%hi` or the like, and so a symbol."""
    return text.startswith("%") and "(" not in text


def split_operands(text: str) -> list[Operand]:
    """A comma in a character constant or a quoted name divides nothing."""
    pieces: list[str] = []
    for piece in text.split(",") if text else []:
        if pieces and (pieces[-1].lstrip(SPACE) == "'" or pieces[-1].count('"') % 2):
            pieces[-1] += "," + piece
        else:
            pieces.append(piece)
    operands = [Operand(piece.strip(SPACE)) for piece in pieces]
    if any(not operand.source for operand in operands):
        raise StatementError("an operand is missing")
    return operands
