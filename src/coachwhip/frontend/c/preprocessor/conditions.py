"""The value of the expression after `#if` (C17 6.10.1), in `intmax_t` and `uintmax_t`."""

from __future__ import annotations

from coachwhip.codegen.folding import fold_integers, order_satisfies
from coachwhip.frontend.c import tokens as kinds
from coachwhip.frontend.c.literals import (
    LiteralError,
    character_value,
    decode_quoted,
    encoding_prefix,
    parse_number,
)
from coachwhip.frontend.c.names import NameTable
from coachwhip.frontend.c.preprocessor.buffer import TokenBuffer
from coachwhip.frontend.c.preprocessor.markers import is_word
from coachwhip.frontend.c.tokens import KIND_MASK, name_number, position_of
from coachwhip.support.diagnostics import CompileError, Diagnostics
from coachwhip.support.native import Final, final, i64

WIDTH: Final = 64
MODULUS: Final = 1 << WIDTH
DEEPEST_NESTING: Final = 1000
COMMA_LEVEL: Final = 1
CONDITIONAL_LEVEL: Final = 2
UNARY_LEVEL: Final = 13
PRECEDENCE: Final = {
    kind: level
    for level, operators in enumerate(
        [
            [kinds.COMMA],
            [kinds.QUESTION],
            [kinds.OR_OR],
            [kinds.AND_AND],
            [kinds.PIPE],
            [kinds.CARET],
            [kinds.AMPERSAND],
            [kinds.EQUAL, kinds.NOT_EQUAL],
            [kinds.LESS, kinds.GREATER, kinds.LESS_EQUAL, kinds.GREATER_EQUAL],
            [kinds.SHIFT_LEFT, kinds.SHIFT_RIGHT],
            [kinds.PLUS, kinds.MINUS],
            [kinds.STAR, kinds.SLASH, kinds.PERCENT],
        ],
        COMMA_LEVEL,
    )
    for kind in operators
}


@final
class Conditions:
    """A precedence climber. Each method returns a value and leaves its type in `_is_unsigned`."""

    def __init__(
        self, names: NameTable, diagnostics: Diagnostics, signed_char: bool, signed_wchar: bool
    ) -> None:
        self.names: Final = names
        self.diagnostics: Final = diagnostics
        self._signed_char: Final = signed_char
        self._signed_wchar: Final = signed_wchar
        self._line = TokenBuffer()
        self._at: i64 = 0
        self._depth: i64 = 0
        self._is_unsigned = False

    def value_of(self, line: TokenBuffer, directive: str) -> int:
        """Evaluate a line whose macros are already expanded."""
        self._line = line
        self._at = self._depth = 0
        if line.count == 0:
            raise self._error(self._peek(), f"#{directive} with no expression")
        value = self._expression(COMMA_LEVEL, True)
        if self._at < line.count:
            raise self._unexpected(self._peek(), "")
        return value

    def _expression(self, lowest: i64, is_live: bool) -> int:
        self._depth += 1
        if self._depth > DEEPEST_NESTING:
            raise self._error(self._peek(), "preprocessor expression is nested too deeply")
        value = self._operand(is_live)
        while self._at < self._line.count:
            operator = self._peek()
            kind = operator & KIND_MASK
            level: i64 = PRECEDENCE.get(kind, 0)
            if level < lowest:
                break
            self._at += 1
            if kind == kinds.QUESTION:
                value = self._conditional(value != 0, is_live)
            elif kind in (kinds.AND_AND, kinds.OR_OR):
                is_decided = (value != 0) == (kind == kinds.OR_OR)
                right = self._expression(level + 1, is_live and not is_decided)
                value = self._truth((value if is_decided else right) != 0)
            else:
                left_is_unsigned = self._is_unsigned
                right = self._expression(level + 1, is_live)
                value = self._binary(operator, value, left_is_unsigned, right, is_live)
        self._depth -= 1
        return value

    def _conditional(self, condition: bool, is_live: bool) -> int:
        if_true = self._expression(COMMA_LEVEL, is_live and condition)
        is_unsigned = self._is_unsigned
        self._expect(kinds.COLON, "'?' without following ':'")
        if_false = self._expression(CONDITIONAL_LEVEL, is_live and not condition)
        self._is_unsigned = self._is_unsigned or is_unsigned
        return self._wrapped(if_true if condition else if_false)

    def _binary(self, operator: i64, left: int, unsigned: bool, right: int, is_live: bool) -> int:
        kind = operator & KIND_MASK
        if kind == kinds.COMMA:
            return right
        if kind in (kinds.SHIFT_LEFT, kinds.SHIFT_RIGHT):
            self._is_unsigned = unsigned
            distance = min(abs(right), WIDTH)
            goes_left = (kind == kinds.SHIFT_LEFT) == (right >= 0)
            return self._wrapped(left << distance if goes_left else left >> distance)
        self._is_unsigned = self._is_unsigned or unsigned
        left, right = self._wrapped(left), self._wrapped(right)
        operation = kinds.OPERATIONS[kind - kinds.STAR]
        if kind >= kinds.LESS:
            return self._truth(order_satisfies(left - right, operation))
        if right == 0 and kind in (kinds.SLASH, kinds.PERCENT):
            if is_live:
                raise self._error(operator, "division by zero in #if")
            return 0
        exact = fold_integers(operation, left, right, WIDTH)
        value = self._wrapped(exact)
        if value != exact and is_live and not self._is_unsigned:
            message = "integer overflow in preprocessor expression"
            self.diagnostics.warn(position_of(operator), "", message)
        return value

    def _operand(self, is_live: bool) -> int:
        token = self._peek()
        kind = token & KIND_MASK
        self._at += 1
        self._is_unsigned = False
        if kind == kinds.SMALL_INTEGER:
            return name_number(token)
        if kind == kinds.LEFT_PAREN:
            value = self._expression(COMMA_LEVEL, is_live)
            self._expect(kinds.RIGHT_PAREN, "missing ')' in expression")
            return value
        if kind == kinds.BANG:
            return self._truth(self._expression(UNARY_LEVEL, is_live) == 0)
        if kind in (kinds.PLUS, kinds.MINUS, kinds.TILDE):
            value = self._expression(UNARY_LEVEL, is_live)
            if kind == kinds.PLUS:
                return value
            return self._wrapped(-value if kind == kinds.MINUS else ~value)
        if is_word(token):
            return self._identifier(token, is_live)
        if kind not in (kinds.NUMBER, kinds.CHARACTER):
            raise self._missing_operand(token)
        try:
            return self._number(token) if kind == kinds.NUMBER else self._character(token)
        except LiteralError as error:
            raise self._error(token, error.message) from None

    def _identifier(self, token: i64, is_live: bool) -> int:
        if token & KIND_MASK == kinds.TRUE:
            return 1
        if is_live and token & KIND_MASK != kinds.FALSE and self.diagnostics.enabled("undef"):
            message = f"'{self.names.text_of(token)}' is not defined, evaluates to 0"
            self.diagnostics.warn(position_of(token), "undef", message)
        return 0

    def _number(self, token: i64) -> int:
        number = parse_number(self.names.spelling_of(token))
        if number.is_float or number.is_imaginary:
            sort = "floating" if number.is_float else "imaginary"
            raise self._error(token, f"{sort} constant in preprocessor expression")
        if number.digits >= MODULUS:
            message = "integer constant is too large for its type"
            self.diagnostics.warn(position_of(token), "", message)
        self._is_unsigned = number.is_unsigned or MODULUS // 2 <= number.digits < MODULUS
        return self._wrapped(number.digits)

    def _character(self, token: i64) -> int:
        spelling = self.names.spelling_of(token)
        prefix = encoding_prefix(spelling)
        if prefix:
            self._is_unsigned = prefix != b"L" or not self._signed_wchar
        else:  # as in gcc, one character is signed only if `char` is
            self._is_unsigned = not self._signed_char and len(decode_quoted(spelling, 1)) == 1
        return character_value(spelling, self._signed_char, self._signed_wchar)

    def _truth(self, condition: bool) -> int:
        self._is_unsigned = False
        return 1 if condition else 0

    def _wrapped(self, value: int) -> int:
        if 0 <= value < 1 << 60:
            return value
        value %= MODULUS
        return value if self._is_unsigned or value < MODULUS // 2 else value - MODULUS

    def _peek(self) -> i64:
        return self._line.items[self._at]

    def _expect(self, kind: i64, complaint: str) -> None:
        if self._peek() & KIND_MASK != kind:
            raise self._unexpected(self._peek(), complaint)
        self._at += 1

    def _unexpected(self, token: i64, complaint: str) -> CompileError:
        """Explain a token that stands where an operator should."""
        kind = token & KIND_MASK
        if kind in (kinds.END, kinds.RIGHT_PAREN):
            return self._error(token, complaint or "missing '(' in expression")
        if kind == kinds.COLON:
            return self._error(token, "':' without preceding '?'")
        if is_word(token) or kind in (
            kinds.NUMBER,
            kinds.SMALL_INTEGER,
            kinds.CHARACTER,
            kinds.LEFT_PAREN,
            kinds.BANG,
            kinds.TILDE,
        ):
            text = self.names.text_of(token)
            return self._error(token, f"missing binary operator before token '{text}'")
        return self._invalid(token)

    def _missing_operand(self, token: i64) -> CompileError:
        kind = token & KIND_MASK
        if kind == kinds.END:
            return self._error(token, "expected a value before the end of the line")
        if kind in PRECEDENCE or kind in (kinds.RIGHT_PAREN, kinds.COLON):
            return self._error(token, f"expected a value before '{self.names.text_of(token)}'")
        return self._invalid(token)

    def _invalid(self, token: i64) -> CompileError:
        text = self.names.text_of(token)
        return self._error(token, f"token '{text}' is not valid in preprocessor expressions")

    def _error(self, token: i64, message: str) -> CompileError:
        return self.diagnostics.error(position_of(token), message)
