"""Declaration specifiers (C17 6.7.1 to 6.7.5)."""

from __future__ import annotations

from coachwhip.codegen.values import BIT_FIELD
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.attributes import Attributes, merged
from coachwhip.frontend.c.scopes import TYPEDEF, Binding
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import (
    ARRAY,
    ATOMIC,
    FUNCTION,
    POINTER,
    RESTRICT,
    CType,
    qualified,
    unqualified,
)
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64, mypyc_attr
from coachwhip.support.suggestions import did_you_mean

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

# The keywords that modify a basic type, as bits. Two `long`s add up to LONG_LONG.
_SHORT: Final = 1
_SIGNED: Final = 2
_UNSIGNED: Final = 4
_COMPLEX: Final = 8
_LONG: Final = 16
_LONG_LONG: Final = 32

_TWO_TYPES: Final = "two or more data types in declaration specifiers"


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Specifiers:
    def __init__(self, type_: CType, position: i64) -> None:
        self.type = type_
        self.position: Final = position
        self.has_type = False
        self.typedef: Binding | None = None
        self.is_inferred = False  # from the initializer
        self.storage: i64 = 0  # the keyword
        self.is_thread_local = False
        self.is_constexpr = False
        self.is_inline = False
        self.is_noreturn = False
        self.alignment: i64 = -1  # from `_Alignas`
        self.attributes: Attributes | None = None


@final
class SpecifierParser:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._names: Final = parser.names
        self._types: Final = parser.types

    def starts_type(self, token: i64) -> bool:
        kind = token & tk.KIND_MASK
        if kind != tk.IDENTIFIER:
            return kind >= tk.FIRST_TYPE_SPECIFIER
        binding = self._names.name_of(token).binding
        return binding is not None and binding.kind == TYPEDEF

    def parse(self) -> Specifiers:
        cursor = self._cursor
        found = Specifiers(self._types.integer, cursor.position())
        keyword: i64 = 0
        modifiers: i64 = 0
        qualifiers: i64 = 0
        while True:
            kind = cursor.kind
            if kind == tk.IDENTIFIER:
                if found.has_type or keyword or modifiers or not self._typedef_name(found):
                    break
            elif kind >= tk.VOID:
                modifier = _modifier(kind)
                if modifier:
                    modifiers = self._with_modifier(modifiers, modifier)
                elif kind == tk.UNSUPPORTED_TYPE:
                    raise cursor.error(f"the type '{cursor.name().text()}' is not supported")
                elif keyword:
                    raise cursor.error(_TWO_TYPES)
                else:
                    keyword = kind
                cursor.advance()
            elif tk.CONST <= kind <= tk.RESTRICT or (
                kind == tk.ATOMIC and cursor.peek() != tk.LEFT_PAREN
            ):
                qualifiers |= i64(1) << (kind - tk.CONST)
                cursor.advance()
            elif kind >= tk.ATOMIC:
                if found.has_type:
                    raise cursor.error(_TWO_TYPES)
                found.type = self._compound_specifier(kind, found)
                found.has_type = True
            elif not self._other_specifier(kind, found):
                break
        if keyword or modifiers:
            if found.has_type:
                raise self._parser.error(found.position, _TWO_TYPES)
            found.type = self._basic_type(keyword, modifiers, found.position)
            found.has_type = True
        elif not found.has_type:
            self._supply_missing_type(found)
        if found.attributes is not None:
            found.type = self._parser.attributes.retyped(found.type, found.attributes)
        if qualifiers:
            found.type = self.checked_qualified(found.type, qualifiers, found.position)
        return found

    def _typedef_name(self, found: Specifiers) -> bool:
        binding = self._cursor.name().binding
        if binding is None or binding.kind != TYPEDEF:
            return False
        binding.is_used = True
        found.type = binding.type
        found.typedef = binding
        found.has_type = True
        self._cursor.advance()
        return True

    def _with_modifier(self, modifiers: i64, modifier: i64) -> i64:
        if modifier == _LONG and modifiers & _LONG_LONG:
            raise self._cursor.error("'long long long' is too long")
        if modifier != _LONG and modifiers & modifier:
            raise self._cursor.error(f"duplicate '{self._cursor.name().text()}'")
        return modifiers + modifier

    def _compound_specifier(self, kind: i64, found: Specifiers) -> CType:
        cursor = self._cursor
        cursor.descend()
        if kind == tk.ATOMIC:
            type_ = self._atomic_specifier()
        elif kind >= tk.TYPEOF:
            type_ = self._typeof_specifier(kind)
        else:
            is_bare = cursor.position() == found.position
            type_ = self._parser.tags.specifier(is_bare)
        cursor.ascend()
        return type_

    def _other_specifier(self, kind: i64, found: Specifiers) -> bool:
        cursor = self._cursor
        if kind < tk.FIRST_SPECIFIER or kind == tk.ATTRIBUTE:
            attributes = self._parser.attributes
            if not attributes.are_next():
                return cursor.accept(tk.EXTENSION)
            is_of_type = kind == tk.LEFT_BRACKET and cursor.position() != found.position
            parsed = attributes.parse(None)
            if parsed is not None and is_of_type:
                parsed.type_alignment, parsed.alignment = parsed.alignment, 0
            found.attributes = merged(found.attributes, parsed)
            return True
        if kind == tk.ALIGNAS:
            cursor.descend()
            found.alignment = max(found.alignment, self._alignment_specifier())
            cursor.ascend()
            return True
        if kind <= tk.REGISTER:
            self._storage_class(kind, found)
        elif kind == tk.THREAD_LOCAL:
            if found.is_thread_local:
                raise cursor.error(f"duplicate '{cursor.name().text()}'")
            found.is_thread_local = True
        elif kind == tk.CONSTEXPR and found.is_constexpr:
            raise cursor.error("duplicate 'constexpr'")
        found.is_constexpr = found.is_constexpr or kind == tk.CONSTEXPR
        found.is_inline = found.is_inline or kind == tk.INLINE
        found.is_noreturn = found.is_noreturn or kind == tk.NORETURN
        found.is_inferred = found.is_inferred or kind == tk.AUTO_TYPE
        cursor.advance()
        return True

    def _storage_class(self, kind: i64, found: Specifiers) -> None:
        if not found.storage:
            found.storage = kind
        elif (
            self._parser.dialect.year >= 2023
            and kind != found.storage
            and tk.AUTO in (kind, found.storage)
        ):
            found.storage = found.storage if kind == tk.AUTO else kind
            found.is_inferred = True
        else:
            raise self._cursor.error("multiple storage classes in declaration specifiers")

    def _supply_missing_type(self, found: Specifiers) -> None:
        cursor = self._cursor
        if found.storage == tk.AUTO and self._parser.dialect.year >= 2023:
            found.storage = 0
            found.is_inferred = True
        elif cursor.kind == tk.IDENTIFIER and not found.is_inferred:
            following = cursor.peek()
            if following == tk.IDENTIFIER or following == tk.STAR:
                raise self.unknown_type()

    def unknown_type(self) -> CompileError:
        word = self._cursor.name().text()
        known = [
            name.text()
            for name in self._names.names
            if name.kind >= tk.FIRST_SPECIFIER
            or (name.binding is not None and name.binding.kind == TYPEDEF)
        ]
        return self._cursor.error(f"unknown type name '{word}'{did_you_mean(word, known)}")

    def _basic_type(self, keyword: i64, modifiers: i64, position: i64) -> CType:
        """C17 6.7.2p2"""
        types = self._types
        if modifiers & _COMPLEX:
            modifiers -= _COMPLEX
            if keyword == tk.VOID or keyword == tk.BOOL:
                raise self._parser.error(position, "invalid type for '_Complex'")
            keyword = keyword if keyword or modifiers else tk.DOUBLE
            return types.complex_of(self._basic_type(keyword, modifiers, position))
        sign = modifiers & (_SIGNED | _UNSIGNED)
        length = modifiers - sign
        is_signed = sign != _UNSIGNED
        if sign == _SIGNED | _UNSIGNED:
            raise self._parser.error(position, "both 'signed' and 'unsigned' in specifiers")
        if keyword == tk.INT or not keyword:
            if not length:
                return types.integer if is_signed else types.unsigned
            if length == _SHORT:
                return types.short if is_signed else types.unsigned_short
            if length == _LONG:
                return types.long if is_signed else types.unsigned_long
            if length == _LONG_LONG:
                return types.long_long if is_signed else types.unsigned_long_long
        elif keyword == tk.CHAR and not length:
            return types.integer_of_size(1, is_signed) if sign else types.char
        elif keyword == tk.INT128 and not length:
            return types.integer_of_size(16, is_signed)
        elif keyword == tk.DOUBLE and modifiers == _LONG:
            return types.long_double
        elif not modifiers:
            return self._unmodified_type(keyword)
        raise self._parser.error(position, "invalid combination of type specifiers")

    def _unmodified_type(self, keyword: i64) -> CType:
        types = self._types
        if keyword <= tk.BOOL:
            return types.void if keyword == tk.VOID else types.boolean
        if keyword <= tk.DOUBLE:
            return types.double if keyword == tk.DOUBLE else types.single
        sized = [types.float32, types.float64, types.float32x, types.float64x, types.float128]
        return sized[keyword - tk.FLOAT32]

    def checked_qualified(self, type_: CType, qualifiers: i64, position: i64) -> CType:
        """C17 6.7.3p2, p3"""
        if qualifiers & RESTRICT:
            pointer = type_.element()
            if pointer.kind != POINTER or pointer.base.kind == FUNCTION:
                raise self._parser.error(position, "invalid use of 'restrict'")
        if qualifiers & ATOMIC and type_.kind >= ARRAY:
            raise self._parser.error(position, f"{quoted(type_)} cannot be '_Atomic'")
        return qualified(type_, qualifiers)

    def _atomic_specifier(self) -> CType:
        position = self._cursor.position()
        self._cursor.advance()
        type_ = self._parser.declarators.parenthesised_type_name()
        if type_.qualifiers:
            raise self._parser.error(position, "'_Atomic' applied to a qualified type")
        return self.checked_qualified(type_, ATOMIC, position)

    def _typeof_specifier(self, kind: i64) -> CType:
        parser, cursor = self._parser, self._cursor
        cursor.advance()
        cursor.expect(tk.LEFT_PAREN)
        if self.starts_type(cursor.token):
            type_ = parser.declarators.type_name()
        else:
            start = cursor.at
            outer = parser.constants.begin_unevaluated()
            type_ = parser.expressions.expression()
            if parser.generator.stack.top.flags & BIT_FIELD:
                raise cursor.error("'typeof' applied to a bit-field")
            parser.constants.end_unevaluated(outer)
            if type_.is_variably_modified and parser.generator.reach.is_live:
                cursor.seek(start)
                type_ = parser.expressions.expression()
                parser.generator.stack.drop()
        cursor.expect(tk.RIGHT_PAREN)
        return type_ if kind == tk.TYPEOF else unqualified(type_)

    def _alignment_specifier(self) -> i64:
        parser, cursor = self._parser, self._cursor
        position = cursor.position()
        cursor.advance()
        cursor.expect(tk.LEFT_PAREN)
        if self.starts_type(cursor.token):
            type_ = parser.declarators.type_name()
            if not type_.is_complete():
                raise parser.error(position, f"'_Alignas' of incomplete type {quoted(type_)}")
            alignment = type_.alignment
        else:
            alignment = parser.constants.size("requested alignment")
        cursor.expect(tk.RIGHT_PAREN)
        return parser.attributes.checked_alignment(alignment, position)


def _modifier(kind: i64) -> i64:
    if kind == tk.UNSIGNED:
        return _UNSIGNED
    if kind == tk.LONG:
        return _LONG
    if kind == tk.SHORT:
        return _SHORT
    if kind == tk.SIGNED:
        return _SIGNED
    return _COMPLEX if kind == tk.COMPLEX else 0
