"""The grammar of expressions (C17 6.5). Operands are evaluated from left to right."""

from __future__ import annotations

from coachwhip.codegen.values import BIT_FIELD, MEMORY, PLACE
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c import variable_arrays
from coachwhip.frontend.c.scopes import Binding
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import (
    ARRAY,
    CONST,
    FUNCTION,
    POINTER,
    RECORD,
    VARIABLE,
    VECTOR,
    VOID,
    VOLATILE,
    CType,
    Member,
    qualified,
    tag_of,
)
from coachwhip.platform.scalars import I32
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64, vec
from coachwhip.support.suggestions import did_you_mean

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

# By token, from STAR to OR_OR
_PRECEDENCES: Final = vec[i64]([10, 10, 10, 9, 9, 8, 8, 5, 4, 3, 7, 7, 7, 7, 6, 6, 2, 1])


@final
class Expressions:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._types: Final = parser.types
        self._constants: Final = parser.constants
        self._conversions: Final = parser.conversions
        self._operators: Final = parser.operators
        self._assignments: Final = parser.assignments
        self._choices: Final = parser.choices
        self._primaries: Final = parser.primaries
        self._stack: Final = parser.generator.stack
        self._places: Final = parser.generator.places
        self.last_address_operator: i64 = -1  # a token's index
        self.last_member: Member | None = None

    def expression(self) -> CType:
        type_ = self.assignment()
        while self._cursor.accept(tk.COMMA):
            self._conversions.value(type_)
            self._stack.drop()
            self._constants.effects += 1
            type_ = self.assignment_value()
        return type_

    def expression_value(self) -> CType:
        return self._conversions.value(self.expression())

    def assignment_value(self) -> CType:
        return self._conversions.value(self.assignment())

    def assignment(self) -> CType:
        type_ = self.cast()
        kind = self._cursor.kind
        if tk.STAR <= kind <= tk.QUESTION:
            type_ = self._operators_after(type_)
            kind = self._cursor.kind
        if tk.ASSIGN <= kind <= tk.PIPE_ASSIGN:
            return self._assign(kind, type_)
        return type_

    def _assign(self, kind: i64, target: CType) -> CType:
        cursor = self._cursor
        position = cursor.position()
        self._assignments.check_modifiable(target, "assignment", position)
        cursor.descend()
        cursor.advance()
        source = self.assignment_value()
        cursor.ascend()
        if kind == tk.ASSIGN:
            return self._assignments.simple(target, source, position)
        return self._assignments.compound(kind - tk.STAR_ASSIGN + tk.STAR, target, source, position)

    def conditional(self) -> CType:
        type_ = self.cast()
        return (
            self._operators_after(type_) if tk.STAR <= self._cursor.kind <= tk.QUESTION else type_
        )

    def _operators_after(self, first: CType) -> CType:
        type_ = self._binary(self._conversions.value(first), 0)
        return self._choices.conditional(type_) if self._cursor.kind == tk.QUESTION else type_

    def operand(self, precedence: i64) -> CType:
        """Parse a value, as far as its operators bind more tightly than `precedence`."""
        type_ = self._conversions.value(self.cast())
        if tk.STAR <= self._cursor.kind <= tk.OR_OR:
            return self._binary(type_, precedence)
        return type_

    def _binary(self, left: CType, outer: i64) -> CType:
        cursor = self._cursor
        while tk.STAR <= cursor.kind <= tk.OR_OR:
            operator = cursor.kind
            precedence = _PRECEDENCES[operator - tk.STAR]
            if precedence <= outer:
                break
            position = cursor.position()
            cursor.advance()
            if operator >= tk.AND_AND:
                left = self._choices.logical(left, operator == tk.OR_OR, precedence, position)
            else:
                left = self._operators.binary(operator, left, self.operand(precedence), position)
        return left

    def cast(self) -> CType:
        """A cast expression, and so any unary, postfix or primary one."""
        cursor = self._cursor
        kind = cursor.kind
        if kind == tk.IDENTIFIER:
            type_ = self._primaries.identifier()
        elif kind == tk.SMALL_INTEGER:
            self._stack.push_constant(I32, tk.name_number(cursor.token))
            cursor.advance()
            type_ = self._types.integer
        else:
            cursor.descend()
            type_ = self._parenthesised() if kind == tk.LEFT_PAREN else self._unary(kind)
            cursor.ascend()
        kind = cursor.kind
        if tk.LEFT_BRACKET <= kind <= tk.MINUS_MINUS or kind == tk.LEFT_PAREN:
            return self._postfix(type_)
        return type_

    def _parenthesised(self) -> CType:
        parser, cursor = self._parser, self._cursor
        position = cursor.position()
        cursor.advance()
        if cursor.kind >= tk.FIRST_SPECIFIER or parser.specifiers.starts_type(cursor.token):
            specifiers = parser.specifiers.parse()
            target = parser.declarators.operand_type(specifiers)
            if cursor.kind == tk.LEFT_BRACE:
                return parser.objects.compound_literal(target, specifiers)
            source = self._conversions.value(self.cast())
            target = target.plain
            if source is not target:
                self._conversions.cast(source, target, position)
            return target
        if cursor.kind == tk.LEFT_BRACE:
            type_ = parser.statements.statement_expression()
        else:
            type_ = self.expression()
        cursor.expect(tk.RIGHT_PAREN)
        return type_

    def _unary(self, kind: i64) -> CType:
        cursor = self._cursor
        if kind == tk.STRING:
            return self._primaries.string()
        if kind == tk.NUMBER or kind == tk.CHARACTER:
            return self._primaries.constant()
        if kind >= tk.FIRST_KEYWORD:
            return self._keyword_expression(kind)
        token = cursor.token
        position = cursor.position()
        if kind == tk.AMPERSAND:
            return self._address_of()
        if kind == tk.AND_AND:
            return self._parser.jumps.label_address()
        if kind == tk.PLUS_PLUS or kind == tk.MINUS_MINUS:
            cursor.advance()
            return self._assignments.step(token, self.cast(), False)
        if kind not in (tk.STAR, tk.BANG, tk.MINUS, tk.PLUS, tk.TILDE):
            before = cursor.kind_at(cursor.at - 1)
            is_in_block = before in (tk.SEMICOLON, tk.LEFT_BRACE, tk.RIGHT_BRACE)
            raise cursor.expected("'}'" if kind == tk.END and is_in_block else "an expression")
        cursor.advance()
        type_ = self._conversions.value(self.cast())
        if kind == tk.STAR:
            return self._dereference(type_, "unary '*'", position)
        if kind != tk.BANG:
            return self._operators.unary(kind, type_, position)
        self._conversions.test(type_, position)
        self._parser.generator.arithmetic.negate_test()
        return self._types.integer

    def _keyword_expression(self, kind: i64) -> CType:
        if kind == tk.SIZEOF or kind == tk.ALIGNOF:
            return self._size_or_alignment(kind == tk.SIZEOF)
        if kind == tk.EXTENSION:
            self._cursor.advance()
            return self.cast()
        if kind == tk.GENERIC:
            return self._primaries.generic_selection()
        if tk.TRUE <= kind <= tk.NULLPTR:
            return self._primaries.keyword_constant()
        if kind == tk.REAL or kind == tk.IMAG:
            from coachwhip.frontend.c import complex_numbers

            position = self._cursor.position()
            self._cursor.advance()
            return complex_numbers.part(self._parser, self.cast(), kind == tk.IMAG, position)
        raise self._cursor.expected("an expression")

    def _dereference(self, pointer: CType, operator: str, position: i64) -> CType:
        if pointer.kind != POINTER or pointer is self._types.null_pointer:
            message = f"invalid type argument of {operator} (have {quoted(pointer)})"
            raise self._parser.error(position, message)
        self._places.dereference(pointer.base.scalar)
        return pointer.base

    def _address_of(self) -> CType:
        cursor = self._cursor
        position = cursor.position()
        start = self.last_address_operator = cursor.at
        cursor.advance()
        type_ = self.cast()
        top = self._stack.top
        named = self.sole_name(start + 1)
        if not top.flags & PLACE:
            message = "lvalue required as operand of unary '&'"
        elif top.flags & BIT_FIELD:
            message = "cannot take the address of a bit-field"
        elif (
            top.kind != MEMORY
            or (named is not None and named.is_register)
            or self._conversions.is_register_storage()
        ):
            message = "address of a register variable requested"
        else:
            if named is not None and self._parser.declarators.prototype_depth:
                named.is_addressed_early = True
            self._places.take_address()
            return self._types.pointer_to(type_)
        raise self._parser.error(position, message)

    def sole_name(self, start: i64) -> Binding | None:
        """The object that the expression from `start` on names, or selects members of by `.`."""
        cursor = self._cursor
        while cursor.kind_at(start) == tk.LEFT_PAREN:
            start += 1
        if cursor.kind_at(start) != tk.IDENTIFIER:
            return None
        for index in range(start + 1, cursor.at):
            if cursor.kind_at(index) not in (tk.RIGHT_PAREN, tk.DOT, tk.IDENTIFIER):
                return None
        return self._parser.names.name_of(cursor.token_at(start)).binding

    # sizeof and _Alignof (C17 6.5.3.4)

    def _size_or_alignment(self, is_size: bool) -> CType:
        parser, cursor = self._parser, self._cursor
        position = cursor.position()
        keyword = "sizeof" if is_size else "_Alignof"
        cursor.advance()
        start = cursor.at
        outer = self._constants.begin_unevaluated()
        type_ = self._measured_operand()
        if self._stack.top.flags & BIT_FIELD:
            raise parser.error(position, f"'{keyword}' applied to a bit-field")
        if not type_.is_complete() and type_.kind != VOID and type_.kind != FUNCTION:
            raise parser.error(position, f"'{keyword}' applied to incomplete type {quoted(type_)}")
        is_place = self._stack.top.flags & PLACE != 0
        self._constants.end_unevaluated(outer)
        if not is_size:
            alignment = self._alignment(type_, start) if is_place else type_.alignment
            self._stack.push_constant(self._types.size.scalar, alignment)
            return self._types.size
        if type_.size == VARIABLE and parser.generator.reach.is_live:
            cursor.seek(start)
            type_ = self._measured_operand()
            self._stack.drop()
        variable_arrays.push_size(parser, type_)
        return self._types.size

    def _measured_operand(self) -> CType:
        """Parse a type or an expression. Either way, one slot is pushed."""
        parser, cursor = self._parser, self._cursor
        if cursor.kind != tk.LEFT_PAREN:
            return self.cast()
        is_specifier = cursor.peek() >= tk.FIRST_SPECIFIER
        if not is_specifier and not parser.specifiers.starts_type(cursor.token_at(cursor.at + 1)):
            return self.cast()
        cursor.advance()
        specifiers = parser.specifiers.parse()
        cursor.descend()
        type_ = parser.declarators.operand_type(specifiers)
        cursor.ascend()
        if cursor.kind == tk.LEFT_BRACE:
            return self._postfix(parser.objects.compound_literal(type_, specifiers))
        self._stack.push_void()
        return type_

    def _alignment(self, type_: CType, start: i64) -> i64:
        """For GNU's `__alignof__` of a variable or member, its declaration counts."""
        cursor = self._cursor
        last = cursor.at - 1
        while cursor.kind_at(last) == tk.RIGHT_PAREN:
            last -= 1
        member = self.last_member
        if cursor.kind_at(last - 1) in (tk.DOT, tk.ARROW) and member is not None:
            is_whole = member.type.element().plain is type_.element().plain
            return member.alignment if is_whole else type_.alignment
        named = self.sole_name(start)
        if named is None or named.attributes is None:
            return type_.alignment
        return max(named.attributes.alignment, type_.alignment)

    # Postfix operators (C17 6.5.2)

    def _postfix(self, type_: CType) -> CType:
        cursor = self._cursor
        while True:
            kind = cursor.kind
            if kind == tk.ARROW:
                pointer = self._conversions.value(type_)
                type_ = self._member(self._dereference(pointer, "'->'", cursor.position()))
            elif kind == tk.DOT:
                type_ = self._member(type_)
            elif kind == tk.LEFT_BRACKET:
                type_ = self._subscript(type_)
            elif kind == tk.LEFT_PAREN:
                type_ = self._parser.calls.call_pointer(self._conversions.value(type_))
            elif kind == tk.PLUS_PLUS or kind == tk.MINUS_MINUS:
                type_ = self._assignments.step(cursor.token, type_, True)
                cursor.advance()
            else:
                return type_

    def _subscript(self, base: CType) -> CType:
        cursor = self._cursor
        position = cursor.position()
        if base.kind == VECTOR:
            self._places.take_address()
            base = self._types.pointer_to(qualified(base.base, base.qualifiers))
        else:
            base = self._conversions.value(base)
        cursor.descend()
        cursor.advance()
        index = self.expression_value()
        cursor.expect(tk.RIGHT_BRACKET)
        cursor.ascend()
        if base.kind != POINTER and index.kind == POINTER:
            self._stack.swap()
            base, index = index, base
        if base.kind != POINTER or base.base.kind == FUNCTION:
            raise self._parser.error(position, "subscripted value is neither array nor pointer")
        if not index.is_integer():
            raise self._parser.error(position, "array subscript is not an integer")
        self._operators.offset(base, index, False, position)
        self._places.dereference(base.base.scalar)
        return base.base

    def _member(self, record: CType) -> CType:
        self._cursor.advance()
        member = self.last_member = self.named_member(record)
        type_ = member.type
        is_lvalue = self._stack.top.flags & PLACE != 0
        if record.qualifiers:
            type_ = qualified(type_, record.qualifiers & (CONST | VOLATILE))
        if member.width < 0:
            self._places.select(member.offset, type_.scalar)
        else:
            first_bit = member.offset * 8 + member.first_bit
            self._places.select_bits(first_bit, member.width, type_.scalar)
        return type_ if is_lvalue or type_.kind == ARRAY else self._conversions.value(type_)

    def named_member(self, record: CType) -> Member:
        """Parse the name of one of a type's members."""
        cursor = self._cursor
        if cursor.kind != tk.IDENTIFIER:
            raise cursor.expected("a member's name")
        name = cursor.name()
        member = tag_of(record).by_name.get(name) if record.kind == RECORD else None
        if member is not None:
            cursor.advance()
            return member
        if record.kind != RECORD:
            hint = "; did you mean to use '->'?" if record.kind == POINTER else ""
            message = f"{quoted(record)} is not a structure or union{hint}"
            raise cursor.error(f"request for member '{name.text()}', but {message}")
        if not record.is_complete():
            raise cursor.error(f"invalid use of incomplete type {quoted(record)}")
        hint = did_you_mean(name.text(), [other.text() for other in tag_of(record).by_name])
        raise cursor.error(f"{quoted(record.plain)} has no member named '{name.text()}'{hint}")
