"""The libraries that a program will load only because its own libraries depend on them.

They define nothing for the program, but they may call back into it.
"""

from __future__ import annotations

import os

from coachwhip.link.loader import Loader
from coachwhip.link.model import InputLibrary
from coachwhip.link.symbols import SymbolTable


def add_indirect_libraries(table: SymbolTable, loader: Loader) -> None:
    """Follow `DT_NEEDED`, and note in `table` what is found and whether that is all."""
    on_command_line = {library.soname: library for library in table.libraries}
    users = table.needed_libraries()
    seen = {library.soname for library in users}
    while users:
        user = users.pop()
        for name in [name for name in user.contents.needed if name not in seen]:
            seen.add(name)
            library = on_command_line.get(name) or _find(name, user, loader)
            if library is None:
                table.knows_every_library = False
                continue
            users.append(library)
            table.indirect_libraries.append(library)
            for entry in library.contents.undefined():
                symbol = table.globals.get(entry.name)
                if symbol is not None:
                    symbol.is_wanted_by_library = True


def _find(name: bytes, user: InputLibrary, loader: Loader) -> InputLibrary | None:
    options = loader.options
    folders = options.link_paths + _expanded(":".join(options.run_paths), options.output)
    folders += options.loader_paths + _expanded(os.fsdecode(user.contents.run_path), user.name)
    contents = loader.open_dependency(os.fsdecode(name), folders)
    return None if contents is None else InputLibrary(contents, name)


def _expanded(run_path: str, owner: str) -> list[str]:
    origin = os.path.dirname(owner) or "."
    folders = run_path.replace("${ORIGIN}", origin).replace("$ORIGIN", origin).split(":")
    return [folder for folder in folders if folder]
