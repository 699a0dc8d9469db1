"""The sections that declare labels, constants, types and variables."""

from __future__ import annotations

from coachwhip.frontend.pascal import limits
from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.declarations.headings import ROUTINE_STARTS
from coachwhip.frontend.pascal.declarations.typed_constants import (
    is_constant,
    is_fixed_address,
    static_address,
)
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Alias, GotoLabel, TypeName, Variable
from coachwhip.frontend.pascal.model.tree import (
    Constant,
    Dereference,
    Expression,
    StringConstant,
    VariableUse,
)
from coachwhip.frontend.pascal.model.types import Signature, Structure, Type
from coachwhip.frontend.pascal.rules.helpers import check_not_helper
from coachwhip.frontend.pascal.rules.names import check_local_name
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.values.bit_packing import UNPACKED
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_ROUTINE_STARTS: Final = (*ROUTINE_STARTS, tk.CLASS)
_SHARING: Final = ("cvar", "external", "export", "public")


@final
class Declarations:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._scanner: Final = parser.scanner
        self.classes: Final[list[tuple[Structure, int]]] = []  # which must all be completed

    def declarations(self) -> None:
        parser, scanner = self._parser, self._scanner
        scanner.directives.has_declarations = True
        while True:
            parser.wants_constant = scanner.kind not in _ROUTINE_STARTS
            self._check_section()
            is_per_thread = parser.accept(tk.THREADVAR)
            if is_per_thread or parser.accept(tk.VAR):
                while self._has_next():
                    self._variables(is_per_thread)
            elif parser.accept(tk.CONST):
                self.constants()
            elif parser.accept(tk.TYPE):
                self.types()
            elif scanner.kind in _ROUTINE_STARTS:
                parser.routines.declaration()
            elif parser.accept(tk.RESOURCESTRING):
                self._resource_strings()
            elif parser.accept(tk.LABEL):
                self._labels()
            elif scanner.kind == tk.PROPERTY:
                parser.properties.declaration(None)
                while self._has_next():
                    parser.properties.declaration(None)
            elif parser.unit.is_program and parser.accept_word("exports"):
                parser.routines.exports()
            elif parser.accept_word("generic"):
                parser.routines.declaration()
            else:
                parser.wants_constant = False
                self._check_classes()
                return

    def _check_section(self) -> None:
        parser, token = self._parser, self._scanner.kind
        if token == tk.LABEL and parser.in_interface:
            parser.error(self._scanner.position, "a unit's interface cannot have labels")
        elif (
            token == tk.THREADVAR or token == tk.RESOURCESTRING
        ) and parser.body is not parser.main:
            parser.error(self._scanner.position, f"a routine cannot have a {tk.described(token)}")

    def _check_classes(self) -> None:
        if self._parser.body is self._parser.main:
            for structure, position in self.classes:
                if not structure.is_complete:
                    raise self._parser.error(position, f"{structure.name} is never completed")
            self.classes.clear()

    def _has_next(self) -> bool:
        parser, scanner = self._parser, self._scanner
        if scanner.key == "generic" and not scanner.next_is((b":", b",", b"=")):
            ahead = scanner.fork()
            ahead.advance()
            if ahead.kind != tk.IDENTIFIER:
                return False
            scanner.advance()
        if scanner.key in ("initialization", "finalization", "exports") and not scanner.next_is(
            (b":", b"=")
        ):
            return False
        return scanner.kind == tk.IDENTIFIER and not parser.structures.at_visibility()

    def _end(self, type_: Type) -> None:
        parser = self._parser
        parser.skip_hints()
        parser.expect(tk.SEMICOLON)
        while type_.kind in (ty.PROCEDURAL, ty.POINTER) and parser.headings.conventions(type_):
            parser.expect(tk.SEMICOLON)
            if self._scanner.next_is((b";",)):
                parser.skip_hints()
                parser.accept(tk.SEMICOLON)

    def _labels(self) -> None:
        parser = self._parser
        while True:
            position = self._scanner.position
            label = GotoLabel(parser.statements.label_name(), position, parser.body)
            parser.declare(label)
            parser.body.labels.append(label)
            if not parser.accept(tk.COMMA):
                break
        parser.expect(tk.SEMICOLON)

    def static(self, name: str, type_: Type, position: int) -> Variable:
        parser = self._parser
        variable = Variable(name, type_, position, None)
        variable.link_name = parser.link_name(name)
        variable.is_exported = parser.in_interface or name.startswith("_")
        parser.unit.statics.append(variable)
        return variable

    def constants(self) -> None:
        parser = self._parser
        while self._has_next():
            position = self._scanner.position
            name = parser.identifier()
            if parser.accept(tk.COLON):
                variable = self.static(name, self._type_before_value(), position)
                variable.is_typed_constant = True
                self._align(variable, "constmin")
                variable.is_read_only = not parser.is_on(sw.WRITABLE_CONSTANTS)
                parser.declare(variable)
                parser.expect(tk.EQUAL)
                variable.initial = parser.typed_constants.value(variable.type)
            else:
                parser.expect(tk.EQUAL)
                parser.declare(Alias(name, self._constant_value(name, position), position))
            self._end(ty.NO_TYPE)

    def _constant_value(self, name: str, position: int) -> Expression:
        parser = self._parser
        try:
            value = parser.conversions.value(parser.expressions.expression(), position)
            if not is_constant(value):
                raise parser.error(position, f"the value of '{name}' is not a constant")
        except CompileError:
            parser.skip_to((tk.SEMICOLON,))
            return Constant(ty.UNKNOWN, 0)
        address = static_address(value)
        is_number = address is not None and address[0] is None
        return Constant(value.type, address[1]) if address is not None and is_number else value

    def _type_before_value(self) -> Type:
        parser = self._parser
        type_ = parser.types.complete()
        if type_.kind == ty.PROCEDURAL and parser.accept(tk.SEMICOLON):
            parser.headings.conventions(type_)
        return type_

    def _resource_strings(self) -> None:
        parser = self._parser
        while self._has_next():
            position = self._scanner.position
            name = parser.identifier()
            parser.expect(tk.EQUAL)
            text = StringConstant(parser.standard.ansistring, parser.expressions.text())
            parser.declare(Alias(name, text, position))
            self._end(text.type)

    def types(self) -> None:
        parser, denoters = self._parser, self._parser.types
        outer, outer_owner = denoters.forward, denoters.section_owner
        denoters.forward, denoters.section_owner = [], parser.structure
        while self._has_next():
            position = self._scanner.position
            name = parser.identifier()
            if self._scanner.kind == tk.LESS:
                parser.generics.declare_type(name, position)
                self._end(Signature([], ty.NO_TYPE, ty.PLAIN))
                continue
            parser.expect(tk.EQUAL)
            if self._scanner.key == name.lower() and self._scanner.next_is((b";",)):
                parser.error(self._scanner.position, f"'{name}' is defined by itself")
            if parser.accept(tk.TYPE):
                if parser.structures.at_helper():
                    type_ = parser.structures.structure(tk.TYPE, name, UNPACKED, position)
                else:
                    type_ = denoters.distinct(denoters.denoter(name), name, position)
            else:
                type_ = denoters.denoter(name)
            earlier = parser.scopes[-1].symbols.get(name.lower())
            if earlier is None or earlier.type is not type_ or not isinstance(type_, Structure):
                if not type_.name:
                    type_.name, type_.tag = name, parser.type_tag(name)
                parser.declare(TypeName(name, type_, position))
            self._end(type_)
        denoters.resolve_forward()
        if parser.is_on(sw.DELPHI) and parser.scopes[-1].structure is None:
            self._check_classes()
        denoters.forward, denoters.section_owner = outer, outer_owner

    def _variables(self, is_per_thread: bool) -> None:
        parser, scanner = self._parser, self._scanner
        names = parser.identifiers()
        parser.expect(tk.COLON)
        type_ = parser.types.of_variables(names)
        check_not_helper(parser, type_, names[0][1])
        if parser.accept_word("absolute"):
            self._absolute(names[0][0], type_, names[0][1])
            self._end(type_)
            return
        if type_.size > limits.LARGEST_VARIABLE:
            raise parser.error(names[0][1], "a variable of more than 2 GB is not supported")
        for name, position in names:
            if is_per_thread:
                variable = self.static(name, type_, position)
                variable.is_per_thread = True
            elif parser.body is parser.main:
                variable = self.static(name, type_, position)
                variable.body = parser.main
            else:
                variable = parser.build.local(name, type_, position)
                variable.is_unset = True
            variable.mentions = int(variable.is_exported)
            self._align(variable, "varmin" if variable.link_name else "localmin")
            parser.declare(variable)
            check_local_name(parser, name, position, parser.body.routine)
        parser.skip_hints()
        if type_.kind == ty.PROCEDURAL and parser.headings.has_conventions_before_value():
            parser.expect(tk.SEMICOLON)
            parser.headings.conventions(type_)
        if len(names) == 1 and not is_per_thread and parser.accept(tk.EQUAL):
            self._initialise(variable)
        self._end(type_)
        while scanner.key in _SHARING and not scanner.next_is((b":", b",")):
            if parser.structures.at_visibility():
                break
            if len(names) > 1:
                raise parser.error(scanner.position, "other languages see one variable at a time")
            self._share(variable)

    def _align(self, variable: Variable, setting: str) -> None:
        variable.least_alignment = self._scanner.directives.least_alignments.get(setting, 1)

    def _share(self, variable: Variable) -> None:
        """Read a directive that gives a variable a name for other languages."""
        parser, statics = self._parser, self._parser.unit.statics
        directive = parser.identifier().lower()
        name = variable.name.encode()
        if directive == "external":
            name = parser.headings.external_name(variable.name)
            if variable in statics:
                statics.remove(variable)
            elif variable in parser.body.locals:
                parser.body.locals.remove(variable)
        elif not variable.link_name:
            raise parser.error(variable.position, "other languages cannot see a local variable")
        elif parser.accept_word("name"):
            name = parser.expressions.text()
        variable.link_name, variable.body, variable.is_exported = name, None, True
        variable.is_unset = False
        parser.standard.foreign_names.add(name)
        parser.expect(tk.SEMICOLON)

    def _initialise(self, variable: Variable) -> None:
        parser = self._parser
        initial = parser.typed_constants.value(variable.type)
        variable.mentions += 1
        variable.is_unset = False
        if variable.link_name:
            variable.initial = initial
            return
        original = self.static(variable.name, variable.type, 0)
        original.initial = initial
        original.is_read_only = True
        parser.routines.on_entry(
            parser.assignments.store(VariableUse(variable), VariableUse(original), 0)
        )

    def _absolute(self, name: str, type_: Type, position: int) -> None:
        parser = self._parser
        node = parser.expressions.factor()
        if isinstance(node, Constant):
            node = Dereference(type_, Constant(parser.standard.pointer, node.value))
        place = parser.build.part(type_, parser.assignments.place(node, position), 0)
        if not is_fixed_address(place):
            raise parser.error(position, "'absolute' needs a variable, or a fixed part of one")
        parser.declare(Alias(name, place, position))
