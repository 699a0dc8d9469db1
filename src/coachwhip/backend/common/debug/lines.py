"""Turns source positions into the rows of the line table."""

from __future__ import annotations

import os

from coachwhip.objfile import dwarf
from coachwhip.objfile.line_table import SET_PROLOGUE_END, LineTable
from coachwhip.objfile.model import Section
from coachwhip.support.native import Final, final, i64
from coachwhip.support.positions import SourceMap

_NOWHERE: Final = 0


@final
class Lines:
    """The latest row is held back, because it is dropped if no code follows it."""

    def __init__(
        self, sources: SourceMap, prefix_maps: list[tuple[str, str]], text: Section
    ) -> None:
        self.sources: Final = sources
        self.table: Final = LineTable(dwarf.VERSION)
        self._prefix_maps: Final = prefix_maps
        self._numbers: Final[dict[str, int]] = {}
        self._sequence = self.table.sequence(text)
        self._address: i64 = 0
        self._position: i64 = _NOWHERE
        self._ends_prologue = False

    def recorded_path(self, path: str) -> bytes:
        for old, new in reversed(self._prefix_maps):
            if path.startswith(old):
                return os.fsencode(new + path[len(old) :])
        return os.fsencode(path)

    def file_number(self, path: str) -> i64:
        number = self._numbers.get(path)
        if number is None:
            number = self._numbers[path] = len(self._numbers) + 1
            self.table.files[number] = self.recorded_path(path)
        return number

    def begin_function(self, code: Section, address: i64, position: i64) -> None:
        self._flush(address if code is self._sequence.section else self._sequence.section.size())
        self._sequence = self.table.sequence(code)
        self._ends_prologue = False
        self.add(address, position)

    def add(self, address: i64, position: i64) -> None:
        self._flush(address)
        self._address = address
        self._position = position

    def end_prologue(self) -> None:
        """Make the latest row the one where a breakpoint on the function goes."""
        self._ends_prologue = True

    def add_once(self, address: i64, position: i64) -> None:
        """Like `add`, but move the latest row here if it is for the same place."""
        if position == self._position:
            self._position = _NOWHERE
        self.add(address, position)

    def finish(self) -> None:
        self._flush(self._sequence.section.size())

    def _flush(self, end: i64) -> None:
        if self._position != _NOWHERE and end > self._address:
            place = self.sources.locate(self._position)
            if self._ends_prologue:
                self._sequence.mark(SET_PROLOGUE_END)
                self._ends_prologue = False
            file = self.file_number(place.path)
            self._sequence.add(self._address, file, place.line, place.column)
        self._position = _NOWHERE
