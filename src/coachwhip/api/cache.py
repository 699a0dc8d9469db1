"""Products that are kept between runs, in the user's cache folder.

Each build of the package has a folder of its own. The cache only saves time: where it cannot be
read or written, the product is made again.
"""

from __future__ import annotations

import os
import time
from _blake2 import blake2b  # `hashlib` would load OpenSSL

import coachwhip
from coachwhip.api.files import write_file
from coachwhip.support.diagnostics import CompileError

DIGEST_SIZE = 16
SECONDS_UNTIL_STALE = 30 * 24 * 60 * 60


class Cache:
    def __init__(self) -> None:
        self._root = _cache_root()
        self._folder = os.path.join(self._root, _build_identity())

    def get(self, name: str) -> bytes | None:
        """What was put under this name, unless it has been lost or damaged."""
        if not self._root:
            return None
        try:
            if not _is_ours_alone(os.lstat(self._folder)):
                return None
            with open(os.path.join(self._folder, name), "rb") as file:
                # Whoever can write a folder above could have swapped ours meanwhile.
                if os.fstat(file.fileno()).st_uid != os.geteuid():
                    return None
                digest, data = file.read(DIGEST_SIZE), file.read()
        except OSError:
            return None
        return data if digest == self._seal(name, data) else None

    def put(self, name: str, data: bytes) -> None:
        """A file appears whole or not at all, so processes that race need no lock."""
        if not self._root:
            return
        try:
            if not os.path.isdir(self._folder):
                os.makedirs(self._folder, 0o700, exist_ok=True)
                self._remove_stale_builds()
            if _is_ours_alone(os.lstat(self._folder)):
                write_file(os.path.join(self._folder, name), self._seal(name, data) + data)
        except (OSError, CompileError):
            pass

    def _seal(self, name: str, data: bytes) -> bytes:
        """It covers the build and the name, since an entry can turn up in the place of another."""
        place = os.fsencode(f"{os.path.basename(self._folder)}/{name}")
        return blake2b(data, digest_size=DIGEST_SIZE, salt=_digest(place)).digest()

    def _remove_stale_builds(self) -> None:
        """The root may be a link to a folder that holds other things too."""
        import re
        import shutil

        for entry in list(os.scandir(self._root)):
            is_build = re.fullmatch("[0-9a-f]{2}" * DIGEST_SIZE, entry.name)
            if is_build and time.time() - entry.stat().st_mtime > SECONDS_UNTIL_STALE:
                shutil.rmtree(entry.path, ignore_errors=True)


def _is_ours_alone(folder: os.stat_result) -> bool:
    """What is cached goes into programs, so no other user may reach it."""
    return folder.st_uid == os.geteuid() and not folder.st_mode & 0o077


def _cache_root() -> str:
    """The XDG base directory specification has a relative path ignored."""
    for base in (os.environ.get("XDG_CACHE_HOME", ""), os.path.expanduser("~/.cache")):
        if os.path.isabs(base):
            return os.path.join(base, "coachwhip", "builds")
    return ""


def _build_identity() -> str:
    """Text that changes when any file of the package does."""
    facts: list[str] = []
    folders = [os.path.dirname(coachwhip.__file__)]
    for folder in folders:
        for entry in os.scandir(folder):
            if not entry.is_dir():
                status = entry.stat()
                facts.append(f"{entry.path} {status.st_size} {status.st_mtime_ns}")
            elif entry.name != "__pycache__":
                folders.append(entry.path)
    return _digest(os.fsencode("\n".join(sorted(facts)))).hex()


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=DIGEST_SIZE).digest()
