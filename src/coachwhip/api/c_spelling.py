"""`load` learns types from C declarations, so other languages describe their exports in C."""

from __future__ import annotations

import re

from coachwhip.frontend.c import tokens
from coachwhip.platform import scalars

SCALAR_NAMES = {
    scalars.I8: "signed char",
    scalars.U8: "unsigned char",
    scalars.I16: "short",
    scalars.U16: "unsigned short",
    scalars.I32: "int",
    scalars.U32: "unsigned",
    scalars.I64: "long long",
    scalars.U64: "unsigned long long",
    scalars.F32: "float",
    scalars.F64: "double",
    scalars.F80: "long double",
}
_KEYWORDS = tokens.KEYWORDS | tokens.C99_KEYWORDS | tokens.GNU_KEYWORDS | tokens.C23_KEYWORDS


def c_name(name: str) -> str:
    """A keyword gains an underscore, and one takes the place of what no C name may hold."""
    return re.sub(r"\W|^(?=\d)", "_", name) + "_" * (name.encode() in _KEYWORDS)
