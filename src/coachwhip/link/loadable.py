"""A shared library that will never be a file, with what its host must know to start it."""

from __future__ import annotations

from coachwhip.link.layout import EXECUTABLE, WRITABLE, Layout
from coachwhip.link.model import DEFINED, LinkSymbol
from coachwhip.link.provided import DSO_HANDLE
from coachwhip.link.symbols import SymbolTable
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final


@final
class Loadable:
    """Its dynamic section lists no constructors or destructors: running them is left to the host.

    Addresses are those of the link, to which the host adds where the library was put.
    """

    def __init__(self, data: bytes, table: SymbolTable, layout: Layout) -> None:
        for load in layout.loads:
            if load.permissions & WRITABLE and load.permissions & EXECUTABLE:
                raise plain_error("a section that is both writable and executable cannot be loaded")
        for file in table.objects:
            if file.wants_executable_stack:
                raise plain_error(
                    f"{file.name}: code that needs an executable stack cannot be loaded"
                )
        self.data: Final = data
        self.constructors: Final = _extent(layout, b".init_array")
        self.destructors: Final = _extent(layout, b".fini_array")
        self.dso_handle: Final[int] = table.globals[DSO_HANDLE].address()
        defined = [symbol for symbol in table.globals.values() if symbol.state == DEFINED]
        self.exports: Final = {symbol.name for symbol in defined if symbol.is_exported}
        # Whether it would behave differently as a library than as a program
        self.must_be_program: Final = layout.find(b".preinit_array") is not None or any(
            _concerns_libraries(symbol, table) for symbol in defined
        )


def _extent(layout: Layout, name: bytes) -> tuple[int, int]:
    """The address and size of a section."""
    section = layout.find(name)
    return (0, 0) if section is None else (section.header.address, section.header.size)


def _concerns_libraries(symbol: LinkSymbol, table: SymbolTable) -> bool:
    """Whether the libraries would use this definition, if it were the program's."""
    return symbol.is_exported and (
        symbol.is_wanted_by_library
        or any(item.contents.find(symbol.name, b"") is not None for item in table.libraries)
    )
