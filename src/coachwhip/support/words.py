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
    if at + 8 <= len(text):
        return read_i64_le(text, at)
    return read_i64_le(text[at:] + b"\n\n\n\n\n\n\n\n", 0)


def first_marked(marks: i64) -> i64:
    """Return the index of the first marked byte."""
    return ((marks - 1) & ~marks & ONES) * ONES >> 56 & 0xFF


def count_newlines(text: bytes, start: i64, end: i64) -> i64:
    """Count the newlines in a range shorter than 256 bytes."""
    others: i64 = 0
    at = start
    while at + 8 <= end:
        difference = read_i64_le(text, at) ^ NEWLINES
        others += ((difference & ONES * 0x7F) + ONES * 0x7F | difference) >> 7 & ONES
        at += 8
    count = at - start - (others * ONES >> 56 & 0xFF)
    while at < end:
        if text[at] == 10:
            count += 1
        at += 1
    return count
