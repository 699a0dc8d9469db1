"""Hands out a function's stack slots, as offsets below the frame pointer.

Small things go near the frame pointer, where instructions are shortest, and large ones beyond that.
Where there may be a stack canary, it lies between the zones, and all that has an address is far.
"""

from __future__ import annotations

from coachwhip.codegen.cells import FRAME, Cell, RealignedCell
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import Final, append, final, i64, vec

_LARGEST_NEAR_OBJECT: Final = 32


def frame_cell(offset: i64) -> Cell:
    cell = Cell(FRAME, BLOCK)
    cell.home = offset
    return cell


@final
class Frame:
    def __init__(self, near_size: i64, alignment: i64, canary_size: i64) -> None:
        self._near_size: Final = near_size
        self._near_limit: Final = near_size - canary_size
        self._alignment: Final = alignment
        self.size: i64 = 0
        # How deep each zone is in use, and how deep for what outlives the statement.
        self._near: i64 = 0
        self._far = near_size
        self._kept_near: i64 = 0
        self._kept_far = near_size
        self._scopes = vec[i64]()
        self._scope_words: i64 = 0
        self._reentered: i64 = -1  # `_scope_words` in the innermost scope that may go back

    def reset(self) -> None:
        self.size = self._near = self._kept_near = self._scope_words = 0
        self._far = self._kept_far = self._near_size
        self._reentered = -1

    def allocate(self, size: i64, alignment: i64) -> i64:
        """A slot for the rest of the statement."""
        depth = (self._near + size + alignment - 1) & -alignment
        if size > _LARGEST_NEAR_OBJECT or depth > self._near_limit:
            return self._allocate_far(size, alignment)
        self._near = depth
        return self._reach(depth)

    def _allocate_far(self, size: i64, alignment: i64) -> i64:
        self._far = (self._far + size + alignment - 1) & -alignment
        return self._reach(self._far)

    def _reach(self, depth: i64) -> i64:
        if depth > self.size:
            self.size = depth
        return -depth

    def canary(self) -> i64:
        return self._reach(self._near_size)

    def allocate_local(self, size: i64, alignment: i64) -> i64:
        """A slot for the rest of the scope."""
        if self._scope_words <= self._reentered:
            self._pass_used_slots()
        offset = self.allocate(size, alignment)
        self._keep()
        return offset

    def expect_reentry(self) -> None:
        self._reentered = self._scope_words

    def _pass_used_slots(self) -> None:
        """Earlier code may run again while a new local is alive, so they can share no slot."""
        self._near = min(self.size, self._near_limit)
        self._far = max(self.size, self._near_size)

    def _keep(self) -> None:
        self._kept_near = self._near
        self._kept_far = self._far

    def scratch(self, size: i64, alignment: i64) -> Cell:
        """Something with an address, for the rest of the statement."""
        slack = alignment - self._alignment
        if slack > 0:
            offset = self._allocate_far(size + slack, self._alignment)
            return RealignedCell(offset + slack, alignment)
        if self._near_limit < self._near_size:
            return frame_cell(self._allocate_far(size, alignment))
        return frame_cell(self.allocate(size, alignment))

    def storage(self, size: i64, alignment: i64) -> Cell:
        """Something with an address, for the rest of the scope."""
        if self._scope_words <= self._reentered:
            self._pass_used_slots()
        cell = self.scratch(size, alignment)
        self._keep()
        return cell

    def end_statement(self) -> None:
        self._near = self._kept_near
        self._far = self._kept_far

    def enter_scope(self) -> None:
        words = self._scope_words
        if words == len(self._scopes):
            self._scopes = append(append(self._scopes, 0), 0)
        self._scopes[words] = self._kept_near
        self._scopes[words + 1] = self._kept_far
        self._scope_words = words + 2

    def leave_scope(self, reclaim: bool) -> bool:
        """Return whether any slot was freed."""
        words = self._scope_words = self._scope_words - 2
        if words < self._reentered:
            self._reentered = words
        near = self._scopes[words]
        far = self._scopes[words + 1]
        if not reclaim or (near == self._kept_near and far == self._kept_far):
            return False
        self._kept_near = near
        self._kept_far = far
        self.end_statement()
        return True

    def is_free(self, offset: i64) -> bool:
        return -offset > (self._near if -offset <= self._near_size else self._far)
