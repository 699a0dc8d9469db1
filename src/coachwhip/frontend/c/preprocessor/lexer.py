"""The scanner's loop: a run of tokens from one file, up to the next directive.

It reads a word at each token, chooses an action by its first two bytes, and takes a short cut for
the usual forms. Anything rare, such as a splice or a digraph, goes to the `TokenReader`.
"""

from __future__ import annotations

from librt.strings import read_i64_le

from coachwhip.frontend.c.names import USUAL_SPELLINGS, first_slot
from coachwhip.frontend.c.preprocessor.buffer import TokenBuffer
from coachwhip.frontend.c.preprocessor.markers import NEWLINE
from coachwhip.frontend.c.preprocessor.skipping import (
    BACKSLASH,
    LINE_FEED,
    NOT_FOUND,
    UnterminatedCommentError,
    after_blanks,
    after_splices,
    block_comment_end,
    byte_at,
    line_end,
    next_directive,
)
from coachwhip.frontend.c.preprocessor.token_reader import TokenReader, without_splices
from coachwhip.frontend.c.tokens import (
    END,
    HASH,
    IDENTIFIER,
    KIND_MASK,
    NAME_SHIFT,
    NUMBER,
    POSITION_SHIFT,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SMALL_INTEGER,
    SPACE_BEFORE,
)
from coachwhip.support.native import Final, final, i64, vec
from coachwhip.support.words import ONES, first_marked, leading_spaces, word_at

# Why the scanner stopped
FULL: Final = 0
DIRECTIVE: Final = 1
LINE_END: Final = 2
FILE_END: Final = 3

# Actions. One below TWO_BYTES is the kind of a one-byte punctuator; TWO_BYTES is added to the
# kind of a two-byte one.
TWO_BYTES: Final = 64
WORD: Final = 128
BLANK: Final = 129
BLANKS: Final = 130
NEXT_LINE: Final = 131
DIGIT: Final = 132
BLOCK_COMMENT: Final = 133
LINE_COMMENT: Final = 134
QUOTE: Final = 135
SHIFT: Final = 136  # `<<` or `>>`, unless `=` follows
HASH_SIGN: Final = 137
U8: Final = 138  # usually a name, but it may be a prefix
RARE: Final = 139

LETTERS: Final = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
DIGITS: Final = b"0123456789"


def _action_table() -> bytes:
    """Return the action for each pair of bytes, indexed by the pair as a little-endian number."""
    by_first = bytearray([RARE]) * 256
    for characters, action in [
        (LETTERS, WORD),
        (DIGITS, DIGIT),
        (b" \t\r\f\v\0", BLANK),
        (b"\n", NEXT_LINE),
        (b"\"'", QUOTE),
    ]:
        for byte in characters:
            by_first[byte] = action
    pairs = {b"  ": BLANKS, b"/*": BLOCK_COMMENT, b"//": LINE_COMMENT}
    for kind, spelling in USUAL_SPELLINGS.items():
        if len(spelling) == 1:
            by_first[spelling[0]] = HASH_SIGN if kind == HASH else kind
        else:
            pairs[spelling[:2]] = TWO_BYTES + kind
    pairs[b"<<"] = pairs[b">>"] = SHIFT
    for pair in b""".. <: :> <% %> %: L" L' u" u' U" U'""".split():
        pairs[pair] = RARE
    pairs[b"u8"] = U8
    table = by_first * 256
    for pair, action in pairs.items():
        table[pair[0] | pair[1] << 8] = action
    for byte in DIGITS:
        table[ord(".") | byte << 8] = RARE
    for byte in b"!#%&*+-./:<=>^|":
        table[byte | BACKSLASH << 8] = RARE
    return bytes(table)


def _byte_set(members: bytes) -> bytes:
    table = bytearray(128) + b"\1" * 128
    for byte in members:
        table[byte] = 1
    return bytes(table)


ACTIONS: Final = _action_table()
# After letters and digits, these bytes and those above ASCII may not be the end of a number.
MAY_EXTEND_NUMBER: Final = _byte_set(b"\\$.'" + LETTERS + DIGITS)


def _may_extend_word(byte: i64) -> bool:
    return byte >= 0x80 or byte == BACKSLASH or byte == ord("$")


def word_stops(word: i64) -> i64:
    """Mark the bytes that are not ASCII letters, digits or `_`. The first mark is exact."""
    lower = word | 0x2020202020202020
    inside = lower + 0x1F1F1F1F1F1F1F1F ^ lower + 0x0505050505050505
    inside |= word + 0x5050505050505050 ^ word + 0x4646464646464646
    inside |= word + 0x2121212121212121 ^ word + 0x2020202020202020
    return (~inside | word) >> 7 & ONES


@final
class Lexer:
    def __init__(self, reader: TokenReader, text: bytes, base: i64, marks_lines: bool) -> None:
        self.reader: Final = reader
        self.text: Final = text
        self.base: Final = base  # the position of the first byte
        self.marks_lines: Final = marks_lines
        self.at: i64 = 0
        self.stop: i64 = FULL
        self.at_line_start = True

    def position(self) -> i64:
        return self.base + self.at

    def scan(self, out: vec[i64], first: i64, limit: i64, in_line: bool) -> i64:
        """Put tokens in `out[first:limit]`, set `stop`, and return the index after the last.

        This is one long function so that its state stays in registers.
        """
        text = self.text
        actions = ACTIONS
        # Should the name table grow, its old slots still give right answers, or none.
        slots = self.reader.names.slots
        slot_mask = self.reader.names.slot_mask
        last_pair = i64(len(text)) - 16
        at = self.at
        count = first
        line_first: i64 = -1
        place = self.base << POSITION_SHIFT  # and SPACE_BEFORE, when the next token has it
        if self.at_line_start:
            line_first = count
            place |= SPACE_BEFORE
        self.stop = FULL
        while count < limit:
            word = read_i64_le(text, at) if 0 <= at <= last_pair else word_at(text, at)
            action: i64 = actions[word & 0xFFFF]
            if action < TWO_BYTES:
                token = action
                length: i64 = 1
            elif action == WORD:
                head = word
                tail: i64 = 0
                length = 0
                stops = word_stops(word)
                if stops:
                    head &= stops - 1 & ~stops
                elif 0 <= at <= last_pair:
                    word = read_i64_le(text, at + 8)
                    stops = word_stops(word)
                    tail = word & stops - 1 & ~stops
                    length = 8
                in_word = first_marked(stops)
                slot = first_slot(head, tail, slot_mask)
                if (
                    stops
                    and slots[slot] == head
                    and slots[slot + 1] == tail
                    and not _may_extend_word(word >> in_word * 8 & 0xFF)
                ):
                    token = slots[slot + 2]
                    length += in_word
                else:
                    token = self._word(at, at + length)
                    length = self.reader.end - at
            elif action == BLANK:
                at += 1
                place |= SPACE_BEFORE
                continue
            elif action == NEXT_LINE:
                if in_line or at == last_pair + 16:
                    self.stop = LINE_END if in_line else FILE_END
                    line_first = count
                    break
                at += 1 + leading_spaces(word >> 8)
                place |= SPACE_BEFORE
                if self.marks_lines and count != line_first:
                    out[count] = NEWLINE
                    count += 1
                line_first = count
                continue
            elif action < WORD:
                token = action - TWO_BYTES
                length = 2
            elif action == BLANKS:
                at += leading_spaces(word)
                place |= SPACE_BEFORE
                continue
            elif action == DIGIT:
                token = self._number(word, at)
                length = self.reader.end - at
            elif action == BLOCK_COMMENT or action == LINE_COMMENT:
                end = (
                    block_comment_end(text, at + 2)
                    if action == BLOCK_COMMENT
                    else line_end(text, at)
                )
                if end == NOT_FOUND:
                    if count > first:
                        break  # the tokens before the error go first
                    raise UnterminatedCommentError(at)
                at = end
                place |= SPACE_BEFORE
                continue
            else:
                token = self._uncommon(action, word, at)
                length = self.reader.end - at
                if token & KIND_MASK == END:
                    at += length
                    place |= token
                    continue
                if token & KIND_MASK == HASH and count == line_first and not in_line:
                    self.stop = DIRECTIVE
                    break
            out[count] = token + place + (at << POSITION_SHIFT)
            count += 1
            place &= ~SPACE_BEFORE
            at += length
        self.at = at
        self.at_line_start = count == line_first
        return count

    def _word(self, start: i64, known_end: i64) -> i64:
        """Read an identifier that is new, long or unusual, as the `TokenReader` does."""
        end = _alphanumeric_end(self.text, known_end)
        if _may_extend_word(byte_at(self.text, end)):
            return self.reader.read(self.text, start)
        self.reader.end = end
        return self.reader.names.word_token(self.text, start, end, IDENTIFIER)

    def _uncommon(self, action: i64, word: i64, start: i64) -> i64:
        """Read a token, or pass a splice or comment and return just the spacing that it makes."""
        reader = self.reader
        if action == HASH_SIGN:
            reader.end = start + 1
            return HASH
        if action == U8 and word >> 16 & 0xFF not in (ord('"'), ord("'")):
            return self._word(start, start)
        if action == QUOTE:
            return reader.quoted(self.text, start, start)
        if action == SHIFT and word >> 16 & 0xFF != ord("=") and word >> 16 & 0xFF != BACKSLASH:
            reader.end = start + 2
            return SHIFT_LEFT if word & 0xFF == ord("<") else SHIFT_RIGHT
        reader.end = after_splices(self.text, start)
        if reader.end > start:
            return 0
        reader.end = after_blanks(self.text, start)
        if reader.end > start:
            return SPACE_BEFORE
        return reader.read(self.text, start)

    def _number(self, word: i64, start: i64) -> i64:
        """Read a number as the `TokenReader` does, with short cuts for integers."""
        value: i64 = 0
        length: i64 = 0
        byte = word & 0xFF
        while ord("0") <= byte <= ord("9") and length < 6:
            value = value * 10 + byte - ord("0")
            length += 1
            byte = word >> length * 8 & 0xFF
        if not MAY_EXTEND_NUMBER[byte] and (length == 1 or word & 0xFF != ord("0")):
            self.reader.end = start + length
            return value << NAME_SHIFT | SMALL_INTEGER
        if not ord("0") <= byte <= ord("9"):
            end = _alphanumeric_end(self.text, start)
            byte = byte_at(self.text, end)
            if not MAY_EXTEND_NUMBER[byte] and byte != ord("+") and byte != ord("-"):
                self.reader.end = end
                token = self.reader.names.word_token(self.text, start, end, IDENTIFIER)
                return token & ~KIND_MASK | NUMBER
        return self.reader.read(self.text, start)

    def read_tokens(self, line: TokenBuffer, most: i64) -> None:
        """Replace `line` with at most so many tokens from the current line, and an END after."""
        line.count = 0
        line.reserve(most + 1)
        line.count = self.scan(line.items, 0, most, True)
        line.items[line.count] = END | self.position() << POSITION_SHIFT

    def read_line(self, line: TokenBuffer) -> None:
        """Replace `line` with the rest of the current line, and an END after its last token."""
        line.count = 0
        self.stop = FULL
        while self.stop != LINE_END:
            line.reserve(32)
            line.count = self.scan(line.items, line.count, len(line.items) - 1, True)
        line.items[line.count] = END | self.position() << POSITION_SHIFT

    def skip_blanks(self) -> None:
        self.at = after_blanks(self.text, self.at)

    def skip_to_directive(self) -> bool:
        """Move to the `#` of the next directive, if there is one."""
        at = next_directive(self.text, self.at)
        if at == NOT_FOUND:
            self.at = len(self.text)
            return False
        self.at = at
        return True

    def header_name(self) -> bytes:
        """Read `<name>` or `"name"`, in which comments and escapes mean nothing, if it is next."""
        text = self.text
        start = self.at
        opening = byte_at(text, start)
        if opening != ord("<") and opening != ord('"'):
            return b""
        at = after_splices(text, start + 1)
        while byte_at(text, at) != (ord(">") if opening == ord("<") else opening):
            if byte_at(text, at) == LINE_FEED:
                return b""
            at = after_splices(text, at + 1)
        self.at = at + 1
        return without_splices(text[start : at + 1])


def _alphanumeric_end(text: bytes, at: i64) -> i64:
    while True:
        stops = word_stops(word_at(text, at))
        if stops:
            return at + first_marked(stops)
        at += 8
