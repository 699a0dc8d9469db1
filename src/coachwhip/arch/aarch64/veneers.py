"""The two lengths of forward jump: a conditional branch, and B."""

from __future__ import annotations

from coachwhip.arch.aarch64 import opcodes as a
from coachwhip.arch.aarch64.encoder import BRANCH_REACH, JUMP_REACH, branch_by, jump_by
from coachwhip.arch.veneers import UNLIMITED_JUMP, Veneers
from coachwhip.objfile.model import Section
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import final, i64


@final
class Aarch64Veneers(Veneers):
    """Half of a branch's reach is kept in hand, so that inline assembly needs no island."""

    def __init__(self, section: Section) -> None:
        super().__init__(section, a.B, BRANCH_REACH // 2, JUMP_REACH)

    def encode(self, position: i64, word: i64, distance: i64) -> bool:
        is_jump = word == a.B or word == UNLIMITED_JUMP
        reach: i64 = JUMP_REACH if is_jump else BRANCH_REACH
        if distance >= reach:
            raise plain_error("a function or its inline assembly is too long to jump over")
        if not is_jump and distance < -reach:
            return False
        self.section.patch32(position, jump_by(distance) if is_jump else branch_by(word, distance))
        return True
