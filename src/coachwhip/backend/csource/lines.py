"""Takes what a front end tells a debugger, for `#line` marks and the names of locals."""

from __future__ import annotations

import os

from coachwhip.backend.csource.body import Body
from coachwhip.backend.csource.spelling import quoted
from coachwhip.codegen.debug import DebugTarget, DebugType, Variable
from coachwhip.support.native import Final, final, i64
from coachwhip.support.positions import SourceMap

_LAST_LINE: Final = (1 << 31) - 1


@final
class Lines(DebugTarget):
    """All the code of a source line goes on one line, since C counts lines on from a mark."""

    def __init__(self, sources: SourceMap, body: Body) -> None:
        self.body = body
        self.position: i64 = 0
        self.heading = ""  # the mark for the function's first line
        self._sources: Final = sources
        self._path = ""
        self._line: i64 = 0

    def begin_function(self, name: bytes, signature: DebugType, position: i64) -> None:
        self._path = ""
        self.heading = self._mark(position) or "\n"

    def statement(self, position: i64) -> None:
        self.body.add(self._mark(position))

    def _mark(self, position: i64) -> str:
        if not position:
            return ""
        self.position = position
        place = self._sources.locate(position)
        line = min(max(place.line, i64(1)), i64(_LAST_LINE))
        step, self._line = line - self._line, line
        if place.path != self._path:
            self._path = place.path
            return f"\n#line {line} {quoted(os.fsencode(place.path))}\n"
        return "\n" * step if 0 <= step <= 2 else f"\n#line {line}\n"

    def local(self, variable: Variable) -> None:
        if not variable.offset:
            self.body.rename(variable.cell, variable.name)
