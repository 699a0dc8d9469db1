"""Where headers, libraries and start files are."""

from __future__ import annotations

import os

import coachwhip
from coachwhip.platform.description import Platform
from coachwhip.platform.linking import include_folders, library_folders
from coachwhip.platform.targets import is_native


def runtime_folder() -> str:
    """The folder of the headers and helper routines that ship with the package."""
    return os.path.dirname(coachwhip.__file__) + "/runtime"


def standard_include_folders(platform: Platform, sysroot: str) -> list[str]:
    system = _existing(include_folders(platform, sysroot))
    if not sysroot and not is_native(platform) and not has_c_library(platform, sysroot):
        system = []  # the host's headers describe another machine
    return [runtime_folder() + "/include", *system]


def standard_library_folders(platform: Platform, sysroot: str) -> list[str]:
    return _existing(library_folders(platform, sysroot))


def gcc_library_folders(platform: Platform, sysroot: str) -> list[str]:
    """The folder of each version of gcc that is installed, the newest first."""
    from glob import escape, glob

    folders = glob(f"{escape(sysroot)}/usr/lib/gcc*/{platform.machine}-*linux*/[0-9]*")
    return sorted(folders, key=_major_version, reverse=True)


def _major_version(folder: str) -> str:
    return os.path.basename(folder).partition(".")[0].zfill(4)


def has_c_library(platform: Platform, sysroot: str) -> bool:
    return find_file("crt1.o", library_folders(platform, sysroot)) is not None


def _existing(folders: list[str]) -> list[str]:
    return [folder for folder in folders if os.path.isdir(folder)]


def find_file(name: str, folders: list[str]) -> str | None:
    for folder in folders:
        path = os.path.join(folder, name)
        if os.path.exists(path):
            return path
    return None
