"""What runs before and after a program for a unit, or for a specialisation of a generic type."""

from __future__ import annotations

from coachwhip.frontend.pascal.generics.templates import Specialisation
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import library_call
from coachwhip.frontend.pascal.model.symbols import ORDINARY, Body, Routine, Variable
from coachwhip.frontend.pascal.model.tree import (
    EXIT,
    Call,
    Evaluate,
    If,
    Leave,
    LinkAddress,
    Statement,
    Store,
    VariableUse,
)
from coachwhip.frontend.pascal.model.types import NO_TYPE
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


def call_of(link_name: bytes) -> Statement:
    return Evaluate(0, Call(NO_TYPE, LinkAddress(NO_TYPE, link_name, True), []))


def new_body(parser: Parser, name: str, position: int) -> Body:
    routine = Routine(name, parser.main.routine.signature, position, ORDINARY)
    routine.link_name = parser.link_name(name)
    return Body(routine)


def only_once(parser: Parser) -> list[Statement]:
    started = VariableUse(parser.declarations.static("started", parser.standard.boolean, 0))
    mark = Evaluate(0, Store(started, parser.build.truth(True)))
    return [If(0, started, Leave(0, EXIT), None), mark]


def _managed_variables(parser: Parser) -> list[Variable]:
    """The body of a generic is read too late to show that a variable is idle."""
    unit = parser.unit
    managed = [each for each in unit.statics if each.type.is_managed and not each.is_read_only]
    return [each for each in managed if unit.has_generics or not each.is_idle()]


def initialise_variables(parser: Parser) -> list[Statement]:
    return [
        Evaluate(0, parser.assignments.initialize(VariableUse(variable)))
        for variable in _managed_variables(parser)
        if variable.type.has_operators and variable.initial is None
    ]


def construct_classes(parser: Parser) -> list[Statement]:
    return [call_of(routine.link_name) for routine in parser.routines.class_constructors]


def request_finalization(parser: Parser, body: Body) -> Statement | None:
    """Complete the routine that runs at exit, and ask System for it unless it is empty."""
    for destructor in reversed(parser.routines.class_destructors):
        body.epilogue.append(call_of(destructor.link_name))
    for variable in _managed_variables(parser):
        body.epilogue.append(Evaluate(0, parser.assignments.finalize(VariableUse(variable))))
    if not body.statements and not body.epilogue:
        return None
    pointer = parser.standard.pointer
    entry = parser.declarations.static("finalization", ty.array_of(pointer, pointer, 1, 2), 0)
    address = LinkAddress(pointer, body.routine.link_name, True)
    return Evaluate(0, library_call("AtExit", [parser.build.address(VariableUse(entry)), address]))


def start_specialisation(parser: Parser, made: Specialisation) -> None:
    """Give it a routine, if it needs one, which every unit that names it will call."""
    made.starts = parser.unit.starts
    steps = initialise_variables(parser) + construct_classes(parser)
    last = new_body(parser, "finalization", made.generic.position)
    request = request_finalization(parser, last)
    if request is not None:
        steps.append(request)
        made.bodies[last.routine] = last
    if steps:
        first = new_body(parser, "initialization", made.generic.position)
        first.statements.extend(only_once(parser) + steps)
        made.bodies[first.routine] = first
        made.starts[first.routine.link_name] = None
