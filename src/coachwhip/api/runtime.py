"""The runtime library: the files of runtime/lib that a link lacks, compiled when first wanted."""

from __future__ import annotations

import os

from coachwhip.api.cache import Cache
from coachwhip.api.compilation import Compilation
from coachwhip.api.files import read_file
from coachwhip.api.search import find_file, runtime_folder, standard_library_folders
from coachwhip.api.settings import Settings
from coachwhip.link.options import LIBRARY, LinkOptions
from coachwhip.platform.description import Platform

UNWINDER_FOLDER = "unwind/"
SHARED_UNWINDER = "libgcc_s.so.1"


def supply_helpers(options: LinkOptions, names: list[bytes]) -> list[tuple[str, bytes]]:
    """The name and bytes of each input that defines some of `names`."""
    files = _files_defining(names)
    others = _without_unwinder(files)
    shared = _find_shared_unwinder(options) if others != files else None
    if shared is None:
        return _objects(options.platform, files)
    return [*_objects(options.platform, others), (shared, read_file(shared))]


def helper_objects(platform: Platform, names: list[bytes]) -> list[tuple[str, bytes]]:
    """Likewise for a platform that has no unwinder."""
    return _objects(platform, _without_unwinder(_files_defining(names)))


def _files_defining(names: list[bytes]) -> list[str]:
    index = read_index()
    return sorted({index[name] for name in map(os.fsdecode, names) if name in index})


def _without_unwinder(files: list[str]) -> list[str]:
    return [file for file in files if not file.startswith(UNWINDER_FOLDER)]


def read_index() -> dict[str, str]:
    """The file that defines each symbol."""
    lines = read_file(runtime_folder() + "/lib/index.txt").decode().splitlines()
    rows = [line.split() for line in lines if line and not line.startswith("#")]
    return {name: row[0] for row in rows for pattern in row[1:] for name in _expand(pattern)}


def source_path(platform: Platform, file: str) -> str | None:
    """Where a file of the index is, if this machine has it."""
    return find_file(file, [_machine_folder(platform), runtime_folder() + "/lib"])


def _machine_folder(platform: Platform) -> str:
    return f"{runtime_folder()}/lib/{platform.machine}"


def _expand(pattern: str) -> list[str]:
    before, brace, rest = pattern.partition("{")
    if not brace:
        return [pattern]
    choices, _, after = rest.partition("}")
    return [before + choice + end for end in _expand(after) for choice in choices.split(",")]


def _find_shared_unwinder(options: LinkOptions) -> str | None:
    """A process must have one unwinder, and the shared C and C++ libraries use the system's."""
    for item in options.inputs:
        if item.kind == LIBRARY and item.name == "c" and not item.mode.static:
            folders = standard_library_folders(options.platform, options.sysroot)
            return find_file(SHARED_UNWINDER, folders)
    return None


def _objects(platform: Platform, files: list[str]) -> list[tuple[str, bytes]]:
    paths = [path for file in files if (path := source_path(platform, file))]
    if not paths:
        return []
    cache = Cache()
    objects = []
    for path in paths:
        name = os.path.basename(path).removesuffix(".c") + ".o"
        key = f"{platform.triple}-{name}"
        data = cache.get(key)
        if data is None:
            data = compile_source(platform, path)
            cache.put(key, data)
        objects.append((f"runtime({name})", data))
    return objects


def compile_source(platform: Platform, path: str) -> bytes:
    """Neither the user's flags nor the environment has a say, so one object suits every link."""
    settings = Settings()
    settings.platform = platform
    settings.dialect.hosted = False
    settings.set_position_independence(2, executable=False)
    settings.preprocessor.system_folders += [
        runtime_folder() + "/include",
        _machine_folder(platform),
    ]
    return Compilation(settings, path, read_file(path)).compile()
