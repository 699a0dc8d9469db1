"""Declares generics, and makes types and routines of them.

A specialisation's declaration is parsed at its first use, by a parser of its own. The body of each
of its routines is parsed only when lowering finds a unit that needs the code.
"""

from __future__ import annotations

from coachwhip.frontend.pascal import limits
from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.declarations.life_cycle import start_specialisation
from coachwhip.frontend.pascal.generics.skipping import (
    skip_block,
    skip_parameters,
    skip_to_semicolon,
)
from coachwhip.frontend.pascal.generics.templates import Generic, Opening, Specialisation, Template
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Routine, Scope, Symbol, TypeName, Unit
from coachwhip.frontend.pascal.model.types import Structure, Type
from coachwhip.frontend.pascal.rules import generics as rules
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


@final
class Generics:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._scanner: Final = parser.scanner

    # Declarations

    def declare_type(self, name: str, position: int) -> None:
        """The scanner is at the `<`, and stops at the semicolon."""
        parser = self._parser
        template = Template(self._scanner, parser.scopes, None)
        template.parameters = skip_parameters(parser)
        rules.check_type_parameters(parser, template.parameters)
        parser.expect(tk.EQUAL)
        rules.check_type(
            parser,
            _with_arity(parser.scopes[-1].symbols.get(name.lower() + "<"), template.arity),
            position,
        )
        is_forward = self._scanner.kind == tk.CLASS and self._scanner.next_is((b";",))
        skip_to_semicolon(parser, template.parameters)
        if not is_forward:
            self._declare(name, position, template)

    def _declare(self, name: str, position: int, template: Template) -> None:
        parser = self._parser
        generic = Generic(name, position, template, parser.unit, parser.specialisation)
        generic.structure = parser.scopes[-1].structure
        generic.link_name = parser.link_name(name + ".generic").decode()
        earlier = parser.scopes[-1].symbols.pop(generic.name.lower(), None)
        generic.previous = earlier if isinstance(earlier, Generic) else None
        parser.declare(generic)
        parser.unit.has_generics = True

    def routine(self, opening: Opening) -> None:
        """Step over the rest of a generic routine, or of a method of a generic type."""
        parser, scanner = self._parser, self._scanner
        template = Template(scanner, parser.scopes, opening)
        if scanner.kind == tk.LESS:
            template.parameters = skip_parameters(parser)
            rules.check_type_parameters(parser, template.parameters)
        skip_to_semicolon(parser)
        directives = Routine("", parser.main.routine.signature, 0, 0)
        parser.headings.directives(directives)
        is_member = parser.scopes[-1].structure is not None
        has_body = not (is_member or parser.in_interface or "forward" in directives.directives)
        rules.check_directives(parser, directives.directives, opening.position)
        is_repeated = has_body and self._is_announced(opening.name, template.arity)
        if is_member or (opening.owner is None and opening.generic is None and not is_repeated):
            self._declare(opening.name, opening.position, template)
        elif opening.generic is None:
            symbols = parser.scopes[-1].symbols if opening.owner is None else opening.owner.members
            declared = _with_arity(symbols.get(opening.name.lower() + "<"), template.arity)
            rules.check_repeated(parser, declared, template.parameters)
        if has_body:
            parser.unit.templates.setdefault(opening.name.lower(), []).append(template)
            skip_block(parser)

    def _is_announced(self, name: str, arity: int) -> bool:
        """Whether more generic routines of this name have been declared than given bodies."""
        parser, key = self._parser, name.lower()
        waiting = len(_with_arity(parser.scopes[-1].symbols.get(key + "<"), arity))
        for template in parser.unit.templates.get(key, []):
            opening = template.opening
            if opening is not None and opening.owner is None and opening.generic is None:
                waiting -= int(template.arity == arity)
        return waiting > 0

    def owner(self) -> Generic | None:
        """In a routine's heading, step over the name of a generic type and the dot after it."""
        parser, scanner = self._parser, self._scanner
        symbols = parser.scopes[-1].symbols
        generic = symbols.get(scanner.key + "<")
        if not isinstance(generic, Generic) or generic.template.opening is not None:
            return None
        if scanner.key in symbols and not scanner.next_is((b"<",)):
            return None
        position = scanner.position
        scanner.advance()
        if scanner.kind == tk.LESS:
            repeated = skip_parameters(parser)
            matching = _with_arity(generic, len(repeated.names))
            if not matching:
                raise parser.error(position, "no generic type has these parameters")
            generic = matching[0]
            rules.check_same_names(parser, generic.template.parameters, repeated)
        elif parser.is_on(sw.DELPHI):
            parser.error(position, f"'{generic.name[:-1]}' needs its type parameters in '<>' here")
        parser.expect(tk.DOT)
        return generic

    # Uses

    def is_next(self, structure: Structure | None) -> bool:
        """Whether a specialisation starts here. With `structure`, it would be a member of that."""
        parser, scanner = self._parser, self._scanner
        if scanner.key == "specialize":
            return parser.find("specialize") is None and not parser.is_on(sw.DELPHI)
        if not scanner.next_is((b"<",)) or not self._visible(scanner.key, structure):
            return False
        plain = parser.find(scanner.key) if structure is None else structure.find(scanner.key)
        return plain is None or isinstance(plain, (TypeName, Routine))

    def is_declared(self, key: str, arity: int) -> bool:
        return any([_with_arity(symbol, arity) for symbol, _ in self._visible(key, None)])

    def _visible(self, key: str, structure: Structure | None) -> list[tuple[Symbol, Scope]]:
        parser = self._parser
        found: list[tuple[Symbol, Scope]] = []
        for scope in reversed(parser.scopes if structure is None else [Scope(structure)]):
            symbol = parser.find_in(scope, key + "<")
            if symbol is not None:
                found.append((symbol, scope))
        return found

    def specialisation(self, structure: Structure | None) -> Symbol:
        parser, scanner = self._parser, self._scanner
        if parser.accept_word("specialize") and scanner.next_is((b".",)):
            parser.is_lost = True
            raise parser.error(scanner.position, f"'specialize' goes after '{scanner.word.text}.'")
        position, name = scanner.position, scanner.word.text
        visible = self._visible(scanner.key, structure)
        if not visible:
            raise parser.error(position, f"no generic is called '{name}'")
        scanner.advance()
        parser.expect(tk.LESS)
        parser.descend()
        arguments = [parser.types.argument()]
        while parser.accept(tk.COMMA):
            arguments.append(parser.types.argument())
        parser.close_angle()
        for symbol, scope in visible:
            generics = _with_arity(symbol, len(arguments))
            if generics:
                made = [self._specialise(generic, arguments, position) for generic in generics]
                parser.depth -= 1
                parser.found_in = scope
                return _chained(made)
        raise parser.error(position, f"'{name}' does not take {len(arguments)} types")

    def _specialise(self, generic: Generic, arguments: list[Type], position: int) -> Symbol:
        parser = self._parser
        key = ",".join([argument.identity() for argument in arguments])
        known = generic.specialisations.get(key)
        if known is not None:
            symbol = known.symbol or known.scope.symbols.get(known.name.lower())
            symbol = symbol or known.scope.symbols.get(generic.name[:-1].lower())
            if symbol is None:
                raise parser.error(position, f"{known.name} is defined by itself")
            parser.unit.starts.update(known.starts)
            return symbol
        if len(generic.specialisations) == limits.MOST_SPECIALISATIONS:
            message = f"a generic may have at most {limits.MOST_SPECIALISATIONS} specialisations"
            raise parser.error(position, message)
        if len(key) > limits.LONGEST_ARGUMENTS:
            raise parser.error(position, "this generic specialises itself without end")
        name = generic.name + ",".join([argument.full_name() for argument in arguments]) + ">"
        made = generic.specialisations[key] = Specialisation(generic, name, position)
        inner = parser.for_template(generic.template, made, f"{generic.link_name}<{key}>")
        inner.structure = generic.structure
        inner.scopes.append(made.scope)
        try:
            made.symbol = inner.generics.declaration(made, arguments)
        except CompileError:
            parser.is_lost = True
            self._scanner.diagnostics.note(position, f"in {name}, which is used here")
            raise
        parser.unit.starts.update(made.starts)
        return made.symbol

    def declaration(self, made: Specialisation, arguments: list[Type]) -> Symbol:
        """Parse the declaration of a specialisation, in the parser that was made for it."""
        parser, generic = self._parser, made.generic
        self._bind(arguments, made.position)
        opening = generic.template.opening
        symbol: Symbol
        if opening is None:
            parser.expect(tk.EQUAL)
            name = made.name if parser.is_on(sw.DELPHI) else generic.name[:-1]
            type_ = parser.types.denoter(name)
            if isinstance(type_, Structure) and type_.name == name or not type_.name:
                type_.name, type_.tag = made.name, parser.unit.prefix
            symbol = TypeName(made.name, type_, generic.position)
        else:
            symbol = parser.headings.rest(opening, opening.owner)
            parser.routines.introduce(symbol)
        start_specialisation(parser, made)
        deferred = parser.standard.deferred
        for routine in [*parser.routines.declared, *made.bodies]:
            deferred[routine.link_name] = (routine, made)
        for variable in parser.unit.statics:
            deferred[variable.link_name] = (variable, made)
        for structure in parser.unit.structures:
            deferred[structure.table_name] = (TypeName("", structure, 0), made)
        return symbol

    def _bind(self, arguments: list[Type], position: int) -> None:
        """Read `<...>`, make its names stand for the arguments, and check its constraints."""
        parser = self._parser
        parser.expect(tk.LESS)
        count = 0
        while count == 0 or parser.accept(tk.SEMICOLON):
            names = parser.identifiers()
            given = arguments[count : count + len(names)]
            for index, (name, at) in enumerate(names):
                parser.declare(TypeName(name, given[index], at))
            count += len(names)
            if parser.accept(tk.COLON):
                self._constraint(given, position)
                while parser.accept(tk.COMMA):
                    self._constraint(given, position)
        parser.close_angle()

    def _constraint(self, arguments: list[Type], position: int) -> None:
        parser = self._parser
        if parser.accept(tk.CLASS) or parser.accept(tk.CONSTRUCTOR):
            wanted, others = "a class", [each for each in arguments if each.kind != ty.CLASS]
        elif parser.accept(tk.RECORD):
            wanted = "a record or a simple value"
            others = [each for each in arguments if each.kind > ty.REAL]
            others = [each for each in others if each.kind not in (ty.RECORD, ty.OBJECT)]
        else:
            ancestor = parser.types.argument()
            wanted = f"a kind of {ancestor.described()}"
            others = [each for each in arguments if not ty.conforms(each, ancestor)]
        if others:
            raise parser.error(position, f"{others[0].described()} is not {wanted}")

    # Bodies

    def body(self, routine: Routine, made: Specialisation) -> Unit:
        """Parse a specialised routine. It comes back in a unit of its own, with its constants."""
        generic = made.generic
        is_type = generic.template.opening is None
        root = made if is_type else generic.outer
        for template in generic.unit.templates.get(routine.name.lower(), []):
            opening = template.opening
            if opening is None or template.arity != (0 if is_type else generic.template.arity):
                continue
            if opening.generic is not (None if root is None else root.generic):
                continue
            if _owner_of(opening, root) is not routine.owner:
                continue
            inner = self._parser.for_template(template, made, routine.link_name.decode())
            inner.scopes.extend(made.scopes())
            if template.arity:
                skip_parameters(inner)
            if inner.routines.define_if_same(routine, inner.headings.rest(opening, routine.owner)):
                return inner.unit
        raise self._parser.error(routine.position, f"'{routine.name}' is never given a body")


def _with_arity(symbol: Symbol | None, arity: int) -> list[Generic]:
    generics: list[Generic] = []
    while isinstance(symbol, Generic):
        if symbol.template.arity == arity:
            generics.append(symbol)
        symbol = symbol.previous
    return generics


def _chained(symbols: list[Symbol]) -> Symbol:
    """Overloads of one name, as the first of them."""
    routines = [symbol for symbol in symbols if isinstance(symbol, Routine)]
    for index in range(1, len(routines)):
        routines[index - 1].previous = routines[index]
    return routines[0] if routines else symbols[0]


def _owner_of(opening: Opening, root: Specialisation | None) -> Type | None:
    if root is None or root.symbol is None:
        return opening.owner
    owner = root.symbol.type
    for key in opening.path:
        inner = owner.find(key) if isinstance(owner, Structure) else None
        owner = ty.NO_TYPE if inner is None else inner.type
    return owner
