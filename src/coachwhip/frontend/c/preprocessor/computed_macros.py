"""Macros and operators whose value is worked out on use: `__LINE__`, `__has_include`, `_Pragma`."""

from __future__ import annotations

import os

from coachwhip.frontend.c import features
from coachwhip.frontend.c.preprocessor.buffer import TokenBuffer
from coachwhip.frontend.c.preprocessor.embedding import Embedding
from coachwhip.frontend.c.preprocessor.expansion import in_place_of
from coachwhip.frontend.c.preprocessor.macros import COMPUTE, DEFINED_OPERATOR, Macro
from coachwhip.frontend.c.preprocessor.markers import is_word
from coachwhip.frontend.c.preprocessor.substitution import EXPANDED_END, EXPANDED_START, escaped
from coachwhip.frontend.c.tokens import END, KIND_MASK, LESS, STRING, position_of
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64, vec

if TYPE_CHECKING:
    from coachwhip.frontend.c.preprocessor.preprocessor import Preprocessor

VALUES: Final = (
    b"__LINE__ __FILE__ __FILE_NAME__ __BASE_FILE__ __INCLUDE_LEVEL__ __COUNTER__"
    b" __DATE__ __TIME__ __TIMESTAMP__"
).split()
HEADER_QUESTIONS: Final = [b"__has_include", b"__has_include_next", b"__has_embed"]
FEATURE_QUESTIONS: Final = [b"__has_builtin", b"__has_attribute", b"__has_c_attribute"]
MONTHS: Final = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


@final
class ComputedMacros:
    def __init__(self, preprocessor: Preprocessor) -> None:
        self.preprocessor: Final = preprocessor
        self.names: Final = preprocessor.names
        self._counter = -1
        value = Macro(COMPUTE, 0, vec[i64]())
        operator = Macro(COMPUTE, 0, vec[i64]())
        operator.takes_arguments = operator.is_variadic = True
        operator.parameters = vec[i64]([0])
        macros = preprocessor.macros
        for spelling in VALUES:
            macros.bind(self.names.intern(spelling), value)
        for spelling in [b"_Pragma", *HEADER_QUESTIONS, *FEATURE_QUESTIONS]:
            macros.bind(self.names.intern(spelling), operator)
        macros.bind(self.names.intern(b"defined"), Macro(DEFINED_OPERATOR, 0, vec[i64]()))

    def expand(self, macro: Macro, token: i64, out: TokenBuffer) -> None:
        expander = self.preprocessor.expander
        name = self.names.spelling_of(token)
        if not macro.takes_arguments:
            text = self._value(name, position_of(token))
        elif name in HEADER_QUESTIONS:
            text = b"%d" % self._header_answer(name, macro, token)
        elif name in FEATURE_QUESTIONS:
            text = b"%d" % self._feature_answer(name, macro, token)
        elif expander.depth or expander.in_directive:
            out.add(token)  # a pragma in an argument takes effect where the argument ends up
            return
        else:
            self._pragma(macro, token)
            return
        out.add(in_place_of(self.preprocessor.reader.read(text, 0), token))

    def _value(self, name: bytes, position: i64) -> bytes:
        preprocessor = self.preprocessor
        if name == b"__LINE__":
            return b"%d" % preprocessor.diagnostics.sources.locate(position).line
        if name == b"__COUNTER__":
            self._counter += 1
            return b"%d" % self._counter
        if name == b"__INCLUDE_LEVEL__":
            return b"%d" % preprocessor.inputs.include_level()
        return b'"' + escaped(os.fsencode(self._text_value(name, position))) + b'"'

    def _text_value(self, name: bytes, position: i64) -> str:
        if name == b"__BASE_FILE__":
            return self._mapped(self.preprocessor.inputs.main_path)
        if name in (b"__FILE__", b"__FILE_NAME__"):
            sources = self.preprocessor.diagnostics.sources
            position = sources.outermost(position)
            file = sources.file_at(position)
            path = file.region_at(position - file.start).path
            return self._mapped(path) if name == b"__FILE__" else os.path.basename(path)
        year, month, day, hour, minute, second = self.preprocessor.options.source_date
        date = f"{MONTHS.split()[month - 1]} {day:2}"
        time = f"{hour:02}:{minute:02}:{second:02}"
        if name == b"__TIMESTAMP__":
            from datetime import datetime

            return datetime(year, month, day, hour, minute, second).ctime()
        return time if name == b"__TIME__" else f"{date} {year}"

    def _mapped(self, path: str) -> str:
        for old, new in reversed(self.preprocessor.options.prefix_maps):
            if path.startswith(old):
                return new + path[len(old) :]
        return path

    def _operand(self, macro: Macro, token: i64) -> TokenBuffer:
        """Read what stands in parentheses, as a line. Macros in it expand, but not in `<a/b.h>`."""
        expander = self.preprocessor.expander
        if not expander.take_left_parenthesis():
            raise self._error(token, f"missing '(' after '{self.names.text_of(token)}'")
        arena, bounds = expander.arena, expander.bounds
        arena_mark, frame = arena.count, bounds.count
        expander.collect_arguments(macro, token)
        if arena.count > arena_mark and arena.items[arena_mark] & KIND_MASK != LESS:
            expander.expand_argument(frame, token)
        operand = TokenBuffer()
        for at in range(bounds.items[frame + EXPANDED_START], bounds.items[frame + EXPANDED_END]):
            operand.add(arena.items[at])
        operand.add(in_place_of(END, token))
        operand.count -= 1
        arena.count, bounds.count = arena_mark, frame
        return operand

    def _header_answer(self, name: bytes, macro: Macro, token: i64) -> int:
        inputs = self.preprocessor.inputs
        if not self.preprocessor.expander.in_directive:
            raise self._error(token, f"'{name.decode()}' used outside a preprocessing directive")
        operand = self._operand(macro, token)
        header, end = inputs.header_name_in(operand, name.decode())
        if name == b"__has_embed":
            return Embedding(self.preprocessor, header, position_of(token)).status(operand, end)
        if end < operand.count:
            raise self._error(operand.items[end], f"missing ')' after '{name.decode()}' operand")
        found = inputs.find(header, name == b"__has_include_next", position_of(token))
        return 0 if found is None else 1

    def _feature_answer(self, question: bytes, macro: Macro, token: i64) -> int:
        operand = self._operand(macro, token)
        words = [self.names.spelling_of(operand.items[at]) for at in range(operand.count)]
        is_scoped = len(words) == 4 and words[1:3] == [b":", b":"] and question != b"__has_builtin"
        if not (is_scoped or len(words) == 1) or not is_word(operand.items[operand.count - 1]):
            raise self._error(token, f"'{question.decode()}' requires an identifier")
        platform = self.preprocessor.platform
        if question == b"__has_builtin":
            return int(features.has_builtin(words[0], platform))
        if is_scoped:
            return int(
                words[0] in (b"gnu", b"__gnu__") and features.has_attribute(words[3], platform)
            )
        version = features.c_attribute_version(words[0])
        if question == b"__has_attribute" and features.has_attribute(words[0], platform):
            return version or 1
        return version

    def _pragma(self, macro: Macro, token: i64) -> None:
        operand = self._operand(macro, token)
        if operand.count != 1 or operand.items[0] & KIND_MASK != STRING:
            raise self._error(token, "_Pragma takes a parenthesized string literal")
        text = self.names.spelling_of(operand.items[0]).partition(b'"')[2][:-1]
        text = b"\\".join([part.replace(b'\\"', b'"') for part in text.split(b"\\\\")])
        self.preprocessor.pragmas.run_text(text, position_of(token))

    def _error(self, token: i64, message: str) -> CompileError:
        return self.preprocessor.diagnostics.error(position_of(token), message)
