"""Sums up what a loop may write."""

from __future__ import annotations

from coachwhip.backend.opt.analysis.aliases import (
    is_barrier,
    is_plain_write,
    is_private,
    may_overlap,
    may_write_anything,
)
from coachwhip.backend.opt.ir.graph import Instruction, Loop
from coachwhip.codegen.cells import Global
from coachwhip.support.native import Final, final

_MOST_WRITES: Final = 48


@final
class Writes:
    """It needs `find_escapes`."""

    def __init__(self, loop: Loop, aliased: set[Global]) -> None:
        self._aliased: Final = aliased
        self._writes: Final[list[Instruction]] = []
        self.has_barrier = False
        self.writes_anything = False
        self._has_too_many = False
        self._gather(loop)

    def _gather(self, loop: Loop) -> None:
        for block in loop.blocks:
            for instruction in block.instructions:
                if is_plain_write(instruction):
                    instruction.update_inputs()
                    self._writes.append(instruction)
                elif is_barrier(instruction):
                    self.has_barrier = True
                    self.writes_anything = self.writes_anything or may_write_anything(instruction)
            if len(self._writes) > _MOST_WRITES:
                self._has_too_many = self.has_barrier = self.writes_anything = True
                return

    def are_none(self) -> bool:
        return not self._writes and not self.writes_anything

    def may_change(self, access: Instruction) -> bool:
        if self._has_too_many or (self.writes_anything and not is_private(access.inputs[0])):
            return True
        for write in self._writes:
            if may_overlap(access, write, self._aliased):
                return True
        return False
