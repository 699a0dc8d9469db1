"""GNU attributes and C23's. Headers carry thousands that mean nothing here, so those are cheap."""

from __future__ import annotations

from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.features import (
    HARMLESS_ATTRIBUTES,
    REFUSED_ATTRIBUTES,
    bare_name,
    c_attribute_version,
    is_honoured,
)
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.scopes import FUNCTION, Binding
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import (
    ARRAY,
    COMPLEX,
    FLOAT,
    INTEGER,
    POINTER,
    CType,
    function_returning,
    qualified,
    realigned,
    signature_of,
    with_element,
)
from coachwhip.frontend.c.types import FUNCTION as FUNCTION_TYPE
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_INTEGER_MODES: Final = {"QI": 1, "byte": 1, "HI": 2, "SI": 4, "DI": 8, "TI": 16}
_WORD_MODES: Final = ("word", "pointer", "unwind_word", "libgcc_cmp_return")
VISIBILITIES: Final = ("default", "hidden", "protected", "internal")
_SYNONYMS: Final = {"maybe_unused": "unused", "_Noreturn": "noreturn"}
LARGEST_ALIGNMENT: Final = 1 << 28


@final
class Attributes:
    """The attributes of one declaration that have an effect."""

    def __init__(self, position: i64) -> None:
        self.position: Final = position
        # By name: the argument of `section`, `alias` and the like, or else nothing.
        self.words: Final[dict[str, bytes]] = {}
        self.alignment: i64 = 0
        self.type_alignment: i64 = 0  # of the specified type, whatever is derived from it
        self.vector_size: i64 = 0
        self.cleanup: Binding | None = None
        self.format: tuple[str, int, int] | None = None  # style, string's number, first argument's

    def has(self, word: str) -> bool:
        return word in self.words


def has(attributes: Attributes | None, word: str) -> bool:
    return attributes is not None and word in attributes.words


def merged(first: Attributes | None, second: Attributes | None) -> Attributes | None:
    if first is None or second is None:
        return second if first is None else first
    both = Attributes(second.position)
    both.words.update(first.words)
    both.words.update(second.words)
    both.alignment = max(first.alignment, second.alignment)
    both.type_alignment = max(first.type_alignment, second.type_alignment)
    both.vector_size = max(first.vector_size, second.vector_size)
    both.cleanup = first.cleanup if second.cleanup is None else second.cleanup
    both.format = first.format if second.format is None else second.format
    return both


@final
class AttributeParser:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._harmless: Final[set[Name]] = set()

    def are_next(self) -> bool:
        kind = self._cursor.kind
        return kind == tk.ATTRIBUTE or (kind == tk.LEFT_BRACKET and self._cursor.peek() == kind)

    def parse(self, earlier: Attributes | None) -> Attributes | None:
        """Read any attribute specifiers, and add what they say to a copy of `earlier`."""
        cursor = self._cursor
        while self.are_next():
            is_gnu = cursor.kind == tk.ATTRIBUTE
            closer: i64 = tk.RIGHT_PAREN if is_gnu else tk.RIGHT_BRACKET
            cursor.advance()
            if is_gnu:
                cursor.expect(tk.LEFT_PAREN)
            cursor.expect(tk.LEFT_PAREN if is_gnu else tk.LEFT_BRACKET)
            while cursor.kind != closer:
                if cursor.kind != tk.COMMA:
                    earlier = merged(earlier, self._attribute(is_gnu))
                if not cursor.accept(tk.COMMA):
                    break
            cursor.expect(closer)
            cursor.expect(closer)
        return earlier

    def _attribute(self, is_gnu: bool) -> Attributes | None:
        cursor = self._cursor
        position = cursor.position()
        name = self._word()
        vendor = "gnu"
        if not is_gnu and cursor.accept(tk.COLON):
            cursor.expect(tk.COLON)
            vendor = bare_name(name.spelling)
            name = self._word()
        elif not is_gnu:
            self._check_standard(bare_name(name.spelling), position)
        if name not in self._harmless:
            word = bare_name(name.spelling)
            if vendor == "gnu" and is_honoured(word, self._parser.platform):
                return self._honoured(_SYNONYMS.get(word, word), position)
            if vendor == "gnu" and word in REFUSED_ATTRIBUTES:
                raise self._parser.error(position, f"attribute '{word}' is not supported")
            if word in HARMLESS_ATTRIBUTES:
                self._harmless.add(name)
            else:
                self._parser.warn(position, "attributes", f"'{word}' attribute directive ignored")
        if cursor.kind == tk.LEFT_PAREN:
            cursor.skip_parentheses()
        return None

    def _check_standard(self, word: str, position: i64) -> None:
        """C23 6.7.13.3 to 6.7.13.8"""
        parser, cursor = self._parser, self._cursor
        if word == "fallthrough" and parser.statements.break_to is None:
            raise parser.error(position, "'fallthrough' is not within a switch statement")
        if cursor.kind == tk.LEFT_PAREN and c_attribute_version(word.encode()):
            if word not in ("deprecated", "nodiscard"):
                raise parser.error(position, f"attribute '{word}' takes no argument")
            if cursor.peek() != tk.STRING:
                cursor.advance()
                raise cursor.expected("a string literal")

    def _word(self) -> Name:
        cursor = self._cursor
        if cursor.kind < tk.FIRST_KEYWORD:
            return cursor.identifier()
        name = cursor.name()
        cursor.advance()
        return name

    def _honoured(self, word: str, position: i64) -> Attributes:
        cursor = self._cursor
        found = Attributes(position)
        found.words[word] = b""
        has_arguments = cursor.accept(tk.LEFT_PAREN)
        if has_arguments and cursor.kind != tk.RIGHT_PAREN:
            self._arguments(word, found)
        elif word == "aligned":
            found.alignment = self._parser.platform.max_alignment
        elif word in ("alias", "cleanup", "ifunc", "mode", "section", "vector_size", "visibility"):
            raise self._parser.error(position, f"attribute '{word}' needs an argument")
        if has_arguments:
            cursor.expect(tk.RIGHT_PAREN)
        return found

    def _arguments(self, word: str, found: Attributes) -> None:
        parser, cursor = self._parser, self._cursor
        if word == "aligned":
            found.alignment = self.checked_alignment(self._number(), found.position)
        elif word == "vector_size":
            found.vector_size = self._number()
        elif word in ("constructor", "destructor"):
            priority = self._number()
            if not 0 <= priority <= 65535:
                raise parser.error(found.position, f"{word} priorities must be from 0 to 65535")
            found.words[word + " priority"] = str(priority).encode()
        elif word == "mode":
            found.words[word] = bare_name(self._word().spelling).encode()
        elif word == "cleanup":
            found.cleanup = cursor.identifier().binding
            if found.cleanup is None or found.cleanup.kind != FUNCTION:
                raise parser.error(found.position, "cleanup argument is not a function")
        elif word == "target":
            found.words[word] = parser.primaries.plain_string()
            while cursor.accept(tk.COMMA):
                found.words[word] += b"," + parser.primaries.plain_string()
        elif word == "format":
            style = bare_name(self._word().spelling)
            cursor.expect(tk.COMMA)
            string = self._number()
            cursor.expect(tk.COMMA)
            found.format = (style, string, self._number())
        else:
            found.words[word] = parser.primaries.plain_string()
            if word == "visibility" and found.words[word].decode("latin-1") not in VISIBILITIES:
                raise parser.error(found.position, "unknown visibility")

    def _number(self) -> i64:
        return self._parser.constants.size("attribute argument")

    def checked_alignment(self, alignment: i64, position: i64) -> i64:
        if alignment < 0 or alignment & (alignment - 1):
            message = f"requested alignment '{alignment}' is not a positive power of 2"
            raise self._parser.error(position, message)
        if alignment > LARGEST_ALIGNMENT:
            message = f"requested alignment '{alignment}' exceeds maximum {LARGEST_ALIGNMENT}"
            raise self._parser.error(position, message)
        return alignment

    def retyped(self, type_: CType, attributes: Attributes) -> CType:
        """Apply those that change a type, and use them up."""
        if attributes.has("mode"):
            mode = attributes.words.pop("mode").decode()
            type_ = qualified(self._in_mode(type_, mode, attributes.position), type_.qualifiers)
        if attributes.vector_size:
            type_ = self._vectorised(type_, attributes.vector_size, attributes.position)
            attributes.vector_size = 0
        if attributes.type_alignment and type_.kind != FUNCTION_TYPE:
            type_ = realigned(type_, attributes.type_alignment)
            attributes.type_alignment = 0
        return type_

    def _in_mode(self, type_: CType, mode: str, position: i64) -> CType:
        types = self._parser.types
        size = types.size.size if mode in _WORD_MODES else _INTEGER_MODES.get(mode, 0)
        if size and type_.kind == INTEGER:
            return types.integer_of_size(size, type_.is_signed())
        if size == type_.size and type_.kind == POINTER:
            return type_
        reals = {"S": types.single, "D": types.double, "X": types.long_double, "T": types.float128}
        if mode[:1] in reals and (type_.kind, mode[1:]) in ((FLOAT, "F"), (COMPLEX, "C")):
            return reals[mode[0]] if type_.kind == FLOAT else types.complex_of(reals[mode[0]])
        raise self._parser.error(position, f"mode '{mode}' is not supported for {quoted(type_)}")

    def _vectorised(self, type_: CType, size: i64, position: i64) -> CType:
        """The attribute reaches through pointers, arrays and functions to the innermost type."""
        types = self._parser.types
        if type_.kind == INTEGER or type_.kind == FLOAT:
            length = size // type_.size
            if size % type_.size or length <= 0 or length & (length - 1) or size > 1 << 16:
                raise self._parser.error(position, f"invalid vector size {size}")
            return qualified(types.vector_of(type_.plain, length), type_.qualifiers)
        if type_.kind not in (POINTER, ARRAY, FUNCTION_TYPE):
            raise self._parser.error(position, f"invalid vector element type {quoted(type_)}")
        inner = self._vectorised(type_.base, size, position)
        if type_.kind == POINTER:
            return qualified(types.pointer_to(inner), type_.qualifiers)
        if type_.kind == ARRAY:
            return with_element(type_, inner)
        return function_returning(inner, signature_of(type_))
