"""Records which registers are taken at each point, and by what."""

from __future__ import annotations

from coachwhip.arch.machine import REGISTER_LIMIT, bit
from coachwhip.backend.opt.allocate.bundles import IRRESISTIBLE, Bundle
from coachwhip.backend.opt.allocate.ranges import Segment
from coachwhip.support.native import Final, final, i32, i64, vec

_RUN_BITS: Final = 5
_RUN: Final = 1 << _RUN_BITS


@final
class Masks:
    """A set of registers for each point, and the union over each run of points."""

    def __init__(self, points: i64) -> None:
        runs = (points >> _RUN_BITS) + 1
        self.points = vec[i64]([0] * (runs << _RUN_BITS))
        self.runs = vec[i64]([0] * runs)

    def add(self, segment: Segment, mask: i64) -> None:
        points, runs = self.points, self.runs
        for point in range(segment.start, segment.end):
            points[point] |= mask
        for run in range(segment.start >> _RUN_BITS, ((segment.end - 1) >> _RUN_BITS) + 1):
            runs[run] |= mask

    def remove(self, segment: Segment, mask: i64) -> None:
        points, runs = self.points, self.runs
        for point in range(segment.start, segment.end):
            points[point] &= ~mask
        for run in range(segment.start >> _RUN_BITS, ((segment.end - 1) >> _RUN_BITS) + 1):
            union: i64 = 0
            for point in range(run << _RUN_BITS, (run + 1) << _RUN_BITS):
                union |= points[point]
            runs[run] = union

    def absent_from(self, segments: list[Segment], candidates: i64) -> i64:
        """The candidates that are in no set along the segments."""
        points, runs = self.points, self.runs
        for segment in segments:
            point, end = segment.start, segment.end
            while point < end and candidates:
                if point & (_RUN - 1) == 0 and point + _RUN <= end:
                    candidates &= ~runs[point >> _RUN_BITS]
                    point += _RUN
                else:
                    candidates &= ~points[point]
                    point += 1
        return candidates


@final
class Occupancy:
    def __init__(self, points: i64, bundles: list[Bundle]) -> None:
        self._point_count: Final = points
        self._bundles: Final = bundles
        self.taken: Final = Masks(points)
        self._segments: Final[list[Segment]] = []
        # By register, once it is used: the index of the segment that has it at each taken point.
        self._holders: Final[list[vec[i32]]] = [vec[i32]()] * REGISTER_LIMIT
        self._stamp: i64 = 0

    def take(self, bundle: Bundle, register: i64) -> None:
        if not len(self._holders[register]):
            self._holders[register] = vec[i32]([0] * self._point_count)
        holders = self._holders[register]
        bundle.register = register
        for segment in bundle.segments:
            self.taken.add(segment, bit(register))
            segment.owner = bundle.index
            holder = i32(len(self._segments))
            self._segments.append(segment)
            for point in range(segment.start, segment.end):
                holders[point] = holder

    def release(self, bundle: Bundle) -> None:
        for segment in bundle.segments:
            self.taken.remove(segment, bit(bundle.register))

    def find_rivals(self, bundle: Bundle, register: i64, limit: i64, rivals: list[Bundle]) -> i64:
        """Give the total priority of what is in the way, or IRRESISTIBLE from `limit` on."""
        points, runs, holders = self.taken.points, self.taken.runs, self._holders[register]
        mask = bit(register)
        self._stamp += 1
        total: i64 = 0
        for segment in bundle.segments:
            point = segment.start
            while point < segment.end:
                if not runs[point >> _RUN_BITS] & mask:
                    point = (point | (_RUN - 1)) + 1
                elif not points[point] & mask:
                    point += 1
                else:
                    held = self._segments[i64(holders[point])]
                    point = held.end
                    rival = self._bundles[held.owner]
                    if rival.stamp != self._stamp:
                        rival.stamp = self._stamp
                        rivals.append(rival)
                        total += rival.priority
                        if total >= limit:
                            return IRRESISTIBLE
        return total
