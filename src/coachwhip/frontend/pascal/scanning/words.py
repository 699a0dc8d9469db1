"""Identifiers and reserved words, each spelling of which is made once."""

from __future__ import annotations

from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.support.native import Final, final, i64

_BUCKETS: Final = 1 << 13


@final
class Word:
    def __init__(self, spelling: bytes, previous: Word | None) -> None:
        self.spelling: Final = spelling
        self.text: Final = spelling.decode()
        self.key: Final = self.text.lower()
        self.kind: Final = tk.KINDS.get(self.key, tk.IDENTIFIER)
        self.previous: Final = previous  # in its bucket


@final
class Words:
    """A hash table that is searched without making a slice of the source."""

    def __init__(self) -> None:
        self._buckets: list[Word | None] = [None] * _BUCKETS
        self._count = 0

    def at(self, text: bytes, start: i64) -> Word:
        end = start
        hashed: i64 = 0
        while True:
            code: i64 = text[end]
            if not (97 <= code | 32 <= 122 or 48 <= code <= 57 or code == 95):
                break
            hashed = (hashed * 31 + code) & 0xFFFFFFF
            end += 1
        bucket = hashed & len(self._buckets) - 1
        word = first = self._buckets[bucket]
        while word is not None:
            if _is_at(word.spelling, text, start, end):
                return word
            word = word.previous
        word = self._buckets[bucket] = Word(text[start:end], first)
        self._count += 1
        if self._count > 2 * len(self._buckets):  # the words are made again as they turn up
            self._buckets = [None] * (8 * len(self._buckets))
        return word


def _is_at(spelling: bytes, text: bytes, start: i64, end: i64) -> bool:
    if len(spelling) != end - start:
        return False
    for offset in range(start, end):
        if text[offset] != spelling[offset - start]:
            return False
    return True
