"""Lowers a whole unit or program."""

from __future__ import annotations

from coachwhip.codegen.cells import INLINE
from coachwhip.codegen.generator import Generator
from coachwhip.frontend.pascal.lowering.control import Control
from coachwhip.frontend.pascal.lowering.observer import Observer
from coachwhip.frontend.pascal.lowering.statics import Statics
from coachwhip.frontend.pascal.standard import Standard
from coachwhip.frontend.pascal.symbols import Unit, Variable
from coachwhip.frontend.pascal.tree import Constant, Evaluate, Store, VariableUse
from coachwhip.platform.scalars import F64
from coachwhip.support.positions import SourceMap


def lower(
    unit: Unit, generator: Generator, standard: Standard, sources: SourceMap, observer: Observer
) -> None:
    statics = Statics(generator, sources)
    if unit.is_program and not generator.wants_debug:
        for variable in unit.statics:
            _make_local_if_private(variable, standard)
    variables = [variable for variable in unit.statics if variable.link_name]
    for variable in variables:
        observer.static(variable, statics.announce(variable.link_name, False, variable.is_exported))
    for structure in unit.structures:
        statics.announce(structure.table_name, False, not unit.is_program)
    for body in unit.bodies:
        routine = body.routine
        # Another unit's method tables may inherit any method.
        is_exported = routine.is_exported or (routine.owner is not None and not unit.is_program)
        symbol = statics.announce(routine.link_name, True, is_exported)
        if "inline" in routine.directives:
            symbol.traits |= INLINE
    for name, routine in unit.public_names:
        original = statics.announce(routine.link_name, True, True)
        generator.define_alias(statics.announce(name, True, True), original, False)
    for variable in variables:
        statics.define_variable(variable)
    for structure in unit.structures:
        statics.define_table(structure)
    control = Control(generator, statics, standard, observer)
    for body in unit.bodies:
        control.routine(body)
    observer.finish()
    generator.finish()


def _make_local_if_private(variable: Variable, standard: Standard) -> None:
    """A program's scalar that only its main block uses can live in a register."""
    main, type_ = variable.body, variable.type
    if main is None or variable.is_captured or variable.has_address or variable.initial is not None:
        return
    if type_.scalar <= F64 and not type_.is_managed:
        variable.link_name = b""
        main.locals.append(variable)
        main.statements.insert(
            0, Evaluate(0, Store(VariableUse(variable), Constant(standard.byte, 0)))
        )
