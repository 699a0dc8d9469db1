"""Runs of tokens that are reused rather than reallocated."""

from __future__ import annotations

from coachwhip.support.native import final, i64, vec


@final
class TokenBuffer:
    """The tokens in `items[:count]`. What lies beyond is spare room."""

    def __init__(self) -> None:
        self.items = vec[i64]([0] * 64)
        self.count: i64 = 0

    def add(self, token: i64) -> None:
        count = self.count
        if 0 <= count < i64(len(self.items)):
            self.items[count] = token
            self.count = count + 1
        else:
            self._grow(count + 1)
            self.add(token)

    def reserve(self, room: i64) -> None:
        """Make room for more tokens. This may replace `items`."""
        if self.count + room > len(self.items):
            self._grow(self.count + room)

    def _grow(self, needed: i64) -> None:
        old = self.items
        items = vec[i64]([0] * (needed + len(old)))
        for index in range(self.count):
            items[index] = old[index]
        self.items = items


@final
class TokenQueue:
    """The tokens in `items[at:]`, which are read from the front and put back at the front."""

    def __init__(self, size: i64) -> None:
        self.items = vec[i64]([0] * size)
        self.at = size

    def take(self) -> i64:
        self.at += 1
        return self.items[self.at - 1]

    def push(self, token: i64) -> None:
        if self.at == 0:
            self._grow(1)
        self.at -= 1
        self.items[self.at] = token

    def space_first(self, space: i64) -> None:
        self.items[self.at] = self.items[self.at] | space

    def push_run(self, tokens: vec[i64], start: i64, end: i64, shift: i64 = 0) -> None:
        """Put back `tokens[start:end]`, each with `shift` added."""
        if self.at < end - start:
            self._grow(end - start)
        items = self.items
        at = self.at
        while end > start:
            end -= 1
            at -= 1
            items[at] = tokens[end] + shift
        self.at = at

    def _grow(self, needed: i64) -> None:
        old = self.items
        size: i64 = len(old)
        shift = needed + size
        items = vec[i64]([0] * (size + shift))
        for index in range(self.at, size):
            items[index + shift] = old[index]
        self.items = items
        self.at += shift
