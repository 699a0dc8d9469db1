"""Labels and jumps, and what becomes of the register cache at them.

Every jump leaves with the cache written back. At a label, a register keeps its cell only if that
has been there since the first jump to the label.
"""

from __future__ import annotations

from coachwhip.arch.machine import Machine
from coachwhip.backend.direct.registers import ALL_REGISTERS, Registers
from coachwhip.codegen.cells import UNPLACED, Label
from coachwhip.support.native import Final, append, final, i64, vec


@final
class Jumps:
    def __init__(self, machine: Machine, registers: Registers) -> None:
        self._machine: Final = machine
        self._registers: Final = registers
        # For each forward jump: where it ends, and the index of the previous one to its label.
        self._patches = vec[i64]([0] * 64)
        self._patch_words: i64 = 0

    def reset(self) -> None:
        self._patch_words = 0

    def jump(self, label: Label) -> None:
        self._registers.write_back(ALL_REGISTERS)
        self._machine.jump(label.position)
        self._note_jump(label)

    def branch(self, condition: i64, type_: i64, label: Label) -> None:
        """Follow a comparison."""
        self._registers.write_back(ALL_REGISTERS)
        self._machine.branch(condition, type_, label.position)
        self._note_jump(label)

    def _note_jump(self, label: Label) -> None:
        if label.position != UNPLACED:
            return
        if label.first_jump == UNPLACED:
            label.first_jump = self._registers.clock
        self._registers.clock += 1
        index = self._patch_words
        if index == len(self._patches):
            self._patches = append(append(self._patches, 0), 0)
        self._patches[index] = self._machine.position()
        self._patches[index + 1] = label.last_jump
        label.last_jump = index
        self._patch_words = index + 2

    def place(self, label: Label) -> None:
        self._registers.write_back(ALL_REGISTERS)
        self._registers.forget_newer_than(label.first_jump)
        self._bind(label)

    def place_entry(self, label: Label) -> None:
        self._registers.evict(ALL_REGISTERS)
        self._bind(label)

    def _bind(self, label: Label) -> None:
        label.position = self._machine.position()
        self._patch(label, label.position)

    def _patch(self, label: Label, destination: i64) -> None:
        index = label.last_jump
        while index != UNPLACED:
            self._machine.patch_jump(self._patches[index], destination)
            index = self._patches[index + 1]

    def redirect(self, label: Label, destination: Label) -> None:
        if destination.position != UNPLACED:
            self._patch(label, destination.position)
            return
        oldest = label.last_jump
        while self._patches[oldest + 1] != UNPLACED:
            oldest = self._patches[oldest + 1]
        self._patches[oldest + 1] = destination.last_jump
        destination.last_jump = label.last_jump
        if destination.first_jump == UNPLACED or label.first_jump < destination.first_jump:
            destination.first_jump = label.first_jump
