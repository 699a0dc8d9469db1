"""Structure, union and enumeration specifiers (C17 6.7.2.1 to 6.7.2.3)."""

from __future__ import annotations

from coachwhip.codegen.folding import signed_word
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.attributes import Attributes, has
from coachwhip.frontend.c.declarators import MEMBER, Declarator
from coachwhip.frontend.c.layout import lay_out
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.scopes import ENUMERATOR, Binding, Tag
from coachwhip.frontend.c.specifiers import Specifiers
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import (
    ARRAY,
    ATOMIC,
    BOOL,
    CONST,
    FUNCTION,
    INCOMPLETE,
    INT_RANK,
    INTEGER,
    RECORD,
    CType,
    Member,
    qualified,
    tag_of,
)
from coachwhip.platform.scalars import BLOCK, U32
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


@final
class Tags:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._scopes: Final = parser.scopes
        self._types: Final = parser.types

    def specifier(self, is_bare: bool) -> CType:
        """With `is_bare`, no other specifier came first, so `struct s;` declares a new type."""
        parser, cursor = self._parser, self._cursor
        keyword = cursor.kind
        cursor.advance()
        attributes = parser.attributes.parse(None)
        position = cursor.position()
        name = cursor.identifier() if cursor.kind == tk.IDENTIFIER else None
        fixed = self._fixed_underlying_type() if keyword == tk.ENUM else None
        has_body = cursor.kind == tk.LEFT_BRACE
        if name is None and not has_body:
            raise cursor.expected("'{'")
        declares = has_body or (is_bare and cursor.kind == tk.SEMICOLON)
        tag = self._find(keyword, name, declares, position)
        if fixed is not None and not declares:
            raise cursor.error("an underlying type needs enumerators, or a declaration of its own")
        if tag.underlying is not None and (fixed is not None or (has_body and not tag.is_defined)):
            if not tag.has_fixed_type or tag.underlying is not fixed:
                raise parser.error(position, f"{quoted(tag.type)} has another underlying type")
        if fixed is not None:
            tag.has_fixed_type = True
            _complete_enumeration(tag, fixed)
        if not has_body:
            return tag.type
        if tag.is_defined:
            message = f"redefinition of {quoted(tag.type)}"
            raise parser.diagnostics.error(position, message, tag.position, "first defined here")
        tag.is_defined = True
        tag.position = position
        cursor.advance()
        if keyword == tk.ENUM:
            self._enumerator_list(tag, attributes)
            if parser.debugging is not None:
                parser.debugging.enumeration(tag)
        else:
            self._member_list(tag, attributes)
        return tag.type

    def _find(self, keyword: i64, name: Name | None, declares: bool, position: i64) -> Tag:
        tag = None if name is None else name.tag
        if name is not None and tag is not None and not self._comes_later(tag, position):
            if not declares or tag.depth == self._scopes.depth:
                if tag.keyword != keyword:
                    message = f"'{name.text()}' defined as wrong kind of tag"
                    raise self._parser.error(position, message)
                return tag
        if keyword == tk.ENUM:
            type_ = CType(INTEGER, U32, INCOMPLETE, None, None)
            type_.rank = INT_RANK
        else:
            type_ = CType(RECORD, BLOCK, INCOMPLETE, None, None)
        tag = type_.tag = Tag(keyword, name, type_, position)
        self._scopes.declare_tag(tag)
        return tag

    def _comes_later(self, tag: Tag, position: i64) -> bool:
        if tag.depth or not self._parser.functions.is_out_of_order():
            return False
        sources = self._parser.diagnostics.sources
        return sources.reading_order(tag.first_position) > sources.reading_order(position)

    def _trailing_attributes(self, leading: Attributes | None) -> Attributes | None:
        self._cursor.expect(tk.RIGHT_BRACE)
        if self._cursor.kind != tk.ATTRIBUTE:
            return leading
        return self._parser.attributes.parse(leading)

    # Structures and unions

    def _member_list(self, tag: Tag, attributes: Attributes | None) -> None:
        parser, cursor = self._parser, self._cursor
        while cursor.kind != tk.RIGHT_BRACE:
            if cursor.kind == tk.PRAGMA:
                parser.pragmas.obey()
            elif cursor.kind == tk.STATIC_ASSERT:
                parser.declarations.static_assertion()
            elif not cursor.accept(tk.SEMICOLON) and not cursor.accept(tk.EXTENSION):
                self._member_declaration(tag)
        attributes = self._trailing_attributes(attributes)
        self._check_members(tag)
        alignment = 0 if attributes is None else attributes.alignment
        lay_out(tag, has(attributes, "packed"), alignment, parser.pragmas.packing, parser.platform)
        tag.is_transparent = has(attributes, "transparent_union") and tag.keyword == tk.UNION
        for index, member in enumerate(tag.members):
            member.index = index
            if member.name is not None:
                self._index(tag, member)
            elif member.width < 0:
                for inner in tag_of(member.type).by_name.values():
                    self._index(tag, _seen_from_outside(inner, member))

    def _member_declaration(self, tag: Tag) -> None:
        parser, cursor = self._parser, self._cursor
        start = cursor.at
        specifiers = parser.specifiers.parse()
        if cursor.at == start:
            raise cursor.expected("a member's type")
        parser.declarators.reject_storage_class(specifiers, "a member")
        type_ = specifiers.type
        if cursor.kind == tk.SEMICOLON:
            is_written_out = cursor.kind_at(cursor.at - 1) != tk.IDENTIFIER
            if type_.kind == RECORD and tag_of(type_).name is None and is_written_out:
                declarator = Declarator(type_, specifiers.position, None)  # gcc ignores attributes
                tag.members.append(self._member(specifiers, declarator))
            elif type_.tag is None or type_.kind == RECORD:
                parser.warn(specifiers.position, "", "declaration does not declare anything")
        else:
            while True:
                declarator = parser.declarators.parse(specifiers, MEMBER)
                tag.members.append(self._member(specifiers, declarator))
                if not cursor.accept(tk.COMMA):
                    break
        if cursor.kind != tk.RIGHT_BRACE:
            cursor.expect(tk.SEMICOLON)

    def _member(self, specifiers: Specifiers, declarator: Declarator) -> Member:
        parser = self._parser
        width: i64 = -1
        if self._cursor.accept(tk.COLON):
            width = self._bit_field_width(specifiers, declarator)
            parser.declarators.trailing_attributes(declarator)
        member = Member(declarator.name, declarator.type, declarator.position)
        member.width = width
        member.written_as = specifiers.typedef
        if specifiers.alignment > 0 or declarator.attributes is not None:
            member.alignment = parser.declarators.asked_alignment(specifiers, declarator)
            member.is_packed = has(declarator.attributes, "packed")
        return member

    def _bit_field_width(self, specifiers: Specifiers, declarator: Declarator) -> i64:
        type_ = declarator.type
        width = self._parser.constants.size("bit-field width")
        if not type_.is_integer() or type_.qualifiers & ATOMIC or not type_.is_complete():
            problem = f"has invalid type {quoted(type_)}"
        elif specifiers.alignment >= 0:
            problem = "cannot be given an alignment"
        elif width < 0:
            problem = "has negative width"
        elif width == 0 and declarator.name is not None:
            problem = "has zero width"
        elif width > (1 if type_.kind == BOOL else type_.size * 8):
            problem = "is wider than its type"
        elif type_.size > 8:
            problem = "has a 128-bit type, which is not supported"
        else:
            return width
        raise self._parser.error(declarator.position, f"bit-field {declarator.label()} {problem}")

    def _check_members(self, tag: Tag) -> None:
        total: i64 = 0
        has_named = False
        for member in tag.members:
            type_ = member.type
            problem = ""
            if type_.is_variably_modified:
                problem = "has a variably modified type, which is not supported"
            elif type_.size == INCOMPLETE:
                problem = _incomplete_member(tag, member, has_named)
            elif type_.kind == ARRAY and tag.keyword == tk.STRUCT:
                member.is_enclosed_array = type_.size > 0 and member is not tag.members[-1]
            total += type_.size
            tag.type.depth = max(tag.type.depth, type_.plain.depth + 1)
            if total > self._parser.platform.largest_object and tag.keyword == tk.STRUCT:
                problem = "makes its structure too large"
            if problem:
                label = "<anonymous>" if member.name is None else member.name.text()
                raise self._parser.error(member.position, f"member '{label}' {problem}")
            has_named = has_named or member.name is not None or member.width < 0
            element = type_.element()
            if element.qualifiers & CONST or (
                element.tag is not None and element.tag.has_const_member
            ):
                tag.has_const_member = True

    def _index(self, tag: Tag, member: Member) -> None:
        name = member.name
        assert name is not None
        if tag.by_name.setdefault(name, member) is not member:
            raise self._parser.error(member.position, f"duplicate member '{name.text()}'")

    # Enumerations

    def _fixed_underlying_type(self) -> CType | None:
        parser, cursor = self._parser, self._cursor
        if cursor.kind != tk.COLON:
            return None
        if not parser.specifiers.starts_type(cursor.token_at(cursor.at + 1)):
            return None
        cursor.advance()
        specifiers = parser.specifiers.parse()
        type_ = specifiers.type.plain
        if not type_.is_integer() or type_.tag is not None or type_.size > 8:
            raise parser.error(specifiers.position, f"invalid underlying type {quoted(type_)}")
        if type_.kind == BOOL:
            raise parser.error(specifiers.position, "an enumeration of 'bool' is not supported")
        return type_

    def _enumerator_list(self, tag: Tag, attributes: Attributes | None) -> None:
        cursor = self._cursor
        values: list[int] = []
        while not values or cursor.kind != tk.RIGHT_BRACE:
            values.append(self._enumerator(tag, values[-1] + 1 if values else 0))
            if not cursor.accept(tk.COMMA):
                break
        attributes = self._trailing_attributes(attributes)
        if tag.underlying is not None:
            return
        type_ = self._narrowest_type(min(values), max(values), has(attributes, "packed"))
        if attributes is not None:
            type_ = self._parser.attributes.retyped(type_, attributes)
        _complete_enumeration(tag, type_)
        for enumerator in tag.enumerators:
            if enumerator.type is not self._types.integer:
                enumerator.type = tag.type

    def _enumerator(self, tag: Tag, value: int) -> int:
        parser, cursor = self._parser, self._cursor
        position = cursor.position()
        name = cursor.identifier()
        parser.attributes.parse(None)
        if cursor.accept(tk.ASSIGN):
            value = parser.constants.integer(f"enumerator value for '{name.text()}'")
        elif tag.enumerators and not tag.enumerators[-1].type.holds(value):
            if parser.dialect.year < 2023:
                raise parser.error(position, "overflow in enumeration values")
        type_ = self._types.integer
        if tag.underlying is not None:
            type_ = tag.type
        elif not type_.holds(value):
            type_ = self._narrowest_type(value, value, False)
        if not type_.holds(value):
            raise parser.error(position, "enumerator value is outside the range of its type")
        binding = Binding(ENUMERATOR, name, type_, position)
        binding.number = signed_word(value)
        parser.declarations.declare_once(binding)
        tag.enumerators.append(binding)
        return value

    def _narrowest_type(self, least: int, most: int, is_packed: bool) -> CType:
        size: i64 = 1 if is_packed else 4
        while True:
            type_ = self._types.integer_of_size(size, least < 0)
            if size == 8 or (type_.holds(least) and type_.holds(most)):
                return type_
            size *= 2


def _complete_enumeration(tag: Tag, underlying: CType) -> None:
    tag.underlying = underlying
    tag.type.complete(underlying.size, underlying.alignment, underlying.scalar, underlying.rank)


def _incomplete_member(tag: Tag, member: Member, follows_named: bool) -> str:
    """What is wrong with it, unless it is a proper flexible array (C17 6.7.2.1p3)."""
    if member.type.kind == FUNCTION:
        return "is declared as a function"
    if member.type.kind != ARRAY:
        return f"has incomplete type {quoted(member.type)}"
    if tag.keyword == tk.UNION:
        return "is a flexible array in a union"
    if member is not tag.members[-1]:
        return "is a flexible array that is not at the end of its structure"
    return "" if follows_named else "is a flexible array in a structure with no other named member"


def _seen_from_outside(inner: Member, anonymous: Member) -> Member:
    member = Member(inner.name, qualified(inner.type, anonymous.type.qualifiers), inner.position)
    member.index = anonymous.index
    member.offset = anonymous.offset + inner.offset
    member.first_bit = inner.first_bit
    member.width = inner.width
    member.alignment = inner.alignment
    return member
