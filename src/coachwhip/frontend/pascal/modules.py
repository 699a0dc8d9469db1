"""Programs and units: their headings, `uses` clauses, initialisation and finalisation."""

from __future__ import annotations

import os

from coachwhip.frontend.pascal.declarations import life_cycle
from coachwhip.frontend.pascal.generics.templates import Specialisation
from coachwhip.frontend.pascal.model.standard import OF_VARIANTS, Standard
from coachwhip.frontend.pascal.model.symbols import Routine, Scope, Symbol, Unit, Unsupported
from coachwhip.frontend.pascal.model.tree import Block, Statement
from coachwhip.frontend.pascal.options import Options
from coachwhip.frontend.pascal.parser import Parser
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.scanning.scanner import Scanner
from coachwhip.support.diagnostics import CompileError, Diagnostics
from coachwhip.support.native import Final, final, mypyc_attr

PROGRAM_NAME: Final = b"PASCALMAIN"  # System calls it


@mypyc_attr(allow_interpreted_subclasses=True)
class UnitSource:
    """Finds the units that a module uses."""

    def interface(self, name: str, path: str, user: Module, position: int) -> Unit:
        """The unit, with its interface read. `path` is what came after `in`, if anything did."""
        raise NotImplementedError

    def need_generics(self, unit: Unit) -> None:
        """Read the unit's implementation, which has the bodies of its generics."""
        raise NotImplementedError


@final
class Module:
    """One source file. A unit's interface is read first, and its implementation only if needed."""

    def __init__(
        self, path: str, text: bytes, options: Options, standard: Standard, diagnostics: Diagnostics
    ) -> None:
        self.path: Final = path
        self.text: Final = text
        self.unit: Final = Unit(os.path.splitext(os.path.basename(path))[0])
        self.scanner: Final = Scanner(diagnostics, standard.words)
        self.scanner.start(path, text, options, standard.platform)
        self._has_read_rest = False
        self.requests: Final[list[tuple[str, str]]] = []  # what `UnitSource` has been asked for
        self.options: Final = options
        self._standard: Final = standard
        self._parser: Final = Parser(self.scanner, standard, self.unit)
        self._parser.export_prefix = options.export_prefix
        self._unit_names: Final = Scope()
        self._source = UnitSource()

    def read_interface(self, source: UnitSource, is_system: bool, key_suffix: str) -> None:
        """`key_suffix` keeps a unit's link names apart from those of another of the same name."""
        parser, standard, unit = self._parser, self._standard, self.unit
        self._source, parser.module = source, self
        is_after_error = self.scanner.diagnostics.failed()  # of a module that went on reading
        if is_system:
            unit.scope = standard.scope
            standard.system = unit
        else:
            parser.scopes.append(standard.scope)
        parser.scopes.extend([standard.objpas, self._unit_names, unit.scope])
        self._unit_names.symbols["system"] = standard.system
        try:
            self.scanner.advance()
            self._heading(key_suffix)
            if not unit.is_program:
                self._interface(source)
        except Exception as fault:
            self.scanner.diagnostics.place_fault(fault, self.scanner.position)
            raise
        if not is_after_error:
            self._stop_after_errors()

    def _interface(self, source: UnitSource) -> None:
        parser = self._parser
        parser.expect(tk.INTERFACE)
        parser.in_interface = True
        self._uses(source, self.unit.interface_uses)
        parser.declarations.declarations()
        if self.scanner.kind != tk.IMPLEMENTATION:
            raise parser.expected("a declaration or 'implementation'")
        parser.in_interface = False

    def texts_read(self) -> list[bytes]:
        """All the source so far."""
        included = [text for _, _, text in self.scanner.directives.included]
        return [self.text[: self.scanner.outermost_offset()], *included]

    def _stop_after_errors(self) -> None:
        diagnostics = self.scanner.diagnostics
        if diagnostics.failed():
            raise CompileError(diagnostics.reported)

    def _dotted_name(self) -> str:
        name = self._parser.identifier()
        while self._parser.accept(tk.DOT):
            name += "." + self._parser.identifier()
        return name

    def _heading(self, key_suffix: str) -> None:
        parser, unit = self._parser, self.unit
        if self.scanner.key == "package":
            raise parser.unsupported("packages")
        unit.is_library = parser.accept_word("library")
        unit.is_program = not parser.accept(tk.UNIT)
        unit.key = "program"
        if not unit.is_program or unit.is_library or parser.accept(tk.PROGRAM):
            unit.name = self._dotted_name()
            self._unit_names.symbols[unit.name.lower()] = unit
            if unit.is_program and parser.accept(tk.OPEN):
                parser.identifiers()
                parser.expect(tk.CLOSE)
            parser.skip_hints()
            parser.expect(tk.SEMICOLON)
        else:
            unit.name = "Program"
        if not unit.is_program:
            unit.key = unit.name.lower() + key_suffix
        unit.prefix = unit.key
        parser.main.routine.name = "main" if unit.is_program else "initialization"
        parser.main.routine.link_name = PROGRAM_NAME if unit.is_program else _start_name(unit)
        parser.main.routine.is_exported = True

    def _uses(self, source: UnitSource, used: list[Unit]) -> None:
        parser = self._parser
        if not parser.accept(tk.USES):
            return
        while not used or parser.accept(tk.COMMA):
            position = self.scanner.position
            name = self._dotted_name()
            path = os.fsdecode(parser.expressions.text()) if parser.accept(tk.IN) else ""
            if name.lower() in self._unit_names.symbols:
                raise parser.error(position, f"'{name}' is already in use here")
            self.requests.append((name, path))
            used.append(source.interface(name, path, self, position))
            self._name_unit(used[-1], name, position)
            scope = used[-1].scope  # C's many names hide none of Pascal's
            parser.scopes.insert(-2 if scope.supplier is None else 0, scope)
        parser.expect(tk.SEMICOLON)

    def _name_unit(self, unit: Unit, written: str, position: int) -> None:
        """One that was found in a namespace also goes by its longer names."""
        symbols, key = self._unit_names.symbols, unit.name.lower()
        if symbols.get(key) is unit:
            raise self._parser.error(position, f"'{unit.name}' is already in use here")
        symbols[written.lower()] = unit
        while len(key) > len(written):
            symbols.setdefault(key, unit)
            key = key.partition(".")[2]

    def unasked(self, key: str, position: int) -> Symbol | None:
        """A name that needs no `uses`, although System itself does not declare it."""
        if key == "objpas":
            return self._standard.objpas_unit()
        if key in OF_VARIANTS:
            return self._use("Variants", position).scope.symbols.get(key)
        has_heaptrc = self.unit.is_program and self.options.reports_leaks
        symbol = self._use("HeapTrc", position).scope.symbols.get(key) if has_heaptrc else None
        return symbol or self._use("WhipRare", position).scope.symbols.get(key)

    def has_unasked(self, key: str, position: int) -> bool:
        """Whether `unasked` would find it. The program does not come to use a unit by this."""
        has_heaptrc = self.unit.is_program and self.options.reports_leaks
        for name in ["HeapTrc", "WhipRare"] if has_heaptrc else ["WhipRare"]:
            symbol = self._source.interface(name, "", self, position).scope.symbols.get(key)
            if symbol is not None:
                return not isinstance(symbol, Unsupported)
        return key in OF_VARIANTS

    def _use(self, name: str, position: int) -> Unit:
        unit, other = self.unit, self._source.interface(name, "", self, position)
        if other not in unit.interface_uses + unit.implementation_uses:
            self.requests.append((name, ""))
            used = unit.interface_uses if self._parser.in_interface else unit.implementation_uses
            used.append(other)
        return other

    def read_rest(self, source: UnitSource) -> None:
        """Read a unit's implementation, or the whole of a program."""
        if self._has_read_rest:
            return
        self._has_read_rest = True
        try:
            self._rest(source)
        except Exception as fault:
            self.scanner.diagnostics.place_fault(fault, self.scanner.position)
            raise

    def _rest(self, source: UnitSource) -> None:
        parser, unit = self._parser, self.unit
        if not unit.is_program:
            public = Scope()
            public.symbols.update(unit.scope.symbols)
            parser.scopes[-1] = public  # other units keep seeing the interface alone
            parser.expect(tk.IMPLEMENTATION)
        own_name = Unit(unit.name)
        own_name.scope = parser.scopes[-1]
        if unit.name.lower() in self._unit_names.symbols:
            self._unit_names.symbols[unit.name.lower()] = own_name
        self._uses(source, unit.implementation_uses)
        parser.declarations.declarations()
        parser.routines.check_defined(0)
        self._finalization(self._main())
        parser.main.statements.insert(0, Block(self._preparations()))
        parser.statements.end()
        if self.scanner.kind != tk.DOT:
            raise parser.expected("'.' after the last 'end'")
        self._stop_after_errors()

    def specialised_body(self, routine: Routine, made: Specialisation, source: UnitSource) -> Unit:
        source.need_generics(made.generic.unit)
        diagnostics = self.scanner.diagnostics
        try:
            unit = self._parser.generics.body(routine, made)
            self._stop_after_errors()
        except CompileError:
            diagnostics.note(made.position, f"in {made.name}, which is first used here")
            raise
        except Exception as fault:
            diagnostics.place_fault(fault, routine.position)
            raise
        return unit

    def _main(self) -> bool:
        """Say whether `finalization` may come next."""
        parser, unit = self._parser, self.unit
        main = parser.main
        unit.bodies.append(main)
        main.begin_position = main.end_position = main.routine.position = self.scanner.position
        if self.scanner.kind == tk.ASM:
            raise parser.unsupported("'asm' blocks")
        if parser.accept(tk.BEGIN):
            parser.routines.statements()
            return not unit.is_program
        if unit.is_program and not unit.is_library:
            raise parser.expected("a declaration or 'begin'")
        if self._section(tk.INITIALIZATION):
            parser.routines.statements()
        return True

    def _preparations(self) -> list[Statement]:
        """What comes before the main block, which is known only once all has been read."""
        parser, unit = self._parser, self.unit
        steps = [] if unit.is_program else life_cycle.only_once(parser)
        if unit.is_program and self.options.reports_leaks:
            self._use("HeapTrc", self.scanner.position)
        uses = unit.interface_uses + unit.implementation_uses
        steps += [life_cycle.call_of(_start_name(each)) for each in uses if not each.scope.supplier]
        if unit is not self._standard.system and (uses or unit.has_generics):
            unit.starter = life_cycle.new_body(parser, "specialisations", self.scanner.position)
            steps.append(life_cycle.call_of(unit.starter.routine.link_name))
        return (
            steps + life_cycle.initialise_variables(parser) + life_cycle.construct_classes(parser)
        )

    def _section(self, token: int) -> bool:
        return self._parser.accept(token) or self._parser.accept_word(tk.spelling(token))

    def _finalization(self, may_have_text: bool) -> None:
        """A unit asks for it once it has been initialised, and a program before it starts."""
        parser, unit, main = self._parser, self.unit, self._parser.main
        body = parser.body = life_cycle.new_body(parser, "finalization", self.scanner.position)
        if may_have_text and self._section(tk.FINALIZATION):
            parser.routines.statements()
        parser.body = main
        request = life_cycle.request_finalization(parser, body)
        if request is not None:
            unit.bodies.append(body)
            main.statements.insert(0 if unit.is_program else len(main.statements), request)


def _start_name(unit: Unit) -> bytes:
    return unit.key.encode() + b".initialization"
