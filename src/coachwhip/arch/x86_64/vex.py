"""The VEX prefix of AVX and BMI instructions (Intel SDM volume 2, section 2.3)."""

from __future__ import annotations

from coachwhip.arch.x86_64.encoder import MAP_0F, MAP_MASK, PREFIX_66, PREFIX_F2, PREFIX_F3, REX_W
from coachwhip.support.native import i64


def vex_prefix(form: i64, is_256: bool, reg: i64, source: i64, index: i64, rm: i64) -> bytes:
    """The prefix that stands for a form's prefixes, REX bits and escape, and names `source`.

    The opcode byte and ModRM follow as usual, with the low three bits of the other registers.
    """
    implied: i64 = (
        1 if form & PREFIX_66 else 2 if form & PREFIX_F3 else 3 if form & PREFIX_F2 else 0
    )
    last = (~source & 15) << 3 | implied
    if is_256:
        last |= 4
    inverted = (~reg & 8) << 4 | (~index & 8) << 3 | (~rm & 8) << 2
    if form & (MAP_MASK | REX_W) == MAP_0F and index < 8 and rm < 8:
        return bytes([0xC5, inverted & 0x80 | last])
    if form & REX_W:
        last |= 0x80
    return bytes([0xC4, inverted | (form & MAP_MASK) // MAP_0F, last])
