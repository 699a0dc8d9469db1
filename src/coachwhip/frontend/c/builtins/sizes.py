"""Built-in functions that tell the size of an object or a string while compiling."""

from __future__ import annotations

from coachwhip.codegen.cells import FRAME, GLOBAL, REALIGNED, Global
from coachwhip.codegen.folding import wrapped
from coachwhip.codegen.values import ADDRESS, MEMORY, Value
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.builtins.call import Call
from coachwhip.frontend.c.types import ARRAY, CONST, CType, qualified
from coachwhip.support.native import TYPE_CHECKING, Final, i64

if TYPE_CHECKING:
    from collections.abc import Callable

    from coachwhip.frontend.c.parser import Parser

_UNKNOWN: Final = -1


def measured_value(parser: Parser) -> tuple[CType, i64, i64]:
    """Parse a value. For a pointer, also give the bytes left in its object, and in its member."""
    type_ = parser.expressions.assignment()
    part = _member_size(parser, type_)
    type_ = parser.conversions.value(type_)
    top = parser.generator.stack.top
    inlined = parser.functions.inlined
    if (
        inlined is not None
        and top.kind == MEMORY
        and not (top.operation or top.scale or top.number)
    ):
        whole, part = inlined.extents.get(top.cell, (_UNKNOWN, _UNKNOWN))
        return type_, whole, part
    whole = _extent(top)
    return type_, whole, whole if part == _UNKNOWN else part


def _member_size(parser: Parser, type_: CType) -> i64:
    """The size of the array that was just named as a member, if nothing may run past its end."""
    cursor, member = parser.cursor, parser.expressions.last_member
    if type_.kind != ARRAY or member is None or not member.is_enclosed_array:
        return _UNKNOWN
    last = cursor.at - 1
    while cursor.kind_at(last) == tk.RIGHT_PAREN:
        last -= 1
    is_selected = tk.DOT <= cursor.kind_at(last - 1) <= tk.ARROW
    return type_.size if is_selected and type_.size == member.type.size else _UNKNOWN


def _extent(pointer: Value) -> i64:
    cell = pointer.cell
    if pointer.operation or pointer.scale or pointer.kind != ADDRESS:
        return _UNKNOWN
    extent = cell.extent if cell.storage in (FRAME, GLOBAL, REALIGNED) else _UNKNOWN
    if isinstance(cell, Global) and cell.literal is not None:
        extent = len(cell.literal)
    if extent < 0:
        return _UNKNOWN
    return extent - pointer.number if 0 <= pointer.number <= extent else 0


def _object_size(call: Call) -> CType:
    """Types 0 and 1 ask for an upper bound, 2 and 3 for a lower; the odd ones for a member's."""
    constants = call.parser.constants
    call.next()
    outer = constants.begin_unevaluated()
    _, whole, part = measured_value(call.parser)
    if constants.effects != outer[2]:
        whole = part = _UNKNOWN
    constants.end_unevaluated(outer)
    kind = call.constant()
    if not 0 <= kind <= 3:
        raise call.error("needs a type from 0 to 3")
    size = call.types.size
    return call.give(size, wrapped(size.scalar, [whole, part, max(whole, i64(0)), 0][kind]))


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
