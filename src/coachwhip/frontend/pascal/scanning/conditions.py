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


class ConditionError(Exception):
    pass


class Declared:
    """What the parser knows of the names so far."""

    def has(self, key: str, arity: int) -> bool:
        """`arity` counts the parameters of a generic."""
        return False

    def routine_name(self) -> str:
        return ""

    def measure(self, function: str, key: str) -> int | None:
        """An ordinal constant's value if `function` is empty, or `SizeOf`, `Low` or `High`."""
        return None


@final
class Condition:
    def __init__(self, text: str, symbols: dict[str, str], declared: Declared) -> None:
        spaced = "".join([c if c.isalnum() or c in "_$<>=." else f" {c} " for c in text.lower()])
        for comparison in ("<", ">", "="):
            spaced = spaced.replace(comparison, f" {comparison} ")
        for comparison in ("<>", "<=", ">="):
            spaced = spaced.replace("  ".join(comparison), comparison)
        self._words: Final = ["", *spaced.split()[::-1]]
        self._symbols: Final = symbols
        self._declared: Final = declared
        self._is_needed = True
        self._is_compared = False  # what comes next is the right side of `=` or `<>`

    def holds(self) -> bool:
        if len(self._words) > _MOST_WORDS:
            raise ConditionError("this condition is too long")
        return self._operation(0) != 0

    def _take(self, expected: str = "") -> str:
        if not self._words[-1] or (expected and self._words[-1] != expected):
            raise ConditionError(f"expected {expected or 'more'} in this condition")
        return self._words.pop()

    def _operation(self, level: int) -> int:
        if level == len(_LEVELS):
            return self._factor()
        left = self._operation(level + 1)
        while self._words[-1] in _LEVELS[level]:
            operator = self._take()
            was_needed = self._is_needed
            if (operator == "and" and not left) or (operator == "or" and left):
                self._is_needed = False
            self._is_compared = operator in ("=", "<>")
            left = _apply(operator, left, self._operation(level + 1))
            self._is_compared = False
            self._is_needed = was_needed
        return int(left in self._members()) if level == 0 and self._words[-1] == "in" else left

    def _members(self) -> list[int]:
        self._take("in")
        members: list[int] = []
        while not members or self._words[-1] == ",":
            self._take("," if members else "[")
            members.append(self._operation(1))
        self._take("]")
        return members

    def _factor(self) -> int:
        word = self._take()
        if word == "not":
            value = self._factor()
            return ~value if value >> 1 else 1 - value
        if word == "-":
            return -self._factor()
        if word in ("(", "ord"):
            if word == "ord":
                return self._factor()
            value = self._operation(0)
            self._take(")")
            return value
        if self._words[-1] != "(":
            for _ in range(_DEEPEST_MACRO):
                word = self._symbols.get(word, "").lower() or word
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

    def _value(self, function: str, word: str) -> int:
        if word.isdecimal():
            return int(word[:40])
        if word.startswith("$") and word[1:] and not word[1:].strip("0123456789abcdef"):
            return int(word[1:], 16)
        value = self._declared.measure(function, word)
        if value is None and not function and (self._is_compared or self._words[-1] in ("=", "<>")):
            return int.from_bytes(word.encode(errors="replace")) << 64  # it equals itself alone
        if value is None and self._is_needed:
            raise ConditionError(f"'{word}' has no ordinal value in a condition")
        return value or 0


def _apply(operator: str, left: int, right: int) -> int:
    if operator in _LEVELS[0]:
        return int(("<" if left < right else ">" if left > right else "=") in operator)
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
