"""Lowers a whole unit or program."""

from __future__ import annotations

from coachwhip.codegen.cells import INLINE
from coachwhip.codegen.generator import Generator
from coachwhip.frontend.pascal.declarations.life_cycle import call_of
from coachwhip.frontend.pascal.lowering.control import Control
from coachwhip.frontend.pascal.lowering.observer import Observer
from coachwhip.frontend.pascal.lowering.statics import Statics
from coachwhip.frontend.pascal.lowering.tables import Tables
from coachwhip.frontend.pascal.model.standard import Standard
from coachwhip.frontend.pascal.model.symbols import Routine, Symbol, Unit, Variable
from coachwhip.frontend.pascal.model.tree import Constant, Evaluate, Store, VariableUse
from coachwhip.frontend.pascal.model.types import Structure
from coachwhip.frontend.pascal.modules import Module, UnitSource
from coachwhip.platform.scalars import F64
from coachwhip.support.native import Final, final


@final
class Lowering:
    def __init__(
        self, module: Module, generator: Generator, standard: Standard, observer: Observer
    ) -> None:
        self._module: Final = module
        self._generator: Final = generator
        self._standard: Final = standard
        self._observer: Final = observer
        self._statics: Final = Statics(generator, standard, module.scanner.diagnostics.sources)
        self._control: Final = Control(generator, self._statics, standard, observer)
        self._tables: Final = Tables(generator, self._statics)
        self._starts: Final[dict[bytes, None]] = {}

    def run(self, source: UnitSource) -> None:
        try:
            self._whole_unit(source)
        except Exception as fault:
            scanner = self._module.scanner
            scanner.diagnostics.place_fault(fault, self._control.position or scanner.position)
            raise

    def _whole_unit(self, source: UnitSource) -> None:
        unit, statics = self._module.unit, self._statics
        if unit.is_program and not self._observer.describes_variables and not unit.has_generics:
            for variable in unit.statics:
                _make_local_if_private(variable, self._standard)
        if _has_callback(unit):
            self._control.all_loops_may_wait = True
        self._define(unit, not unit.is_program)
        if unit.is_library:
            start = statics.named(self._module.options.library_start, True)
            self._generator.run_at_start_or_exit(start, False, -1)
            self._generator.run_at_start_or_exit(statics.named(b"system._stop", True), True, -1)
        defined = self._define_specialised(source)
        if unit.has_generics and not self._module.path.startswith(self._standard.library):
            self._check_unused_methods(defined, source)
        if unit.starter is not None:
            # What only the body of a generic names is likely to be needed by that generic.
            inner = [name for name in self._starts if name not in unit.starts]
            unit.starter.statements.extend([call_of(name) for name in [*inner[::-1], *unit.starts]])
            self._control.routine(unit.starter)
        self._observer.finish()
        self._generator.finish()

    def _define_specialised(self, source: UnitSource) -> set[Symbol]:
        statics = self._statics
        defined: set[Symbol] = set()
        while statics.wanted:
            symbol, made = self._standard.deferred[statics.wanted.pop()]
            defined.add(symbol)
            if isinstance(symbol, Routine) and symbol in made.bodies:
                self._control.routine(made.bodies[symbol])
            elif isinstance(symbol, Routine):
                self._define(self._module.specialised_body(symbol, made, source), False)
            elif isinstance(symbol, Variable):
                statics.define_variable(symbol)
            elif isinstance(symbol.type, Structure):
                self._tables.define(symbol.type)
        return defined

    def _check_unused_methods(self, defined: set[Symbol], source: UnitSource) -> None:
        """Whoever writes a generic and specialises it hears of mistakes in all its methods."""
        for symbol, made in list(self._standard.deferred.values()):
            if isinstance(symbol, Routine) and made.generic.unit is self._module.unit:
                if symbol not in defined and symbol not in made.bodies:
                    if "abstract" not in symbol.directives:
                        self._module.specialised_body(symbol, made, source)

    def _define(self, unit: Unit, is_used_by_others: bool) -> None:
        statics = self._statics
        exports_all = is_used_by_others and unit.has_generics  # other units compile their bodies
        self._starts.update(unit.starts)
        for name in unit.starts:
            statics.named(name, True)
        if unit.starter is not None:
            statics.announce(unit.starter.routine.link_name, True, False)
        variables = [variable for variable in unit.statics if variable.link_name]
        for variable in variables:
            cell = statics.announce(variable.link_name, False, variable.is_exported or exports_all)
            self._observer.static(variable, cell)
        for structure in unit.structures:
            statics.announce(structure.table_name, False, is_used_by_others)
        for body in unit.bodies:
            routine = body.routine
            # Another unit's method tables may inherit any method.
            is_method = routine.owner is not None and is_used_by_others
            is_exported = routine.is_exported or is_method or exports_all
            symbol = statics.announce(routine.link_name, True, is_exported)
            if "inline" in routine.directives:
                symbol.traits |= INLINE
        for name, routine in unit.public_names:
            if not statics.named(routine.link_name, True).is_defined:
                message = f"'{routine.name}' is exported from a unit, which is not supported"
                raise self._module.scanner.diagnostics.error(routine.position, message)
            original = statics.announce(routine.link_name, True, True)
            self._generator.define_alias(statics.announce(name, True, True), original, False)
        for variable in variables:
            statics.define_variable(variable)
        for name, variable in unit.public_variables.items():
            original = statics.named(variable.link_name, False)
            self._generator.define_alias(statics.announce(name, False, True), original, False)
        for structure in unit.structures:
            self._tables.define(structure)
        for body in unit.bodies:
            self._control.routine(body)


def _has_callback(unit: Unit) -> bool:
    """Whether it may define a signal's handler, or what a thread of C's runs."""
    exported = [routine for _, routine in unit.public_names]
    return any(
        [
            body.routine.convention == "cdecl" and body.routine not in exported
            for body in unit.bodies
        ]
    )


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
