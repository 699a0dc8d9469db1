"""Built-in functions that tell the size of an object or a string while compiling."""

from __future__ import annotations

from coachwhip.codegen.cells import FRAME, GLOBAL, REALIGNED, Global
from coachwhip.codegen.values import ADDRESS, MEMORY
from coachwhip.frontend.c.builtins.call import Call
from coachwhip.frontend.c.types import CONST, CType, qualified
from coachwhip.support.native import TYPE_CHECKING, Final, i64

if TYPE_CHECKING:
    from collections.abc import Callable

    from coachwhip.frontend.c.parser import Parser

_UNKNOWN: Final = -1


def extent_on_top(parser: Parser) -> i64:
    """How many bytes of its object lie at and after the pointer on top of the stack."""
    top = parser.generator.stack.top
    if top.operation or top.scale:
        return _UNKNOWN
    cell = top.cell
    if top.kind == ADDRESS and cell.storage in (FRAME, GLOBAL, REALIGNED):
        extent = cell.extent
        if isinstance(cell, Global) and cell.literal is not None:
            extent = len(cell.literal)
        if extent < 0:
            return _UNKNOWN
        return extent - top.number if 0 <= top.number <= extent else 0
    inlined = parser.functions.inlined
    if top.kind == MEMORY and inlined is not None and not top.number:
        return inlined.extents.get(cell, _UNKNOWN)
    return _UNKNOWN


def _object_size(call: Call) -> CType:
    """Types 0 and 1 ask for an upper bound, and 2 and 3 for a lower one."""
    constants = call.parser.constants
    outer = constants.begin_unevaluated()
    call.value()
    extent = extent_on_top(call.parser) if constants.effects == outer[2] else _UNKNOWN
    constants.end_unevaluated(outer)
    kind = call.constant()
    if not 0 <= kind <= 3:
        raise call.error("needs a type from 0 to 3")
    return call.give(call.types.size, 0 if kind == 3 or (kind == 2 and extent < 0) else extent)


def _string_length(call: Call) -> CType:
    call.converted(call.types.pointer_to(qualified(call.types.char, CONST)))
    text = call.parser.primaries.literal_on_top()
    if text is not None and call.stack.top.kind == ADDRESS and b"\0" in text:
        call.stack.drop()
        return call.give(call.types.size, text.index(b"\0"))
    call.generator.calls.call_routine(b"strlen", 1, call.types.size.scalar)
    return call.types.size


EXPANSIONS: Final[dict[str, Callable[[Call], CType]]] = {
    "object_size": _object_size,
    "dynamic_object_size": _object_size,
    "strlen": _string_length,
}
