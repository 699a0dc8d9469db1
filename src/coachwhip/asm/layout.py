"""Gives streams their addresses, and appends them to their sections.

Each pass takes linear time. Real code settles in a few; after many, every jump is made long.
"""

from __future__ import annotations

from coachwhip.arch.cursor import StatementError
from coachwhip.asm.gaps import write_repeated
from coachwhip.asm.source import LocatedError
from coachwhip.asm.stream import Fixup, Gap, Stream
from coachwhip.objfile.model import EXECUTE, NOBITS
from coachwhip.support.native import Final

FRUGAL_PASSES: Final = 40
MOST_PASSES: Final = 80


def lay_out(streams: list[Stream], fixups: list[Fixup]) -> None:
    # Code goes first, since the sizes in tables depend on it and seldom the other way.
    by_section: dict[int, list[Stream]] = {}
    for stream in sorted(streams, key=_order):
        by_section.setdefault(stream.section.number, []).append(stream)
    sections = list(by_section.values())
    for parts in sections:
        _place(parts)
    for count in range(MOST_PASSES + 1):
        changed = [gap for gap in [_settle(parts) for parts in sections] if gap is not None]
        if not changed:
            break
        if count == MOST_PASSES:
            raise _unsettled(changed[0])
    for parts in sections:
        for stream in parts:
            _write(stream, fixups)


def _order(stream: Stream) -> tuple[bool, int]:
    return not stream.section.flags & EXECUTE, stream.subsection


def _place(parts: list[Stream]) -> None:
    address = parts[0].section.size()
    for stream in parts:
        address = stream.place(address)


def _settle(parts: list[Stream]) -> Gap | None:
    """Repeat passes over one section until it is stable. Return a gap that changed, if any did."""
    last: Gap | None = None
    for count in range(MOST_PASSES):
        changed = _reconsider(parts, count >= FRUGAL_PASSES)
        if changed is None:
            return last
        last = changed
        _place(parts)
    assert last is not None
    raise _unsettled(last)


def _unsettled(gap: Gap) -> LocatedError:
    return LocatedError(gap.position, "this size depends on itself and never settles")


def _reconsider(parts: list[Stream], generous: bool) -> Gap | None:
    changed: Gap | None = None
    for stream in parts:
        for gap in stream.gaps:
            try:
                if gap.reconsider(generous):
                    changed = gap
            except StatementError as error:
                raise LocatedError(gap.position, str(error)) from None
    return changed


def _write(stream: Stream, fixups: list[Fixup]) -> None:
    section = stream.section
    fixed = stream.fixed.data.getvalue()
    position = stream.position
    start = 0
    try:
        for gap in stream.gaps:
            _write_fixed(stream, fixed[start : gap.offset])
            start = gap.offset
            position = gap.position
            gap.write(section, fixups)
        _write_fixed(stream, fixed[start:])
    except StatementError as error:
        raise LocatedError(position, str(error)) from None


def _write_fixed(stream: Stream, data: bytes) -> None:
    if stream.section.type == NOBITS:
        write_repeated(stream.section, data, len(data))
    else:
        stream.section.data.write(data)
