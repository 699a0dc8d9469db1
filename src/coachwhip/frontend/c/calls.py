"""Function calls (C17 6.5.2.2)."""

from __future__ import annotations

from coachwhip.codegen.cells import RETURN_TWICE_NAMES
from coachwhip.codegen.values import ADDRESS
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.attributes import has
from coachwhip.frontend.c.layout import shape_of
from coachwhip.frontend.c.scopes import INLINE_ONLY, Binding, symbol_of
from coachwhip.frontend.c.spelling import quoted
from coachwhip.frontend.c.types import FUNCTION, POINTER, VOID, CType, Signature, signature_of
from coachwhip.platform.scalars import BLOCK
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.formats import FormatCheck
    from coachwhip.frontend.c.parser import Parser

# Programs rely on gcc expanding these even at -O0: in constant expressions, and to do without libm.
_EXPANDED: Final = (
    b"alloca abs labs llabs fabs fabsf fabsl copysign copysignf strlen "
    b"creal crealf creall cimag cimagf cimagl conj conjf conjl"
)
_FOLDED: Final = b"acos asin atan atan2 ceil cos exp floor log log10 log2 pow sin sqrt tan trunc"


@final
class Calls:
    def __init__(self, parser: Parser) -> None:
        self._parser: Final = parser
        self._cursor: Final = parser.cursor
        self._constants: Final = parser.constants
        self._conversions: Final = parser.conversions
        self._generator: Final = parser.generator
        self._stack: Final = parser.generator.stack
        knows_library = parser.dialect.knows_library
        for word in (_EXPANDED if knows_library else b"alloca").split():
            parser.names.intern(word).may_be_built_in = True
        for word in sorted(RETURN_TWICE_NAMES):
            for prefix in b"", b"_", b"__":
                parser.names.intern(prefix + word).may_be_built_in = True
        for word in _FOLDED.split():
            parser.names.intern(word).may_be_folded = knows_library

    def call_pointer(self, callee: CType) -> CType:
        if callee.kind != POINTER or callee.base.kind != FUNCTION:
            raise self._cursor.error(f"called object of type {quoted(callee)} is not a function")
        return self._call(callee.base, None)

    def call_function(self, function: Binding) -> CType:
        """Parse the arguments of a function that is called by its name."""
        if function.name.may_be_built_in:
            if function.name.spelling.lstrip(b"_") in RETURN_TWICE_NAMES:
                if self._parser.platform.is_wasm:
                    raise self._cursor.error(f"WebAssembly has no '{function.name.text()}'")
                self._generator.expect_reentry()
            else:
                from coachwhip.frontend.c.builtins import dispatch, library

                if library.is_declared_by(self._parser, function):
                    name = "__builtin_" + function.name.text()
                    return dispatch.expand(self._parser, name, self._cursor.position())
        if function.state == INLINE_ONLY and has(function.attributes, "always_inline"):
            from coachwhip.frontend.c.inlining import can_inline, inline

            if can_inline(self._parser, function):
                return inline(self._parser, function)
        self.push_function(function)
        result = self._call(function.type, function)
        if function.is_noreturn:
            self._generator.flow.trap()
        return result

    def push_function(self, function: Binding) -> None:
        symbol = symbol_of(function)
        if self._generator.reach.is_live:
            body = function.body
            if body is not None and body.private_copy is not None:
                symbol = body.private_copy
            if not function.is_needed:
                self._parser.functions.need(function)
        self._stack.push().set_cell(ADDRESS, self._generator.pointer, symbol)

    def _call(self, type_: CType, function: Binding | None) -> CType:
        position = self._cursor.position()
        signature = signature_of(type_)
        if not signature.has_prototype and function is not None and self._parser.platform.is_wasm:
            from coachwhip.frontend.c.builtins.library import variadic_type

            type_ = variadic_type(self._parser, function)
            signature = signature_of(type_)
        check = None
        if signature.is_variadic or (function is not None and function.attributes is not None):
            check = self.format_check(function)
            if function is not None and has(function.attributes, "returns_twice"):
                self._generator.expect_reentry()
        count = self._arguments(signature, function, check)
        if check is not None:
            check.finish()
        if function is not None and function.name.may_be_folded and self._stack.top.is_constant():
            from coachwhip.frontend.c.builtins.mathematics import fold

            if fold(self._parser, function, count):
                return type_.base
        return self.emit(type_, count, position)

    def format_check(self, function: Binding | None) -> FormatCheck | None:
        if function is None or not self._parser.diagnostics.enabled("format"):
            return None
        from coachwhip.frontend.c.formats import begin_check

        return begin_check(self._parser, function)

    def _arguments(
        self, signature: Signature, function: Binding | None, check: FormatCheck | None
    ) -> i64:
        cursor = self._cursor
        parser = self._parser
        parameters = signature.parameters
        named: i64 = len(parameters) if signature.has_prototype else 0
        first = self._stack.depth
        count: i64 = 0
        cursor.descend()
        cursor.advance()
        is_first = True
        while cursor.kind != tk.RIGHT_PAREN if is_first else cursor.accept(tk.COMMA):
            is_first = False
            position = cursor.position()
            if count >= named and signature.has_prototype and not signature.is_variadic:
                if cursor.kind in (tk.RIGHT_PAREN, tk.SEMICOLON):
                    raise cursor.expected("an expression" if count else "')'")
                raise parser.error(position, f"too many arguments to {_callee(function)}")
            type_ = parser.expressions.assignment_value()
            if count < named:
                type_ = self.pass_as(type_, parameters[count].type.plain, count + 1, position)
            elif type_.kind != VOID or parser.functions.inlined is None:
                type_ = self._conversions.promote_argument(type_, position)
                if type_.scalar == BLOCK:
                    self._generator.calls.describe_block(shape_of(type_))
            else:
                parser.functions.inlined.push_unnamed_arguments(position)
                check = None
            count = self._stack.depth - first
            if check is not None:
                check.argument(type_, position)
        if count < named and cursor.kind == tk.RIGHT_PAREN:
            raise cursor.error(f"too few arguments to {_callee(function)}")
        cursor.expect(tk.RIGHT_PAREN)
        cursor.ascend()
        return count

    def pass_as(self, argument: CType, parameter: CType, number: i64, position: i64) -> CType:
        if parameter.size <= 0 and not parameter.is_complete():
            message = f"parameter {number} has incomplete type {quoted(parameter)}"
            raise self._parser.error(position, message)
        if argument is not parameter:
            self._conversions.assign(argument, parameter, number, position)
        if parameter.scalar == BLOCK:
            self._generator.calls.describe_block(shape_of(parameter))
        return parameter

    def emit(self, type_: CType, count: i64, position: i64) -> CType:
        """Replace a function's address and its arguments with the result."""
        signature = signature_of(type_)
        result = type_.base.plain
        if result.kind != VOID and not result.is_complete():
            message = f"call to a function that returns incomplete type {quoted(result)}"
            raise self._parser.error(position, message)
        shape = shape_of(result) if result.scalar == BLOCK else None
        # WebAssembly passes unnamed arguments in a way of their own, so it cannot hedge.
        is_variadic = signature.is_variadic or not (
            signature.has_prototype or self._parser.platform.is_wasm
        )
        unnamed: i64 = 0
        if signature.is_variadic:
            unnamed = count - len(signature.parameters)
        self._constants.effects += 1
        self._generator.calls.call(count, result.scalar, shape, is_variadic, unnamed)
        return result


def _callee(function: Binding | None) -> str:
    return "function" if function is None else f"function '{function.name.text()}'"
