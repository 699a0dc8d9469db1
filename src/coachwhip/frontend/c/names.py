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
    SIZED_FLOAT_KEYWORDS,
    SMALL_INTEGER,
    UNSUPPORTED_KEYWORDS,
)
from coachwhip.support.native import TYPE_CHECKING, Final, append, final, i64, vec
from coachwhip.support.positions import OutOfPositionsError
from coachwhip.support.words import word_at

if TYPE_CHECKING:
    from coachwhip.frontend.c.preprocessor.macros import Macro
    from coachwhip.frontend.c.scopes import Binding, Tag

MULTIPLIER: Final = 0x61C8864680B583EB  # 2**64 over the square of the golden ratio
HASH_MASK: Final = (1 << 60) - 1
HASHED: Final = -1
SLOT_SIZE: Final = 3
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
        self.may_be_built_in = False  # a library function that gcc treats specially
        self.may_be_folded = False  # one that it works out, if its arguments are constants
        self.addressed_in: i64 = 0

    def text(self) -> str:
        return self.spelling.decode("utf-8", "replace")


@final
class NameTable:
    """An open-addressed table of spellings. Name 0 is the empty one, which punctuators carry.

    A slot holds a key of two words, then the name's kind and number as they stand in a token. A
    spelling of up to 15 bytes is its own key; a longer one has a hash and `HASHED`.
    """

    def __init__(self, dialect: Dialect, has_sized_floats: bool = True) -> None:
        self.names = vec[Name]()
        self.slots = vec[i64]([0] * (SLOT_SIZE << FIRST_SLOT_BITS))
        self.slot_mask: i64 = (1 << FIRST_SLOT_BITS) - 1
        self.intern(b"")
        self._add_keywords(KEYWORDS)
        self._add_keywords(UNSUPPORTED_KEYWORDS)
        if has_sized_floats:
            self._add_keywords(SIZED_FLOAT_KEYWORDS)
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
        length = end - start
        head = word_at(text, start)
        tail: i64 = 0
        if length < 8:
            head &= (i64(1) << length * 8) - 1
        elif length < 16:
            tail = word_at(text, start + 8) & (i64(1) << (length - 8) * 8) - 1
        else:
            head = _hash(text, start, end)
            tail = HASHED
        slot = first_slot(head, tail, self.slot_mask)
        while True:
            token = self.slots[slot + 2]
            if token == 0:
                self.slots[slot] = head
                self.slots[slot + 1] = tail
                return self._add(text[start:end], slot, kind_if_new)
            if self.slots[slot] == head and self.slots[slot + 1] == tail:
                if tail != HASHED or _is_at(self.name_of(token).spelling, text, start, end):
                    return token
            slot = _next_slot(slot, self.slot_mask)

    def _add(self, spelling: bytes, slot: i64, kind: i64) -> i64:
        number: i64 = len(self.names)
        if number > NAME_MASK:
            raise OutOfPositionsError("more than 8 million different names and literals")
        self.names = append(self.names, Name(spelling, number, kind))
        token = number << NAME_SHIFT | kind
        self.slots[slot + 2] = token
        if number * 2 > self.slot_mask:
            self._grow()
        return token

    def _grow(self) -> None:
        old = self.slots
        size: i64 = len(old)
        slots = vec[i64]([0] * (size * 4))
        mask = self.slot_mask * 4 + 3
        index: i64 = 0
        while index < size:
            if old[index + 2] != 0:
                slot = first_slot(old[index], old[index + 1], mask)
                while slots[slot + 2] != 0:
                    slot = _next_slot(slot, mask)
                slots[slot] = old[index]
                slots[slot + 1] = old[index + 1]
                slots[slot + 2] = old[index + 2]
            index += SLOT_SIZE
        self.slots = slots
        self.slot_mask = mask


def first_slot(head: i64, tail: i64, mask: i64) -> i64:
    """Return where the search for a key starts."""
    key = head + tail * MULTIPLIER
    key ^= key >> 32 & 0xFFFFFFFF
    # Only the top bits of a product spread names that differ by a counter.
    return ((key * MULTIPLIER >> 32 & 0xFFFFFFFF) * (mask + 1) >> 32) * SLOT_SIZE


def _next_slot(slot: i64, mask: i64) -> i64:
    if slot == mask * SLOT_SIZE:
        return 0
    return slot + SLOT_SIZE


def _hash(text: bytes, start: i64, end: i64) -> i64:
    key = read_i64_le(text, end - 8)
    while start < end - 8:
        key = key * MULTIPLIER + read_i64_le(text, start)
        key = key & HASH_MASK ^ key >> 32 & 0xFFFFFFFF
        start += 8
    return key


def _is_at(spelling: bytes, text: bytes, start: i64, end: i64) -> bool:
    last = end - start - 8
    if len(spelling) != end - start:
        return False
    index: i64 = 0
    while index < last:
        if read_i64_le(spelling, index) != read_i64_le(text, start + index):
            return False
        index += 8
    return read_i64_le(spelling, last) == read_i64_le(text, start + last)
