"""Interned spellings. Whatever a name currently means hangs on its one `Name` object."""

from __future__ import annotations

from librt.strings import read_i64_le

from coachwhip.frontend.c.dialect import Dialect
from coachwhip.frontend.c.tokens import (
    C23_KEYWORDS,
    C99_KEYWORDS,
    GNU_KEYWORDS,
    IDENTIFIER,
    KEYWORDS,
    KIND_MASK,
    NAME_MASK,
    NAME_SHIFT,
    PUNCTUATORS,
    SMALL_INTEGER,
)
from coachwhip.support.native import TYPE_CHECKING, Final, append, final, i64, vec
from coachwhip.support.positions import OutOfPositionsError
from coachwhip.support.words import word_at

if TYPE_CHECKING:
    from coachwhip.frontend.c.preprocessor.macros import Macro
    from coachwhip.frontend.c.scopes import Binding, Tag

MULTIPLIER: Final = 0x2545F4914F6CDD1D
LONG_KEY: Final = 1 << 60
FIRST_SLOT_BITS: Final = 12

# A digraph comes after the usual spelling of its kind, and so loses to it here.
USUAL_SPELLINGS: Final = {kind: text for text, kind in reversed(list(PUNCTUATORS.items()))}


@final
class Name:
    def __init__(self, spelling: bytes, number: i64, kind: i64) -> None:
        self.spelling: Final = spelling
        self.number: Final = number
        self.kind: Final = kind  # IDENTIFIER, or the keyword's
        self.macro: Macro | None = None
        self.binding: Binding | None = None
        self.tag: Tag | None = None
        self.addressed_in: i64 = 0

    def text(self) -> str:
        return self.spelling.decode("utf-8", "replace")


@final
class NameTable:
    """An open-addressed table of spellings. Name 0 is the empty one, which punctuators carry.

    A slot is two integers: a key, then the name's kind and number as they stand in a token. A
    spelling of up to seven bytes is its own key; a longer one has a hash with `LONG_KEY` set.
    """

    def __init__(self, dialect: Dialect) -> None:
        self.names = vec[Name]()
        self.slots = vec[i64]([0] * (2 << FIRST_SLOT_BITS))
        # A key's first slot is at `key * MULTIPLIER >> slot_shift & slot_mask`.
        self.slot_shift: i64 = 63 - FIRST_SLOT_BITS
        self.slot_mask: i64 = (2 << FIRST_SLOT_BITS) - 2
        self.intern(b"")
        self._add_keywords(KEYWORDS)
        if dialect.year >= 1999:
            self._add_keywords(C99_KEYWORDS)
        if dialect.year >= 2023:
            self._add_keywords(C23_KEYWORDS)
        if dialect.gnu:
            self._add_keywords(GNU_KEYWORDS)

    def _add_keywords(self, keywords: dict[bytes, int]) -> None:
        for spelling, kind in keywords.items():
            self.word_token(spelling, 0, len(spelling), kind)

    def intern(self, spelling: bytes) -> Name:
        token = self.word_token(spelling, 0, len(spelling), IDENTIFIER)
        return self.names[token >> NAME_SHIFT]

    def name_of(self, token: i64) -> Name:
        return self.names[token >> NAME_SHIFT & NAME_MASK]

    def spelling_of(self, token: i64) -> bytes:
        number = token >> NAME_SHIFT & NAME_MASK
        if token & KIND_MASK == SMALL_INTEGER:
            return str(number).encode()
        if number == 0:
            return USUAL_SPELLINGS.get(token & KIND_MASK, b"")
        return self.names[number].spelling

    def text_of(self, token: i64) -> str:
        return self.spelling_of(token).decode("utf-8", "replace")

    def token(self, kind: i64, spelling: bytes) -> i64:
        """Return a token, as yet without a position, of any kind but identifier or keyword."""
        return self.word_token(spelling, 0, len(spelling), IDENTIFIER) & ~KIND_MASK | kind

    def word_token(self, text: bytes, start: i64, end: i64, kind_if_new: i64) -> i64:
        """Intern `text[start:end]`, and return it as an identifier or keyword token."""
        if end - start < 8:
            key = word_at(text, start) & (1 << (end - start) * 8) - 1
        else:
            key = _long_key(text, start, end)
        slot = key * MULTIPLIER >> self.slot_shift & self.slot_mask
        while True:
            token = self.slots[slot + 1]
            if token == 0:
                return self._add(text[start:end], key, slot, kind_if_new)
            if self.slots[slot] == key and (
                key < LONG_KEY
                or _same_words(self.names[token >> NAME_SHIFT].spelling, text, start, end)
            ):
                return token
            slot = slot + 2 & self.slot_mask

    def _add(self, spelling: bytes, key: i64, slot: i64, kind: i64) -> i64:
        number: i64 = len(self.names)
        if number > NAME_MASK:
            raise OutOfPositionsError("more than 8 million different names and literals")
        self.names = append(self.names, Name(spelling, number, kind))
        token = number << NAME_SHIFT | kind
        self.slots[slot] = key
        self.slots[slot + 1] = token
        if number * 4 > self.slot_mask:
            self._grow()
        return token

    def _grow(self) -> None:
        old = self.slots
        size: i64 = len(old) * 4
        slots = vec[i64]([0] * size)
        self.slot_shift -= 2
        self.slot_mask = size - 2
        index: i64 = 0
        while index < len(old):
            if old[index + 1] != 0:
                slot = old[index] * MULTIPLIER >> self.slot_shift & self.slot_mask
                while slots[slot + 1] != 0:
                    slot = slot + 2 & self.slot_mask
                slots[slot] = old[index]
                slots[slot + 1] = old[index + 1]
            index += 2
        self.slots = slots


def _long_key(text: bytes, start: i64, end: i64) -> i64:
    key = end - start
    while start < end - 8:
        key = (key ^ read_i64_le(text, start)) * MULTIPLIER
        key = key & LONG_KEY - 1 ^ key >> 32 & 0xFFFFFFFF
        start += 8
    key ^= read_i64_le(text, end - 8)
    return key + (key >> 32 & 0xFFFFFFFF) & LONG_KEY - 1 | LONG_KEY


def _same_words(spelling: bytes, text: bytes, start: i64, end: i64) -> bool:
    last = end - start - 8
    if len(spelling) != end - start:
        return False
    index: i64 = 0
    while index < last:
        if read_i64_le(spelling, index) != read_i64_le(text, start + index):
            return False
        index += 8
    return read_i64_le(spelling, last) == read_i64_le(text, start + last)
