"""How a resolved symbol appears in the output, and the `.symtab` that debuggers read."""

from __future__ import annotations

from coachwhip.link.model import DEFINED, LinkSymbol
from coachwhip.link.options import LinkOptions
from coachwhip.link.symbols import SymbolTable
from coachwhip.link.tables import Tables
from coachwhip.objfile import elf, model
from coachwhip.objfile.elf import SymbolTableWriter
from coachwhip.objfile.source import file_source
from coachwhip.support.native import i64


def write_symbol(
    writer: SymbolTableWriter, name: bytes, symbol: LinkSymbol, tables: Tables, is_dynamic: bool
) -> None:
    section = symbol.section
    output = None if section is None else section.output
    binding = model.LOCAL if symbol.is_localized else symbol.binding
    kind = symbol.kind
    value = symbol.address()
    size = symbol.size
    index: i64 = -elf.SHN_ABS if output is None else output.index
    if symbol.state != DEFINED and section is None:
        index = elf.SHN_UNDEF
        binding = model.GLOBAL if symbol.is_required else model.WEAK
        # A value here tells the loader that the stub is the function's address for everyone.
        value = tables.address_of(symbol)
        size = 0
    elif symbol.is_thread_local():
        value -= tables.tls_start
    elif symbol.address_is_plt and is_dynamic and not tables.is_shared:
        stubs = tables.plt.output
        assert stubs is not None
        kind = model.FUNCTION
        index = stubs.index
        value = tables.address_of(symbol)
    writer.add(name, binding, kind, symbol.visibility, index, value, size)


def write_symbol_table(
    writer: SymbolTableWriter, table: SymbolTable, tables: Tables, options: LinkOptions
) -> i64:
    """Add the locals of each object and then the globals; return where the globals start."""
    symbols: list[LinkSymbol] = []
    if not options.discard_locals:
        for file in table.objects:
            symbols.extend([item for item in file.symbols if _is_listed_local(item)])
    globals_ = [item for item in table.globals.values() if _is_listed_global(item)]
    localized = [item for item in globals_ if item.is_localized]
    if localized and symbols:
        # A nameless file ends the last object's locals.
        separator = LinkSymbol(b"", table.internal)
        separator.define(None, 0)
        separator.binding = model.LOCAL
        separator.kind = elf.STT_FILE
        symbols.append(separator)
    symbols.extend(localized)
    symbols.extend([item for item in globals_ if not item.is_localized])
    if options.retained_symbols_file:
        retained = set(file_source(options.retained_symbols_file).load().split())
        symbols = [item for item in symbols if item.name in retained or item.state != DEFINED]
    first_global: i64 = 1
    for symbol in symbols:
        name = symbol.name
        if symbol.library is not None and symbol.version and b"@" not in name:
            name += b"@" + symbol.version
        write_symbol(writer, name, symbol, tables, False)
        if symbol.is_localized or symbol.binding == model.LOCAL:
            first_global += 1
    return first_global


def _is_listed_local(symbol: LinkSymbol) -> bool:
    return (
        symbol.binding == model.LOCAL
        and symbol.kind != model.SECTION
        and symbol.name != b""
        and not symbol.name.startswith(b".L")
        and not symbol.is_dropped()
    )


def _is_listed_global(symbol: LinkSymbol) -> bool:
    return not symbol.is_dropped() if symbol.state == DEFINED else symbol.is_dynamic
