"""Reads the instruction tables. A mnemonic's rows are decoded when it is first used.

A family is some lines of mnemonics and then its rows, indented, which are tried in order:

    rol=0 ror=1
        bwlq  Ib,Ev  C0 /*

A row gives the operation sizes it allows, its operands in AT&T order, and its encoding. In the
encoding `*` stands for what follows the mnemonic's `=` (dots separate words), `8*` for eight times
that, and `#` for the number of the `{condition}` or the like in the mnemonic. Where a row allows
bytes and wider sizes, the wider ones set the opcode's low bit.

Operands follow the opcode map of the Intel SDM, volume 2, appendix A. The capital letter says what
the operand is and where it is encoded:

    G V P S C D   ModRM.reg: general, vector, MMX, segment, control or debug register
    E W Q         ModRM.rm: general, vector or MMX register, or memory
    R U N T       ModRM.rm: general, vector, MMX or x87 register
    M K           ModRM.rm: memory; memory with a vector index
    B H           VEX.vvvv: general or vector register
    Z F L         a register in the opcode; in both ModRM fields; in a last byte
    A X Y         implied: the accumulator; (%rsi); (%rdi)
    I J O         an immediate; a jump's target; a 64-bit address

The small letter is its size: b, w, d or q; v for the operation's; z for that, but at most 32 bits;
s for a sign-extended byte; r for a byte if it reaches; o for 128 bits, h for 256 and x for either.

Besides bytes and `/digit`, an encoding may have the words that `FLAGS` lists.
"""

from __future__ import annotations

from coachwhip.arch.x86_64.assembly.general_table import GENERAL, X87
from coachwhip.arch.x86_64.assembly.vector_table import AVX, FLOATING, INTEGER, MOVES
from coachwhip.arch.x86_64.encoder import (
    MAP_0F,
    MAP_0F3A,
    MAP_0F38,
    PREFIX_66,
    PREFIX_F2,
    PREFIX_F3,
    REX_W,
)
from coachwhip.support.native import Final, final, i64

WIDE: Final = 1 << 0  # REX.W or VEX.W, always
VEX: Final = 1 << 1
VEX_L: Final = 1 << 2
DEFAULT_64: Final = 1 << 3  # 64 bits need no REX.W
UNSIZED: Final = 1 << 4  # the operation's size does not show in the encoding
ALSO_AVX: Final = 1 << 5  # with a `v` before it, the mnemonic has a VEX form; only that has H
ALSO_MMX: Final = 1 << 6  # without the prefix 66, the row takes MMX registers
RELAXABLE: Final = 1 << 7  # the linker can rewrite a load from the GOT
EXCHANGE: Final = 1 << 8  # with %eax twice this would be NOP, which does not clear the upper half
FLAGS: Final = {
    "W": WIDE,
    "VEX": VEX,
    "L": VEX_L,
    "d64": DEFAULT_64,
    "unsized": UNSIZED,
    "avx": ALSO_AVX,
    "mmx": ALSO_MMX,
    "got": RELAXABLE,
    "exchange": EXCHANGE,
}

SUFFIX_SIZES: Final = {"b": 1, "w": 2, "l": 4, "q": 8}
MANDATORY_PREFIXES: Final = {0x66: PREFIX_66, 0xF2: PREFIX_F2, 0xF3: PREFIX_F3}
MMX_OPERANDS: Final = {"V": "P", "W": "Q", "U": "N"}
WAIT: Final = 0x9B
ADDRESS_SIZE: Final = 0x67

# What may stand for `{name}` in a mnemonic, and the number of each.
INFIXES: Final = {
    "condition": "o=0 no=1 b=2 c=2 nae=2 ae=3 nb=3 nc=3 e=4 z=4 ne=5 nz=5 be=6 na=6 a=7 nbe=7"
    " s=8 ns=9 p=A pe=A np=B po=B l=C nge=C ge=D nl=D le=E ng=E g=F nle=F",
    "predicate": "eq=0 lt=1 le=2 unord=3 neq=4 nlt=5 nle=6 ord=7",
    "avx_predicate": "eq_uq=8 nge=9 ngt=A false=B neq_oq=C ge=D gt=E true=F eq_os=10 lt_oq=11"
    " le_oq=12 unord_s=13 neq_us=14 nlt_uq=15 nle_uq=16 ord_s=17 eq_us=18 nge_uq=19 ngt_uq=1A"
    " false_os=1B neq_os=1C ge_oq=1D gt_oq=1E true_us=1F",
    "order": "132=0 213=10 231=20",
}


@final
class Form:
    """One way to encode a mnemonic."""

    def __init__(self, sizes: str, operands: list[str], encoding: str) -> None:
        self.sizes: Final = [SUFFIX_SIZES[letter] for letter in sizes.strip("-")]
        self.operands = operands
        self.flags: i64 = 0
        self.digit: i64 = 0
        self.code: i64 = 0  # the encoder's form
        self.before = b""
        self.after = b""
        values: list[int] = []
        for word in encoding.replace(".", " ").split():
            if word in FLAGS:
                self.flags |= FLAGS[word]
            elif word.startswith("/"):
                self.digit = int(word[1:])
            else:
                values.append(sum([int(term, 16) for term in word.split("+")]))
        self._take_bytes(values)

    def _take_bytes(self, values: list[int]) -> None:
        if len(values) > 1 and values[0] in (WAIT, ADDRESS_SIZE):
            self.before = bytes([values.pop(0)])
        if len(values) > 1 and values[0] in MANDATORY_PREFIXES:
            self.code |= MANDATORY_PREFIXES[values.pop(0)]
        if values[0] == 0x0F:
            values.pop(0)
            if values[0] in (0x38, 0x3A):
                self.code |= MAP_0F38 if values.pop(0) == 0x38 else MAP_0F3A
            else:
                self.code |= MAP_0F
        self.code |= values[0] | (REX_W if self.flags & WIDE else 0)
        self.after = bytes(values[1:])


@final
class Entry:
    """A mnemonic's place in a family."""

    def __init__(self, rows: list[str], value: str, number: str) -> None:
        self.rows: Final = rows
        self.value: Final = value
        self.number: Final = number

    def forms(self, as_avx: bool) -> list[Form]:
        forms: list[Form] = []
        for row in self.rows:
            form = self._form(row)
            if as_avx:
                if form.flags & ALSO_AVX:
                    form.flags |= VEX
                    forms.append(form)
                continue
            if not form.flags & VEX:
                form.operands = [kind for kind in form.operands if kind[0] != "H"]
            forms.append(form)
            if form.flags & ALSO_MMX:
                mmx = self._form(row)
                mmx.code &= ~PREFIX_66
                mmx.operands = [MMX_OPERANDS.get(kind[0], kind) for kind in form.operands]
                forms.append(mmx)
        return forms

    def _form(self, row: str) -> Form:
        sizes, operands, encoding = row.split(None, 2)
        if "8*" in encoding:
            encoding = encoding.replace("8*", f"{8 * int(self.value):X}")
        encoding = encoding.replace("*", self.value).replace("#", self.number)
        return Form(sizes, [] if operands == "-" else operands.split(","), encoding)


@final
class Table:
    """Some families, by mnemonic."""

    def __init__(self, text: str) -> None:
        self.entries: Final[dict[str, list[Entry]]] = {}
        rows: list[str] = []
        for line in text.split("\n"):
            if line.startswith(" "):
                rows.append(line)
                continue
            if rows:
                rows = []
            for word in line.split():
                name, _, value = word.partition("=")
                self._add(name, value, rows)

    def _add(self, name: str, value: str, rows: list[str]) -> None:
        if "{" not in name:
            self.entries.setdefault(name, []).append(Entry(rows, value, ""))
            return
        head, infix, tail = name.replace("}", "{").split("{")
        for choice in INFIXES[infix].split():
            spelling, _, number = choice.partition("=")
            self.entries.setdefault(head + spelling + tail, []).append(Entry(rows, value, number))

    def candidates(self, mnemonic: str) -> list[tuple[Form, int]]:
        """The forms that a mnemonic may mean, each with the size that its suffix gives, or 0."""
        found = [(form, 0) for form in self._forms(mnemonic)]
        size = SUFFIX_SIZES.get(mnemonic[-1])
        if size:
            found += [(form, size) for form in self._forms(mnemonic[:-1]) if size in form.sizes]
        return found

    def _forms(self, name: str) -> list[Form]:
        forms = [form for entry in self.entries.get(name, []) for form in entry.forms(False)]
        if name.startswith("v"):
            forms += [
                form for entry in self.entries.get(name[1:], []) for form in entry.forms(True)
            ]
        return forms


def general_table() -> Table:
    return Table(GENERAL)


def floating_and_vector_table() -> Table:
    return Table(X87 + MOVES + FLOATING + INTEGER + AVX)
