"""Which library that was left off the command line would have defined a symbol."""

from __future__ import annotations

import os

from coachwhip.link.options import LinkOptions
from coachwhip.link.symbols import SymbolTable
from coachwhip.objfile.elf_reader import ElfFile
from coachwhip.objfile.shared_library import SharedLibrary
from coachwhip.objfile.source import file_source
from coachwhip.platform.linking import library_folders
from coachwhip.support.diagnostics import CompileError
from coachwhip.support.native import Final

_OFTEN_FORGOTTEN: Final = {"libm.so.6": "-lm", "libstdc++.so.6": "-lstdc++"}


def where_to_find(name: bytes, options: LinkOptions, table: SymbolTable) -> list[str]:
    """A line for the error, or none."""
    for folder in library_folders(options.platform, options.sysroot):
        for file, flag in _OFTEN_FORGOTTEN.items():
            path = os.path.join(folder, file)
            if os.path.isfile(path) and _defines(path, name):
                return [f"  add {flag} after the files that want it"]
    for library in table.indirect_libraries:
        if library.contents.find(name, b"") is not None:
            return [f"  {library.name} defines it, but is not on the command line"]
    return []


def _defines(path: str, name: bytes) -> bool:
    try:
        return SharedLibrary(ElfFile(file_source(path))).find(name, b"") is not None
    except CompileError:  # a 32-bit library, say; the error to report is the undefined symbol
        return False
