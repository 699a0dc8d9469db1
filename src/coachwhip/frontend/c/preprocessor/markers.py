"""Kinds of token that only the preprocessor sees. Each has the `MARKER` bit set."""

from __future__ import annotations

from coachwhip.frontend.c.tokens import FIRST_KEYWORD, IDENTIFIER, KIND_MASK
from coachwhip.support.native import Final, i64

MARKER: Final = 0x80

# In the queue of tokens that await expansion
REFILL: Final = 0x80  # more must be read from the file
STOP: Final = 0x81  # the end of an argument or a directive's line
MACRO_END: Final = 0x82  # the named macro may be expanded again

# For the printer; these are made only under -E
NEWLINE: Final = 0x83
FILE_ENTER: Final = 0x84
FILE_RETURN: Final = 0x85

# In a macro's body. A parameter's index stands in place of the name's number.
PARAMETER: Final = 0x86
RAW_PARAMETER: Final = 0x87  # an operand of ##, which is not expanded first
STRINGIFIED_PARAMETER: Final = 0x88
PASTE: Final = 0x89
ELIDABLE_COMMA: Final = 0x8A  # the comma of GNU's `, ## __VA_ARGS__`
OPTIONAL: Final = 0x8B  # __VA_OPT__; its number counts the tokens that it governs
STRINGIFIED_OPTIONAL: Final = 0x8C
PLACEMARKER: Final = 0x8D  # stands for an empty argument (C17 6.10.3.3p2)


def is_word(token: i64) -> bool:
    """Say whether the token is an identifier to the preprocessor, which knows no keywords."""
    kind = token & KIND_MASK
    return kind == IDENTIFIER or FIRST_KEYWORD <= kind < MARKER
