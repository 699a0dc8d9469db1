"""The command line and the options for linking a WebAssembly module."""

from __future__ import annotations

from coachwhip.api.link_line import LinkSettings, search_folders, start_file
from coachwhip.api.search import find_file
from coachwhip.api.settings import Settings
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import TYPE_CHECKING

if TYPE_CHECKING:
    from coachwhip.link.wasm.options import ModuleOptions

# Without it, wasi-libc's printf and scanf stop the program at a long double.
_LONG_DOUBLE_LIBRARY = "c-printscan-long-double"


def link_line(settings: Settings, link: LinkSettings, inputs: list[str], output: str) -> list[str]:
    """Arguments in the syntax of wasm-ld."""
    if link.shared or link.relocatable:
        flag = "-shared" if link.shared else "-r"
        raise plain_error(f"'{flag}' is not supported for {settings.platform.triple}")
    folders = search_folders(settings, link)
    line = ["-m", settings.platform.emulation, "-o", output]
    line += ["-L" + folder for folder in link.library_folders + folders]
    if link.start_files:
        line.append(start_file(settings, "crt1.o", folders))
    line += inputs
    if link.default_libraries:
        if find_file(f"lib{_LONG_DOUBLE_LIBRARY}.a", folders):
            line.append("-l" + _LONG_DOUBLE_LIBRARY)
        line.append("-lc")
    return line


def link_options(arguments: list[str], objects: dict[str, bytes]) -> ModuleOptions:
    """`objects` holds the bytes of those inputs in `arguments` that are not on disk."""
    from coachwhip.api.runtime import helper_objects
    from coachwhip.link.wasm.command_line import parse_link_arguments
    from coachwhip.platform.wasm32 import WASM32_WASI

    options = parse_link_arguments(arguments)
    options.in_memory.update(objects)
    options.supply_helpers = lambda names: helper_objects(WASM32_WASI, names)
    return options
