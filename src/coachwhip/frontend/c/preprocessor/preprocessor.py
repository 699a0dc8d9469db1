"""The preprocessor as its users see it: begin a file, then ask for batches of tokens."""

from __future__ import annotations

from coachwhip.frontend.c.dialect import Dialect
from coachwhip.frontend.c.names import NameTable
from coachwhip.frontend.c.preprocessor.buffer import TokenBuffer, TokenQueue
from coachwhip.frontend.c.preprocessor.computed_macros import ComputedMacros
from coachwhip.frontend.c.preprocessor.conditions import Conditions
from coachwhip.frontend.c.preprocessor.directives import Directives
from coachwhip.frontend.c.preprocessor.expansion import Expander
from coachwhip.frontend.c.preprocessor.headers import Header
from coachwhip.frontend.c.preprocessor.inputs import BATCH, Inputs
from coachwhip.frontend.c.preprocessor.macros import MacroTable
from coachwhip.frontend.c.preprocessor.markers import REFILL
from coachwhip.frontend.c.preprocessor.options import PreprocessorOptions
from coachwhip.frontend.c.preprocessor.pragmas import Pragmas
from coachwhip.frontend.c.preprocessor.predefined import (
    char_is_signed,
    command_line_text,
    predefined_text,
)
from coachwhip.frontend.c.preprocessor.skipping import UnterminatedCommentError
from coachwhip.frontend.c.preprocessor.substitution import Substitution
from coachwhip.frontend.c.preprocessor.token_reader import TokenReader
from coachwhip.frontend.c.tokens import END, POSITION_SHIFT
from coachwhip.platform.description import Platform
from coachwhip.support.diagnostics import CompileError, Diagnostics
from coachwhip.support.native import Final, final, i64
from coachwhip.support.positions import OutOfPositionsError

TOKENS_PER_FILL: Final = 2048


@final
class Preprocessor:
    def __init__(
        self,
        platform: Platform,
        dialect: Dialect,
        options: PreprocessorOptions,
        diagnostics: Diagnostics,
    ) -> None:
        self.platform: Final = platform
        self.dialect: Final = dialect
        self.options: Final = options
        self.diagnostics: Final = diagnostics
        # For a gcc before 7, glibc makes `_Float32` and its like typedefs.
        self.names: Final = NameTable(dialect, options.gnuc_version[0] >= 7)
        self.output: Final = TokenBuffer()
        self.dependencies: Final[list[Header]] = []  # each file read, other than the main one
        self.keeps_layout = False  # the printer wants markers for lines and files
        self.tokens_delivered: i64 = 0
        self._deferred_error: CompileError | None = None
        self._has_failed = False

        self.macros: Final = MacroTable(self.names)
        self.reader: Final = TokenReader(self.names, dialect, options.assembler)
        self.queue: Final = TokenQueue(2 * BATCH)
        self.queue.push(REFILL)
        self.conditions: Final = Conditions(
            self.names, diagnostics, char_is_signed(platform, dialect), platform.wchar_is_signed
        )
        substitution = Substitution(self.reader, diagnostics, dialect.gnu, options.assembler)
        self.expander: Final = Expander(self, self.macros, self.queue, substitution, diagnostics)
        self.inputs: Final = Inputs(self)
        self.directives: Final = Directives(self, self.inputs)
        self.pragmas: Final = Pragmas(self)
        self.computed_macros: Final = ComputedMacros(self)

    def begin(self, path: str, text: bytes, prelude: bytes = b"") -> None:
        """Name the main file. `prelude` is C text that comes first, as a system header."""
        if not self.options.preprocessed:
            prelude = predefined_text(self.platform, self.dialect, self.options) + prelude
        self.inputs.begin(path, text, prelude, command_line_text(self.options))

    def fill(self) -> None:
        """Add at least one token to `output`; an END once the input is used up.

        An error waits until the tokens before it have been delivered.
        """
        start = self.output.count
        if not self._has_failed:
            try:
                self._expand(start + TOKENS_PER_FILL)
            except CompileError as error:
                self._has_failed = True
                self._deferred_error = error
                self.diagnostics.reported.pop()
        if self.output.count > start:
            self.tokens_delivered += self.output.count - start
            return
        deferred = self._deferred_error
        if deferred is not None:
            self._deferred_error = None
            self.diagnostics.reported.extend(deferred.diagnostics)
            raise deferred
        self.output.add(END | self._end_position() << POSITION_SHIFT)

    def _expand(self, limit: i64) -> None:
        try:
            self.expander.expand(self.output, limit)
        except UnterminatedCommentError as comment:
            position = self.inputs.lexer.base + comment.offset
            raise self.diagnostics.error(position, "unterminated comment") from None
        except OutOfPositionsError as error:
            raise self.diagnostics.error(self.inputs.lexer.position(), str(error)) from None

    def _end_position(self) -> i64:
        """Return the place just after the file's last visible character."""
        lexer = self.inputs.lexer
        end: i64 = len(lexer.text)
        while end > 0 and lexer.text[end - 1] <= ord(" "):
            end -= 1
        return lexer.base + end
