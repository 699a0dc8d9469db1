"""Macro expansion (C17 6.10.3): finding invocations, collecting arguments and rescanning.

All tokens that await expansion are in one queue. The lexer refills its far end, and a macro's
replacement is pushed on the front, ahead of a MACRO_END that makes the macro expandable again.
Only the expansion of an argument recurses.
"""

from __future__ import annotations

from coachwhip.frontend.c.preprocessor.buffer import TokenBuffer, TokenQueue
from coachwhip.frontend.c.preprocessor.lexer import FULL
from coachwhip.frontend.c.preprocessor.macros import (
    BEING_EXPANDED,
    COMPUTE,
    DEFINED_OPERATOR,
    EXPANDABLE,
    REPLACE,
    SUBSTITUTE,
    Macro,
    MacroTable,
    is_defined,
)
from coachwhip.frontend.c.preprocessor.markers import (
    MACRO_END,
    MARKER,
    NEWLINE,
    REFILL,
    STOP,
    is_word,
)
from coachwhip.frontend.c.preprocessor.substitution import (
    ABSENT,
    BOUNDS_PER_ARGUMENT,
    EXPANDED_END,
    EXPANDED_START,
    RAW_END,
    RAW_START,
    SPACE_AFTER,
    SPACING,
    Substitution,
)
from coachwhip.frontend.c.tokens import (
    COMMA,
    END,
    KIND_MASK,
    LEFT_PAREN,
    NAME_MASK,
    NAME_SHIFT,
    NEVER_EXPAND,
    POSITION_SHIFT,
    RIGHT_PAREN,
    SMALL_INTEGER,
    SPACE_BEFORE,
    name_number,
    position_of,
)
from coachwhip.support.diagnostics import CompileError, Diagnostics
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64
from coachwhip.support.positions import FIRST_EXPANSION

if TYPE_CHECKING:
    from coachwhip.frontend.c.preprocessor.preprocessor import Preprocessor

DEEPEST_ARGUMENT: Final = 1000
MOST_TOKENS_FROM_ONE_USE: Final = 20_000_000
NO_LIMIT: Final = 1 << 40


@final
class Expander:
    def __init__(
        self,
        preprocessor: Preprocessor,
        macros: MacroTable,
        queue: TokenQueue,
        substitution: Substitution,
        diagnostics: Diagnostics,
    ) -> None:
        self.preprocessor: Final = preprocessor
        self.macros: Final = macros
        self.names: Final = macros.names
        self.queue: Final = queue
        self.substitution: Final = substitution
        self.arena: Final = substitution.arena
        self.bounds: Final = substitution.bounds
        self.diagnostics: Final = diagnostics
        self.sources: Final = diagnostics.sources
        self.depth: i64 = 0  # how many arguments are being expanded, one within another
        self.in_directive = False
        self.in_condition = False
        self.invocation_end: i64 = 0  # the last `)` in a file that closed a macro's arguments
        self._outermost: i64 = 0  # the last name of a macro that was invoked in a file
        self._outermost_base: i64 = 0  # the first position in its expansion

    def expand(self, out: TokenBuffer, limit: i64) -> None:
        """Expand into `out` up to a STOP, the end of the input, or about `limit` tokens."""
        queue = self.queue
        while out.count < limit:
            token = self._copy_plain_tokens(out)
            kind = token & KIND_MASK
            if kind < MARKER:
                self._expand_name(token, out)
            elif kind == MACRO_END:
                self._end_macro(token)
            elif kind == STOP:
                return
            elif kind == REFILL:
                queue.at -= 1
                if not self.preprocessor.inputs.advance():
                    return
            else:
                out.add(token)

    def _copy_plain_tokens(self, out: TokenBuffer) -> i64:
        """Move tokens to `out`, and return the first that is a marker or may be a macro's name."""
        waiting = self.queue.items
        at = self.queue.at
        out.reserve(len(waiting) - at)
        items = out.items
        count = out.count
        states = self.macros.states
        known: i64 = len(states)
        while True:
            token = waiting[at]
            at += 1
            number = token >> NAME_SHIFT & NAME_MASK
            if token & MARKER:
                if token & (KIND_MASK | SPACE_BEFORE) != MACRO_END:
                    break
                states[number] = EXPANDABLE
            elif number < known and states[number] and token & KIND_MASK != SMALL_INTEGER:
                break
            else:
                items[count] = token
                count += 1
        self.queue.at = at
        out.count = count
        return token

    def expand_line(self, line: TokenBuffer, start: i64, is_condition: bool) -> None:
        """Replace a directive's line with the expansion of its tokens from `start` on."""
        end = line.items[line.count]
        self.queue.push(STOP)
        self.queue.push_run(line.items, start, line.count)
        line.count = 0
        self.in_directive = True
        self.in_condition = is_condition
        self.expand(line, NO_LIMIT)
        self.in_directive = self.in_condition = False
        line.reserve(1)
        line.items[line.count] = end

    def _expand_name(self, token: i64, out: TokenBuffer) -> None:
        number = name_number(token)
        macro = self.names.names[number].macro
        if macro is None or token & NEVER_EXPAND or not is_word(token):
            out.add(token)
        elif self.macros.states[number] == BEING_EXPANDED:
            out.add(token | NEVER_EXPAND)  # C17 6.10.3.4p2
        elif macro.action == REPLACE:
            self._replace(macro, token, out)
        elif macro.action == SUBSTITUTE:
            if macro.takes_arguments and not self.take_left_parenthesis():
                out.add(token)
            else:
                self._substitute(macro, token)
        elif macro.action == COMPUTE:
            self.preprocessor.computed_macros.expand(macro, token, out)
        elif macro.action == DEFINED_OPERATOR:
            out.add(self._defined(token) if self.in_condition and self.depth == 0 else token)
        elif position_of(token) < FIRST_EXPANSION:
            raise self._error(token, f"attempt to use poisoned '{self.names.text_of(token)}'")
        else:
            out.add(token)

    def _replace(self, macro: Macro, name: i64, out: TokenBuffer) -> None:
        body = macro.body
        length: i64 = len(body)
        if length == 0:
            self.queue.space_first(name & SPACE_BEFORE)
            return
        base = self._add_expansion(macro, name)
        shift = base << POSITION_SHIFT
        first = body[0] + shift | name & SPACE_BEFORE
        if length == 1 and not is_word(first):
            out.add(first)
            return
        self._begin_macro(name, 0)
        self.queue.push_run(body, 1, length, shift)
        self.queue.push(first)

    def _substitute(self, macro: Macro, name: i64) -> None:
        arena = self.arena
        arena_mark = arena.count
        frame = self.bounds.count
        if macro.takes_arguments:
            self.collect_arguments(macro, name)
            for index in macro.expanded_parameters:
                self.expand_argument(frame + index * BOUNDS_PER_ARGUMENT, name)
        start = arena.count
        base = self._add_expansion(macro, name)
        trailing_space = self.substitution.substitute(macro, frame, base)
        if arena.count > MOST_TOKENS_FROM_ONE_USE:
            raise self._too_many_tokens()
        self._begin_macro(name, trailing_space)
        self.queue.push_run(arena.items, start, arena.count)
        self.queue.space_first(name & SPACE_BEFORE)
        arena.count = arena_mark
        self.bounds.count = frame

    def _add_expansion(self, macro: Macro, name: i64) -> i64:
        position = position_of(name)
        base = self.sources.add_expansion(macro.definition, len(macro.body), position)
        if position < FIRST_EXPANSION and name != self._outermost:
            self._outermost = name
            self._outermost_base = base
        elif base - self._outermost_base > MOST_TOKENS_FROM_ONE_USE:
            raise self._too_many_tokens()
        return base

    def _too_many_tokens(self) -> CompileError:
        text = self.names.text_of(self._outermost)
        message = f"macro '{text}' expands to more than {MOST_TOKENS_FROM_ONE_USE:,} tokens"
        return self._error(self._outermost, message)

    def _begin_macro(self, name: i64, trailing_space: i64) -> None:
        number = name_number(name)
        self.macros.states[number] = BEING_EXPANDED
        self.queue.push(MACRO_END | trailing_space | number << NAME_SHIFT)

    def _end_macro(self, marker: i64) -> None:
        self.macros.states[name_number(marker)] = EXPANDABLE
        if marker & SPACE_BEFORE:
            self.queue.space_first(SPACE_BEFORE)

    def take_left_parenthesis(self) -> bool:
        """Take a `(` if it comes next. As in gcc, a directive or the end of a file comes first."""
        queue = self.queue
        passed_newline = False
        while True:
            token = queue.take()
            kind = token & KIND_MASK
            if kind == LEFT_PAREN:
                return True
            if kind == MACRO_END:
                self._end_macro(token)
            elif kind == NEWLINE:
                passed_newline = True
            else:
                queue.at -= 1
                if kind != REFILL or self.preprocessor.inputs.lexer.stop != FULL:
                    break
                self.preprocessor.inputs.refill()
        if passed_newline:
            queue.push(NEWLINE)
        return False

    def collect_arguments(self, macro: Macro, name: i64) -> None:
        """Move the arguments after a `(` to the arena, and add their bounds."""
        wanted: i64 = len(macro.parameters)
        found: i64 = 0
        start = self.arena.count
        while True:
            found += 1
            start = self.arena.count
            last = self._collect_argument(name, macro.is_variadic and found == wanted)
            self.substitution.add_argument(start, self.arena.count)
            if last & KIND_MASK == RIGHT_PAREN:
                break
        if position_of(last) < FIRST_EXPANSION:
            self.invocation_end = position_of(last)
        if found == wanted - 1 and macro.is_variadic:
            self.substitution.add_argument(ABSENT, ABSENT)
        elif found != wanted and not (found == 1 and wanted == 0 and start == self.arena.count):
            raise self._wrong_argument_count(macro, name, found)

    def _collect_argument(self, name: i64, takes_commas: bool) -> i64:
        """Return the `,` or `)` that ends the argument."""
        queue = self.queue
        arena = self.arena
        depth: i64 = 0
        while True:
            token = queue.items[queue.at]
            queue.at += 1
            kind = token & KIND_MASK
            if kind >= MARKER:
                self._marker_in_argument(token, name)
                continue
            if kind == LEFT_PAREN:
                depth += 1
            elif kind == RIGHT_PAREN:
                if depth == 0:
                    return token
                depth -= 1
            elif kind == COMMA:
                if depth == 0 and not takes_commas:
                    return token
            elif self._state_of(token) == BEING_EXPANDED:
                token |= NEVER_EXPAND
            arena.add(token)

    def _marker_in_argument(self, marker: i64, name: i64) -> None:
        kind = marker & KIND_MASK
        if kind == MACRO_END:
            self._end_macro(marker)
        elif kind in (REFILL, STOP):
            self.queue.at -= 1
            if kind == STOP or not self.preprocessor.inputs.refill():
                text = self.names.text_of(name)
                raise self._error(name, f"unterminated argument list invoking macro '{text}'")

    def _state_of(self, token: i64) -> i64:
        number = name_number(token)
        if number >= len(self.macros.states) or token & KIND_MASK == SMALL_INTEGER:
            return 0
        return i64(self.macros.states[number])

    def expand_argument(self, argument: i64, name: i64) -> None:
        """Expand the argument whose bounds are at this index (C17 6.10.3.1)."""
        arena = self.arena
        start = self.bounds.items[argument + RAW_START]
        end = self.bounds.items[argument + RAW_END]
        at = start
        while at < end and not self._state_of(arena.items[at]):
            at += 1
        if at == end:
            return
        if self.depth == DEEPEST_ARGUMENT:
            raise self._error(name, f"macro arguments nested more than {DEEPEST_ARGUMENT} deep")
        self.queue.push(STOP)
        self.queue.push_run(arena.items, start + 1, end)
        self.queue.push(arena.items[start] & ~SPACE_BEFORE)
        first = self.bounds.items[argument + EXPANDED_START] = arena.count
        self.depth += 1
        self.expand(arena, NO_LIMIT)
        self.depth -= 1
        self.bounds.items[argument + EXPANDED_END] = arena.count
        before = arena.items[first] & SPACE_BEFORE if first < arena.count else 0
        stop = self.queue.items[self.queue.at - 1]
        self.bounds.items[argument + SPACING] = before | (SPACE_AFTER if stop & SPACE_BEFORE else 0)

    def _defined(self, operator: i64) -> i64:
        """Evaluate `defined NAME` or `defined(NAME)` to a token."""
        parenthesised = self.take_left_parenthesis()
        operand = self._take_unexpanded()
        if not is_word(operand):
            raise self._error(operator, "operator 'defined' requires an identifier")
        if parenthesised and self._take_unexpanded() & KIND_MASK != RIGHT_PAREN:
            raise self._error(operand, "missing ')' after 'defined'")
        return integer_token(1 if is_defined(self.names.name_of(operand)) else 0, operator)

    def _take_unexpanded(self) -> i64:
        token = self.queue.take()
        while token & KIND_MASK == MACRO_END:
            self._end_macro(token)
            token = self.queue.take()
        return END if token & MARKER else token

    def _wrong_argument_count(self, macro: Macro, name: i64, found: i64) -> CompileError:
        text = self.names.text_of(name)
        wanted = len(macro.parameters)
        if found > wanted:
            message = f"macro '{text}' passed {found} arguments, but takes just {wanted}"
        else:
            message = f"macro '{text}' requires {wanted} arguments, but only {found} given"
        note = f"macro '{text}' is defined here"
        return self.diagnostics.error(position_of(name), message, macro.position, note)

    def _error(self, token: i64, message: str) -> CompileError:
        return self.diagnostics.error(position_of(token), message)


def in_place_of(token: i64, original: i64) -> i64:
    """Give a new token the position and spacing of the one that it replaces."""
    return token | original & SPACE_BEFORE | position_of(original) << POSITION_SHIFT


def integer_token(value: i64, original: i64) -> i64:
    return in_place_of(value << NAME_SHIFT | SMALL_INTEGER, original)
