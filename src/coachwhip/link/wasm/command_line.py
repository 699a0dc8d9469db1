"""wasm-ld's command line. A flag that changes a link's meaning is honoured or refused."""

from __future__ import annotations

import os

from coachwhip.link.wasm.options import ModuleOptions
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


def parse_link_arguments(arguments: list[str]) -> ModuleOptions:
    options = ModuleOptions()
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


def _switch(options: ModuleOptions, flag: str) -> None:
    if flag == "--no-entry":
        options.entry = b""
    elif flag in ("--export-dynamic", "-export-dynamic", "-E"):
        options.export_dynamic = True
    elif flag == "--export-all":
        options.export_all = True
    elif flag == "--export-table":
        options.export_table = True
    elif flag in ("--allow-undefined", "--import-undefined"):
        options.allow_undefined = True
    elif flag == "--import-memory":
        options.import_memory = True
    elif flag in ("-s", "--strip-all"):
        options.strip_all = True
    elif flag == "--fatal-warnings":
        options.fatal_warnings = True
    elif flag not in _HARMLESS:
        raise _unsupported(flag)


def _set(options: ModuleOptions, flag: str, value: str, whole: bool) -> None:
    flag = _SYNONYMS.get(flag, flag)
    lists = {
        "-u": options.undefined,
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
        options.library_folders.append(value)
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
