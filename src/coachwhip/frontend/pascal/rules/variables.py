"""What can count a loop, be changed, or be passed by its address."""

from __future__ import annotations

from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import is_result
from coachwhip.frontend.pascal.model.symbols import Alias, Symbol, Variable
from coachwhip.frontend.pascal.model.tree import (
    AddressOf,
    Binary,
    Constant,
    Convert,
    Element,
    Expression,
    Part,
    RealConstant,
    Sequence,
    Unary,
    VariableUse,
)
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def check_counter(parser: Parser, counter: Expression, name: Symbol | None, position: int) -> None:
    """`name` is what the counter's first word stands for."""
    problem = ""
    if isinstance(counter, VariableUse):
        problem = _counter_problem(parser, counter.variable)
    elif not parser.is_turbo() and not isinstance(name, Alias):
        problem = "a loop's counter must be a plain variable"
    if problem:
        parser.error(position, problem)


def _counter_problem(parser: Parser, variable: Variable) -> str:
    body = variable.body
    if body is not None and body is not parser.body and body is not parser.main:
        what = "a variable of an outer routine"
    elif parser.is_turbo():
        return ""
    elif variable.is_per_thread:
        what = "a 'threadvar'"
    elif variable.is_parameter and variable.is_indirect:
        what = "passed by reference"
    elif variable.is_typed_constant:
        what = "a typed constant"
    else:
        return ""
    return f"'{variable.name}' is {what}, so it cannot count a loop"


def check_stored(parser: Parser, place: Expression, position: int) -> None:
    problem = storing_problem(place)
    if problem:
        raise parser.error(position, problem)


def storing_problem(place: Expression) -> str:
    """A change to a part of a function's result would be lost, and one to a property unseen."""
    if place.type.kind == ty.TEXT or place.type.kind == ty.FILE:
        return ""
    while not place.is_property:
        if is_result(place):
            return "expected a variable, but this is a computed value"
        if isinstance(place, Part):
            place = place.whole
        elif isinstance(place, Convert):
            place = place.operand
        elif isinstance(place, Sequence):
            place = place.value
        elif isinstance(place, Element) and place.array.type.scalar == BLOCK:
            place = place.array
        else:
            return ""
    return "a property is not a variable; it can only be assigned whole"


def check_untyped_argument(parser: Parser, value: Expression, position: int) -> None:
    """Its bytes are passed, so a number or an address that is in no variable has no clear size."""
    while isinstance(value, Convert):
        value = value.operand
    if isinstance(value, (Constant, RealConstant, Binary, Unary, AddressOf)):
        if value.type.kind <= ty.NIL and value.type.kind != ty.CHARACTER:  # of a constant string
            parser.error(position, "an untyped parameter needs a variable, not a computed value")
