"""Where headers, libraries and start files are."""

from __future__ import annotations

import os

import coachwhip
from coachwhip.platform.description import Platform
from coachwhip.platform.linking import library_folders


def runtime_folder() -> str:
    """The folder of the headers and helper routines that ship with the package."""
    return os.path.dirname(coachwhip.__file__) + "/runtime"


def standard_include_folders(platform: Platform, sysroot: str) -> list[str]:
    system = ["/usr/local/include", f"/usr/include/{platform.triple}", "/usr/include"]
    return [runtime_folder() + "/include", *_existing(system, sysroot)]


def standard_library_folders(platform: Platform, sysroot: str) -> list[str]:
    return _existing(library_folders(platform), sysroot)


def _existing(folders: list[str], sysroot: str) -> list[str]:
    return [sysroot + folder for folder in folders if os.path.isdir(sysroot + folder)]


def find_file(name: str, folders: list[str]) -> str | None:
    for folder in folders:
        path = os.path.join(folder, name)
        if os.path.exists(path):
            return path
    return None
