"""Questions put to a file that has been compiled: what would this text mean at its end?"""

from __future__ import annotations

from coachwhip.codegen.cells import INTERNAL
from coachwhip.codegen.folding import bits_of
from coachwhip.codegen.target import CheckTarget
from coachwhip.frontend.c import scopes, types
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.parser import Parser
from coachwhip.frontend.c.preprocessor.buffer import TokenBuffer
from coachwhip.frontend.c.preprocessor.macros import BEING_EXPANDED, EXPANDABLE, SUBSTITUTE
from coachwhip.frontend.c.preprocessor.preprocessor import Preprocessor
from coachwhip.frontend.c.scopes import Binding
from coachwhip.frontend.c.types import CType
from coachwhip.support.diagnostics import CompileError


class Constant:
    """The little-endian bytes of a scalar, or those of a string without its terminator."""

    def __init__(self, type_: CType, data: bytes, is_text: bool) -> None:
        self.type = type_  # a string's is that of its characters
        self.data = data
        self.is_text = is_text


def is_plain_macro(name: Name) -> bool:
    macro = name.macro
    return macro is not None and macro.action <= SUBSTITUTE and not macro.takes_arguments


def meaning(preprocessor: Preprocessor, text: bytes) -> Binding | Constant | CType:
    """A function or variable, a constant or a type. An error harms no later question."""
    _read(preprocessor, text)
    parser = Parser(preprocessor, CheckTarget())
    cursor = parser.cursor
    try:
        cursor.advance()
        found: Binding | Constant | CType | None = _sole_name(parser)
        if found is None:
            is_type = parser.specifiers.starts_type(cursor.token)
            found = parser.declarators.type_name() if is_type else _constant(parser)
        if cursor.kind != tk.END:
            raise cursor.expected("the end")
        if parser.diagnostics.failed():
            raise CompileError(parser.diagnostics.reported.copy())
        return found
    finally:
        parser.diagnostics.reported.clear()
        while parser.scopes.depth:
            parser.scopes.leave()


def _read(preprocessor: Preprocessor, text: bytes) -> None:
    """Leave the expansion of the text as all of the preprocessor's output."""
    preprocessor.diagnostics.reported.clear()
    text = b" ".join(text.split(b"\n")) + b"\n"
    start = preprocessor.diagnostics.sources.add_file("<query>", text, 0, True).start
    line = preprocessor.output
    line.count = 0
    at = 0
    while text[at:].strip():
        is_spaced = text[at : at + 1].isspace()
        at = len(text) - len(text[at:].lstrip())
        token = preprocessor.reader.read(text, at) | (start + at) << tk.POSITION_SHIFT
        line.add(token | tk.SPACE_BEFORE if is_spaced else token)
        at = preprocessor.reader.end
    line.reserve(1)
    _expand(preprocessor, line)
    line.add(tk.END | (start + at) << tk.POSITION_SHIFT)


def _expand(preprocessor: Preprocessor, line: TokenBuffer) -> None:
    expander, queue = preprocessor.expander, preprocessor.queue
    waiting = len(queue.items) - queue.at
    try:
        expander.expand_line(line, 0, False)
    except CompileError:
        # A compilation ends at its first error, so the expander does not tidy up after one.
        queue.at = len(queue.items) - waiting
        expander.depth = expander.arena.count = expander.bounds.count = 0
        states = preprocessor.macros.states
        for number in range(len(states)):
            if states[number] == BEING_EXPANDED:
                states[number] = EXPANDABLE
        raise


def _sole_name(parser: Parser) -> Binding | None:
    """Take a name that is the whole text, if only its address can give its value."""
    cursor = parser.cursor
    binding = cursor.name().binding if cursor.kind == tk.IDENTIFIER else None
    if binding is None or binding.symbol is None or cursor.peek() != tk.END:
        return None
    if binding.kind == scopes.STATIC and binding.symbol.linkage == INTERNAL and binding.constant:
        return None
    cursor.advance()
    return binding


def _constant(parser: Parser) -> Constant:
    constants = parser.constants
    position = parser.cursor.position()
    constants.begin_unevaluated()
    constants.in_static_initializer = True
    written = parser.expressions.conditional()
    literal = parser.primaries.literal_on_top()
    if literal is not None and written.kind == types.ARRAY:
        return Constant(written.base, literal[: -written.base.size], True)
    type_ = parser.conversions.value(written)
    value = parser.generator.stack.top
    if not (types.BOOL <= type_.kind <= types.POINTER and value.is_constant()) or constants.effects:
        raise parser.error(position, "its value is not known before the program runs")
    size = int(type_.size)
    bits = bits_of(value) & (1 << 8 * size) - 1
    return Constant(type_, bits.to_bytes(size, "little"), False)
