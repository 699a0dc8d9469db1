"""Expressions and their values.

Before layout, two labels have a known distance only if no gap lies between them. After it, they
have one if they are in the same section.
"""

from __future__ import annotations

from coachwhip.arch.cursor import StatementError
from coachwhip.arch.syntax import Expression
from coachwhip.asm.stream import Label
from coachwhip.objfile.model import ABSOLUTE, UNDEFINED
from coachwhip.support.native import Final, final, i64

DEEPEST: Final = 200
MASK: Final = (1 << 64) - 1
SIGN: Final = 1 << 63


@final
class Number(Expression):
    def __init__(self, value: int) -> None:
        self.value: Final = value


@final
class Reference(Expression):
    """`label`, or `label@operator`."""

    def __init__(self, label: Label, operator: str = "") -> None:
        self.label: Final = label
        self.operator: Final = operator


@final
class Operation(Expression):
    def __init__(self, operator: str, left: Expression, right: Expression) -> None:
        self.operator: Final = operator
        self.left: Final = left
        self.right: Final = right
        self.depth: Final[i64] = 1 + max(depth_of(left), depth_of(right))


def depth_of(expression: Expression) -> i64:
    return expression.depth if isinstance(expression, Operation) else 0


class LayoutNumber(Expression):
    """A number that the layout decides."""

    def value(self) -> int:
        raise NotImplementedError


@final
class Value:
    """`plus@operator - minus + offset`."""

    def __init__(
        self, offset: int, plus: Label | None = None, minus: Label | None = None, operator: str = ""
    ) -> None:
        self.offset: Final = offset
        self.plus: Final = plus
        self.minus: Final = minus
        self.operator: Final = operator

    def is_number(self) -> bool:
        return self.plus is None and self.minus is None


def known_number(expression: Expression) -> int | None:
    """The expression's value, if it is a number that layout cannot change."""
    if isinstance(expression, Number):
        return expression.value
    value = _evaluate(expression, False, 0)
    return value.offset if value is not None and value.is_number() else None


def simplified(expression: Expression) -> Expression:
    """Fold what is known, so that `.set next, next + 8` builds no chain however often it comes."""
    value = _evaluate(expression, False, 0)
    if value is None or value.operator:
        return expression
    result: Expression = Number(value.offset)
    for operator, label in (("+", value.plus), ("-", value.minus)):
        if label is not None:
            result = Operation(operator, result, Reference(label))
    return result


def final_value(expression: Expression) -> Value:
    """The expression's value at the addresses that labels now have."""
    value = _evaluate(expression, True, 0)
    assert value is not None
    return value


def final_number(expression: Expression) -> int:
    value = final_value(expression)
    if not value.is_number():
        raise not_a_number(value)
    return value.offset


def not_a_number(value: Value) -> StatementError:
    for label in (value.plus, value.minus):
        if label is not None and label.section() == UNDEFINED:
            return StatementError(f"a number is needed here, but '{label.name}' is undefined")
    return StatementError("a number is needed here, not an address")


def _evaluate(expression: Expression, laid_out: bool, depth: i64) -> Value | None:
    if isinstance(expression, Number):
        return Value(expression.value)
    if isinstance(expression, Reference):
        return _reference(expression, laid_out, depth)
    if isinstance(expression, LayoutNumber):
        return Value(expression.value()) if laid_out else None
    assert isinstance(expression, Operation)
    left = _evaluate(expression.left, laid_out, depth + 1)
    right = _evaluate(expression.right, laid_out, depth + 1)
    if left is None or right is None:
        return None
    operator = expression.operator
    if left.is_number() and right.is_number():
        return Value(arithmetic(operator, left.offset, right.offset))
    if operator == "+":
        return _sum(left, right, laid_out)
    if operator == "-" and not right.operator:
        return _sum(left, Value(-right.offset, right.minus, right.plus), laid_out)
    if laid_out:
        raise not_a_number(right if left.is_number() else left)
    return None


def _reference(reference: Reference, laid_out: bool, depth: i64) -> Value | None:
    label = reference.label
    if label.expression is None:
        if label.section() == ABSOLUTE and not reference.operator:
            return Value(label.address())
        return Value(0, label, None, reference.operator)
    if depth > DEEPEST:
        raise StatementError(f"'{label.name}' is defined in terms of itself, or too indirectly")
    value = _evaluate(label.expression, laid_out, depth + 1)
    if value is None or not reference.operator:
        return value
    return Value(value.offset, value.plus, value.minus, reference.operator)


def _sum(left: Value, right: Value, laid_out: bool) -> Value | None:
    offset = left.offset + right.offset
    operator = left.operator or right.operator
    added = [label for label in (left.plus, right.plus) if label is not None]
    subtracted: list[Label] = []
    for minus in (left.minus, right.minus):
        if minus is None:
            continue
        for plus in [] if operator else added:
            distance = _distance(plus, minus, laid_out)
            if distance is not None:
                offset += distance
                added.remove(plus)
                break
        else:
            subtracted.append(minus)
    if len(added) > 1 or len(subtracted) > 1:
        if laid_out:
            raise StatementError("no relocation can express this sum of addresses")
        return None
    first = added[0] if added else None
    return Value(as_word(offset), first, subtracted[0] if subtracted else None, operator)


def _distance(end: Label, start: Label, laid_out: bool) -> int | None:
    if end is start:
        return 0
    if laid_out:
        same_section = end.is_placed_in(start.section()) and start.is_placed_in(end.section())
        return int(end.address() - start.address()) if same_section else None
    if end.stream is None or end.stream is not start.stream:
        return None
    return int(end.offset - start.offset) if end.gaps_before == start.gaps_before else None


def as_word(value: int) -> int:
    return ((value + SIGN) & MASK) - SIGN


def arithmetic(operator: str, left: int, right: int) -> int:
    """Apply an operator in 64 bits. As in GNU as, a comparison that holds gives -1."""
    left, right = as_word(left), as_word(right)
    if operator in ("+", "-"):
        return as_word(left + right if operator == "+" else left - right)
    if operator == "*":
        return as_word(left * right)
    if operator in ("/", "%"):
        if right == 0:
            raise StatementError("division by zero")
        quotient = abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)
        return as_word(quotient) if operator == "/" else left - quotient * right
    if operator in ("<<", ">>"):
        if not 0 <= right < 64:
            return 0
        return as_word(left << right if operator == "<<" else (left & MASK) >> right)
    if operator in ("&", "|"):
        return left & right if operator == "&" else left | right
    if operator in ("^", "!"):
        return left ^ right if operator == "^" else left | ~right
    if operator in ("&&", "||"):
        return int(left != 0 and right != 0 if operator == "&&" else left != 0 or right != 0)
    if left == right:
        return -int(operator in ("==", "<=", ">="))
    return -int(operator in ("!=", "<>") or operator[0] == ("<" if left < right else ">"))
