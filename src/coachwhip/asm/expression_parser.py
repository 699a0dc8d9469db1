"""Parses expressions, with GNU as's precedence, which is not C's."""

from __future__ import annotations

from coachwhip.arch.cursor import END, Cursor, StatementError, is_digit, is_name_character
from coachwhip.arch.syntax import Expression
from coachwhip.asm.expressions import DEEPEST, Number, Operation, Reference, arithmetic, depth_of
from coachwhip.asm.labels import Labels
from coachwhip.asm.literals import integer, read_character, read_name
from coachwhip.asm.stream import Label, Stream
from coachwhip.support.native import Final, final, i64

PRECEDENCE: Final = {
    operator: level
    for level, operators in enumerate(
        ["||", "&&", "== != <> < > <= >=", "+ -", "| & ^ !", "* / % << >>"]
    )
    for operator in operators.split()
}


@final
class ExpressionParser:
    def __init__(self, labels: Labels) -> None:
        self._labels: Final = labels
        self.names_read: i64 = 0

    def parse(self, cursor: Cursor, stream: Stream) -> Expression:
        """Read an expression in which `.` means the end of this stream."""
        return self._binary(cursor, stream, 0, 0)

    def _binary(self, cursor: Cursor, stream: Stream, lowest: int, depth: i64) -> Expression:
        left = self._unary(cursor, stream, depth)
        while True:
            operator = _next_operator(cursor)
            if not operator or PRECEDENCE[operator] < lowest:
                return left
            cursor.index += len(operator)
            if operator == "+" and _at_base_register(cursor):
                return left
            right = self._binary(cursor, stream, PRECEDENCE[operator] + 1, depth + 1)
            left = _combine(operator, left, right)

    def _unary(self, cursor: Cursor, stream: Stream, depth: i64) -> Expression:
        if depth > DEEPEST:
            raise StatementError("the expression is nested too deeply")
        code = cursor.peek()
        if is_digit(code):
            return self._number(cursor.word())
        if is_name_character(code) or cursor.at('"'):
            return self._name(cursor, stream)
        if cursor.accept("("):
            inner = self._binary(cursor, stream, 0, depth + 1)
            cursor.expect(")")
            return inner
        if cursor.accept("-"):
            operand = self._unary(cursor, stream, depth + 1)
            if isinstance(operand, Number):
                return Number(-operand.value)  # not wrapped, since `.octa` takes 128 bits
            return _combine("-", Number(0), operand)
        if cursor.accept("+"):
            return self._unary(cursor, stream, depth + 1)
        if cursor.accept("~"):
            return _combine("^", self._unary(cursor, stream, depth + 1), Number(-1))
        if cursor.accept("!"):
            is_zero = _combine("==", self._unary(cursor, stream, depth + 1), Number(0))
            return _combine("&", is_zero, Number(1))
        if cursor.accept("'"):
            return Number(read_character(cursor))
        raise cursor.expected("an expression")

    def _number(self, word: str) -> Expression:
        if word[-1] not in "bf" or not word[:-1].isdigit():
            return Number(integer(word))
        self.names_read += 1
        number = integer(word[:-1].lstrip("0") or "0")
        labels = self._labels
        return Reference(labels.backward(number) if word[-1] == "b" else labels.forward(number))

    def _name(self, cursor: Cursor, stream: Stream) -> Expression:
        self.names_read += 1
        name = read_name(cursor)
        if name == ".":
            return Reference(Label(name).put_at_end(stream))
        label = self._labels.named(name)
        label.is_referenced = True
        if isinstance(label.expression, Number):
            return label.expression
        return Reference(label, read_name(cursor).lower() if cursor.accept("@") else "")


def _next_operator(cursor: Cursor) -> str:
    if cursor.peek() == END:
        return ""
    pair = cursor.text[cursor.index : cursor.index + 2]
    if pair in PRECEDENCE:
        return pair
    return pair[0] if pair[0] in PRECEDENCE else ""


def _at_base_register(cursor: Cursor) -> bool:
    """Inline assembly's `4+%0` becomes `4+(%rax)` if the operand has no displacement."""
    start = cursor.index
    found = cursor.accept("(") and cursor.at("%")
    cursor.index = start
    return found


def _combine(operator: str, left: Expression, right: Expression) -> Expression:
    if isinstance(left, Number) and isinstance(right, Number):
        return Number(arithmetic(operator, left.value, right.value))
    if max(depth_of(left), depth_of(right)) >= DEEPEST:
        raise StatementError("the expression is nested too deeply")
    return Operation(operator, left, right)
