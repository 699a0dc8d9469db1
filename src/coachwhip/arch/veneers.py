"""Keeps forward jumps within reach of labels that are not placed yet.

Emitted bytes never move, so each branch and jump is emitted as one four-byte instruction. If it is
still open as the code nears the end of its reach, it is aimed at a veneer: a longer jump, in an
island that the code steps over. A branch's veneer is a jump, and a jump's is an unlimited jump.
"""

from __future__ import annotations

from coachwhip.objfile.model import Section
from coachwhip.support.native import Final, final, i64, mypyc_attr

LONGEST_SEQUENCE: Final = 128  # bytes that may pass between two looks at the deadline
UNLIMITED_JUMP: Final = -1  # in place of an instruction word
UNLIMITED_JUMP_SIZE: Final = 8

_NEVER: Final = 1 << 62
_UNKNOWN: Final = -1


@final
@mypyc_attr(acyclic=True)
class _Site:
    """The last link so far of the chain from a jump to its label."""

    def __init__(self, position: i64, word: i64) -> None:
        self.position = position
        self.word = word  # the instruction there, without its distance
        self.destination: i64 = _UNKNOWN
        self.is_open = True


# Otherwise a check for this class would name its subclasses, and so load their libraries.
@mypyc_attr(allow_interpreted_subclasses=True)
class Veneers:
    """Call `review` before an instruction beyond the deadline, and `end_function` at each end."""

    def __init__(self, section: Section, jump: i64, branch_reach: i64, jump_reach: i64) -> None:
        self.section = section
        self._jump: Final = jump  # the unconditional instruction, without its distance
        # Veneers are in the order of their branches and no larger, so the oldest goes furthest.
        self._branch_life: Final = branch_reach - LONGEST_SEQUENCE - 16
        # A jump's veneer is twice its size, and one jump must clear the whole island.
        self._jump_life: Final = jump_reach // 4
        self.deadline: i64 = _NEVER
        self._by_end: Final[dict[int, _Site]] = {}
        self._branches: list[_Site] = []
        self._jumps: list[_Site] = []

    def encode(self, position: i64, word: i64, distance: i64) -> bool:
        """Overwrite a branch, a jump or an UNLIMITED_JUMP. False if the distance is too great."""
        raise NotImplementedError

    def watch(self, position: i64, word: i64) -> None:
        """Note a branch or jump whose distance is left blank."""
        site = self._by_end[position + 4] = _Site(position, word)
        if word == self._jump:
            self._jumps.append(site)
            self.deadline = min(self.deadline, position + self._jump_life)
        else:
            self._branches.append(site)
            self.deadline = min(self.deadline, position + self._branch_life)

    def patch(self, end: i64, destination: i64) -> None:
        """Aim a jump. If its label lies too far behind, it waits for the next island."""
        site = self._by_end.pop(end)
        site.destination = destination
        site.is_open = not self._aim(site, destination)

    def cancel(self, end: i64) -> None:
        self._by_end.pop(end).is_open = False

    def review(self) -> None:
        """Place an island if some open jump is past half its life, and set the next deadline."""
        position = self.section.size()
        self._branches = _open(self._branches)
        if position > _deadline(self._jumps, self._jump_life):
            self._jumps = _open(self._jumps)
            if position + self._jump_life // 2 > _deadline(self._jumps, self._jump_life):
                self._place_island(True)
        if position + self._branch_life // 2 > _deadline(self._branches, self._branch_life):
            self._place_island(False)
        self.deadline = min(
            _deadline(self._branches, self._branch_life), _deadline(self._jumps, self._jump_life)
        )

    def flush(self) -> None:
        """Give every open jump unlimited reach."""
        if self.deadline != _NEVER:
            self._branches = _open(self._branches)
            self._jumps = _open(self._jumps)
            if self._branches or self._jumps:
                self._place_island(True)
            self.deadline = _NEVER

    def end_function(self) -> None:
        self.flush()
        self._by_end.clear()

    def _place_island(self, is_unlimited: bool) -> None:
        section = self.section
        start = section.size()
        section.pad(4)
        for site in self._branches:
            self._extend(site, self._jump)
            if site.is_open:
                self._jumps.append(site)
        self._branches = []
        if is_unlimited:
            for site in self._jumps:
                self._extend(site, UNLIMITED_JUMP)
            self._jumps = []
        self.encode(start, self._jump, section.size() - start)

    def _extend(self, site: _Site, word: i64) -> None:
        position = self.section.size()
        is_in_reach = self._aim(site, position)
        assert is_in_reach
        site.position = position
        site.word = word
        self.section.pad(UNLIMITED_JUMP_SIZE if word == UNLIMITED_JUMP else 4)
        if site.destination != _UNKNOWN:
            site.is_open = not self._aim(site, site.destination)

    def _aim(self, site: _Site, destination: i64) -> bool:
        return self.encode(site.position, site.word, destination - site.position)


def _open(sites: list[_Site]) -> list[_Site]:
    return [site for site in sites if site.is_open]


def _deadline(sites: list[_Site], life: i64) -> i64:
    return sites[0].position + life if sites else _NEVER
