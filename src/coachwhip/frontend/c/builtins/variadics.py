"""The built-in functions behind <stdarg.h> (C17 7.16), and GNU's argument packs."""

from __future__ import annotations

from coachwhip.codegen.cells import Cell
from coachwhip.codegen.values import CELL, PLACE
from coachwhip.frontend.c.builtins.call import Call
from coachwhip.frontend.c.layout import shape_of
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import (
    ARRAY,
    POINTER,
    CType,
    signature_of,
)
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from collections.abc import Callable


def _list_type(call: Call) -> CType:
    binding = call.parser.linkage.find(call.parser.names.intern(b"__builtin_va_list"))
    assert binding is not None
    return binding.type


def _push_list_address(call: Call) -> tuple[Cell, Cell] | None:
    """Where the list is an array, a parameter declared as one is a pointer.

    Where it is a pointer, a variable may have no address. Return that, and the copy that stands in.
    """
    list_type = _list_type(call)
    if list_type.kind == ARRAY:
        given = call.value()
        if given.kind == POINTER and given.base.plain is list_type.base:
            return None
    else:
        call.next()
        if call.parser.expressions.assignment().plain is list_type and call.stack.top.flags & PLACE:
            original = call.stack.top.cell
            needs_copy = call.stack.top.kind == CELL
            if needs_copy:
                call.places.load()
                call.parser.conversions.to_scratch(list_type)
            call.places.take_address()
            return (original, call.stack.top.cell) if needs_copy else None
    raise call.error("needs a 'va_list'")


def _update_list(call: Call, variable_and_copy: tuple[Cell, Cell] | None) -> None:
    if variable_and_copy is not None:
        call.places.push(variable_and_copy[0], call.generator.pointer)
        call.places.push_value(variable_and_copy[1], call.generator.pointer)
        call.places.assign()


def _va_start(call: Call) -> CType:
    function = call.parser.functions.current
    if function is None or not signature_of(function.type).is_variadic:
        raise call.error("is used in a function with fixed arguments")
    if call.parser.functions.inlined is not None:
        raise call.error("is not supported in an 'always_inline' function")
    copied = _push_list_address(call)
    while call.has_more():
        call.unevaluated()
    call.generator.calls.start_variadic()
    _update_list(call, copied)
    return call.give_nothing()


def _va_arg(call: Call) -> CType:
    copied = _push_list_address(call)
    type_ = call.type_name().plain
    if type_.size < 0 or type_.kind >= ARRAY:
        raise call.error(f"cannot fetch a value of type {quoted(type_)}")
    passed = call.types.double if type_ is call.types.single else type_
    passed = call.types.promoted(passed) if passed.is_integer() else passed
    call.generator.calls.next_variadic(shape_of(passed))
    _update_list(call, copied)
    call.places.dereference(passed.scalar)
    call.places.load()
    call.parser.conversions.hold(passed)
    if passed is not type_:
        call.parser.conversions.convert(passed, type_)
    call.parser.constants.effects += 1
    return type_


def _va_copy(call: Call) -> CType:
    copied = _push_list_address(call)
    call.places.dereference(BLOCK)
    _push_list_address(call)
    call.places.dereference(BLOCK)
    call.places.load()
    call.places.store_block(_list_type(call).size)
    call.stack.drop()
    _update_list(call, copied)
    return call.give_nothing()


def _argument_pack(call: Call) -> CType:
    inlined = call.parser.functions.inlined
    if inlined is None:
        raise call.error("is supported only in an 'extern inline' function that is 'always_inline'")
    if call.word == "va_arg_pack_len":
        return call.give(call.types.integer, len(inlined.unnamed))
    inlined.has_packed_arguments = True
    return call.give_nothing()


EXPANSIONS: Final[dict[str, Callable[[Call], CType]]] = {
    "va_start": _va_start,
    "va_arg": _va_arg,
    "va_copy": _va_copy,
    "va_arg_pack": _argument_pack,
    "va_arg_pack_len": _argument_pack,
}
