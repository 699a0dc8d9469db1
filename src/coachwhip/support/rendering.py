"""The text of a diagnostic: its include chain, its summary, and the source line with a caret."""

from __future__ import annotations

import re

from coachwhip.support.diagnostics import Diagnostic
from coachwhip.support.native import Final
from coachwhip.support.positions import SourceMap

TOKEN: Final = re.compile(
    rb"""(?:u8|[uUL])?(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
    rb"|\.?\d(?:[eEpP][-+]|[\w.])*"
    rb"|[\w$\x80-\xff]+"
    rb"|\.\.\.|->|\+\+|--|&&|\|\||\#\#|(?:<<|>>|[-+*/%&|^<>=!])=?"
)
CONTROL_CHARACTER: Final = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f]")
BOLD: Final = "1"
SEVERITY_COLOURS: Final = {"error": "1;31", "warning": "1;35", "note": "1;36"}
CONTEXT_BYTES: Final = 160  # how much of a long line is shown on each side of the caret


def token_at(text: bytes, offset: int) -> str:
    match = TOKEN.match(text, offset)
    return _printable(match.group() if match else text[offset : offset + 1])


def render(sources: SourceMap, diagnostic: Diagnostic, colour: bool) -> str:
    lines = _include_chain(sources, diagnostic.position)
    for part in [diagnostic, *diagnostic.notes]:
        lines.append(_summary(part, colour))
        if part.position:
            lines.extend(_excerpt(sources, part, colour))
    return "".join([line + "\n" for line in lines])


def _include_chain(sources: SourceMap, position: int) -> list[str]:
    lines: list[str] = []
    while position and (position := sources.file_at(position).included_at):
        location = sources.locate(position)
        lead = "                 from" if lines else "In file included from"
        lines.append(f"{lead} {location.path}:{location.line},")
    if lines:
        lines[-1] = lines[-1][:-1] + ":"
    return lines


def _summary(diagnostic: Diagnostic, colour: bool) -> str:
    severity = _painted(diagnostic.severity + ":", SEVERITY_COLOURS[diagnostic.severity], colour)
    summary = f"{severity} {diagnostic.message}"
    if diagnostic.option:
        summary += f" [-W{'error=' if diagnostic.severity == 'error' else ''}{diagnostic.option}]"
    if not diagnostic.path:
        return summary
    return f"{_painted(diagnostic.place() + ':', BOLD, colour)} {summary}"


def _excerpt(sources: SourceMap, diagnostic: Diagnostic, colour: bool) -> list[str]:
    file = sources.file_at(diagnostic.position)
    offset = diagnostic.position - file.start
    before = file.text[max(0, offset - CONTEXT_BYTES) : offset].rpartition(b"\n")[2]
    after = file.text[offset : offset + CONTEXT_BYTES].partition(b"\n")[0]
    line = _printable(before + after.rstrip()).expandtabs()
    indent = " " * len(_printable(before).expandtabs())
    caret = "^" + "~" * (len(token_at(after, 0)) - 1)
    number = f"{diagnostic.line:5}"
    return [
        f"{number} | {line}",
        f"{' ' * len(number)} | {indent}"
        + _painted(caret, SEVERITY_COLOURS[diagnostic.severity], colour),
    ]


def _printable(text: bytes) -> str:
    return CONTROL_CHARACTER.sub(" ", text.decode(errors="replace"))


def _painted(text: str, style: str, colour: bool) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if colour else text
