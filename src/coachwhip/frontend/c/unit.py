"""A translation unit (C17 6.9)."""

from __future__ import annotations

from coachwhip.codegen.target import Target
from coachwhip.frontend.c import tokens as tk
from coachwhip.frontend.c.cursor import TOO_DEEP
from coachwhip.frontend.c.parser import Parser
from coachwhip.frontend.c.preprocessor.preprocessor import Preprocessor
from coachwhip.frontend.c.scopes import TYPEDEF, Binding
from coachwhip.platform.scalars import F80
from coachwhip.support.diagnostics import CompileError


def translate(preprocessor: Preprocessor, target: Target, path: str, text: bytes) -> Parser:
    """Compile a file. The parser that comes back still knows what file scope declared."""
    preprocessor.begin(path, text, preprocessor.platform.va_list_declaration)
    parser = Parser(preprocessor, target)
    _declare_built_in_types(parser)
    if parser.generator.wants_debug:
        # Imported by name, or its compiled library would be loaded along with the parser's.
        debugging = __import__("coachwhip.frontend.c.debugging", fromlist=["Debugging"])
        parser.debugging = debugging.Debugging(parser)
    try:
        _whole_unit(parser, target)
    except RecursionError:  # only when interpreted
        raise parser.cursor.error(TOO_DEEP) from None
    except Exception as fault:
        parser.diagnostics.place_fault(fault, parser.cursor.position())
        raise
    return parser


def _whole_unit(parser: Parser, target: Target) -> None:
    _external_declarations(parser)
    if parser.recovery.lacks_declarations:
        return
    parser.linkage.need_aliased_functions()
    parser.functions.compile_waiting_bodies()
    parser.linkage.finish()
    if not parser.diagnostics.failed():
        if parser.debugging is not None:
            parser.debugging.finish()
        if parser.platform.is_wasm:
            from coachwhip.frontend.c.host_functions import describe_functions

            describe_functions(parser, target)
        parser.generator.finish()


def _declare_built_in_types(parser: Parser) -> None:
    types = parser.types
    names = {b"__int128_t": types.int128, b"__uint128_t": types.unsigned_int128}
    if types.long_double.scalar == F80:
        names.update({b"__float80": types.long_double, b"__float128": types.float128})
    for spelling, type_ in names.items():
        parser.scopes.declare(Binding(TYPEDEF, parser.names.intern(spelling), type_, 0))


def _external_declarations(parser: Parser) -> None:
    cursor, recovery = parser.cursor, parser.recovery
    cursor.advance()
    while cursor.kind != tk.END:
        start = cursor.at
        try:
            _external_declaration(parser)
        except CompileError:
            if not recovery.abandon_declaration(start):
                raise
        if recovery.lacks_declarations and not recovery.pass_over_dependants():
            return
        cursor.discard_past_tokens()


def _external_declaration(parser: Parser) -> None:
    cursor = parser.cursor
    if cursor.kind == tk.PRAGMA:
        parser.pragmas.obey()
    elif cursor.kind == tk.ASM:
        from coachwhip.frontend.c.assembly import top_level_assembly

        top_level_assembly(parser)
    elif not cursor.accept(tk.SEMICOLON) and not cursor.accept(tk.EXTENSION):
        parser.declarations.declaration()
