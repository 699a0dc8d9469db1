"""The grammar of expressions."""

from __future__ import annotations

from coachwhip.codegen import reals
from coachwhip.frontend.pascal import limits
from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.model import types as ty
from coachwhip.frontend.pascal.model.building import after, retyped, variable_under
from coachwhip.frontend.pascal.model.tree import (
    Brackets,
    Constant,
    Expression,
    RealConstant,
    RoutineUse,
    StringConstant,
    TypeUse,
    VariableUse,
)
from coachwhip.frontend.pascal.model.types import Type
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.values.strings import constant_text
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from coachwhip.frontend.pascal.parser import Parser

_RELATIONAL: Final = 1
_ADDING: Final = 2
_MULTIPLYING: Final = 3
_RAISING: Final = 4
_LONGEST_CHAIN: Final = 200  # of operators in one tree; a longer one goes through a temporary


def _precedence(token: int) -> int:
    if token < tk.EQUAL:
        return _RAISING if token == tk.POWER else 0
    if token <= tk.IN:
        return _RELATIONAL
    if token <= tk.XOR:
        return _ADDING
    return _MULTIPLYING if token <= tk.IS else 0


@final
class Expressions:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._scanner: Final = parser.scanner
        self._standard: Final = parser.standard
        self._conversions: Final = parser.conversions
        self._height = 0  # of the tallest operand so far of the factor or chain that is being read

    def expression(self) -> Expression:
        """It may be a type, a routine or a list in brackets, whose meaning its use decides."""
        return self._operation(_RELATIONAL)

    def value(self) -> Expression:
        position = self._scanner.position
        return self._conversions.operand(self.expression(), position)

    def value_of(self, type_: Type) -> Expression:
        position = self._scanner.position
        return self._conversions.convert(self.expression(), type_, position)

    def condition(self) -> Expression:
        """After an error in one, the statement around it is still worth reading."""
        try:
            return self.value_of(self._standard.boolean)
        except CompileError:
            self._parser.skip_to((tk.THEN, tk.DO, tk.SEMICOLON, tk.END))
            return self._parser.build.truth(True)

    def bound(self) -> Constant:
        """An ordinal constant with no relational operator, since `=` may follow it."""
        position = self._scanner.position
        outer, self._parser.wants_constant = self._parser.wants_constant, True
        node = self._conversions.ordinal(self._operation(_ADDING), position)
        self._parser.wants_constant = outer
        if not isinstance(node, Constant):
            raise self._parser.error(position, "expected a constant")
        return node

    def text(self) -> bytes:
        position = self._scanner.position
        text = constant_text(self.value())
        if text is None:
            raise self._parser.error(position, "expected a constant string")
        return text

    def arguments(self) -> list[Expression]:
        """A list in parentheses, if there is one."""
        parser = self._parser
        arguments: list[Expression] = []
        if parser.accept(tk.OPEN) and not parser.accept(tk.CLOSE):
            while not arguments or parser.accept(tk.COMMA):
                arguments.append(self.expression())
            parser.expect(tk.CLOSE)
        return arguments

    def _operation(self, weakest: int) -> Expression:
        parser, scanner = self._parser, self._scanner
        tallest, self._height = self._height, 0
        left = self.factor()
        steps: list[Expression] | None = None
        length = 0
        while (precedence := _precedence(scanner.kind)) >= weakest:
            token, position = scanner.kind, scanner.position
            if length == _LONGEST_CHAIN:
                steps = steps or []
                partial = parser.build.temporary(left.type)
                steps.append(parser.assignments.store(partial, left, position))
                tallest, self._height = max(tallest, self._height), 0
                left, length = partial, 0
            scanner.advance()
            left = parser.operators.binary(token, left, self._operation(precedence + 1), position)
            if isinstance(left, StringConstant):
                if len(left.value) > limits.LONGEST_STRING:
                    raise parser.error(position, "a constant string may take at most 128 MB")
            elif not isinstance(left, (Constant, RealConstant)):
                length += 1
                self.grow()
        self._height = max(tallest, self._height)
        return left if steps is None else after(steps, left)

    def grow(self) -> None:
        """Count a level of the tree that was made by a loop; lowering walks it by recursion."""
        self._height += 1
        self._parser.check_depth(self._parser.depth + self._height)

    def factor(self) -> Expression:
        parser = self._parser
        tallest, self._height = self._height, 0
        parser.descend()
        node = self._factor()
        parser.depth -= 1
        self._height = max(tallest, self._height)
        return node

    def _factor(self) -> Expression:
        parser, scanner = self._parser, self._scanner
        token, position = scanner.kind, scanner.position
        node: Expression
        if token == tk.IDENTIFIER:
            return parser.designators.designator()
        if token == tk.INTEGER:
            node = parser.build.integer(scanner.integer)
        elif token == tk.REAL:
            node = self._real()
        elif token == tk.TEXT or token == tk.CARET:
            if token == tk.CARET:
                scanner.scan_string(scanner.offset - 1)
            if scanner.is_wide:
                node = parser.wide_strings.literal(scanner.string)
            else:
                node = parser.strings.literal(scanner.string)
        elif token == tk.NIL:
            node = parser.build.nil()
        elif token == tk.STRING:
            node = TypeUse(parser.strings.usual_type())
        elif token == tk.FILE:
            node = TypeUse(self._standard.file)
        elif parser.accept(tk.OPEN):
            node = self.expression()
            if scanner.kind != tk.CLOSE:
                raise parser.expected("')'")
        elif parser.accept(tk.OPEN_BRACKET):
            return self._brackets(position)
        elif parser.accept(tk.AT):
            return self.address(self._address_operand(), position)
        elif token == tk.NOT or token == tk.MINUS or token == tk.PLUS:
            scanner.advance()
            if token == tk.MINUS and scanner.kind == tk.INTEGER and self._is_selected():
                node = parser.operators.unary(
                    token, parser.build.integer(scanner.integer), position
                )
                scanner.advance()
                return parser.designators.selectors(node, position)
            return parser.operators.unary(token, self._operation(_RAISING), position)
        else:
            raise parser.expected("an expression")
        scanner.advance()
        return parser.designators.selectors(node, position)

    def _is_selected(self) -> bool:
        """In `-5.ToString` the sign is a part of the number."""
        return self._scanner.next_is((b".",)) and not self._scanner.next_is((b"..", b".)"))

    def _real(self) -> Expression:
        """It is a `Single` if that loses nothing, and otherwise an `Extended`."""
        scanner, standard = self._scanner, self._standard
        exact = reals.scaled(False, scanner.integer, 10, scanner.exponent)
        type_ = standard.single if scanner.directives.least_real_size == 4 else standard.double
        format_ = reals.FORMATS[type_.scalar]
        if reals.order(format_.decode(format_.encode(exact)), exact) != 0:
            type_ = standard.extended
        return self._parser.build.real(type_, exact)

    def _brackets(self, position: int) -> Expression:
        parser = self._parser
        items: list[tuple[Expression, Expression | None]] = []
        if self._scanner.kind != tk.CLOSE_BRACKET:
            while not items or parser.accept(tk.COMMA):
                first = self.expression()
                items.append((first, self.expression() if parser.accept(tk.DOTS) else None))
        parser.expect(tk.CLOSE_BRACKET)
        return Brackets(items, position)

    def _address_operand(self) -> Expression:
        designators = self._parser.designators
        designators.wants_routine = self._scanner.kind == tk.IDENTIFIER
        outer, designators.is_unevaluated = designators.is_unevaluated, True
        operand = self.factor()
        designators.is_unevaluated = outer
        return operand

    def address(self, operand: Expression, position: int) -> Expression:
        """`@operand`. In Borland's modes that of a procedural variable is the address in it."""
        parser, pointer = self._parser, self._standard.pointer
        if isinstance(operand, RoutineUse):
            operand.is_address = True
            return operand
        type_ = operand.type
        if type_.kind == ty.PROCEDURAL and parser.is_on(sw.BARE_PROCEDURES):
            if type_.scalar == BLOCK:
                return parser.build.part(pointer, operand, 0)
            return retyped(operand, pointer)
        if isinstance(operand, StringConstant) and type_.kind == ty.LONG_STRING:
            variable = parser.declarations.static("text", type_, 0)  # for a resource string
            variable.initial = operand
            return parser.build.address(VariableUse(variable))
        if isinstance(operand, StringConstant):
            return StringConstant(pointer, operand.value)
        if isinstance(operand, Constant) and operand.place is not None:
            operand = operand.place
        address = parser.build.address(parser.assignments.place(operand, position))
        whole = variable_under(operand)
        if whole is not None and whole.type.has_operators:
            whole.has_address = True
        if parser.is_on(sw.TYPED_ADDRESSES):
            return retyped(address, self._standard.pointer_to(type_))
        return address
