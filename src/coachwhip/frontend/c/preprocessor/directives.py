"""Obeying directives (C17 6.10), and skipping the groups that conditionals reject."""

from __future__ import annotations

import os

from coachwhip.frontend.c.literals import LiteralError, decode_quoted
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.preprocessor.buffer import TokenBuffer
from coachwhip.frontend.c.preprocessor.definitions import Definitions
from coachwhip.frontend.c.preprocessor.embedding import Embedding
from coachwhip.frontend.c.preprocessor.inputs import Conditional, Inputs
from coachwhip.frontend.c.preprocessor.lexer import FILE_END, FULL
from coachwhip.frontend.c.preprocessor.macros import is_defined
from coachwhip.frontend.c.preprocessor.markers import NEWLINE, is_word
from coachwhip.frontend.c.preprocessor.substitution import spelled
from coachwhip.frontend.c.tokens import (
    BANG,
    END,
    HASH,
    KIND_MASK,
    LEFT_PAREN,
    NUMBER,
    SMALL_INTEGER,
    STRING,
    name_number,
    position_of,
)
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64, vec
from coachwhip.support.suggestions import did_you_mean

if TYPE_CHECKING:
    from coachwhip.frontend.c.preprocessor.preprocessor import Preprocessor

# A directive's code is its index here.
SPELLINGS: Final = (
    "if ifdef ifndef elif elifdef elifndef else endif define undef include include_next import"
    " embed line error warning pragma ident sccs assert unassert"
).split()
UNKNOWN: Final = -1
IF: Final = 0
IFDEF: Final = 1
IFNDEF: Final = 2
ELIF: Final = 3
ELIFDEF: Final = 4
ELIFNDEF: Final = 5
ELSE: Final = 6
ENDIF: Final = 7
DEFINE: Final = 8
UNDEF: Final = 9
INCLUDE: Final = 10
INCLUDE_NEXT: Final = 11
IMPORT: Final = 12
EMBED: Final = 13
LINE: Final = 14
ERROR: Final = 15
WARNING: Final = 16
PRAGMA: Final = 17
IDENT: Final = 18
SCCS: Final = 19

LAST_LINE_NUMBER: Final = 2**31 - 1


@final
class Directives:
    def __init__(self, preprocessor: Preprocessor, inputs: Inputs) -> None:
        self.preprocessor: Final = preprocessor
        self.inputs: Final = inputs
        self.names: Final = preprocessor.names
        self.diagnostics: Final = preprocessor.diagnostics
        self.definitions: Final = Definitions(
            preprocessor.macros, preprocessor.diagnostics, preprocessor.options.assembler
        )
        self._line: Final = TokenBuffer()
        numbers = [preprocessor.names.intern(spelling.encode()).number for spelling in SPELLINGS]
        self._codes: Final = vec[i64]([UNKNOWN] * (max(numbers) + 1))  # by name number
        for code, number in enumerate(numbers):
            self._codes[number] = code

    def run(self) -> None:
        """Obey the directive whose `#` the lexer has stopped at."""
        current = self.inputs.current
        if len(current.conditionals) == 0:
            current.outermost_items += 1
        token = self._read_name()
        code = self._code_of(token)
        if code == DEFINE:
            self.definitions.define(self._read_line())
        elif code == UNKNOWN:
            self._unknown(token)
        elif code <= ENDIF:
            if not self._conditional(code, token, False):
                self._skip_groups()
        else:
            self._other(code, token)

    def _read_name(self) -> i64:
        lexer = self.inputs.lexer
        lexer.read_tokens(self._line, 2)
        if self._line.items[0] & KIND_MASK != HASH:
            return END  # a skipped line that starts with `##`
        return self._line.items[1]

    def _code_of(self, token: i64) -> i64:
        if is_word(token) and name_number(token) < len(self._codes):
            return self._codes[name_number(token)]
        return UNKNOWN

    def _read_line(self) -> TokenBuffer:
        self.inputs.lexer.read_line(self._line)
        return self._line

    def _read_expanded_line(self) -> TokenBuffer:
        self.preprocessor.expander.expand_line(self._read_line(), 0, False)
        return self._line

    def _expect_end(self, at: i64, directive: i64, option: str = "") -> None:
        if at < self._line.count:
            message = f"extra tokens at end of #{self.names.text_of(directive)} directive"
            self.diagnostics.warn(position_of(self._line.items[at]), option, message)

    def _conditional(self, code: i64, token: i64, in_skipped_group: bool) -> bool:
        """Obey `#if` or one of its family, and say whether the text after it counts."""
        current = self.inputs.current
        if code <= IFNDEF:
            is_taken = not in_skipped_group and self._test(code, token)
            current.conditionals.append(Conditional(token, is_taken or in_skipped_group))
            return is_taken
        if not current.conditionals:
            raise self._error(token, f"#{SPELLINGS[code]} without #if")
        if code >= ELSE and not in_skipped_group:
            self._read_line()
            self._expect_end(0, token, "endif-labels")
        if code == ENDIF:
            current.conditionals.pop()
            return not in_skipped_group
        conditional = current.conditionals[-1]
        if conditional.has_else:
            message = f"#{SPELLINGS[code]} after #else"
            earlier = position_of(conditional.directive)
            raise self.diagnostics.error(position_of(token), message, earlier, "#else was here")
        conditional.directive = token
        conditional.has_else = code == ELSE
        if len(current.conditionals) == 1:
            current.guard = None
        if conditional.is_settled:
            return False
        conditional.is_settled = code == ELSE or self._test(code, token)
        return conditional.is_settled

    def _skip_groups(self) -> None:
        lexer = self.inputs.lexer
        conditionals = self.inputs.current.conditionals
        depth = len(conditionals)
        while lexer.skip_to_directive():
            token = self._read_name()
            code = self._code_of(token)
            is_nested = code <= IFNDEF or len(conditionals) > depth
            if IF <= code <= ENDIF and self._conditional(code, token, is_nested):
                return
        lexer.stop = FILE_END

    def _test(self, code: i64, token: i64) -> bool:
        line = self._read_line()
        current = self.inputs.current
        if code in (IF, ELIF):
            if len(current.conditionals) == 0:
                current.guard = self._name_tested_for_absence()
            self.preprocessor.expander.expand_line(line, 0, True)
            return self.preprocessor.conditions.value_of(line, SPELLINGS[code]) != 0
        name = self.definitions.macro_name(line.items[0], SPELLINGS[code])
        self._expect_end(1, token)
        if code == IFNDEF and len(current.conditionals) == 0:
            current.guard = name
        return is_defined(name) == (code in (IFDEF, ELIFDEF))

    def _name_tested_for_absence(self) -> Name | None:
        """Return NAME if the line is `!defined NAME` or `!defined(NAME)`."""
        tokens = self._line.items
        count = self._line.count
        if count == 3 or (count == 5 and tokens[2] & KIND_MASK == LEFT_PAREN):
            name = tokens[count // 2 + 1]
            if tokens[0] & KIND_MASK == BANG and self.names.spelling_of(tokens[1]) == b"defined":
                return self.names.name_of(name) if is_word(name) else None
        return None

    def _other(self, code: i64, token: i64) -> None:
        if code == UNDEF:
            self.definitions.undefine(self._read_line().items[0])
            self._expect_end(1, token)
        elif code <= EMBED:
            self._include(code, token)
        elif code == LINE:
            line = self._read_expanded_line()
            self._expect_end(2, token)
            self._renumber(line.items[0], 1, self.inputs.current.is_system())
        elif code in (ERROR, WARNING):
            line = self._read_line()
            text = spelled(self.names, line.items, 0, line.count).decode("utf-8", "replace")
            message = f"#{SPELLINGS[code]} {text}".rstrip()
            if code == ERROR:
                raise self._error(token, message)
            self.diagnostics.warn(position_of(token), "cpp", message)
        elif code == PRAGMA:
            self.preprocessor.pragmas.run(self._read_line(), position_of(token))
        elif code in (IDENT, SCCS):
            if self._read_expanded_line().items[0] & KIND_MASK != STRING:
                raise self._error(token, f"#{SPELLINGS[code]} expects a string literal")
            self._expect_end(1, token)
        else:
            raise self._error(token, f"#{SPELLINGS[code]} is not supported")

    def _include(self, code: i64, token: i64) -> None:
        lexer = self.inputs.lexer
        lexer.skip_blanks()
        position = lexer.position()
        name = lexer.header_name()
        line = self._read_expanded_line()
        rest: i64 = 0
        if not name:
            name, rest = self.inputs.header_name_in(line, "#" + SPELLINGS[code])
        if code == EMBED:
            self._end_printed_line()
            Embedding(self.preprocessor, name, position).embed(line, rest)
        else:
            self._expect_end(rest, token)
            self.inputs.include(name, code == INCLUDE_NEXT, code == IMPORT, position)

    def _unknown(self, token: i64) -> None:
        kind = token & KIND_MASK
        if kind == END:
            return
        if self.preprocessor.options.assembler:
            # The assembler will take the line for a comment.
            self.preprocessor.queue.push_run(self._line.items, 0, 2)
            self.inputs.lexer.stop = FULL
        elif kind in (SMALL_INTEGER, NUMBER):
            self._line_marker(token)
        else:
            text = self.names.text_of(token)
            message = f"invalid preprocessing directive #{text}{did_you_mean(text, SPELLINGS)}"
            raise self._error(token, message)

    def _line_marker(self, number: i64) -> None:
        """Obey `# 12 "file" 1 3`, as -E writes it. Flag 3 marks a system header."""
        line = self._read_expanded_line()
        is_system = line.count == 0 and self.inputs.current.is_system()
        for at in range(1, line.count):
            flag = self.names.text_of(line.items[at])
            if flag not in ("1", "2", "3", "4"):
                raise self._error(line.items[at], f"invalid flag '{flag}' in line directive")
            is_system = is_system or flag == "3"
        self._renumber(number, 0, is_system)

    def _renumber(self, number: i64, name_index: i64, is_system: bool) -> None:
        digits = self.names.spelling_of(number).replace(b"'", b"")
        if number & KIND_MASK not in (SMALL_INTEGER, NUMBER) or not digits.isdigit():
            text = self.names.text_of(number)
            raise self._error(number, f"'{text}' after #line is not a positive integer")
        if len(digits) > 20 or int(digits) > LAST_LINE_NUMBER:
            raise self._error(number, "line number out of range")
        file = self.inputs.current.file
        path = file.regions[-1].path
        if name_index < self._line.count:
            path = self._file_name(self._line.items[name_index])
        next_line = min(self.inputs.lexer.at + 1, len(file.text))
        file.start_region(next_line, path, int(digits), is_system)

    def _file_name(self, token: i64) -> str:
        spelling = self.names.spelling_of(token)
        if token & KIND_MASK != STRING or not spelling.startswith(b'"'):
            raise self._error(token, f"'{self.names.text_of(token)}' is not a valid file name")
        try:
            return os.fsdecode(decode_quoted(spelling, 1))
        except LiteralError as error:
            raise self._error(token, error.message) from None

    def _end_printed_line(self) -> None:
        if self.preprocessor.keeps_layout:
            self.preprocessor.queue.push(NEWLINE)

    def _error(self, token: i64, message: str) -> CompileError:
        return self.diagnostics.error(position_of(token), message)
