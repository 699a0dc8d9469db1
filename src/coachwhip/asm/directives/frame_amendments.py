"""`.cfi_` directives in inline assembly, which add to the rules of the function around them.

They may count from the size of its frame, so they are encoded once the function is complete.
"""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError
from coachwhip.asm.directives.frame_rules import RuleEncoder, read_operands
from coachwhip.asm.source import LocatedError
from coachwhip.asm.unit import Unit
from coachwhip.objfile import frame_opcodes as cfa
from coachwhip.objfile.frame_decoding import Rule, read_rules
from coachwhip.objfile.frames import Procedure
from coachwhip.support.native import Final, final, i64

WHOLE_PROCEDURE: Final = (
    ".cfi_endproc",
    ".cfi_lsda",
    ".cfi_personality",
    ".cfi_return_column",
    ".cfi_signal_frame",
)


@final
class _Amendment:
    def __init__(self, unit: Unit, name: str, operands: list[int]) -> None:
        self.name: Final = name
        self.operands: Final = operands
        self.place: Final = unit.here()
        self.position: Final = unit.position


@final
class FrameAmendments:
    def __init__(self, unit: Unit) -> None:
        self._unit: Final = unit
        self.waiting: Final[list[_Amendment]] = []

    def add(self, name: str, cursor: Cursor) -> None:
        if name in WHOLE_PROCEDURE:
            raise StatementError(f"'{name}' is not supported for a compiled function")
        self.waiting.append(_Amendment(self._unit, name, read_operands(self._unit, name, cursor)))

    def merge(
        self, start: i64, instructions: bytes, code_alignment: int, data_alignment: int
    ) -> bytes:
        """Put those that wait among the call frame instructions of the function at `start`."""
        conventions = self._unit.syntax.frames
        encoder = RuleEncoder(conventions.entry_offset, data_alignment)
        compiled = read_rules(instructions)[::-1]
        merged = Procedure(conventions)
        for amendment in self.waiting:
            place, excess = divmod(int(amendment.place.address() - start), code_alignment)
            while compiled and _precedes(compiled[-1], place):
                rule = compiled.pop()
                encoder.follow(rule)
                merged.add(rule.place, rule.encoded)
            try:
                if excess:
                    raise StatementError(f"'{amendment.name}' is not between instructions")
                merged.add(place, encoder.encode(amendment.name, amendment.operands))
            except StatementError as error:
                raise LocatedError(amendment.position, str(error)) from None
        self.waiting.clear()
        for rule in compiled[::-1]:
            merged.add(rule.place, rule.encoded)
        return merged.rules.getvalue()


def _precedes(rule: Rule, place: int) -> bool:
    """A rule describes the instruction before it, but an epilogue remembers the state first."""
    return rule.place < place or (rule.place == place and rule.opcode != cfa.REMEMBER_STATE)
