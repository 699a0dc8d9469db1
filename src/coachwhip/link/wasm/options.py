"""What to link into a module, from a command line in the syntax of wasm-ld."""

from __future__ import annotations

import os
from collections.abc import Callable

from coachwhip.support.diagnostics import plain_error

_WITH_VALUE = (
    "-o -m -e -u -z -l -L --entry --undefined --library --library-path --export"
    " --export-if-defined --initial-memory --max-memory"
).split()
_SYNONYMS = {"--entry": "-e", "--undefined": "-u", "--library": "-l", "--library-path": "-L"}
# These ask for what is always so, or for what makes no difference.
_HARMLESS = (
    "--as-needed --no-as-needed --start-group --end-group -( -) -static -Bstatic --stack-first"
    " --gc-sections --no-undefined -S --strip-debug -O0 -O1 -O2"
).split()


class Options:
    def __init__(self) -> None:
        self.output = "a.out"
        self.inputs: list[tuple[str, bool]] = []  # a path or `-lNAME`, and whether it is all taken
        self.folders: list[str] = []
        self.in_memory: dict[str, bytes] = {}
        # The names and bytes of objects that define some of the names that are missing
        self.supply_helpers: Callable[[list[bytes]], list[tuple[str, bytes]]] = lambda names: []
        self.entry = b"_start"
        self.wanted: list[bytes] = []
        self.exports: list[bytes] = []
        self.optional_exports: list[bytes] = []
        self.exports_visible = False
        self.exports_all = False
        self.exports_table = False
        self.imports_undefined = False
        self.imports_memory = False
        self.keeps_names = True
        self.stack_size = 8 << 20
        self.initial_memory = 0
        self.maximum_memory = 0
        self.warnings_are_fatal = False
        self.warnings: list[str] = []


def parse_arguments(arguments: list[str]) -> Options:
    options = Options()
    remaining = arguments[::-1]
    whole = False
    while remaining:
        word = remaining.pop()
        flag, equals, value = word.partition("=")
        if word in _WITH_VALUE:
            if not remaining:
                raise plain_error(f"missing argument to '{word}'")
            _set(options, word, remaining.pop(), whole)
        elif equals and flag.startswith("--") and flag in _WITH_VALUE:
            _set(options, flag, value, whole)
        elif word.startswith(("-l", "-L", "-z", "-m")):
            _set(options, word[:2], word[2:], whole)
        elif word in ("--whole-archive", "--no-whole-archive"):
            whole = word == "--whole-archive"
        elif word.startswith("-"):
            _switch(options, word)
        else:
            options.inputs.append((word, whole))
    return options


def _switch(options: Options, flag: str) -> None:
    if flag == "--no-entry":
        options.entry = b""
    elif flag in ("--export-dynamic", "-export-dynamic", "-E"):
        options.exports_visible = True
    elif flag == "--export-all":
        options.exports_all = True
    elif flag == "--export-table":
        options.exports_table = True
    elif flag in ("--allow-undefined", "--import-undefined"):
        options.imports_undefined = True
    elif flag == "--import-memory":
        options.imports_memory = True
    elif flag in ("-s", "--strip-all"):
        options.keeps_names = False
    elif flag == "--fatal-warnings":
        options.warnings_are_fatal = True
    elif flag not in _HARMLESS:
        raise _unsupported(flag)


def _set(options: Options, flag: str, value: str, whole: bool) -> None:
    flag = _SYNONYMS.get(flag, flag)
    lists = {
        "-u": options.wanted,
        "--export": options.exports,
        "--export-if-defined": options.optional_exports,
    }
    if flag in lists:
        lists[flag].append(os.fsencode(value))
    elif flag == "-o":
        options.output = value
    elif flag == "-e":
        options.entry = os.fsencode(value)
    elif flag == "-l":
        options.inputs.append(("-l" + value, whole))
    elif flag == "-L":
        options.folders.append(value)
    elif flag == "--initial-memory":
        options.initial_memory = _size(flag, value, 1 << 16)
    elif flag == "--max-memory":
        options.maximum_memory = _size(flag, value, 1 << 16)
    elif flag == "-z" and value.startswith("stack-size="):
        options.stack_size = _size("stack-size", value.partition("=")[2], 16)
    elif (flag, value) != ("-m", "wasm32"):
        raise _unsupported(f"{flag} {value}")


def _size(flag: str, text: str, unit: int) -> int:
    try:
        size = int(text, 0)
    except ValueError:
        size = 0
    if not 0 < size <= 1 << 32 or size % unit:
        raise plain_error(f"{flag} must be a multiple of {unit} of up to 4 GiB, not '{text}'")
    return size


def _unsupported(flag: str) -> Exception:
    return plain_error(f"linker option '{flag}' is not supported for WebAssembly")
