"""Evaluates the expression of `{$if}`. Truth is 0 or 1."""

from __future__ import annotations

from coachwhip.support.native import Final, final

_LEVELS: Final = [
    ["=", "<>", "<", ">", "<=", ">="],
    ["+", "-", "or", "xor"],
    ["*", "div", "mod", "and", "shl", "shr"],
]
_MOST_WORDS: Final = 1000
_DEEPEST_MACRO: Final = 16


Value = int | float | str


class ConditionError(Exception):
    pass


class Declared:
    """What the parser knows of the names so far."""

    def has(self, key: str, arity: int) -> bool:
        """`arity` counts the parameters of a generic."""
        return False

    def routine_name(self) -> str:
        return ""

    def measure(self, function: str, key: str) -> Value | None:
        """A constant's value if `function` is empty, or `SizeOf`, `Low` or `High`."""
        return None


def _words_of(text: str) -> list[str]:
    """A string is one word, which keeps its case and its first quote."""
    words: list[str] = []
    pieces = text.split("'")
    for index, piece in enumerate(pieces):
        if index & 1 and index > 1 and not pieces[index - 1]:
            words[-1] += "'" + piece
        elif index & 1:
            words.append("'" + piece)
        else:
            spaced = "".join([c if c.isalnum() or c in "_$." else f" {c} " for c in piece.lower()])
            for comparison in ("<>", "<=", ">="):
                spaced = spaced.replace("  ".join(comparison), comparison)
            words += spaced.split()
    return words


@final
class Condition:
    def __init__(self, text: str, symbols: dict[str, str], declared: Declared) -> None:
        self._words: Final = ["", *_words_of(text)[::-1]]
        self._symbols: Final = symbols
        self._declared: Final = declared
        self._is_needed = True
        self._is_compared = False  # what comes next is the right side of `=` or `<>`

    def holds(self) -> bool:
        if len(self._words) > _MOST_WORDS:
            raise ConditionError("this condition is too long")
        return _integer(self._operation(0)) != 0

    def _take(self, expected: str = "") -> str:
        if not self._words[-1] or (expected and self._words[-1] != expected):
            raise ConditionError(f"expected {expected or 'more'} in this condition")
        return self._words.pop()

    def _operation(self, level: int) -> Value:
        if level == len(_LEVELS):
            return self._factor()
        left = self._operation(level + 1)
        while self._words[-1] in _LEVELS[level]:
            operator = self._take()
            was_needed = self._is_needed
            if (operator == "and" and not left) or (operator == "or" and left):
                self._is_needed = False
            self._is_compared = operator in ("=", "<>")
            right = self._operation(level + 1)
            left = _apply(operator, left, right) if was_needed else 0
            self._is_compared = False
            self._is_needed = was_needed
        return int(left in self._members()) if level == 0 and self._words[-1] == "in" else left

    def _members(self) -> list[Value]:
        self._take("in")
        members: list[Value] = []
        if self._words[-1] != "[":
            bits = _integer(self._factor())  # of a constant set
            members.extend([number for number in range(256) if bits >> number & 1])
            return members
        self._take("[")
        while self._words[-1] != "]":
            if members:
                self._take(",")
            members.append(self._operation(1))
        self._take("]")
        return members

    def _factor(self) -> Value:
        word = self._take()
        if word == "not":
            bits = _integer(self._factor())
            return ~bits if bits >> 1 else 1 - bits
        if word == "-":
            return _apply("-", 0, self._factor())
        if word in ("(", "ord"):
            if word == "ord":
                value = self._factor()
                return ord(value) if isinstance(value, str) and len(value) == 1 else value
            value = self._operation(0)
            self._take(")")
            return value
        if self._words[-1] != "(":
            for _ in range(_DEEPEST_MACRO):
                text = self._symbols.get(word, "")
                word = (_words_of(text)[0] if text.startswith("'") else text.lower()) or word
            return self._value("", word)
        self._take()
        name = self._take()
        arity = self._arity()
        self._take(")")
        if word in ("defined", "undefined"):
            return int((name in self._symbols) == (word == "defined"))
        if word == "declared":
            return int(self._declared.has(name, arity))
        return self._value(word, name)

    def _arity(self) -> int:
        """Read the `<>` or `<,>` after the name of a generic."""
        written = ""
        while self._words[-1] in ("<>", "<", ",", ">"):
            written += self._take()
        return written.count(",") + 1 if written else 0

    def _value(self, function: str, word: str) -> Value:
        if word.startswith("'"):
            return word[1:]
        if word.isdecimal():
            return int(word[:40])
        if word.startswith("$") and word[1:] and not word[1:].strip("0123456789abcdef"):
            return int(word[1:], 16)
        if word[0].isdecimal():
            try:
                return float(word)
            except ValueError:
                raise ConditionError(f"'{word}' is not a number") from None
        value = self._declared.measure(function, word)
        if value is None and not function and (self._is_compared or self._words[-1] in ("=", "<>")):
            return word.upper()
        if value is None and self._is_needed:
            raise ConditionError(f"'{word}' has no value in a condition")
        return 0 if value is None else value


def _integer(value: Value) -> int:
    if not isinstance(value, int):
        raise ConditionError(f"expected an ordinal in this condition, but found {value!r}")
    return value


def _real(value: Value) -> float:
    if isinstance(value, str) or abs(value) > 1e300:
        raise ConditionError(f"expected a number in this condition, but found {value!r}")
    return float(value)


def _order(left: Value, right: Value) -> str:
    if isinstance(left, str) and isinstance(right, str):
        return "<" if left < right else ">" if left > right else "="
    if isinstance(left, int) and isinstance(right, int):
        return "<" if left < right else ">" if left > right else "="
    return "<" if _real(left) < _real(right) else ">" if _real(left) > _real(right) else "="


def _apply(operator: str, left: Value, right: Value) -> Value:
    if operator in ("=", "<>") and isinstance(left, str) != isinstance(right, str):
        return int(operator == "<>")
    if operator in _LEVELS[0]:
        return int(_order(left, right) in operator)
    if operator == "+" and isinstance(left, str) and isinstance(right, str):
        return left + right
    if operator in ("+", "-", "*") and not (isinstance(left, int) and isinstance(right, int)):
        first, second = _real(left), _real(right)
        return {"+": first + second, "-": first - second, "*": first * second}[operator]
    return _of_integers(operator, _integer(left), _integer(right))


def _of_integers(operator: str, left: int, right: int) -> int:
    quotient = abs(left) // abs(right or 1) * (1 if (left < 0) == (right < 0) else -1)
    results = {
        "+": left + right,
        "-": left - right,
        "*": left * right,
        "or": left | right,
        "xor": left ^ right,
        "and": left & right,
        "div": quotient,
        "mod": left - quotient * (right or 1),
        "shl": left << (right & 63),
        "shr": left >> (right & 63),
    }
    return results[operator]
