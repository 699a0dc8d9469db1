"""The standard streams. Text goes out as bytes, so that any file name survives."""

from __future__ import annotations

import os
import sys

from coachwhip.support.diagnostics import Diagnostics, plain_error
from coachwhip.support.native import Final

PROGRAM: Final = "whip"


def read_input() -> bytes:
    if sys.stdin is None:
        raise plain_error("standard input is closed")
    return sys.stdin.buffer.read()


def write_output(data: bytes) -> None:
    if sys.stdout is None:
        raise plain_error("standard output is closed")
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        raise plain_error(f"cannot write to standard output: {error.strerror}") from None


def show(text: str) -> None:
    write_output(os.fsencode(text))


def report(text: str) -> None:
    if text and sys.stderr is not None:
        sys.stderr.buffer.write(text.encode("utf-8", "surrogateescape"))
        sys.stderr.buffer.flush()


def report_error(message: str) -> None:
    report(f"{PROGRAM}: error: {message}\n")


def report_warning(message: str) -> None:
    report(f"{PROGRAM}: warning: {message}\n")


def rendered(diagnostics: Diagnostics, colour: bool) -> str:
    """Every message. One that has no place starts with the program's name."""
    pieces: list[str] = []
    for diagnostic in diagnostics.reported:
        pieces.append("" if diagnostic.path else f"{PROGRAM}: ")
        pieces.append(diagnostics.render(diagnostic, colour))
    return "".join(pieces)


def supports_colour() -> bool:
    environment = os.environ
    if environment.get("NO_COLOR") or environment.get("GCC_COLORS") == "":
        return False
    return os.isatty(2) and environment.get("TERM", "dumb") != "dumb"
