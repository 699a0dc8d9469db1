"""Tells a Target what a WebAssembly module's host must know of the functions of a unit."""

from __future__ import annotations

from coachwhip.codegen.cells import UNPLACED
from coachwhip.codegen.target import Target
from coachwhip.frontend.c.layout import shape_of
from coachwhip.frontend.c.scopes import DEFINED, Binding, symbol_of
from coachwhip.frontend.c.types import VOID, signature_of
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser


def describe_functions(parser: Parser, target: Target) -> None:
    for function in parser.linkage.functions():
        symbol = symbol_of(function)
        words = {} if function.attributes is None else function.attributes.words
        if function.state == DEFINED:
            if "export_name" in words:
                target.export_function(symbol, _checked(parser, function, words["export_name"]))
        elif symbol.home != UNPLACED:
            _declare(function, target)
            if "import_module" in words or "import_name" in words:
                module = _checked(parser, function, words.get("import_module", b"env"))
                name = _checked(parser, function, words.get("import_name", symbol.name))
                target.import_function(symbol, module, name)


def _declare(function: Binding, target: Target) -> None:
    signature, result = signature_of(function.type), function.type.base
    types = [parameter.type for parameter in signature.parameters]
    if signature.has_prototype and all(type_.is_complete() for type_ in types):
        if result.kind == VOID or result.is_complete():
            target.declare_function(
                symbol_of(function),
                [shape_of(type_) for type_ in types],
                None if result.kind == VOID else shape_of(result),
                signature.is_variadic,
            )


def _checked(parser: Parser, function: Binding, name: bytes) -> bytes:
    if not name or name.decode("utf-8", "ignore").encode() != name:
        message = f"'{function.name.text()}' needs a name in UTF-8 to be imported or exported by"
        raise parser.error(function.position, message)
    return name
