"""Hands out a function's stack slots, as offsets below the frame pointer.

Small things go near the frame pointer, where instructions are shortest, and large ones beyond that.
"""

from __future__ import annotations

from coachwhip.support.native import Final, append, final, i64, vec

_LARGEST_NEAR_OBJECT: Final = 32


@final
class Frame:
    def __init__(self, near_size: i64) -> None:
        self._near_size: Final = near_size
        self.size: i64 = 0
        # How deep each zone is in use, and how deep for what outlives the statement.
        self._near: i64 = 0
        self._far = near_size
        self._kept_near: i64 = 0
        self._kept_far = near_size
        self._scopes = vec[i64]()
        self._scope_words: i64 = 0

    def reset(self) -> None:
        self.size = self._near = self._kept_near = self._scope_words = 0
        self._far = self._kept_far = self._near_size

    def allocate(self, size: i64, alignment: i64) -> i64:
        """A slot for the rest of the statement."""
        depth = (self._near + size + alignment - 1) & -alignment
        if size <= _LARGEST_NEAR_OBJECT and depth <= self._near_size:
            self._near = depth
        else:
            depth = self._far = (self._far + size + alignment - 1) & -alignment
        if depth > self.size:
            self.size = depth
        return -depth

    def allocate_local(self, size: i64, alignment: i64) -> i64:
        """A slot for the rest of the scope."""
        offset = self.allocate(size, alignment)
        self._kept_near = self._near
        self._kept_far = self._far
        return offset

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
