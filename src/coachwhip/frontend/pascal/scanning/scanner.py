"""Turns source text into tokens, one at a time."""

from __future__ import annotations

from coachwhip.frontend.pascal import limits
from coachwhip.frontend.pascal import options as sw
from coachwhip.frontend.pascal.options import Options
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.scanning.directives import Directives
from coachwhip.frontend.pascal.scanning.words import Word, Words
from coachwhip.platform.description import Platform
from coachwhip.support.diagnostics import CompileError, Diagnostics
from coachwhip.support.native import Final, final, i64
from coachwhip.support.positions import BYTE_ORDER_MARK, UTF_16_MARKS, SourceFile, with_newlines

_END_OF_TEXT: Final = 26  # Ctrl-Z, with which DOS editors closed a file
_RADIXES: Final = {ord("$"): 16, ord("&"): 8, ord("%"): 2}
_PUNCTUATION: Final = [tk.KINDS.get(chr(code), 0) for code in range(256)]
_PAIRS: Final = {
    **{spelling: kind for spelling, kind in tk.KINDS.items() if len(spelling) == 2},
    **{"(.": tk.OPEN_BRACKET, ".)": tk.CLOSE_BRACKET, "<<": tk.SHL, ">>": tk.SHR},
}
_PAIR_CODES: Final = {ord(pair[0]) << 8 | ord(pair[1]): kind for pair, kind in _PAIRS.items()}
_NEEDS_CLASSES: Final = (tk.CLASS, tk.AS, tk.IS)
_NEEDS_EXCEPTIONS: Final = (tk.TRY, tk.EXCEPT, tk.FINALLY, tk.RAISE)


def _is_digit(code: i64) -> bool:
    return 48 <= code <= 57


def _is_letter(code: i64) -> bool:
    return 97 <= code | 32 <= 122 or code == 95


def _line_end(text: bytes, offset: i64) -> i64:
    while text[offset] != 10 and text[offset] != 13 and offset < len(text) - 2:
        offset += 1
    return offset


@final
class Scanner:
    def __init__(self, diagnostics: Diagnostics, words: Words) -> None:
        self.diagnostics: Final = diagnostics
        self.kind = tk.END_OF_FILE
        self.position: i64 = 0
        self.word = Word(b"", None)  # the last identifier or reserved word
        self.key = ""  # an identifier in lower case; empty for any other token
        self.integer = 0  # a real number is `integer * 10 ** exponent`
        self.exponent = 0
        self.string = b""
        self.is_wide = False  # the string is in UTF-16
        self.switches = 0  # as they stood at the token before this one
        self.offset: i64 = 0
        self.text = b""  # with two zero bytes after it
        self.file = SourceFile("", b"", 0, 0, False)
        self._outer: Final[list[tuple[SourceFile, bytes, int]]] = []
        self._inner_inputs = 0  # since the outermost text was last read
        self._words: Final = words
        self.directives: Final = Directives(self)

    def start(self, path: str, text: bytes, options: Options, platform: Platform) -> None:
        self.directives.start(path, options, platform)
        self._open(path, text, 0)

    def fork(self) -> Scanner:
        """Another scanner, which goes on from the same token."""
        copy = Scanner(self.diagnostics, self._words)
        copy.kind, copy.position = self.kind, self.position
        copy.word, copy.key = self.word, self.key
        copy.switches, copy.offset, copy.text = self.switches, self.offset, self.text
        copy.file = self.file
        copy._outer.extend(self._outer)
        copy.directives.take_state(self.directives)
        return copy

    def at_closing_angle(self) -> bool:
        """Whether the token starts with `>`."""
        if self.kind == tk.SHR:
            return self.text[self.offset - 1] == 62
        return self.kind == tk.GREATER or self.kind == tk.GREATER_EQUAL

    def error(self, offset: i64, message: str) -> CompileError:
        self.kind = tk.END_OF_FILE  # nothing after a broken token is worth reading
        self.key = ""
        return self.diagnostics.error(self.file.start + offset, message)

    def include(self, path: str, text: bytes, offset: i64) -> None:
        """Read `text` before the rest of the input."""
        if len(self._outer) == limits.DEEPEST_INPUT:
            raise self.error(offset, "include files or macros are nested too deeply")
        self._inner_inputs = self._inner_inputs + 1 if self._outer else 0
        if self._inner_inputs > limits.MOST_INNER_INPUTS:
            most = f"{limits.MOST_INNER_INPUTS:,}"
            raise self.error(offset, f"one include file or macro may bring in at most {most} more")
        self._outer.append((self.file, self.text, self.offset))
        self._open(path, text, self.file.start + offset)

    def _open(self, path: str, text: bytes, included_at: i64) -> None:
        text = with_newlines(text)
        self.file = self.diagnostics.sources.add_file(path, text, included_at)
        self.text = text + b"\0\0"
        self.offset = len(BYTE_ORDER_MARK) if text.startswith(BYTE_ORDER_MARK) else 0
        if text.startswith(UTF_16_MARKS):
            raise self.error(0, "the file is in UTF-16; save it as UTF-8")
        if text.startswith(b"#!"):
            self.offset = _line_end(self.text, 0)

    def resume_outer(self) -> bool:
        if not self._outer:
            return False
        self.file, self.text, offset = self._outer.pop()
        self.offset = offset
        return True

    def outermost_offset(self) -> int:
        return self._outer[0][2] if self._outer else self.offset

    def next_is(self, spellings: tuple[bytes, ...]) -> bool:
        """Whether the text after this token and any comments starts in one of these ways."""
        text, offset, depth = self.text, self.offset, len(self._outer)
        while True:
            while 0 < text[offset] <= 32:
                offset += 1
            code: i64 = text[offset]
            if code == 123 or code == 40 or code == 47:
                after = self._after_remark(text, offset)
                if after > offset:
                    offset = after
                    continue
            if code or not depth:
                break
            depth -= 1  # a macro or an include file ends here
            _, text, offset = self._outer[depth]
        for spelling in spellings:
            if text[offset] == spelling[0] and (
                len(spelling) == 1 or text[offset + 1] == spelling[1]
            ):
                return True
        return False

    def _after_remark(self, text: bytes, start: i64) -> i64:
        """The end of a closed comment that is no directive. With none, no more than `start`."""
        code: i64 = text[start]
        if code == 47 and text[start + 1] == 47:
            return _line_end(text, start)
        if code == 123 and text[start + 1] != 36:
            return self._comment_end(text, start, b"{", b"}") + 1
        if code == 40 and text[start + 1] == 42 and text[start + 2] != 36:
            return self._comment_end(text, start, b"(*", b"*)") + 2
        return start

    def is_dot_after_next(self) -> bool:
        """Whether a name, perhaps with types in angle brackets, and a dot come next."""
        text, offset = self.text, self.offset
        has_types = False
        while True:
            code: i64 = text[offset]
            after = self._after_remark(text, offset)
            has_types = has_types or code == 60
            if after > offset:
                offset = after
            elif 0 < code <= 32 or code == 38 or _is_letter(code) or _is_digit(code):
                offset += 1
            elif has_types and code not in b".;(:\0":
                offset += 1
            else:
                return code == 46

    def advance(self) -> None:
        self.switches = self.directives.switches
        while True:
            text = self.text
            start = self.offset
            code: i64 = text[start]
            while code == 32 or 9 <= code <= 13:
                start += 1
                code = text[start]
            self.position = self.file.start + start
            if _is_letter(code):
                if self._word(start):
                    return
            elif (code != 123 and code != 40 and code != 47) or not self.skip_comment(start):
                self.key = ""
                if code != _END_OF_TEXT and start < len(text) - 2:
                    self._other_token(start, code)
                    return
                self.offset = start
                if not self.resume_outer():
                    self.kind = tk.END_OF_FILE
                    return

    def _word(self, start: i64) -> bool:
        """False if it is a macro, whose text comes next."""
        word = self._words.at(self.text, start)
        self.offset = start + len(word.spelling)
        switches = self.directives.switches
        if switches & sw.MACROS and self.directives.expand(word.key, start):
            return False
        kind = word.kind
        if (kind >= tk.CLASS or kind == tk.AS or kind == tk.IS) and _is_free(kind, switches):
            kind = tk.IDENTIFIER
        self.word = word
        self.kind = kind
        self.key = word.key if kind == tk.IDENTIFIER else ""
        return True

    def skip_comment(self, start: i64) -> bool:
        """Step over the comment at `start`, if there is one, and obey it if it is a directive."""
        text = self.text
        code: i64 = text[start]
        if code == 123:
            inside, opening, closing = start + 1, b"{", b"}"
        elif code == 40 and text[start + 1] == 42:
            inside, opening, closing = start + 2, b"(*", b"*)"
        elif code == 47 and text[start + 1] == 47:
            self.offset = _line_end(text, start)
            return True
        else:
            return False
        end = self._comment_end(text, start, opening, closing)
        if end < 0:
            raise self.error(start, "this comment is never closed")
        self.offset = end + len(closing)
        if text[inside] == 36:
            self.directives.obey(text[inside + 1 : end].decode("utf-8", "surrogateescape"), start)
        return True

    def _comment_end(self, text: bytes, start: i64, opening: bytes, closing: bytes) -> i64:
        """Where `closing` is, or -1."""
        offset: int = start + len(opening)
        end = text.find(closing, offset)
        while end >= 0 and self.directives.switches & sw.NESTED_COMMENTS:
            offset = text.find(opening, offset, end) + 1
            if not offset:
                break
            end = text.find(closing, end + 1)
        return end

    def skip_to_comment(self) -> bool:
        """In text that is switched off, step over the next comment. False if there is none."""
        while True:
            text = self.text
            offset = self.offset
            is_quoted = False
            while offset < len(text) - 2:
                code: i64 = text[offset]
                is_quoted = is_quoted != (code == 39) and code != 10
                if not is_quoted and self.skip_comment(offset):
                    return True
                offset += 1
            if not self.resume_outer():
                return False

    def _other_token(self, start: i64, code: i64) -> None:
        following: i64 = self.text[start + 1]
        self.offset = start + 1
        kind = _PUNCTUATION[code]
        if kind:
            if 41 <= following <= 46 or 60 <= following <= 62:
                pair = _PAIR_CODES.get(code << 8 | following, 0)
                if pair:
                    kind = pair
                    self.offset = start + 2
            self.kind = kind
        elif _is_digit(code):
            self._decimal(start)
        elif code == 39 or code == 35:
            self.scan_string(start)
        elif code == 38 and _is_letter(following):
            self._word(start + 1)
            self.kind = tk.IDENTIFIER
            self.key = self.word.key
        elif code in _RADIXES:
            self.kind = tk.INTEGER
            bits = self._digits(start + 1, _RADIXES[code])
            if bits >> 64:
                raise self.error(start, "this number does not fit in 64 bits")
            if code == 37 and self.switches & sw.BORLAND:
                raise self.error(start, "Borland's modes have no binary numbers")
            self.integer = bits - (1 << 64) if bits >> 63 == 1 else bits
        elif code == 34:
            raise self.error(start, "a string goes in single quotes")
        else:
            shown = f"'{chr(code)}'" if 32 < code < 127 else f"with code {code}"
            raise self.error(start, f"illegal character {shown}")

    def _digits(self, start: i64, radix: int) -> int:
        text = self.text
        offset = start
        value = 0
        while True:
            code: i64 = text[offset]
            digit: int = code - 48 if _is_digit(code) else (code | 32) - 87
            if digit >= radix or not (_is_digit(code) or 97 <= code | 32 <= 102):
                break
            value = value * radix + digit
            offset += 1
        if offset == start:
            raise self.error(start, "expected a digit")
        self.offset = offset
        return value

    def _decimal(self, start: i64) -> None:
        text = self.text
        self.integer = self._digits(start, 10)
        self.exponent = 0
        self.kind = tk.REAL if self.integer >> 64 else tk.INTEGER
        point = self.offset
        is_selector = _is_letter(text[point + 1]) and _is_letter(text[point + 2])  # `12.ToString`
        if (
            text[point] == 46
            and text[point + 1] != 46
            and text[point + 1] != 41
            and not is_selector
        ):
            if _is_digit(text[point + 1]):
                fraction = self._digits(point + 1, 10)
                self.exponent = point + 1 - self.offset
                self.integer = self.integer * int(10**-self.exponent) + fraction
            else:
                self.offset = point + 1
            self.kind = tk.REAL
        if text[self.offset] | 32 == 101:
            sign = text[self.offset + 1]
            first = self.offset + (2 if sign == 43 or sign == 45 else 1)
            if _is_digit(text[first]):
                self.exponent += self._digits(first, 10) * (-1 if sign == 45 else 1)
                self.kind = tk.REAL

    def scan_string(self, start: i64) -> None:
        """Read a run of quoted pieces, `#13` and `^M`. Only a parser knows that `^` starts one."""
        text = self.text
        offset = start
        pieces: list[bytes] = []
        wide: dict[int, str] = {}  # the pieces, such as `#$20AC`, that make the string wide
        while True:
            if text[offset] == 39:
                end = offset + 1
                while text[end] != 39:
                    if text[end] == 10 or end >= len(text) - 2:
                        raise self.error(offset, "this string is not closed on its line")
                    end += 1
                piece = text[offset + 1 : end + 1 if text[end + 1] == 39 else end]
                if self.directives.switches & sw.UTF8_SOURCE and not piece.isascii():
                    wide[len(pieces)] = piece.decode("utf-8", "replace")
                pieces.append(piece)
                offset = end + 1
            elif text[offset] == 35:
                radix = _RADIXES.get(text[offset + 1], 10)
                code = self._digits(offset + (1 if radix == 10 else 2), radix)
                if code > 0x10FFFF:
                    raise self.error(offset, "no character has this number")
                if code > 255 or self.offset - offset > 4:
                    wide[len(pieces)] = chr(code)
                pieces.append(bytes([code & 255]))
                offset = self.offset
            elif text[offset] == 94 and 32 < text[offset + 1] < 127:
                pieces.append(bytes([text[offset + 1 : offset + 2].upper()[0] ^ 64]))
                offset += 2
            else:
                break
        self.offset = offset
        self.kind = tk.TEXT
        self.string = b"".join(pieces)
        self.is_wide = len(wide) > 0
        if wide:
            parts = [wide.get(n) or piece.decode("latin-1") for n, piece in enumerate(pieces)]
            self.string = "".join(parts).encode("utf-16-le", "surrogatepass")


def _is_free(kind: int, switches: int) -> bool:
    """Whether the mode lets a program use this word as a name."""
    if kind in _NEEDS_CLASSES:
        return not switches & sw.CLASSES
    if kind in _NEEDS_EXCEPTIONS:
        return not switches & sw.EXCEPTIONS
    return switches & sw.BORLAND != 0 and (kind == tk.OPERATOR or not switches & sw.DELPHI)
