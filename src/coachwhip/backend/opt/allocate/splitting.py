"""The ways to split a bundle that found no register. Whatever no part covers is in memory.

A part begins where its value is defined or read, or at a block's start, so a move into it always
has a place between two instructions.
"""

from __future__ import annotations

from coachwhip.backend.opt.allocate import bundles
from coachwhip.backend.opt.allocate.bundles import Bundle
from coachwhip.backend.opt.allocate.ranges import Segment, Timeline, Use, extend
from coachwhip.backend.opt.ir.graph import Block, Loop
from coachwhip.support.native import Final, final, i64

_LONGEST_PATH: Final = 4  # in blocks, between two uses
_DEEPEST_LOOP: Final = 32  # peeling a nest level by level costs the fourth power of its depth


def split_by_loops(bundle: Bundle, timeline: Timeline) -> list[Bundle]:
    """One part for each outermost loop that has some of it, and one for the rest."""
    while True:
        parts: dict[Loop | None, Bundle] = {}
        for segment in bundle.segments:
            start = segment.start
            while start < segment.end:
                number = timeline.block_at(start)
                loop = timeline.blocks[number].loop
                if loop is not None and loop.depth > _DEEPEST_LOOP:
                    return []
                end = min(timeline.loop_changes[number], segment.end)
                part = _part_for(timeline.blocks[number], bundle, parts)
                extend(part.segments, start, end, segment.value)
                start = end
        first = next(iter(parts))
        if len(parts) > 1:
            break
        if first is bundle.loop:
            return []
        bundle.loop = first
    for use in bundle.uses:
        _part_for(timeline.blocks[timeline.block_at(use.point)], bundle, parts).uses.append(use)
    return list(parts.values())


def _part_for(block: Block, whole: Bundle, parts: dict[Loop | None, Bundle]) -> Bundle:
    loop = block.loop
    while loop is not None and loop is not whole.loop and loop.parent is not whole.loop:
        loop = loop.parent
    part = parts.get(loop)
    if part is None:
        stage: i64 = bundles.AROUND_CALLS if loop is whole.loop else bundles.BY_LOOPS
        part = parts[loop] = Bundle(whole.web, stage, [], [])
        part.loop = loop
    return part


def split_around_calls(bundle: Bundle, timeline: Timeline) -> Bundle:
    """It is in memory from each call up to its next use in the block, or to the block's end."""
    part = Bundle(bundle.web, bundles.BY_PATHS, [], bundle.uses)
    uses = bundle.uses
    next_use: i64 = 0
    for segment in bundle.segments:
        start = segment.start
        while start < segment.end:
            call = timeline.next_call[(start + 1) >> 1] * 2
            if call + 1 >= segment.end:
                extend(part.segments, start, segment.end, segment.value)
                break
            extend(part.segments, start, call + 1, segment.value)
            while next_use < len(uses) and _is_passed(uses[next_use], call, timeline):
                next_use += 1
            start = timeline.starts[timeline.block_at(call) + 1]
            if next_use < len(uses) and uses[next_use].value == segment.value:
                if not uses[next_use].is_on_edge:
                    start = min(start, uses[next_use].point & ~1)
    return part


def _is_passed(use: Use, call: i64, timeline: Timeline) -> bool:
    """A later call in the block can take its argument from memory."""
    if use.point <= call:
        return True
    is_at_call = timeline.next_call[use.point >> 1] * 2 == use.point
    return is_at_call and timeline.block_at(use.point) == timeline.block_at(call)


def split_by_uses(bundle: Bundle) -> list[Bundle]:
    parts: list[Bundle] = []
    for use in bundle.uses:
        if not use.needs_register:
            continue
        if parts and parts[-1].segments[0].start == use.point:
            parts[-1].segments[0].end = max(parts[-1].segments[0].end, use.end)
            parts[-1].uses.append(use)
        else:
            segments = [Segment(use.point, use.end, use.value)]
            parts.append(Bundle(bundle.web, bundles.NO_FURTHER, segments, [use]))
    return parts


@final
class _Reach:
    """How far into a block a part has got with a value."""

    def __init__(self, part: Bundle, value: i64, end: i64) -> None:
        self.part: Final = part
        self.value: Final = value
        self.end: Final = end


def split_by_paths(bundle: Bundle, timeline: Timeline) -> list[Bundle]:
    """A use joins an earlier one that leads to it past no call and no join."""
    parts: list[Bundle] = []
    reached: dict[int, _Reach] = {}
    for use in bundle.uses:
        if use.is_on_edge:
            continue
        number = timeline.block_at(use.point)
        part = _continued(use, number, reached, timeline)
        if part is None:
            part = Bundle(bundle.web, bundles.BY_USES, [Segment(use.point, use.end, use.value)], [])
            parts.append(part)
        part.uses.append(use)
        earlier = reached.get(number)
        end = use.end if earlier is None else max(earlier.end, use.end)
        reached[number] = _Reach(part, use.value, end)
    results: list[Bundle] = []
    for part in parts:
        if len(part.uses) == 1:
            results += split_by_uses(part)
        else:
            part.segments = _in_order(part.segments)
            results.append(part)
    return results


def _continued(
    use: Use, number: i64, reached: dict[int, _Reach], timeline: Timeline
) -> Bundle | None:
    """Extend the part that reaches the use, if one can."""
    path: list[tuple[i64, i64]] = [(number, use.end)]
    limit = use.point + 1
    while True:
        reach = reached.get(number)
        if reach is not None:
            break
        block = timeline.blocks[number]
        if len(block.predecessors) != 1 or len(path) > _LONGEST_PATH:
            return None
        if block.predecessors[0].loop is not block.loop:
            return None
        if timeline.has_call_between(timeline.starts[number], limit):
            return None
        number = block.predecessors[0].number
        limit = timeline.starts[number + 1]
        path.append((number, limit))
    if use.point & 1:  # a definition continues only the part of its own operand
        if len(path) > 1 or reach.end != use.point:
            return None
    elif reach.value != use.value or timeline.has_call_between(reach.end, limit):
        return None
    for step, end in path:
        start = reach.end if step == number else timeline.starts[step]
        if start < end:
            reach.part.segments.append(Segment(start, end, use.value))
            reached[step] = _Reach(reach.part, use.value, end)
    return reach.part


def _start_of(segment: Segment) -> int:
    return segment.start


def _in_order(segments: list[Segment]) -> list[Segment]:
    ordered: list[Segment] = []
    for segment in sorted(segments, key=_start_of):
        extend(ordered, segment.start, segment.end, segment.value)
    return ordered
