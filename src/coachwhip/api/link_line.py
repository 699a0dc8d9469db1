"""The linker's command line for a C program: start files, the inputs, the C library."""

from __future__ import annotations

from coachwhip.api.search import find_file, gcc_library_folders, standard_library_folders
from coachwhip.api.settings import Settings, folders_from_environment
from coachwhip.platform.linking import c_library_advice
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final

# What objects from gcc and its siblings may need. These are in a folder of gcc's own.
GCC_LIBRARIES: Final = ("-lstdc++", "-lstdc++fs", "-lsupc++", "-lgfortran", "-lgomp", "-lquadmath")


@final
class LinkSettings:
    def __init__(self) -> None:
        self.shared = False
        self.relocatable = False
        self.static = False
        self.static_pie = False
        self.pie = True
        self.start_files = True
        self.default_libraries = True
        self.library_folders: Final[list[str]] = []  # -L
        self.prefixes: Final[list[str]] = []  # -B: searched first for start files


def search_folders(settings: Settings, link: LinkSettings) -> list[str]:
    """Where start files are, and libraries after the `-L` folders."""
    return [
        *link.prefixes,
        *folders_from_environment("LIBRARY_PATH"),
        *standard_library_folders(settings.platform, settings.sysroot),
    ]


def link_line(settings: Settings, link: LinkSettings, inputs: list[str], output: str) -> list[str]:
    """Arguments in GNU ld's syntax. `inputs` holds files, `-l` and linker flags, in order."""
    if settings.platform.is_wasm:
        from coachwhip.api import wasm

        return wasm.link_line(settings, link, inputs, output)
    folders = search_folders(settings, link)
    line = ["-m", settings.platform.emulation, "--as-needed", "-o", output]
    if settings.sysroot:
        line.append("--sysroot=" + settings.sysroot)
    line += _kind_flags(settings, link)
    line += ["-L" + folder for folder in link.library_folders + folders]
    if any(word in GCC_LIBRARIES for word in inputs):
        line += [
            "-L" + folder for folder in gcc_library_folders(settings.platform, settings.sysroot)
        ]
    has_start_files = link.start_files and not link.relocatable
    if has_start_files:
        line += [start_file(settings, name, folders) for name in _opening_files(link)]
    line += inputs
    if link.default_libraries and not link.relocatable:
        line += ["-lpthread", "-lc"] if settings.preprocessor.pthread else ["-lc"]
    if has_start_files:
        line.append(start_file(settings, "crtn.o", folders))
    return line


def _kind_flags(settings: Settings, link: LinkSettings) -> list[str]:
    if link.relocatable:
        return ["-r"]
    if link.shared:
        return ["-shared", "-static"] if link.static else ["-shared"]
    if link.static_pie:
        return ["-static", "-pie", "--no-dynamic-linker"]
    if link.static:
        return ["-static"]
    return ["-dynamic-linker", settings.platform.dynamic_linker, "-pie" if link.pie else "-no-pie"]


def _opening_files(link: LinkSettings) -> list[str]:
    if link.shared:
        return ["crti.o"]
    if link.static_pie:
        return ["rcrt1.o", "crti.o"]
    return ["Scrt1.o" if link.pie and not link.static else "crt1.o", "crti.o"]


def start_file(settings: Settings, name: str, folders: list[str]) -> str:
    path = find_file(name, folders)
    if path is None:
        raise plain_error(f"cannot find '{name}'; {c_library_advice(settings.platform)}")
    return path
