"""Looking at text eight bytes at a time.

A word is eight bytes, the first in its low bits. A set of *marks* has bit 0 set in each byte of
interest. Arithmetic on words wraps when compiled and grows when interpreted; the low 64 bits agree,
so every result is masked before it is compared or kept.
"""

from __future__ import annotations

from librt.strings import read_i64_le

from coachwhip.support.native import Final, i64

ONES: Final = 0x0101010101010101
NEWLINES: Final = 0x0A0A0A0A0A0A0A0A


def word_at(text: bytes, at: i64) -> i64:
    """Read a word, with newlines in place of whatever lies beyond the text."""
    if 0 <= at <= i64(len(text)) - 8:
        return read_i64_le(text, at)
    return _last_word(text, at)


def _last_word(text: bytes, at: i64) -> i64:
    return read_i64_le(text[at:] + b"\n\n\n\n\n\n\n\n", 0)


def first_marked(marks: i64) -> i64:
    """Return the index of the first marked byte."""
    return ((marks - 1) & ~marks & ONES) * ONES >> 56 & 0xFF


def leading_spaces(word: i64) -> i64:
    others = word ^ 0x2020202020202020
    return ((others - 1 & ~others) >> 7 & ONES) * ONES >> 56 & 0xFF


def _other_than_newline(word: i64) -> i64:
    return (((word ^ NEWLINES) & 0x7F7F7F7F7F7F7F7F) + 0x7F7F7F7F7F7F7F7F | word) >> 7 & ONES


def count_newlines(text: bytes, start: i64, end: i64) -> i64:
    """Count the newlines in a range shorter than 256 bytes."""
    others: i64 = 0
    at = start
    last = min(end, i64(len(text))) - 16
    while 0 <= at <= last:
        others += _other_than_newline(read_i64_le(text, at))
        others += _other_than_newline(read_i64_le(text, at + 8))
        at += 16
    count = at - start - (others * ONES >> 56 & 0xFF)
    while at < end:
        if text[at] == 10:
            count += 1
        at += 1
    return count
