"""`#pragma` and `_Pragma`: obey those that concern preprocessing, and pass on the parser's."""

from __future__ import annotations

from coachwhip.frontend.c.preprocessor.buffer import TokenBuffer
from coachwhip.frontend.c.preprocessor.lexer import Lexer
from coachwhip.frontend.c.preprocessor.macros import POISONED, Macro
from coachwhip.frontend.c.preprocessor.markers import is_word
from coachwhip.frontend.c.preprocessor.skipping import UnterminatedCommentError
from coachwhip.frontend.c.preprocessor.substitution import spelled
from coachwhip.frontend.c.tokens import KIND_MASK, POSITION_SHIFT, PRAGMA, SPACE_BEFORE, STRING
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64, vec
from coachwhip.support.positions import FIRST_EXPANSION

if TYPE_CHECKING:
    from coachwhip.frontend.c.preprocessor.preprocessor import Preprocessor

FOR_THE_PARSER: Final = [
    "pack",
    "weak",
    "GCC visibility",
    "redefine_extname",
    "scalar_storage_order",
]
HARMLESS: Final = ["GCC", "STDC", "region", "endregion"]


@final
class Pragmas:
    def __init__(self, preprocessor: Preprocessor) -> None:
        self.preprocessor: Final = preprocessor
        self.names: Final = preprocessor.names
        self.diagnostics: Final = preprocessor.diagnostics
        self._pushed_macros: Final[dict[str, list[Macro | None]]] = {}

    def run_text(self, text: bytes, position: i64) -> None:
        """Obey the destringized operand of `_Pragma`."""
        line = TokenBuffer()
        try:
            Lexer(self.preprocessor.reader, text, 0, False).read_line(line)
        except UnterminatedCommentError:
            raise self.diagnostics.error(position, "unterminated comment in _Pragma") from None
        for at in range(line.count + 1):
            line.items[at] = line.items[at] & (1 << POSITION_SHIFT) - 1 | position << POSITION_SHIFT
        self.run(line, position)

    def run(self, line: TokenBuffer, position: i64) -> None:
        words = [self.names.text_of(line.items[at]) for at in range(line.count)]
        name = " ".join(words[: 2 if words[:1] == ["GCC"] else 1])
        if self._run_preprocessing(name, line, words, position):
            return
        if name in ("message", "redefine_extname"):
            self.preprocessor.expander.expand_line(line, 0, False)
        if name == "GCC diagnostic":
            self._diagnostic(words[2:], position)
        if name in FOR_THE_PARSER or self.preprocessor.keeps_layout:
            token = self.names.token(PRAGMA, spelled(self.names, line.items, 0, line.count))
            self.preprocessor.queue.push(token | SPACE_BEFORE | position << POSITION_SHIFT)
        elif name == "message":
            self.diagnostics.note(position, f"#pragma message: {self._strings_in(line)}")
        elif words and words[0] not in HARMLESS:
            message = f"ignoring '#pragma {' '.join(words[:2])}'"
            self.diagnostics.warn(position, "unknown-pragmas", message)

    def _run_preprocessing(
        self, name: str, line: TokenBuffer, words: list[str], position: i64
    ) -> bool:
        """Obey the pragma if it is one that the preprocessor uses up."""
        if name == "once":
            self.preprocessor.inputs.include_only_once()
        elif name in ("push_macro", "pop_macro"):
            self._push_or_pop_macro(words, position)
        elif name == "GCC system_header":
            self._system_header(position)
        elif name == "GCC poison":
            self._poison(line, position)
        elif name in ("GCC warning", "GCC error"):
            if line.items[2] & KIND_MASK != STRING:
                raise self.diagnostics.error(position, f"invalid #pragma {name} directive")
            if name == "GCC error":
                raise self.diagnostics.error(position, self._strings_in(line))
            self.diagnostics.warn(position, "", self._strings_in(line))
        else:
            return False
        return True

    def _push_or_pop_macro(self, words: list[str], position: i64) -> None:
        if len(words) < 4 or words[1] != "(" or words[2][0] != '"' or words[3] != ")":
            raise self.diagnostics.error(position, f"invalid #pragma {words[0]} directive")
        name = self.names.intern(words[2][1:-1].encode())
        stack = self._pushed_macros.setdefault(words[2], [])
        if words[0] == "push_macro":
            stack.append(name.macro)
        elif stack:
            self.preprocessor.macros.bind(name, stack.pop())

    def _system_header(self, position: i64) -> None:
        current = self.preprocessor.inputs.current
        if current.header is None:
            message = "#pragma system_header ignored outside include file"
            self.diagnostics.warn(position, "", message)
            return
        file = current.file
        offset = max(self.diagnostics.sources.outermost(position) - file.start, 0)
        file.start_region(offset, file.regions[-1].path, file.line(offset), True)

    def _poison(self, line: TokenBuffer, position: i64) -> None:
        for at in range(2, line.count):
            if not is_word(line.items[at]):
                raise self.diagnostics.error(position, "invalid #pragma GCC poison directive")
            name = self.names.name_of(line.items[at])
            self.preprocessor.macros.bind(name, Macro(POISONED, position, vec[i64]()))

    def _diagnostic(self, words: list[str], position: i64) -> None:
        action = words[0] if words else ""
        if action == "push":
            self.diagnostics.push_overrides()
        elif action == "pop":
            self.diagnostics.pop_overrides(self._after_invocation(position))
        elif action in ("ignored", "warning", "error") and words[1:] and words[1][:3] == '"-W':
            self.diagnostics.override(position, words[1][3:-1].rstrip("="), action)
        else:
            message = "malformed '#pragma GCC diagnostic' is ignored"
            self.diagnostics.warn(position, "pragmas", message)

    def _after_invocation(self, position: i64) -> i64:
        """A macro that pushes and pops diagnostics means to cover its body and its arguments."""
        if position < FIRST_EXPANSION:
            return position
        start = self.diagnostics.sources.outermost(position)
        end = self.preprocessor.expander.invocation_end
        return end if start < end <= self.preprocessor.inputs.lexer.position() else start + 1

    def _strings_in(self, line: TokenBuffer) -> str:
        tokens = [line.items[at] for at in range(line.count)]
        texts = [self.names.text_of(token) for token in tokens if token & KIND_MASK == STRING]
        return "".join([text.partition('"')[2][:-1] for text in texts])
