"""`#define` and `#undef` (C17 6.10.3): check a definition and put it in the form that expands."""

from __future__ import annotations

from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.preprocessor.buffer import TokenBuffer
from coachwhip.frontend.c.preprocessor.macros import (
    COMPUTE,
    DEFINED_OPERATOR,
    POISONED,
    REPLACE,
    SUBSTITUTE,
    Macro,
    MacroTable,
)
from coachwhip.frontend.c.preprocessor.markers import (
    ELIDABLE_COMMA,
    OPTIONAL,
    PARAMETER,
    PASTE,
    RAW_PARAMETER,
    STRINGIFIED_OPTIONAL,
    STRINGIFIED_PARAMETER,
    is_word,
)
from coachwhip.frontend.c.tokens import (
    COMMA,
    ELLIPSIS,
    END,
    HASH,
    HASH_HASH,
    KIND_MASK,
    LEFT_PAREN,
    NAME_SHIFT,
    POSITION_SHIFT,
    RIGHT_PAREN,
    SPACE_BEFORE,
    name_number,
    position_of,
)
from coachwhip.support.diagnostics import CompileError, Diagnostics
from coachwhip.support.native import Final, append, final, i64, vec

WITHOUT_POSITION: Final = (1 << POSITION_SHIFT) - 1
NOT_A_PARAMETER: Final = -1


@final
class Definitions:
    def __init__(self, macros: MacroTable, diagnostics: Diagnostics, assembler: bool) -> None:
        self.macros: Final = macros
        self.names: Final = macros.names
        self.diagnostics: Final = diagnostics
        self._assembler: Final = assembler
        self._va_args: Final = macros.names.intern(b"__VA_ARGS__").number
        self._va_opt: Final = macros.names.intern(b"__VA_OPT__").number
        # The definition being read
        self._body: Final = TokenBuffer()
        self._parameters: Final[dict[i64, i64]] = {}
        self._takes_arguments = False
        self._is_variadic = False
        self._pastes = False

    def macro_name(self, token: i64, directive: str) -> Name:
        if not is_word(token):
            if token & KIND_MASK == END:
                raise self._error(token, f"no macro name given in #{directive} directive")
            raise self._error(token, "macro names must be identifiers")
        name = self.names.name_of(token)
        if name.macro is not None and name.macro.action == POISONED:
            raise self._error(token, f"attempt to use poisoned '{name.text()}'")
        return name

    def define(self, line: TokenBuffer) -> None:
        tokens = line.items
        name = self._changeable_name(tokens[0], "define")
        self._body.count = 0
        self._is_variadic = self._pastes = False
        if self._takes_arguments:
            self._parameters.clear()
        self._takes_arguments = tokens[1] & (KIND_MASK | SPACE_BEFORE) == LEFT_PAREN
        start: i64 = 1
        if self._takes_arguments:
            start = self._read_parameters(tokens)
        definition = self.diagnostics.sources.add_definition(position_of(tokens[0]))
        tokens[start] = tokens[start] & ~SPACE_BEFORE
        self._read_body(tokens, start, line.count, False)
        action = SUBSTITUTE if self._takes_arguments or self._pastes else REPLACE
        macro = Macro(action, position_of(tokens[0]), self._body.items[: self._body.count])
        macro.definition = definition
        if self._takes_arguments:
            self._describe_parameters(macro)
        old = name.macro
        if old is not None and not _are_identical(old, macro):
            note = "the previous definition is here" if old.position else ""
            option = "builtin-macro-redefined" if old.action == COMPUTE else ""
            message = f"'{name.text()}' redefined"
            self.diagnostics.warn(macro.position, option, message, old.position, note)
        self.macros.bind(name, macro)

    def undefine(self, token: i64) -> None:
        name = self._changeable_name(token, "undef")
        if name.macro is not None and name.macro.action == COMPUTE:
            message = f"undefining '{name.text()}'"
            self.diagnostics.warn(position_of(token), "builtin-macro-redefined", message)
        name.macro = None

    def _changeable_name(self, token: i64, directive: str) -> Name:
        name = self.macro_name(token, directive)
        if name.macro is not None and name.macro.action == DEFINED_OPERATOR:
            raise self._error(token, "'defined' cannot be used as a macro name")
        return name

    def _read_parameters(self, tokens: vec[i64]) -> i64:
        """Return the index of the first token of the body."""
        at: i64 = 2
        if tokens[at] & KIND_MASK == RIGHT_PAREN:
            return at + 1
        while True:
            token = tokens[at]
            if is_word(token):
                self._add_parameter(name_number(token), token)
                at += 1
            elif token & KIND_MASK == ELLIPSIS:
                self._add_parameter(self._va_args, token)
            else:
                raise self._expected("a parameter name", token)
            if tokens[at] & KIND_MASK == ELLIPSIS:
                self._is_variadic = True
                at += 1
            if tokens[at] & KIND_MASK == RIGHT_PAREN:
                return at + 1
            if self._is_variadic or tokens[at] & KIND_MASK != COMMA:
                raise self._expected("')'" if self._is_variadic else "',' or ')'", tokens[at])
            at += 1

    def _add_parameter(self, number: i64, token: i64) -> None:
        if number in self._parameters:
            name = self.names.names[number]
            raise self._error(token, f"duplicate macro parameter '{name.text()}'")
        self._parameters[number] = len(self._parameters)

    def _read_body(self, tokens: vec[i64], start: i64, end: i64, in_optional: bool) -> None:
        at = start
        while at < end:
            token = tokens[at]
            kind = token & KIND_MASK
            if kind == HASH_HASH:
                if at == start or at == end - 1:
                    place = "__VA_OPT__" if in_optional else "a macro expansion"
                    raise self._error(token, f"'##' cannot appear at either end of {place}")
                self._add_paste(tokens, at)
            elif kind == HASH and self._takes_arguments:
                at = self._add_stringified(tokens, at, in_optional)
            elif not is_word(token):
                self._add(token)
            elif self._is_optional(token):
                at = self._add_optional(tokens, at, token, OPTIONAL, in_optional)
            else:
                self._add_word(tokens, at)
            at += 1

    def _add_word(self, tokens: vec[i64], at: i64) -> None:
        token = tokens[at]
        index = self._parameter_index(token)
        if index != NOT_A_PARAMETER:
            is_operand = HASH_HASH in (tokens[at - 1] & KIND_MASK, tokens[at + 1] & KIND_MASK)
            self._add(_marker(RAW_PARAMETER if is_operand else PARAMETER, index, token))
            return
        if name_number(token) in (self._va_args, self._va_opt):
            message = f"{self.names.text_of(token)} can only appear in a macro that takes '...'"
            self.diagnostics.warn(position_of(token), "", message)
        self.macro_name(token, "define")
        self._add(token)

    def _add_paste(self, tokens: vec[i64], at: i64) -> None:
        body = self._body
        previous = body.items[body.count - 1]
        if (
            self._is_variadic
            and tokens[at - 1] & KIND_MASK == COMMA
            and self._parameter_index(tokens[at + 1]) == len(self._parameters) - 1
        ):
            body.items[body.count - 1] = previous & ~KIND_MASK | ELIDABLE_COMMA
        elif tokens[at - 1] & KIND_MASK != HASH_HASH:
            self._pastes = True
            self._add(_marker(PASTE, 0, tokens[at]))

    def _add_stringified(self, tokens: vec[i64], at: i64, in_optional: bool) -> i64:
        """Add `#` and its operand, and return the index of the operand's last token."""
        operand = tokens[at + 1]
        if self._is_optional(operand):
            return self._add_optional(tokens, at + 1, tokens[at], STRINGIFIED_OPTIONAL, in_optional)
        index = self._parameter_index(operand)
        if index != NOT_A_PARAMETER:
            self._add(_marker(STRINGIFIED_PARAMETER, index, tokens[at]))
            return at + 1
        if not self._assembler:
            raise self._error(tokens[at], "'#' is not followed by a macro parameter")
        self._add(tokens[at])
        return at

    def _add_optional(self, tokens: vec[i64], at: i64, first: i64, kind: i64, nested: bool) -> i64:
        """Add `__VA_OPT__(...)`, and return the index of its closing parenthesis."""
        if nested:
            raise self._error(tokens[at], "__VA_OPT__ may not appear in a __VA_OPT__")
        if tokens[at + 1] & KIND_MASK != LEFT_PAREN:
            raise self._error(tokens[at], "__VA_OPT__ must be followed by an open parenthesis")
        end = closing_parenthesis(tokens, at + 1)
        if tokens[end] & KIND_MASK == END:
            raise self._error(tokens[at], "unterminated __VA_OPT__")
        index = self._body.count
        self._add(_marker(kind, 0, first))
        tokens[at + 2] = tokens[at + 2] & ~SPACE_BEFORE
        self._read_body(tokens, at + 2, end, True)
        self._body.items[index] |= self._body.count - index - 1 << NAME_SHIFT
        return end

    def _add(self, token: i64) -> None:
        self.diagnostics.sources.add_body_token(position_of(token))
        self._body.add(token & WITHOUT_POSITION | self._body.count << POSITION_SHIFT)

    def _is_optional(self, token: i64) -> bool:
        return self._is_variadic and is_word(token) and name_number(token) == self._va_opt

    def _parameter_index(self, token: i64) -> i64:
        if not (self._takes_arguments and is_word(token)):
            return NOT_A_PARAMETER
        return self._parameters.get(name_number(token), NOT_A_PARAMETER)

    def _describe_parameters(self, macro: Macro) -> None:
        macro.takes_arguments = True
        macro.is_variadic = self._is_variadic
        macro.parameters = vec[i64]([number for number in self._parameters])
        count: i64 = len(macro.parameters)
        listed = vec[i64]([0] * count)
        for token in macro.body:
            kind = token & KIND_MASK
            if kind in (PARAMETER, OPTIONAL, STRINGIFIED_OPTIONAL):
                index = name_number(token) if kind == PARAMETER else count - 1
                if not listed[index]:
                    listed[index] = 1
                    macro.expanded_parameters = append(macro.expanded_parameters, index)

    def _expected(self, wanted: str, token: i64) -> CompileError:
        if token & KIND_MASK == END:
            return self._error(token, f"expected {wanted} before the end of the line")
        return self._error(token, f"expected {wanted}, found '{self.names.text_of(token)}'")

    def _error(self, token: i64, message: str) -> CompileError:
        return self.diagnostics.error(position_of(token), message)


def closing_parenthesis(tokens: vec[i64], opening: i64) -> i64:
    """Return the index of the matching parenthesis, or of the END if there is none."""
    depth: i64 = 1
    at = opening
    while depth:
        at += 1
        kind = tokens[at] & KIND_MASK
        if kind == END:
            break
        if kind == LEFT_PAREN:
            depth += 1
        elif kind == RIGHT_PAREN:
            depth -= 1
    return at


def _marker(kind: i64, number: i64, token: i64) -> i64:
    """Make a marker that stands where `token` stood."""
    return token & (~WITHOUT_POSITION | SPACE_BEFORE) | number << NAME_SHIFT | kind


def _are_identical(old: Macro, new: Macro) -> bool:
    """Say whether a redefinition is benign (C17 6.10.3p2)."""
    return (
        old.action == new.action
        and old.takes_arguments == new.takes_arguments
        and old.is_variadic == new.is_variadic
        and old.parameters == new.parameters
        and old.body == new.body
    )
