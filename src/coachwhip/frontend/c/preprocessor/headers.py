"""Finding headers in the search folders, and reading them."""

from __future__ import annotations

import os
import stat

from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.preprocessor.options import PreprocessorOptions
from coachwhip.platform.description import Platform
from coachwhip.platform.linking import c_library_advice
from coachwhip.support.diagnostics import Diagnostics
from coachwhip.support.native import Final, final, i64

NO_FOLDER: Final = -1  # found beside the including file, or by its absolute path

LIBC_HEADERS: Final = (
    "assert.h complex.h ctype.h dirent.h dlfcn.h errno.h fcntl.h fenv.h inttypes.h limits.h"
    " locale.h math.h pthread.h setjmp.h signal.h stdint.h stdio.h stdlib.h string.h strings.h"
    " sys/stat.h sys/time.h sys/types.h threads.h time.h uchar.h unistd.h wchar.h wctype.h"
)
OTHER_INTRINSICS: Final = "mm3dnow.h arm_acle.h arm_fp16.h arm_neon.h arm_sve.h riscv_vector.h"


@final
class Header:
    """A file that was found, under the path by which it was found."""

    def __init__(self, path: str, folder: i64, is_system: bool, identity: tuple[int, int]) -> None:
        self.path: Final = path
        self.folder: Final = folder  # its index among the search folders
        self.is_system: Final = is_system
        self.identity: Final = identity  # device and inode
        self.text: bytes | None = None
        self.guard: Name | None = None  # while this is defined, the file comes to nothing


@final
class HeaderSearch:
    def __init__(self, options: PreprocessorOptions) -> None:
        system = _existing(options.system_folders + options.after_folders, {})
        # As in gcc, naming a system folder with -I changes neither its place nor its standing.
        bracket = _existing(options.include_folders, system)
        quote = _existing(options.quote_folders, system)
        self._folders: Final = [*quote.values(), *bracket.values(), *system.values()]
        self.first_bracket: Final = len(quote)
        self._first_system: Final = len(quote) + len(bracket)
        self._known: Final[dict[tuple[str, int], Header | None]] = {}

    def beside(self, folder: str, name: str, is_system: bool) -> Header | None:
        return self._at(os.path.join(folder, name), NO_FOLDER, is_system)

    def in_folders(self, name: str, first: i64) -> Header | None:
        if name.startswith("/"):
            return self._at(name, NO_FOLDER, False)
        for index in range(first, len(self._folders)):
            header = self._at(self._folders[index] + name, index, index >= self._first_system)
            if header is not None:
                return header
        return None

    def advice(self, name: str, platform: Platform) -> str:
        """Say what might be done about a missing header, if anything is known."""
        if platform.is_wasm:
            from coachwhip.platform.wasm32 import why_missing

            if why_missing(name):
                return why_missing(name)
        if name in LIBC_HEADERS.split() and self.in_folders("stdio.h", 0) is None:
            return "the C library's headers were not found; " + c_library_advice(platform)
        if name.endswith("intrin.h") or name in OTHER_INTRINSICS.split():
            return f"<{name}> is not supported; the only intrinsics are x86's MMX, SSE and SSE2"
        return ""

    def _at(self, path: str, folder: i64, is_system: bool) -> Header | None:
        key = (path, int(folder))
        if key not in self._known:
            identity = identity_of(path, False)
            self._known[key] = Header(path, folder, is_system, identity) if identity else None
        return self._known[key]


def identity_of(path: str, is_folder: bool) -> tuple[int, int] | None:
    """Return what tells this file or folder from all others, if it is there."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISDIR(status.st_mode) == is_folder else None


def _existing(
    folders: list[str], excluded: dict[tuple[int, int], str]
) -> dict[tuple[int, int], str]:
    """Return each folder that exists once, ending in a slash."""
    found: dict[tuple[int, int], str] = {}
    for folder in folders:
        identity = identity_of(folder, True)
        if identity is not None and identity not in excluded:
            found.setdefault(identity, os.path.join(folder, ""))
    return found


def read_file(path: str, most: int, diagnostics: Diagnostics, position: i64) -> bytes:
    """Read at most so many bytes, since a device may have no end."""
    try:
        with open(path, "rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size or most, most))
    except OSError as error:
        raise diagnostics.error(position, f"{path}: {error.strerror}") from None
