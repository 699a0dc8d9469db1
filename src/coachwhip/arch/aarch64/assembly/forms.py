"""Reads the instruction tables.

A row is `NAME=BITS ... | VARIANTS | OPERANDS`. An operand is a register's kind and the positions of
its number, as in `x5` or `4s.16`, or else the name of a reader and its arguments, as in `pair:3`.
`W` and `X` allow the stack pointer in place of the zero register. Each variant adds some bits, and
gives a meaning to some letters:

    r, R  a general register            T  an arrangement, such as 4s
    f     a float's register            E  a register of one element's size
    G     a general one for an element  D  one of twice that size
    L     T's lanes, twice as wide      P  half as many lanes, twice as wide
"""

from __future__ import annotations

from coachwhip.arch.aarch64.assembly import general_table, vector_table
from coachwhip.support.native import Final, final

ELEMENTS: Final = "bhsdq"  # by the logarithm of their size
_SF: Final = 1 << 31
_Q: Final = 1 << 30


def _arrangement(name: str, bits_per_size: int) -> tuple[dict[str, str], int]:
    count, scale = int(name[:-1]), ELEMENTS.index(name[-1])
    wider = ELEMENTS[scale + 1]
    letters = {
        "T": name + ".",
        "E": name[-1],
        "G": "x" if scale == 3 else "w",
        "D": wider,
        "L": f"{8 >> scale}{wider}.",
        "P": f"{count // 2}{wider}.",
    }
    return letters, (_Q if count << scale == 16 else 0) | scale * bits_per_size


def _arrangements(names: str, is_sized: bool) -> list[tuple[dict[str, str], int]]:
    return [_arrangement(name, 1 << 22 if is_sized else 0) for name in names.split()]


def _general(wide_bits: int) -> list[tuple[dict[str, str], int]]:
    return [({"r": "w", "R": "W"}, 0), ({"r": "x", "R": "X"}, wide_bits)]


_VARIANTS: Final[dict[str, list[tuple[dict[str, str], int]]]] = {
    "int": _general(_SF),
    "field": _general(_SF | 1 << 22),
    "word": _general(1 << 30),
    "float": [({"f": "s"}, 0), ({"f": "d"}, 1 << 22)],
    "element": _arrangements("1b 1h 1s 1d", False),
    "bytes": _arrangements("8b 16b", False),
    "halves": _arrangements("4h 8h", False),
    "words": _arrangements("2s 4s", False),
    "reals": [*_arrangements("2s 4s", False), ({"T": "2d.", "E": "d"}, _Q | 1 << 22)],
    "lanes": _arrangements("8b 16b 4h 8h 2s 4s 2d", False),
    "bh": _arrangements("8b 16b 4h 8h", True),
    "bhs": _arrangements("8b 16b 4h 8h 2s 4s", True),
    "bhsd": _arrangements("8b 16b 4h 8h 2s 4s 2d", True),
    "across": _arrangements("8b 16b 4h 8h 4s", True),
    "lower_sized": _arrangements("8b 4h 2s", True),
    "upper_sized": _arrangements("16b 8h 4s", True),
    "lower_unsized": _arrangements("8b 4h 2s", False),
    "upper_unsized": _arrangements("16b 8h 4s", False),
}


@final
class Item:
    """One operand of a form: a register of some kind, or what a named reader takes."""

    def __init__(self, text: str, letters: dict[str, str]) -> None:
        self.positions: list[int] = []
        self.arguments: list[str] = []
        if text[-1].isdigit() and ":" not in text:
            kind = text.rstrip("0123456789,")
            self.positions = [int(digits) for digits in text[len(kind) :].split(",")]
            self.name = letters.get(kind, kind)
        else:
            words = text.split(":")
            self.name = words[0]
            self.arguments = [letters.get(word, word) for word in words[1:]]


@final
class Form:
    def __init__(self, bits: int, items: list[Item]) -> None:
        self.bits: Final = bits
        self.items: Final = items


@final
class Table:
    """A mnemonic's rows are expanded when it is first used."""

    def __init__(self) -> None:
        self.rows: Final[dict[str, list[tuple[int, str, str]]]] = {}
        self._forms: Final[dict[str, list[Form]]] = {}
        for row in general_table.rows() + vector_table.rows():
            if row:
                names, variants, operands = row.split("|")
                for name, _, bits in [entry.partition("=") for entry in names.split()]:
                    self.rows.setdefault(name, []).append((int(bits, 16), variants, operands))

    def forms(self, mnemonic: str) -> list[Form]:
        if mnemonic not in self._forms:
            self._forms[mnemonic] = [
                Form(bits | more, [Item(text, letters) for text in operands.split()])
                for bits, variants, operands in self.rows.get(mnemonic, [])
                for letters, more in _combinations(variants.split())
            ]
        return self._forms[mnemonic]


def _combinations(names: list[str]) -> list[tuple[dict[str, str], int]]:
    result: list[tuple[dict[str, str], int]] = [({}, 0)]
    for name in names:
        result = [
            ({**letters, **new_letters}, bits | new_bits)
            for letters, bits in result
            for new_letters, new_bits in _VARIANTS[name]
        ]
    return result
