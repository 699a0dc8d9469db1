"""Finds a built-in function's expansion by its name."""

from __future__ import annotations

from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.builtins import (
    floats,
    integers,
    language,
    library,
    sizes,
    synchronising,
    variadics,
    vectors,
)
from coachwhip.frontend.c.builtins.call import Call
from coachwhip.frontend.c.types import CType
from coachwhip.support.native import TYPE_CHECKING, Final, i64

if TYPE_CHECKING:
    from collections.abc import Callable

    from coachwhip.frontend.c.parser import Parser

_EXPANSIONS: Final[dict[str, Callable[[Call], CType]]] = {
    **language.EXPANSIONS,
    **integers.EXPANSIONS,
    **floats.EXPANSIONS,
    **sizes.EXPANSIONS,
    **synchronising.EXPANSIONS,
    **variadics.EXPANSIONS,
    **vectors.EXPANSIONS,
}


def _key(name: str) -> str:
    if name.startswith("__builtin_"):
        return name.removeprefix("__builtin_")
    return synchronising.generic_name(name) if name.startswith("__") else ""


def is_builtin(name: str) -> bool:
    if _key(name) in _EXPANSIONS:
        return True
    return name.startswith("__builtin_") and library.is_known(_key(name))


def expand(parser: Parser, name: str, position: i64) -> CType:
    """Parse the arguments, and push the result."""
    expansion = _EXPANSIONS.get(_key(name))
    if expansion is None:
        return parser.calls.call_function(library.function(parser, _key(name), position))
    cursor = parser.cursor
    call = Call(parser, name, position)
    cursor.descend()
    cursor.advance()
    type_ = expansion(call)
    if cursor.kind == tk.COMMA:
        raise call.error("is given too many arguments")
    cursor.expect(tk.RIGHT_PAREN)
    cursor.ascend()
    return type_
