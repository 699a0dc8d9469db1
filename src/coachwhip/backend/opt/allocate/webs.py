"""Joins each phi with the inputs that it is never live together with, the most frequent first."""

from __future__ import annotations

from coachwhip.backend.opt.allocate.ranges import Life, Use, Web, first_ending_after
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Block
from coachwhip.support.native import i64


def join_webs(lives: list[Life], gate: Block | None, context: Context) -> list[Web]:
    """There is one for each life. A life's `web` is the index of the one that it ends up in.

    The copies at the gate are there to keep their two sides apart.
    """
    webs = [Web(life) for life in lives]
    edges = [
        use
        for life in lives
        if life.instruction.opcode == ir.PHI and life.instruction.block.predecessors[0] is not gate
        for use in life.uses
        if use.point == life.born
    ]
    # Among edges of like weight the order of the code stays, so that joining mostly appends.
    for use in sorted(edges, key=_lightness):
        first, second = lives[use.value].web, lives[use.partner].web
        if first == second:
            continue
        if len(webs[first].segments) < len(webs[second].segments):
            first, second = second, first
        if _overlap(webs[first], webs[second]):
            context.count("allocate.declined.phi-overlaps-input")
        else:
            _absorb(webs[first], first, webs[second])
    for life in lives:
        for use in life.uses:
            if use.is_on_edge and lives[use.partner].web == life.web:
                use.weight = 0
    return webs


def _lightness(use: Use) -> int:
    return -int(use.weight).bit_length()


def _overlap(large: Web, small: Web) -> bool:
    for segment in small.segments:
        index = first_ending_after(large.segments, segment.start)
        if index < len(large.segments) and large.segments[index].start < segment.end:
            return True
    return False


def _absorb(large: Web, index: i64, small: Web) -> None:
    if len(large.lives) == 1:
        large.segments = large.segments[:]
    for segment in small.segments:
        large.segments.insert(first_ending_after(large.segments, segment.start), segment)
    for life in small.lives:
        life.web = index
        large.lives.append(life)
    small.lives.clear()
