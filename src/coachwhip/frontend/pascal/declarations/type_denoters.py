"""The grammar of types, but for records, objects and classes."""

from __future__ import annotations

from coachwhip.frontend.pascal import limits
from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.symbols import Alias, Intrinsic, Symbol, TypeName, Unit
from coachwhip.frontend.pascal.model.tree import Constant
from coachwhip.frontend.pascal.model.types import (
    NO_TYPE,
    Container,
    Ordinal,
    Signature,
    Structure,
    Type,
)
from coachwhip.frontend.pascal.rules.values import check_no_gaps
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.values import variants
from coachwhip.frontend.pascal.values.bit_packing import BITS, BYTES, UNPACKED, packed_array
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser


@final
class TypeDenoters:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._scanner: Final = parser.scanner
        self._standard: Final = parser.standard
        # Inside a type section: the references to types that may be declared later in it.
        self.forward: list[tuple[Container, str, int]] | None = None
        self.section_owner: Structure | None = None  # whose members that section declares
        self._variables: list[tuple[str, int]] = []  # whose type is being read

    def _is_known(self, key: str, position: int) -> bool:
        module = self._parser.module
        return bool(self._parser.find(key) or (module and module.unasked(key, position)))

    def _find(self, key: str) -> Symbol | None:
        """Like `Parser.find`, but a field or parameter does not hide a type."""
        parser = self._parser
        for index in range(len(parser.scopes) - 1, -1, -1):
            symbol = parser.find_in(parser.scopes[index], key)
            if isinstance(symbol, (TypeName, Unit)):
                return symbol
        return None

    def named(self) -> Type:
        parser, scanner = self._parser, self._scanner
        position = scanner.position
        if parser.accept(tk.STRING):
            return parser.strings.usual_type()
        if parser.accept(tk.FILE):
            return self._standard.file
        symbol = self._find(scanner.key)
        for name, _ in self._variables:
            if name.lower() == scanner.key and not scanner.next_is((b".", b"<")):
                parser.error(position, f"'{name}' is now the variable, and hides the type")
        if parser.generics.is_next(None):
            symbol = parser.generics.specialisation(None)
        elif isinstance(symbol, TypeName):
            scanner.advance()
        elif scanner.kind != tk.IDENTIFIER:
            raise parser.expected("the name of a type")
        elif not scanner.next_is((b".", b"<", b"(")) and not self._is_known(scanner.key, position):
            error = parser.unknown_name()
            if parser.is_lost:
                raise error
            scanner.advance()
            return ty.UNKNOWN
        else:
            symbol = parser.symbol()
        while symbol is not None and isinstance(symbol.type, Structure) and parser.accept(tk.DOT):
            outer = symbol.type
            if parser.generics.is_next(outer):
                symbol = parser.generics.specialisation(outer)
                continue
            symbol = outer.find(parser.identifier().lower())
            if symbol is not None and not parser.can_see(symbol, outer):
                parser.error(position, f"'{symbol.name}' cannot be seen outside {outer.name}")
        if not isinstance(symbol, TypeName):
            raise parser.error(position, "expected the name of a type")
        if scanner.kind == tk.OPEN and symbol.type.kind == ty.LONG_STRING:
            raise parser.unsupported("code pages")
        return symbol.type

    def argument(self) -> Type:
        """A type between `<` and `>`."""
        return self._string() if self._parser.accept(tk.STRING) else self.named()

    def complete(self) -> Type:
        """A type for something that takes up space."""
        position = self._scanner.position
        type_ = self.denoter("")
        if isinstance(type_, Structure) and not type_.is_complete and type_.scalar == BLOCK:
            raise self._parser.error(position, f"{type_.described()} cannot contain itself")
        return type_

    def of_variables(self, names: list[tuple[str, int]]) -> Type:
        if self._scanner.kind == tk.CLASS and self._parser.is_on(sw.DELPHI):
            message = "in Delphi's mode a variable's class type needs a name of its own"
            self._parser.error(self._scanner.position, message)
        self._variables = names
        try:
            return self.complete()
        finally:
            self._variables = []

    def denoter(self, name: str) -> Type:
        """`name` is for a type that this declares, and may refer to itself."""
        parser = self._parser
        parser.descend()
        is_packed = parser.accept(tk.PACKED)
        packing = BYTES if is_packed else UNPACKED
        if (is_packed and parser.is_on(sw.BIT_PACKING)) or parser.accept_word("bitpacked"):
            packing = BITS
        type_ = self._denoter(name, packing)
        if isinstance(type_, Structure) and not type_.depth:
            type_.measure_depth()
        parser.check_depth(type_.depth)
        parser.depth -= 1
        return type_

    def _denoter(self, name: str, packing: int) -> Type:
        parser, scanner = self._parser, self._scanner
        token, position = scanner.kind, scanner.position
        if token == tk.IDENTIFIER:
            if scanner.key == "reference" and self._find("reference") is None:
                raise parser.unsupported("anonymous functions")
            if scanner.key == "dispinterface":
                raise parser.unsupported("dispatch interfaces")
            symbol = parser.find(scanner.key)
            is_constant = isinstance(symbol, (Alias, Intrinsic)) and not self._find(scanner.key)
            is_cast = scanner.next_is((b"(",)) and not scanner.next_is((b"(*",))
            if symbol is not None and (is_constant or (is_cast and symbol.type.is_ordinal())):
                return self._subrange()
            return self.named()
        if parser.accept(tk.CARET):
            pointer = self._reference(ty.POINTER)
            pointer.has_arithmetic = parser.is_on(sw.POINTER_MATH)
            return pointer
        if parser.accept(tk.OPEN):
            shared = self._standard.shared_enumerations.get(position)
            while shared is not None and not parser.accept(tk.CLOSE):
                scanner.advance()
            return shared or self._enumeration()
        if parser.accept(tk.ARRAY):
            return self._array(packing == BITS)
        if parser.accept(tk.STRING):
            return self._string()
        if parser.accept(tk.SET):
            parser.expect(tk.OF)
            element = self.denoter("")
            if not element.is_ordinal() or element.low < 0 or element.high > 255:
                message = f"a set's members are ordinals from 0 to 255, not {element.described()}"
                raise parser.error(position, message)
            return ty.set_of(element, scanner.directives.set_packing)
        if parser.accept(tk.FILE):
            if not parser.accept(tk.OF):
                return self._standard.file
            element = self.complete()
            if element.is_managed:
                raise parser.error(position, "a file cannot hold long strings or dynamic arrays")
            return self._standard.file_of(element)
        if token == tk.PROCEDURE or token == tk.FUNCTION:
            return self._procedural()
        if token in (tk.RECORD, tk.OBJECT, tk.CLASS, tk.INTERFACE):
            scanner.advance()
            if token == tk.CLASS and parser.accept(tk.OF):
                return self._reference(ty.CLASS_REFERENCE)
            return parser.structures.structure(token, name, packing, position)
        return self._subrange()

    def _subrange(self) -> Type:
        parser, position = self._parser, self._scanner.position
        low = parser.expressions.bound()
        parser.expect(tk.DOTS)
        high = parser.expressions.bound()
        base = low.type
        if not ty.are_related_ordinals(base, high.type) or not isinstance(base, Ordinal):
            raise parser.conversions.mismatch(high, base.described(), position)
        if low.value > high.value:
            raise parser.error(position, "this range is empty")
        size = ty.size_for_range(low.value, high.value)
        if base.kind == ty.ENUMERATION:
            size = max(size, self._scanner.directives.enum_size)
        subrange = Ordinal(base.kind, "", size, low.value, high.value)
        subrange.base = base.base
        return subrange

    def share_enumeration(self) -> None:
        """One inside a generic is declared once, beside it, for all its specialisations."""
        parser, position = self._parser, self._scanner.position
        parser.expect(tk.OPEN)
        self._standard.shared_enumerations[position] = self._enumeration()

    def _enumeration(self) -> Type:
        parser = self._parser
        members: list[tuple[str, int]] = []
        positions: list[int] = []
        draft = Ordinal(ty.INTEGER, "", 4, -(1 << 31), (1 << 31) - 1)
        scope = parser.structures.enter_outer_scope()
        is_scoped = parser.is_on(sw.SCOPED_ENUMS)
        while not members or parser.accept(tk.COMMA):
            positions.append(self._scanner.position)
            name = parser.identifier()
            number = members[-1][1] + 1 if members else 0
            if parser.accept(tk.EQUAL) or (
                not parser.is_on(sw.BORLAND) and parser.accept(tk.ASSIGN)
            ):
                number = parser.expressions.bound().value
            members.append((name, number))
            if not is_scoped:  # as a number, for the values of the later ones
                parser.declare(Alias(name, Constant(draft, number), positions[-1]))
        parser.expect(tk.CLOSE)
        numbers = [number for _, number in members]
        low, high = min(numbers), max(numbers)
        size = max(ty.size_for_range(low, high), self._scanner.directives.enum_size)
        enumeration = Ordinal(ty.ENUMERATION, "", size, low, high)
        enumeration.members = members
        if not is_scoped:
            for index, (name, number) in enumerate(members):
                constant = Alias(name, Constant(enumeration, number), positions[index])
                scope.symbols[name.lower()] = constant
        parser.scopes.pop()
        return enumeration

    def _array(self, is_bit_packed: bool) -> Type:
        parser, position = self._parser, self._scanner.position
        indexes: list[Type] = []
        if parser.accept(tk.OPEN_BRACKET):
            while not indexes or parser.accept(tk.COMMA):
                indexes.append(self.denoter(""))
                if not indexes[-1].is_ordinal():
                    found = indexes[-1].described()
                    raise parser.error(position, f"an array's index is an ordinal, not {found}")
                if not parser.is_on(sw.DELPHI):
                    check_no_gaps(parser, indexes[-1], "index an array", position)
            parser.expect(tk.CLOSE_BRACKET)
        parser.expect(tk.OF)
        if not indexes:
            return ty.reference_to(ty.DYNAMIC_ARRAY, self.denoter(""))
        array = self.complete()
        for index in reversed(indexes):
            if is_bit_packed:
                array = packed_array(array, index)
            else:
                array = ty.array_of(array, index, index.low, index.high)
            if array.size > limits.LARGEST_TYPE:
                raise parser.error(position, "this array is too large")
        return array

    def _string(self) -> Type:
        parser, position = self._parser, self._scanner.position
        if not parser.accept(tk.OPEN_BRACKET):
            return parser.strings.usual_type()
        capacity = parser.expressions.bound().value
        parser.expect(tk.CLOSE_BRACKET)
        if not 1 <= capacity <= 255:
            raise parser.error(position, "a short string holds from 1 to 255 characters")
        return ty.short_string(self._standard.char, capacity)

    def _reference(self, kind: int) -> Container:
        scanner = self._scanner
        is_qualified = scanner.next_is((b".", b"<")) or scanner.key == "specialize"
        if self.forward is None or scanner.kind != tk.IDENTIFIER or is_qualified:
            return ty.reference_to(kind, self.named())
        known = self._find(scanner.key)
        if known is not None and known.owner is not None:
            if self._parser.structure is not self.section_owner:  # the section's end cannot see it
                return ty.reference_to(kind, self.named())
        reference = ty.reference_to(kind, NO_TYPE if known is None else known.type)
        self.forward.append((reference, scanner.word.text, scanner.position))
        scanner.advance()
        return reference

    def resolve_forward(self) -> None:
        for reference, name, position in self.forward or []:
            symbol = self._find(name.lower())
            if isinstance(symbol, TypeName):
                reference.element = symbol.type
                if reference.kind == ty.CLASS_REFERENCE and symbol.type.kind != ty.CLASS:
                    raise self._parser.error(position, f"'{name}' is not a class")
            else:
                is_known = self._parser.find(name.lower()) is not None
                problem = "is not supported here" if is_known else "is not declared"
                raise self._parser.error(position, f"the type '{name}' {problem}")

    def _procedural(self) -> Type:
        parser, scanner = self._parser, self._scanner
        is_function = scanner.kind == tk.FUNCTION
        scanner.advance()
        parameters, result = parser.headings.parameters_and_result(is_function)
        context = ty.PLAIN
        if parser.accept(tk.OF):
            parser.expect(tk.OBJECT)
            context = ty.OF_OBJECT
        elif parser.accept(tk.IS) or parser.accept_word("is"):
            parser.identifier()
            context = ty.NESTED
        signature = Signature(parameters, result, context)
        signature.follows_c = parser.is_on(sw.C_CALLS) and context == ty.PLAIN
        parser.headings.conventions(signature)
        return signature

    def parameter_type(self, mode: int) -> Type:
        parser, standard = self._parser, self._standard
        if parser.accept(tk.PACKED) or self._scanner.kind == tk.ARRAY:
            parser.expect(tk.ARRAY)
            parser.expect(tk.OF)
            element = standard.declared("tvarrec").type if parser.accept(tk.CONST) else self.named()
            return Container(ty.OPEN_ARRAY, element, 0, element.alignment, BLOCK)
        type_ = self.named()
        if mode < ty.VAR:
            return standard.shortstring if type_ is standard.openstring else type_
        is_open = type_ is standard.shortstring and parser.is_on(sw.OPEN_STRINGS)
        return standard.openstring if is_open else type_

    def _is_settled(self, reference: Type) -> bool:
        return all([each[0] is not reference for each in self.forward or []])

    def distinct(self, original: Type, name: str, position: int) -> Type:
        """For `type T = type U`."""
        if isinstance(original, Structure) and original.kind == ty.CLASS and original.is_complete:
            if original.name != name and self._parser.body is self._parser.main:
                return self._parser.structures.descendant(name, original, position)
        copy = original
        if isinstance(original, Ordinal):
            copy = Ordinal(original.kind, "", original.size, original.low, original.high)
            copy.base = original.base
        elif original.kind == ty.REAL:
            copy = Type(ty.REAL, "", original.size, original.alignment, original.scalar)
            copy.scale, copy.low, copy.high = original.scale, original.low, original.high
        elif isinstance(original, Signature):
            copy = Signature(original.parameters, original.result, original.context)
            copy.follows_c, copy.is_variadic = original.follows_c, original.is_variadic
        elif original.kind in (ty.LONG_STRING, ty.POINTER) and self._is_settled(original):
            copy = ty.reference_to(original.kind, ty.element_of(original))
        elif isinstance(original, Structure) and original.is_variant():
            copy = variants.renamed(original)
        copy.original = original.original
        return copy
