"""Reads a format of glibc's `printf` or `scanf`: the arguments that it takes, and its faults."""

from __future__ import annotations

from coachwhip.support.native import Final, final

NEXT: Final = -1  # in place of an operand's number

_LENGTHS: Final = ("hh", "h", "ll", "l", "q", "L", "j", "z", "Z", "t", "H", "DD", "D")

# The type that each length modifier gives to a class of conversions.
_SIGNED: Final = {
    "": "int",
    "hh": "signed char",
    "h": "short",
    "l": "long",
    "ll": "long long",
    "q": "long long",
    "L": "long long",
    "j": "intmax_t",
    "z": "signed size_t",
    "Z": "signed size_t",
    "t": "ptrdiff_t",
}
_UNSIGNED: Final = {
    "": "unsigned int",
    "hh": "unsigned char",
    "h": "unsigned short",
    "l": "unsigned long",
    "ll": "unsigned long long",
    "q": "unsigned long long",
    "L": "unsigned long long",
    "j": "uintmax_t",
    "z": "size_t",
    "Z": "size_t",
    "t": "unsigned ptrdiff_t",
}
_PROMOTED: Final = {"hh": "int", "h": "int"}
_TEXT: Final = {"": "char", "l": "wchar_t"}


@final
class _Conversion:
    def __init__(self, letters: str, types: dict[str, str], stars: int, allows: str) -> None:
        self.letters: Final = letters
        self.types: Final = types
        self.stars: Final = stars
        self.allows: Final = allows  # its flags, with `w` for a width and `p` for a precision


_PRINTF: Final = [
    _Conversion("di", {**_SIGNED, **_PROMOTED}, 0, "wp-0 +'I"),
    _Conversion("u", {**_UNSIGNED, **_PROMOTED}, 0, "wp-0'I"),
    _Conversion("oxXbB", {**_UNSIGNED, **_PROMOTED}, 0, "wp-0#"),
    _Conversion("s", _TEXT, 1, "wp-"),
    _Conversion("c", {"": "int", "l": "wint_t"}, 0, "w-"),
    _Conversion("p", {"": "void"}, 1, "w-"),
    _Conversion("fFgGeEaA", {"": "double", "l": "double", "L": "long double"}, 0, "wp-0 +#'I"),
    _Conversion("n", _SIGNED, 1, ""),
    _Conversion("S", {"": "wchar_t"}, 1, "wp-"),
    _Conversion("C", {"": "wint_t"}, 0, "w-"),
    _Conversion("m", {"": ""}, 0, "wp-#"),
]
_SCANF: Final = [
    _Conversion("di", _SIGNED, 1, "w*'I"),
    _Conversion("uoxXb", _UNSIGNED, 1, "w*'I"),
    _Conversion("sc[", _TEXT, 1, "w*m"),
    _Conversion("p", {"": "void"}, 2, "w*"),
    _Conversion("fFgGeEaA", {"": "float", "l": "double", "L": "long double"}, 1, "w*'"),
    _Conversion("n", _SIGNED, 1, "*"),
    _Conversion("SC", {"": "wchar_t"}, 1, "w*m"),
]


@final
class Use:
    """An argument that a format takes: `type_name`, behind `stars` pointers."""

    def __init__(self, subject: str, operand: int, type_name: str, stars: int) -> None:
        self.subject: Final = subject  # how a message names what takes it
        self.operand: Final = operand  # from 1, or NEXT
        self.type_name: Final = type_name
        self.stars: Final = stars
        self.is_written = False

    def expected(self) -> str:
        return f"'{self.type_name} {'*' * self.stars}'" if self.stars else f"'{self.type_name}'"


@final
class FormatString:
    def __init__(self, text: str, is_scanf: bool) -> None:
        self.uses: Final[list[Use]] = []
        self.problems: Final[list[str]] = []
        self.family: Final = "gnu_scanf" if is_scanf else "gnu_printf"
        self._text: Final = text
        self._is_scanf: Final = is_scanf
        self._at = 0
        while self._skip_past("%"):
            if self._at == len(text):
                self.problems.append("spurious trailing '%' in format")
            elif not self._accept("%"):
                self._directive()

    def _skip_past(self, character: str) -> bool:
        found = self._text.find(character, self._at)
        self._at = len(self._text) if found < 0 else found + 1
        return found >= 0

    def _accept(self, spelling: str) -> bool:
        is_next = self._text.startswith(spelling, self._at)
        if is_next:
            self._at += len(spelling)
        return is_next

    def _span(self, characters: str) -> str:
        start = self._at
        while self._at < len(self._text) and self._text[self._at] in characters:
            self._at += 1
        return self._text[start : self._at]

    def _digits(self) -> str:
        return self._span("0123456789")

    def _operand_number(self) -> int:
        start = self._at
        digits = self._digits()
        if digits and self._accept("$"):
            return int(digits[:9])
        self._at = start
        return NEXT

    def _directive(self) -> None:
        operand = self._operand_number()
        features = self._scanf_features() if self._is_scanf else self._printf_features()
        length = self._length()
        letter = self._text[self._at : self._at + 1]
        if letter in ("", "%"):
            self.problems.append("conversion lacks type at end of format")
            return
        self._at += 1
        conversion = _find(letter, _SCANF if self._is_scanf else _PRINTF)
        if conversion is None:
            shown = letter if " " < letter <= "~" else f"\\x{ord(letter):02x}"
            self.problems.append(f"unknown conversion type character '{shown}' in format")
            return
        self._check_features(features, letter, conversion)
        spelling = length + letter + (self._scan_set() if letter == "[" else "")
        if length not in conversion.types:
            self.problems.append(
                f"use of '{length}' length modifier with '{letter}' type character"
                " has either no effect or undefined behavior"
            )
        if "*" in features or not conversion.types[""]:
            return
        allocates = "m" if "m" in features and "m" in conversion.allows else ""
        # With no type name, an argument is taken but not checked.
        type_name = conversion.types.get(length, "")
        stars = conversion.stars + len(allocates)
        use = Use(f"format '%{allocates}{spelling}'", operand, type_name, stars)
        use.is_written = self._is_scanf or letter == "n"
        self.uses.append(use)

    def _length(self) -> str:
        for length in _LENGTHS:
            if self._accept(length):
                return length
        return ""

    def _printf_features(self) -> str:
        features = self._flags("-0 +#'I")
        if self._amount("field width specifier '*'"):
            features += "w"
        if self._accept("."):
            self._amount("field precision specifier '.*'")
            features += "p"
        return features

    def _amount(self, subject: str) -> bool:
        if self._accept("*"):
            self.uses.append(Use(subject, self._operand_number(), "int", 0))
            return True
        return bool(self._digits())

    def _scanf_features(self) -> str:
        features = self._flags("*'I")
        width = self._digits()
        if width:
            features += "w"
            if not width.strip("0"):
                self.problems.append(f"zero width in {self.family} format")
        return features + "m" if self._accept("m") else features

    def _flags(self, known: str) -> str:
        flags = ""
        for flag in self._span(known):
            if flag in flags:
                self.problems.append(f"repeated '{flag}' flag in format")
            else:
                flags += flag
        return flags

    def _scan_set(self) -> str:
        start = self._at
        self._accept("^")
        self._accept("]")
        if not self._skip_past("]"):
            self.problems.append("no closing ']' for '%[' format")
        return self._text[start : self._at]

    def _check_features(self, features: str, letter: str, conversion: _Conversion) -> None:
        ending = f"'%{letter}' {self.family} format"
        allowed = ""
        for feature in features:
            if feature in conversion.allows:
                allowed += feature
            else:
                name = {"w": "field width", "p": "precision"}.get(feature, f"'{feature}' flag")
                self.problems.append(f"{name} used with {ending}")
        for weaker, stronger in ((" ", "+"), ("0", "-")):
            if weaker in allowed and stronger in allowed:
                self.problems.append(
                    f"'{weaker}' flag ignored with '{stronger}' flag in {self.family} format"
                )
        if "0" in allowed and "p" in allowed and "h" in conversion.types:
            self.problems.append(f"'0' flag ignored with precision and {ending}")


def _find(letter: str, conversions: list[_Conversion]) -> _Conversion | None:
    for conversion in conversions:
        if letter in conversion.letters:
            return conversion
    return None
