"""What the parts of the parser share: the tokens, the scopes and each other."""

from __future__ import annotations

import os

from coachwhip.codegen import reals
from coachwhip.frontend.pascal import limits
from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.calls.arguments import Arguments
from coachwhip.frontend.pascal.calls.calling import Calls
from coachwhip.frontend.pascal.calls.overloads import Overloads
from coachwhip.frontend.pascal.declarations.headings import HINTS, Headings
from coachwhip.frontend.pascal.declarations.interfaces import Interfaces
from coachwhip.frontend.pascal.declarations.properties import Properties
from coachwhip.frontend.pascal.declarations.routines import Routines
from coachwhip.frontend.pascal.declarations.sections import Declarations
from coachwhip.frontend.pascal.declarations.structures import Structures, helper_key
from coachwhip.frontend.pascal.declarations.type_denoters import TypeDenoters
from coachwhip.frontend.pascal.declarations.typed_constants import TypedConstants
from coachwhip.frontend.pascal.expressions.casts import Casts
from coachwhip.frontend.pascal.expressions.conversions import Conversions
from coachwhip.frontend.pascal.expressions.designators import Designators
from coachwhip.frontend.pascal.expressions.expansions import Expansions
from coachwhip.frontend.pascal.expressions.grammar import Expressions
from coachwhip.frontend.pascal.expressions.indexing import Indexing
from coachwhip.frontend.pascal.expressions.members import Members
from coachwhip.frontend.pascal.expressions.operators import Operators
from coachwhip.frontend.pascal.generics.specialising import Generics
from coachwhip.frontend.pascal.generics.templates import Specialisation, Template
from coachwhip.frontend.pascal.intrinsics.dispatch import Intrinsics
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import Builder
from coachwhip.frontend.pascal.model.standard import OF_VARIANTS, Standard
from coachwhip.frontend.pascal.model.symbols import (
    ORDINARY,
    PRIVATE,
    PROTECTED,
    PUBLIC,
    STRICT_PROTECTED,
    Alias,
    Body,
    Routine,
    Scope,
    Symbol,
    TypeName,
    Unit,
    Unsupported,
    Variable,
)
from coachwhip.frontend.pascal.model.tree import Constant, RealConstant, StringConstant
from coachwhip.frontend.pascal.model.types import NO_TYPE, Signature, Structure, Type
from coachwhip.frontend.pascal.rules.names import check_not_namespace
from coachwhip.frontend.pascal.rules.warnings import Warnings
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.scanning.conditions import Declared, Value
from coachwhip.frontend.pascal.scanning.scanner import Scanner
from coachwhip.frontend.pascal.statements.assignments import Assignments
from coachwhip.frontend.pascal.statements.grammar import Statements
from coachwhip.frontend.pascal.statements.loops import Loops
from coachwhip.frontend.pascal.values.sets import Sets
from coachwhip.frontend.pascal.values.strings import Strings
from coachwhip.frontend.pascal.values.wide_strings import WideStrings
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.modules import Module

_AFTER_EXPRESSIONS: Final = (tk.END_OF_FILE, tk.SEMICOLON, tk.BEGIN, tk.END)


@final
class Parser(Declared):
    def __init__(self, scanner: Scanner, standard: Standard, unit: Unit) -> None:
        self.scanner: Final = scanner
        self.standard: Final = standard
        self.unit: Final = unit
        self.scopes: Final[list[Scope]] = []  # the innermost last
        self.found_in = unit.scope  # by the last `find`
        self.main: Final = Body(Routine("main", Signature([], NO_TYPE, ty.PLAIN), 0, ORDINARY))
        self.body = self.main
        self.structure: Structure | None = None  # whose declaration or method this is inside
        self.specialisation: Specialisation | None = None  # whose text this parses
        self.module: Module | None = None
        self.in_interface = False
        self.export_prefix = b""
        self.wants_constant = False
        self.is_lost = False  # after a syntax error
        self.depth = 0  # of the text that is being read
        self._link_names: Final[dict[str, int]] = {}
        self.warnings: Final = Warnings(self)
        self.build: Final = Builder(self)
        self.expansions: Final = Expansions(self.build, standard)
        self.conversions: Final = Conversions(self)
        self.casts: Final = Casts(self)
        self.strings: Final = Strings(self)
        self.wide_strings: Final = WideStrings(self)
        self.sets: Final = Sets(self)
        self.operators: Final = Operators(self)
        self.assignments: Final = Assignments(self)
        self.overloads: Final = Overloads(self)
        self.arguments: Final = Arguments(self)
        self.calls: Final = Calls(self)
        self.intrinsics: Final = Intrinsics(self)
        self.designators: Final = Designators(self)
        self.members: Final = Members(self)
        self.indexing: Final = Indexing(self)
        self.expressions: Final = Expressions(self)
        self.loops: Final = Loops(self)
        self.statements: Final = Statements(self)
        self.types: Final = TypeDenoters(self)
        self.structures: Final = Structures(self)
        self.properties: Final = Properties(self)
        self.interfaces: Final = Interfaces(self)
        self.typed_constants: Final = TypedConstants(self)
        self.headings: Final = Headings(self)
        self.routines: Final = Routines(self)
        self.declarations: Final = Declarations(self)
        self.generics: Final = Generics(self)
        scanner.directives.declared = self

    def for_template(self, template: Template, made: Specialisation, prefix: str) -> Parser:
        unit = Unit(made.generic.unit.name)
        unit.key, unit.prefix = made.generic.unit.key, prefix
        parser = Parser(template.scanner.fork(), self.standard, unit)
        parser.scopes.extend(template.scopes)
        parser.specialisation = made
        parser.depth = self.depth + limits.LEVELS_OF_SPECIALISATION
        return parser

    # Errors

    def error(self, position: int, message: str) -> CompileError:
        if ty.UNKNOWN.name in message:
            return CompileError([])
        return self.scanner.diagnostics.error(position, message)

    def skip_to(self, kinds: tuple[int, ...]) -> None:
        """After an error inside an expression, go on from one of these tokens, or give up."""
        scanner = self.scanner
        while not self.is_lost and scanner.kind not in kinds:
            self.is_lost = scanner.kind in _AFTER_EXPRESSIONS
            scanner.advance()
        if self.is_lost:
            raise CompileError([])

    def unsupported(self, what: str) -> CompileError:
        self.is_lost = True
        return self.error(self.scanner.position, f"{what} are not supported")

    def expected(self, what: str) -> CompileError:
        scanner = self.scanner
        self.is_lost = True
        found = f"'{scanner.word.text}'" if scanner.key else tk.described(scanner.kind)
        return self.error(scanner.position, f"expected {what}, but found {found}")

    def descend(self) -> None:
        self.depth += 1
        self.check_depth(self.depth)

    def check_depth(self, levels: int) -> None:
        if levels > limits.DEEPEST_NESTING:
            self.is_lost = True
            raise self.error(self.scanner.position, limits.TOO_DEEP)

    # Tokens

    def is_on(self, switch: int) -> bool:
        return self.scanner.switches & switch != 0

    def is_turbo(self) -> bool:
        return self.is_on(sw.BORLAND) and not self.is_on(sw.DELPHI)

    def accept(self, kind: int) -> bool:
        if self.scanner.kind != kind:
            return False
        self.scanner.advance()
        return True

    def expect(self, kind: int) -> None:
        if self.scanner.kind != kind:
            raise self.expected(tk.described(kind))
        self.scanner.advance()

    def close_angle(self) -> None:
        """Step over a `>`, which may be the first half of `>=` or `>>`."""
        scanner = self.scanner
        if not scanner.at_closing_angle():
            raise self.expected("'>'")
        if scanner.kind != tk.GREATER:
            scanner.offset -= 1
        scanner.advance()

    def accept_word(self, key: str) -> bool:
        """Step over a word that is special here, though not reserved."""
        if self.scanner.key != key:
            return False
        self.scanner.advance()
        return True

    def identifier(self) -> str:
        name = self.scanner.word.text
        self.expect(tk.IDENTIFIER)
        return name

    def identifiers(self) -> list[tuple[str, int]]:
        """A list of names, with their positions."""
        names: list[tuple[str, int]] = []
        while not names or self.accept(tk.COMMA):
            position: int = self.scanner.position
            names.append((self.identifier(), position))
        return names

    def skip_hints(self) -> None:
        scanner = self.scanner
        previous = ""
        while scanner.key in HINTS:
            if scanner.key == previous:
                self.error(scanner.position, f"'{previous}' is given twice")
            previous = scanner.key
            scanner.advance()
            self.accept(tk.TEXT)

    # Names

    def declare(self, symbol: Symbol) -> None:
        scope = self.scopes[-1]
        key = symbol.name.lower()
        earlier = scope.symbols.get(key)
        if earlier is not None:
            message = f"'{symbol.name}' is already declared"
            note = "first declared here" if earlier.position else ""
            self.scanner.diagnostics.error(symbol.position, message, earlier.position, note)
        scope.symbols[key] = symbol
        if scope.structure is not None:
            symbol.owner = scope.structure
            symbol.visibility = self.structures.visibility

    def is_ours(self, symbol: Symbol) -> bool:
        """Whether the run-time library declares it."""
        place = self.scanner.diagnostics.sources.locate(symbol.position)
        return place.path.startswith(self.standard.library)

    def link_name(self, name: str) -> bytes:
        """A new name for the linker. An interface gives the same ones whenever it is read."""
        outer = self.body.routine.link_name.decode() if self.body is not self.main else ""
        full = f"{outer or self.unit.prefix}.{name.lower()}"
        count = self._link_names.get(full, 0)
        self._link_names[full] = count + 1
        return (f"{full}.{count}" if count else full).encode()

    def type_tag(self, name: str) -> str:
        own = self.link_name(name + ".type").decode()
        return f"{self.unit.name}.{own}"

    def find(self, key: str) -> Symbol | None:
        scopes = self.scopes
        for index in range(len(scopes) - 1, -1, -1):
            symbol = self.find_in(scopes[index], key)
            if symbol is not None:
                self.found_in = scopes[index]
                return symbol
        return None

    def find_in(self, scope: Scope, key: str) -> Symbol | None:
        structure = scope.structure
        if structure is not None:
            member = self.member_of(structure, key)
            return member if member is not None and self.can_see(member, structure) else None
        if scope is self.standard.objpas and not self.is_on(sw.OBJPAS):
            return None
        if scope.supplier is not None:
            return scope.supplier.supply(key, self.scanner.word.text)
        return scope.symbols.get(key)

    def member_of(self, type_: Type, key: str) -> Symbol | None:
        """A member of the type or of an ancestor, or of the nearest helper for one of those.

        One that cannot be seen from here is given only if there is no other.
        """
        unseen: Symbol | None = None
        owner: Type | None = type_
        while owner is not None:
            helper = self._helper_for(owner) if self.standard.has_helpers else None
            member = None if helper is None else helper.find(key)
            if member is not None and not self.can_see(member, type_):
                unseen, member = unseen or member, None
            if member is None and isinstance(owner, Structure):
                member = owner.members.get(key)
            if member is not None and self.can_see(member, type_):
                return member
            unseen = unseen or member
            owner = owner.parent if isinstance(owner, Structure) else None
        return unseen

    def _helper_for(self, type_: Type) -> Structure | None:
        key = helper_key(type_)
        for scope in reversed(self.scopes):
            symbol = scope.symbols.get(key)
            if symbol is not None and isinstance(symbol.type, Structure):
                if self.can_see(symbol, NO_TYPE):
                    return symbol.type
        is_renamed = type_.kind == ty.LONG_STRING and type_.original is not type_
        return self._helper_for(type_.original) if is_renamed else None

    def can_see(self, member: Symbol, through: Type) -> bool:
        """`through` is the type in which it was looked up."""
        return self._reaches(member.owner, member.visibility, through)

    def can_call(self, overload: Routine, through: Type) -> bool:
        return self._reaches(overload.owner, overload.own_visibility, through)

    def _reaches(self, owner: Structure | None, visibility: int, through: Type) -> bool:
        inside = self.structure
        if owner is None or visibility == PUBLIC:
            return True
        if visibility <= PRIVATE and owner.unit == self.unit.key:
            return True
        if visibility == PROTECTED and isinstance(through, Structure):
            if through.unit == self.unit.key:
                return True
        for each in [] if inside is None else inside.enclosing():
            if each is owner:
                return True
            if visibility == PROTECTED or visibility == STRICT_PROTECTED:
                heir = each.extended or each
                if ty.descends(each, owner):
                    heir = each
                if ty.descends(heir, owner) and not self._is_other_branch(heir, through):
                    return True
        return False

    def _is_other_branch(self, heir: Type, through: Type) -> bool:
        """An heir cannot use the protected members of its cousins."""
        if through.kind != ty.CLASS or "<" in through.name or self.specialisation is not None:
            return False
        return heir.kind == ty.CLASS and not (
            ty.descends(heir, through) or ty.descends(through, heir)
        )

    def symbol(self) -> Symbol:
        """Read a name, which a unit's may qualify, and find what it stands for."""
        scanner = self.scanner
        if scanner.kind != tk.IDENTIFIER:
            raise self.expected("an identifier")
        symbol = self.find(scanner.key)
        if not isinstance(symbol, Variable) and self.generics.is_next(None):
            return self.generics.specialisation(None)
        if symbol is None or isinstance(symbol, Unit):
            symbol = self._dotted_unit() or symbol
        if symbol is None and self.module is not None:
            symbol = self.module.unasked(scanner.key, scanner.position)
        while isinstance(symbol, Unit):
            scanner.advance()
            self.expect(tk.DOT)
            if self.generics.is_next(None):
                return self.generics.specialisation(None)
            if symbol is self.standard.system and self.accept(tk.STRING):
                return TypeName("String", self.strings.usual_type(), 0)
            check_not_namespace(self, symbol)
            self.found_in = symbol.scope
            symbol = self.find_in(symbol.scope, scanner.key)
            if symbol is None and self.module is not None and scanner.key in OF_VARIANTS:
                symbol = self.module.unasked(scanner.key, scanner.position)
        if symbol is None:
            raise self.unknown_name()
        if isinstance(symbol, Unsupported):
            raise self.error(scanner.position, f"'{symbol.name}' {symbol.problem}")
        scanner.advance()
        return symbol

    def _dotted_unit(self) -> Symbol | None:
        """If a name such as `Generics.Defaults` starts here, step to its last part."""
        scanner = self.scanner
        ahead, key = scanner.fork(), scanner.key
        ahead.advance()
        longest: Symbol | None = None
        steps = 0
        while ahead.kind == tk.DOT:
            ahead.advance()
            key, steps = f"{key}.{ahead.key}", steps + 2
            unit = self.find(key)
            if unit is not None:
                for _ in range(steps):
                    scanner.advance()
                longest, steps = unit, 0
            ahead.advance()
        return longest

    def unknown_name(self) -> CompileError:
        scanner = self.scanner
        name = scanner.word.text
        if scanner.key == "self" and self.structure is not None:
            return self.error(scanner.position, "'Self' is not supported in a static method")
        if self.find(scanner.key + "<") is not None:
            return self.error(scanner.position, f"the generic '{name}' needs its types in '<>'")
        if scanner.key in ("class", "try", "raise", "result"):
            advice = "; it needs {$mode objfpc} or {$mode delphi}" * (not self.is_on(sw.OBJPAS))
            self.is_lost = scanner.key != "result"
        else:
            from coachwhip.frontend.pascal.rules.advice import advice_for

            known = [symbol.name for scope in self.scopes for symbol in scope.symbols.values()]
            advice = advice_for(name, known, self.standard.library)
        return self.error(scanner.position, f"'{name}' is not declared{advice}")

    # For conditional compilation

    def has(self, key: str, arity: int) -> bool:
        if arity:
            return self.generics.is_declared(key, arity)
        symbol = self._qualified(key)
        if symbol is None and self.module is not None:
            return self.module.has_unasked(key, self.scanner.position)
        return symbol is not None and not isinstance(symbol, Unsupported)

    def routine_name(self) -> str:
        is_main = self.body is self.main and self.unit.is_program
        return "$main" if is_main else self.body.routine.name

    def measure(self, function: str, key: str) -> Value | None:
        symbol = self._qualified(key)
        if symbol is None or isinstance(symbol, Unsupported):
            return None
        if function:
            type_ = symbol.type
            return {"sizeof": type_.size, "low": type_.low, "high": type_.high}.get(function)
        meaning = symbol.meaning if isinstance(symbol, Alias) else None
        if isinstance(meaning, RealConstant):
            real = meaning.value
            if real.kind != reals.FINITE or real.numerator >> 1000 > real.denominator:
                return None
            return (-real.numerator if real.negative else real.numerator) / real.denominator
        if isinstance(meaning, StringConstant) and meaning.type.is_string():
            return os.fsdecode(meaning.value)
        if isinstance(meaning, Constant) and meaning.type.kind == ty.CHARACTER:
            return chr(meaning.value)
        return meaning.value if isinstance(meaning, Constant) else None

    def _qualified(self, key: str) -> Symbol | None:
        """Find a name, which those of a unit and of structures may qualify."""
        symbol = self.find(key)
        if symbol is not None or "." not in key:
            return symbol
        outer, _, last = key.rpartition(".")
        symbol = self._qualified(outer) if outer.count(".") < limits.DEEPEST_NESTING else None
        if isinstance(symbol, Unit):
            return self.find_in(symbol.scope, last)
        return None if symbol is None else self.member_of(symbol.type, last)
