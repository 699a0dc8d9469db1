"""Which numbers fit in an instruction."""

from __future__ import annotations

from coachwhip.support.native import Final, i64

DOES_NOT_FIT: Final = -1
_WORD: Final = 0xFFFF_FFFF


def bit_mask(number: i64, is_wide: bool) -> i64:
    """N:immr:imms for a logical immediate: a rotated run of ones, repeated to fill the register."""
    size: i64 = 64
    if not is_wide or number & _WORD == number >> 32 & _WORD:
        size = 32
        number &= _WORD
        while size > 2 and number >> (size >> 1) == number & ((i64(1) << (size >> 1)) - 1):
            size >>= 1
            number >>= size
    # A run that wraps around is found by its zeros.
    is_inverted = number >> (size - 1) != 0
    if is_inverted:
        number = ~number if size == 64 else number ^ ((i64(1) << size) - 1)
    if number == 0:
        return DOES_NOT_FIT
    start: i64 = 0
    while not number & 1:
        number >>= 1
        start += 1
    length: i64 = 0
    while number & 1:
        number >>= 1
        length += 1
    if number:
        return DOES_NOT_FIT
    if is_inverted:
        start += length
        length = size - length
    return (size & 64) << 6 | (-start & (size - 1)) << 6 | (-2 * size & 0x3F) | (length - 1)
