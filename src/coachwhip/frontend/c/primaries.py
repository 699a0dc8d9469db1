"""Primary expressions: identifiers, constants, string literals, `_Generic` (C17 6.5.1)."""

from __future__ import annotations

from coachwhip.codegen import folding, reals
from coachwhip.codegen.cells import Global
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.attributes import has
from coachwhip.frontend.c.compatibility import are_compatible
from coachwhip.frontend.c.literals import (
    LiteralError,
    Number,
    character_value,
    decode_quoted,
    encoding_prefix,
    parse_number,
)
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.scopes import (
    ENUMERATOR,
    FUNCTION,
    INDIRECT,
    LOCAL,
    STATIC,
    Binding,
    symbol_of,
)
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import CONST, CType, array_of, qualified
from coachwhip.platform.scalars import BLOCK, F80
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64
from coachwhip.support.suggestions import did_you_mean

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

_FUNCTION_NAMES: Final = (b"__func__", b"__FUNCTION__", b"__PRETTY_FUNCTION__")
_LARGEST_INT: Final = (1 << 31) - 1


@final
class Primaries:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._types: Final = parser.types
        self._constants: Final = parser.constants
        self._generator: Final = parser.generator
        self._stack: Final = parser.generator.stack
        self._places: Final = parser.generator.places
        self._undeclared_uses: Final[set[tuple[i64, Name]]] = set()
        self._association_ends: Final[dict[tuple[i64, i64], int]] = {}  # by index and token

    # Identifiers

    def identifier(self) -> CType:
        cursor = self._cursor
        binding = cursor.name().binding
        if binding is None:
            return self._undeclared()
        if binding.attributes is not None:
            self._check_availability(binding)
        binding.is_used = True
        if binding.kind == LOCAL and binding.constant is None:
            cursor.advance()
            self._places.push(binding.cell, binding.type.scalar)
            return binding.type
        if binding.kind > ENUMERATOR:
            raise cursor.expected("an expression")
        cursor.advance()
        if binding.kind == FUNCTION and cursor.kind == tk.LEFT_PAREN:
            return self._parser.calls.call_function(binding)
        return self.push(binding)

    def push(self, binding: Binding) -> CType:
        type_ = binding.type
        if binding.kind == ENUMERATOR:
            self._stack.push_constant(type_.scalar, binding.number)
        elif binding.constant is not None and self._wants_constant(binding):
            self._stack.push().take(binding.constant)
            return type_.plain
        elif binding.kind == LOCAL:
            self._places.push(binding.cell, type_.scalar)
        elif binding.kind == INDIRECT:
            self._places.push_value(binding.cell, self._generator.pointer)
            self._places.dereference(type_.scalar)
        elif binding.kind == STATIC:
            self._places.push_global(symbol_of(binding), type_.scalar)
        else:
            if self._generator.reach.is_live or self._constants.in_static_initializer:
                self._parser.functions.need(binding)
            self._places.push(symbol_of(binding), BLOCK)
        return type_

    def _wants_constant(self, binding: Binding) -> bool:
        """Like gcc, let a constant object stand for its value where nothing else would do."""
        if not binding.is_constexpr and not self._constants.in_static_initializer:
            return False
        cursor = self._cursor
        index = cursor.at - 2
        while cursor.kind_at(index) == tk.LEFT_PAREN:
            index -= 1
        return index != self._parser.expressions.last_address_operator

    def _check_availability(self, binding: Binding) -> None:
        if has(binding.attributes, "unavailable"):
            raise self._cursor.error(f"'{binding.name.text()}' is unavailable")
        if has(binding.attributes, "deprecated"):
            message = f"'{binding.name.text()}' is deprecated"
            self._parser.warn(self._cursor.position(), "deprecated-declarations", message)

    def _undeclared(self) -> CType:
        from coachwhip.frontend.c.builtins import dispatch, library

        parser, cursor = self._parser, self._cursor
        name = cursor.name()
        position = cursor.position()
        cursor.advance()
        if name.spelling in _FUNCTION_NAMES:
            return self._function_name()
        word = name.text()
        if cursor.kind != tk.LEFT_PAREN:
            raise self._unknown_name(name, position)
        if dispatch.is_builtin(word):
            return dispatch.expand(parser, word, position)
        if word.startswith("__builtin_"):
            raise parser.error(position, f"'{word}' is not supported")
        if self._looks_like_intrinsic(word):
            reason = "the only intrinsics are those of MMX, SSE and SSE2, from their headers"
            raise parser.error(position, f"'{word}' is not declared; {reason}")
        message = f"implicit declaration of function '{word}'"
        if parser.dialect.year >= 2023:
            raise parser.error(position, message)
        if parser.dialect.year >= 1999:
            parser.warn(position, "implicit-function-declaration", message)
        return parser.calls.call_function(library.declare_implicitly(parser, name, position))

    def _looks_like_intrinsic(self, word: str) -> bool:
        """A probe that only compiles would take an implicit declaration for the real thing."""
        has_header = self._parser.names.intern(b"_IMMINTRIN_H_INCLUDED").macro is not None
        return word.startswith("_" if has_header else ("_mm_", "_mm256_", "_mm512_"))

    def _unknown_name(self, name: Name, position: i64) -> CompileError:
        """A function's later uses of the name fail in silence."""
        use = (self._parser.functions.number, name)
        if use in self._undeclared_uses:
            return CompileError(self._parser.diagnostics.reported)
        self._undeclared_uses.add(use)
        known = [other.text() for other in self._parser.names.names if other.binding is not None]
        message = f"'{name.text()}' undeclared{did_you_mean(name.text(), known)}"
        return self._parser.error(position, message)

    def _function_name(self) -> CType:
        function = self._parser.functions.innermost()
        text = b"" if function is None else function.name.spelling
        return self.push_string(text + b"\0", qualified(self._types.char, CONST))

    # Constants (C17 6.4.4)

    def constant(self) -> CType:
        cursor = self._cursor
        spelling = cursor.name().spelling
        try:
            if cursor.kind == tk.CHARACTER:
                type_ = self._character(spelling)
            else:
                type_ = self._number(parse_number(spelling))
        except LiteralError as error:
            raise cursor.error(error.message) from None
        cursor.advance()
        return type_

    def _character(self, spelling: bytes) -> CType:
        types = self._types
        prefix = encoding_prefix(spelling)
        type_ = types.integer
        if prefix:
            type_ = types.unsigned_char if prefix == b"u8" else self._unit_type(prefix)
        value = character_value(spelling, types.char.is_signed(), types.wide_char.is_signed())
        self._stack.push_constant(type_.scalar, value)
        return type_

    def _number(self, number: Number) -> CType:
        if number.is_float:
            type_ = self.float_type(number.float_suffix)
            real = reals.scaled(
                False, number.digits, 10 if number.is_decimal else 2, number.exponent
            )
            self._stack.push_constant(type_.scalar, 0)
            folding.set_real(self._stack.top, type_.scalar, real)
        else:
            type_ = self._integer_type(number)
            self._stack.push_constant(type_.scalar, 0)
            folding.set_bits(self._stack.top, type_.scalar, number.digits)
        if not number.is_imaginary:
            return type_
        from coachwhip.frontend.c import complex_numbers

        return complex_numbers.make_imaginary(self._parser, type_)

    def float_type(self, suffix: bytes) -> CType:
        types = self._types
        if not suffix:
            return types.double
        by_suffix = {
            b"f": types.single,
            b"l": types.long_double,
            b"q": types.float128,
            b"f32": types.float32,
            b"f64": types.float64,
            b"f128": types.float128,
            b"f32x": types.float32x,
            b"f64x": types.float64x,
        }
        if suffix == b"w" and types.long_double.scalar == F80:
            return types.long_double
        if suffix not in by_suffix:
            raise LiteralError(f"the suffix '{suffix.decode()}' is not supported")
        return by_suffix[suffix]

    def _integer_type(self, number: Number) -> CType:
        """The first type in the list of C17 6.4.4.1p5 that can hold the value."""
        types = self._types
        if number.digits <= _LARGEST_INT and not number.longs:
            return types.unsigned if number.is_unsigned else types.integer
        bits: i64 = number.digits.bit_length()
        signed = [types.integer, types.long, types.long_long]
        unsigned = [types.unsigned, types.unsigned_long, types.unsigned_long_long]
        allows_unsigned = number.is_unsigned or not number.is_decimal
        for index in range(number.longs, 3):
            if not number.is_unsigned and bits < signed[index].size * 8:
                return signed[index]
            if allows_unsigned and bits <= unsigned[index].size * 8:
                return unsigned[index]
        if bits > 64:
            raise LiteralError("integer constant is too large for any type")
        if self._parser.dialect.year < 1999:
            return types.integer_of_size(8, False)
        self._parser.warn(self._cursor.position(), "", "integer constant is too large for 'long'")
        return types.int128

    def keyword_constant(self) -> CType:
        kind = self._cursor.kind
        self._cursor.advance()
        type_ = self._types.null_pointer if kind == tk.NULLPTR else self._types.boolean
        self._stack.push_constant(type_.scalar, i64(kind == tk.TRUE))
        return type_

    # String literals (C17 6.4.5)

    def string(self) -> CType:
        text, unit = self._adjacent_strings()
        return self.push_string(text + b"\0" * unit.size, unit)

    def push_string(self, text: bytes, unit: CType) -> CType:
        self._places.push(self._generator.literal(text, unit.size), BLOCK)
        return array_of(unit, len(text) // unit.size)

    def plain_string(self) -> bytes:
        if self._cursor.kind != tk.STRING:
            raise self._cursor.expected("a string literal")
        position = self._cursor.position()
        text, unit = self._adjacent_strings()
        if unit.size != 1:
            raise self._parser.error(position, "a wide string is not allowed here")
        return text

    def _adjacent_strings(self) -> tuple[bytes, CType]:
        cursor = self._cursor
        start = cursor.at
        prefix = b""
        while cursor.kind == tk.STRING:
            own = encoding_prefix(cursor.name().spelling)
            if own and prefix and own != prefix:
                raise cursor.error("cannot join string literals with different prefixes")
            prefix = own or prefix
            cursor.advance()
        unit = self._unit_type(prefix) if prefix else self._types.char
        pieces: list[bytes] = []
        cursor.seek(start)
        while cursor.kind == tk.STRING:
            try:
                pieces.append(decode_quoted(cursor.name().spelling, unit.size))
            except LiteralError as error:
                raise cursor.error(error.message) from None
            cursor.advance()
        return pieces[0] if len(pieces) == 1 else b"".join(pieces), unit

    def _unit_type(self, prefix: bytes) -> CType:
        types = self._types
        if prefix == b"u8":
            return types.unsigned_char if self._parser.dialect.year >= 2023 else types.char
        if prefix == b"L":
            return types.wide_char
        return types.unsigned_short if prefix == b"u" else types.unsigned

    def literal_on_top(self) -> bytes | None:
        """The bytes of the literal whose start the top of the stack is at, or points to."""
        top = self._stack.top
        cell = top.cell
        if top.is_constant() or top.operation or top.scale or top.number:
            return None
        return cell.literal if isinstance(cell, Global) else None

    # Generic selection (C17 6.5.1.1)

    def generic_selection(self) -> CType:
        parser, cursor = self._parser, self._cursor
        position = cursor.position()
        cursor.advance()
        cursor.expect(tk.LEFT_PAREN)
        outer = self._constants.begin_unevaluated()
        controlling = parser.expressions.assignment_value()
        self._constants.end_unevaluated(outer)
        seen: list[CType] = []
        result: CType | None = None
        default_at: i64 = -1
        cursor.expect(tk.COMMA)
        while True:
            if cursor.kind != tk.DEFAULT:
                is_chosen = are_compatible(self._association_type(seen), controlling)
            elif default_at < 0:
                cursor.advance()
                default_at = cursor.at + 1
                is_chosen = False
            else:
                raise cursor.error("duplicate 'default' in '_Generic'")
            cursor.expect(tk.COLON)
            if not is_chosen:
                self._skip_association()
            elif result is None:
                result = parser.expressions.assignment()
            else:
                raise cursor.error("'_Generic' selector matches more than one association")
            if not cursor.accept(tk.COMMA):
                break
        cursor.expect(tk.RIGHT_PAREN)
        if result is None:
            if default_at < 0:
                message = f"'_Generic' has no association for type {quoted(controlling)}"
                raise parser.error(position, message)
            end = cursor.at
            cursor.seek(default_at)
            result = parser.expressions.assignment()
            cursor.seek(end)
        return result

    def _skip_association(self) -> None:
        """Check it only once, or nested selections would take exponential time."""
        cursor = self._cursor
        place = (cursor.at, cursor.token)
        end = self._association_ends.get(place)
        if end is None:
            self.skip_operand()
            self._association_ends[place] = cursor.at
        else:
            cursor.seek(end)

    def _association_type(self, seen: list[CType]) -> CType:
        position = self._cursor.position()
        type_ = self._parser.declarators.type_name()
        if not type_.is_complete() or type_.is_variably_modified:
            raise self._parser.error(position, f"'_Generic' cannot select on {quoted(type_)}")
        if any(are_compatible(type_, other) for other in seen):
            raise self._parser.error(position, "'_Generic' specifies two compatible types")
        seen.append(type_)
        return type_

    def skip_operand(self) -> CType:
        """Check an assignment expression that is not evaluated, and give its type."""
        outer = self._constants.begin_unevaluated()
        self._parser.scopes.enter()
        type_ = self._parser.expressions.assignment()
        self._parser.scopes.leave()
        self._constants.end_unevaluated(outer)
        return type_
