"""Errors and warnings, collected as data. Printing them is the caller's business."""

from __future__ import annotations

from coachwhip.support.native import Final, final, i64
from coachwhip.support.positions import FIRST_EXPANSION, OutOfPositionsError, SourceMap
from coachwhip.support.warning_options import ERROR, GROUP_OF, IGNORED
from coachwhip.support.warning_options import WarningOptions as WarningOptions

NOTE: Final = "note"
MOST_EXPANSION_NOTES: Final = 8


@final
class Diagnostic:
    def __init__(self, severity: str, message: str, option: str = "") -> None:
        self.severity: Final = severity  # "error", "warning" or "note"
        self.message: Final = message
        self.option: Final = option  # the warning's name after -W
        self.path = ""  # empty when the message is about no place
        self.line = 0
        self.column = 0
        self.position: i64 = 0
        self.notes: Final[list[Diagnostic]] = []

    def place(self) -> str:
        return f"{self.path}:{self.line}" + (f":{self.column}" if self.column else "")

    def __str__(self) -> str:
        summary = f"{self.severity}: {self.message}"
        return f"{self.place()}: {summary}" if self.path else summary

    def __repr__(self) -> str:
        return f"<Diagnostic {self}>"

    def __reduce__(self) -> tuple[object, ...]:
        place = self.path, self.line, self.column
        return _unpickled, (self.severity, self.message, self.option, place, self.notes)


def _unpickled(
    severity: str, message: str, option: str, place: tuple[str, int, int], notes: list[Diagnostic]
) -> Diagnostic:
    diagnostic = Diagnostic(severity, message, option)
    diagnostic.path, diagnostic.line, diagnostic.column = place
    diagnostic.notes.extend(notes)
    return diagnostic


class CompileError(Exception):
    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__("\n".join([str(diagnostic) for diagnostic in diagnostics]))
        self.diagnostics = diagnostics

    def __reduce__(self) -> tuple[object, ...]:
        """A pool of processes pickles what its workers raise."""
        return CompileError, (self.diagnostics,)


def plain_error(message: str) -> CompileError:
    """Make an error that is about no place in the source, such as the linker's."""
    return CompileError([Diagnostic(ERROR, message)])


@final
class Diagnostics:
    def __init__(self, sources: SourceMap, options: WarningOptions) -> None:
        self.sources: Final = sources
        self.options: Final = options
        self.reported: Final[list[Diagnostic]] = []
        # `#pragma GCC diagnostic`: from each place on, which severities override the options.
        self._override_places: Final[list[list[int]]] = [[]]
        self._overrides: Final[list[dict[str, str]]] = [{}]
        self._pushed: Final[list[dict[str, str]]] = []
        self._is_enabled: Final[dict[str, bool]] = {}  # by the options, or by some pragma
        self._warned: Final[set[tuple[i64, str]]] = set()

    def error(
        self, position: i64, message: str, note_position: i64 = 0, note: str = ""
    ) -> CompileError:
        """Record an error and return the exception, for the caller to raise."""
        return CompileError([self._report(ERROR, position, message, "", note_position, note)])

    def plain_error(self, message: str) -> CompileError:
        return self.error(0, message)

    def warn(
        self, position: i64, option: str, message: str, note_position: i64 = 0, note: str = ""
    ) -> None:
        severity = self._severity_at(position, option)
        if severity == IGNORED or self.options.silent:
            return
        if (position, message) in self._warned:  # some text is parsed twice
            return
        self._warned.add((position, message))
        # A header that says `#warning` means to be heard.
        if option == "cpp" or not self.sources.in_system_header(position):
            self._report(severity, position, message, option, note_position, note)

    def note(self, position: i64, message: str) -> None:
        self._report(NOTE, position, message, "", 0, "")

    def enabled(self, option: str) -> bool:
        """Say whether a warning may be wanted anywhere, and so is worth looking for."""
        if self.options.silent:
            return False
        if option not in self._is_enabled:
            self._is_enabled[option] = self.options.severity(option) != IGNORED
        return self._is_enabled[option]

    def place_fault(self, fault: Exception, position: i64) -> None:
        """Note on an exception that is our own fault how far the source had been read.

        Running out of room, or an error from a layer that knows no places, is reported there.
        """
        if isinstance(fault, (MemoryError, OutOfPositionsError)):
            raise self.error(position, str(fault) or "out of memory") from None
        if isinstance(fault, CompileError) and fault.diagnostics and not self.failed():
            if not fault.diagnostics[0].path:
                raise self.error(position, fault.diagnostics[0].message) from None
        if not isinstance(fault, CompileError) and not hasattr(fault, "__notes__"):
            location = self.sources.locate(position)
            fault.add_note(f"it arose near {location.path}:{location.line}")

    def failed(self) -> bool:
        return any(diagnostic.severity == ERROR for diagnostic in self.reported)

    def render(self, diagnostic: Diagnostic, colour: bool) -> str:
        """Return the message as people read it, with its notes; every line ends in a newline."""
        from coachwhip.support.rendering import render

        return render(self.sources, diagnostic, colour)

    def override(self, position: i64, option: str, severity: str) -> None:
        """Give a warning, or a group of them, another severity from `position` on."""
        overrides = dict(self._overrides[-1])
        options = [option]
        for name in options:
            overrides[name] = severity
            options.extend([member for member, group in GROUP_OF.items() if group == name])
        if severity != IGNORED:
            self._is_enabled.update(dict.fromkeys(options, True))
        self._set_overrides(position, overrides)

    def push_overrides(self) -> None:
        self._pushed.append(self._overrides[-1])

    def pop_overrides(self, position: i64) -> None:
        self._set_overrides(position, self._pushed.pop() if self._pushed else {})

    def _set_overrides(self, position: i64, overrides: dict[str, str]) -> None:
        place = self.sources.reading_order(position)
        self._override_places.append(max(place, self._override_places[-1]))
        self._overrides.append(overrides)

    def _severity_at(self, position: i64, option: str) -> str:
        severity = self.options.severity(option)
        if len(self._overrides) == 1:
            return severity
        from bisect import bisect_right

        index = bisect_right(self._override_places, self.sources.reading_order(position)) - 1
        return self._overrides[index].get(option, severity)

    def _report(
        self, severity: str, position: i64, message: str, option: str, note_at: i64, note: str
    ) -> Diagnostic:
        sources = self.sources
        # The inside of a system header's macro is no help to the person who used it.
        while position >= FIRST_EXPANSION and sources.in_system_header(position):
            position = sources.invocation(position)
        diagnostic = self._placed(Diagnostic(severity, message, option), position)
        while position >= FIRST_EXPANSION:
            invocation = sources.invocation(position)
            if len(diagnostic.notes) < MOST_EXPANSION_NOTES or invocation < FIRST_EXPANSION:
                text = f"in expansion of macro '{self._macro_name(position)}'"
                diagnostic.notes.append(self._placed(Diagnostic(NOTE, text), invocation))
            position = invocation
        if note:
            diagnostic.notes.append(self._placed(Diagnostic(NOTE, note), note_at))
        self.reported.append(diagnostic)
        return diagnostic

    def _placed(self, diagnostic: Diagnostic, position: i64) -> Diagnostic:
        diagnostic.position = self.sources.written_at(position)
        location = self.sources.locate(diagnostic.position)
        diagnostic.path = location.path
        diagnostic.line = location.line
        diagnostic.column = location.column
        return diagnostic

    def _macro_name(self, position: i64) -> str:
        from coachwhip.support.rendering import token_at

        definition = self.sources.definition(position)
        file = self.sources.file_at(definition)
        return token_at(file.text, definition - file.start)
