"""The sizes of variable-length arrays, which are worked out when their declarators are reached."""

from __future__ import annotations

from coachwhip.frontend.c.scopes import Binding
from coachwhip.frontend.c.types import ARRAY, POINTER, VARIABLE, Bound, CType
from coachwhip.platform import operations as op
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


def keep_length(parser: Parser, bound: Bound) -> None:
    """Pop an array's length into its bound. In a prototype, the length is not evaluated."""
    if not parser.declarators.prototype_depth:
        _store(parser, bound)


def _store(parser: Parser, bound: Bound) -> None:
    generator = parser.generator
    size = parser.types.size
    generator.arithmetic.convert(generator.stack.top, size.scalar)
    if parser.functions.current is None:
        generator.stack.drop()
        return
    if bound.size is None:
        bound.size = generator.new_storage(size.size, size.alignment)
    parser.assignments.initialize(bound.size, size)


def compute_size(parser: Parser, array: CType) -> None:
    """Turn the length that was kept, or a constant one, into the array's size."""
    if parser.declarators.prototype_depth:
        return
    assert array.bound is not None
    if array.length == VARIABLE:
        push_size(parser, array)
    else:
        parser.generator.stack.push_constant(parser.types.size.scalar, array.length)
    push_size(parser, array.base)
    parser.generator.arithmetic.binary(op.MULTIPLY)
    _store(parser, array.bound)


def push_size(parser: Parser, type_: CType) -> None:
    """Push the size of any type. As in gcc, that of `void` and of a function is 1."""
    generator = parser.generator
    scalar = parser.types.size.scalar
    if type_.size != VARIABLE:
        generator.stack.push_constant(scalar, abs(type_.size))
    elif type_.bound is not None and type_.bound.size is not None:
        generator.places.push_value(type_.bound.size, scalar)
    else:  # outside any function, where no code is emitted
        generator.places.push_scratch(scalar, 8, 8)
        generator.places.load()


def evaluate_parameter(parser: Parser, type_: CType, unseen: list[Binding]) -> None:
    """On entry to a function, evaluate the lengths in a parameter's type (C17 6.9.1p10).

    The `unseen` parameters were not yet in scope where the type was written.
    """
    named = [parameter for parameter in unseen if parameter.name.spelling]
    for parameter in named:
        parameter.name.binding = parameter.shadowed
    try:
        _evaluate_lengths(parser, type_)
    finally:
        for parameter in named:
            parameter.name.binding = parameter


def _evaluate_lengths(parser: Parser, type_: CType) -> None:
    if type_.kind != POINTER and type_.kind < ARRAY:
        return
    bound = type_.bound
    if bound is not None and type_.length == VARIABLE:
        cursor = parser.cursor
        if bound.token_index < 0:
            raise cursor.error("'[*]' is not allowed in the parameters of a definition")
        resume = cursor.at
        cursor.seek(bound.token_index)
        parser.expressions.assignment_value()
        cursor.seek(resume)
    if type_.base.is_variably_modified:
        _evaluate_lengths(parser, type_.base)
    if bound is not None:
        bound.size = None
        if type_.length == VARIABLE:
            _store(parser, bound)
        compute_size(parser, type_)
