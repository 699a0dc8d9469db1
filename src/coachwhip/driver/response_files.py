"""Replace each `@file` argument with the words in that file."""

from __future__ import annotations

import os

from coachwhip.api.files import protect_inputs, read_file
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final

MOST_FILES: Final = 2000
OUTPUT_FLAGS: Final = ["-o", "--output", "--output=", "-MF"]


def expand_response_files(arguments: list[str]) -> list[str]:
    """As with gcc, an argument stays as it is when no such file exists."""
    expanded: list[str] = []
    pending = arguments[::-1]
    paths: list[str] = []
    while pending:
        argument = pending.pop()
        if argument.startswith("@") and os.path.exists(argument[1:]):
            paths.append(argument[1:])
            if len(paths) > MOST_FILES:
                raise plain_error(f"too many response files; does '{argument[1:]}' name itself?")
            pending += _words(argument[1:])[::-1]
        else:
            expanded.append(argument)
    if paths:
        protect_inputs(paths, _outputs(expanded))
    return expanded


def _outputs(words: list[str]) -> list[str]:
    padded = [*words, ""]
    return [
        word.removeprefix(flag) or padded[at + 1]
        for at, word in enumerate(words)
        for flag in OUTPUT_FLAGS
        if word.startswith(flag)
    ]


def _words(path: str) -> list[str]:
    import shlex

    text = read_file(path).decode("utf-8-sig", "surrogateescape")
    if "\0" in text:
        raise plain_error(f"response file '{path}' is not text")
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    try:
        return list(lexer)
    except ValueError as error:
        raise plain_error(f"response file '{path}': {str(error).lower()}") from None
