"""The three lengths of forward jump: a branch, JAL, and AUIPC with JALR."""

from __future__ import annotations

from coachwhip.arch.riscv64 import opcodes as rv
from coachwhip.arch.riscv64.formats import (
    BRANCH_REACH,
    JUMP_REACH,
    b_immediate,
    i_type,
    j_immediate,
    u_type,
)
from coachwhip.arch.riscv64.registers import BASE, ZERO
from coachwhip.arch.veneers import UNLIMITED_JUMP, Veneers
from coachwhip.objfile.model import Section
from coachwhip.support.native import final, i64


@final
class RiscvVeneers(Veneers):
    def __init__(self, section: Section) -> None:
        super().__init__(section, rv.JAL, BRANCH_REACH, JUMP_REACH)

    def encode(self, position: i64, word: i64, distance: i64) -> bool:
        section = self.section
        if word == UNLIMITED_JUMP:
            section.patch32(position, u_type(rv.AUIPC, BASE, distance))
            section.patch32(position + 4, i_type(rv.JALR, ZERO, BASE, distance))
            return True
        reach: i64 = JUMP_REACH if word == rv.JAL else BRANCH_REACH
        if not -reach <= distance < reach:
            return False
        bits = j_immediate(distance) if word == rv.JAL else b_immediate(distance)
        section.patch32(position, word | bits)
        return True
