"""Bytes that are read from a file only when they are wanted."""

from __future__ import annotations

import os

from coachwhip.support.diagnostics import CompileError, plain_error
from coachwhip.support.native import Final, final, i64

# Enough for the whole of most start files and scripts, and for the headers of the rest.
_FIRST_READ: Final = 8192


@final
class ByteSource:
    """A file or an archive member. It keeps no descriptor open, so a link can have thousands."""

    def __init__(self, name: str, head: bytes, size: i64) -> None:
        self.name: Final = name  # also the path, while `head` is not the whole
        self.head = head
        self.size: Final = size

    def read(self, offset: i64, size: i64) -> bytes:
        if offset < 0 or size < 0 or offset > self.size or size > self.size - offset:
            raise self.error("file is truncated or corrupt")
        if offset + size <= len(self.head):
            return self.head[offset : offset + size]
        try:
            with open(self.name, "rb") as file:
                file.seek(offset)
                data = file.read(size)
        except OSError as error:
            raise _unreadable(self.name, error) from None
        if len(data) != size:
            raise self.error("file changed while it was being read")
        return data

    def load(self) -> bytes:
        """Read it all, once."""
        self.head = self.read(0, self.size)
        return self.head

    def error(self, problem: str) -> CompileError:
        return plain_error(f"{self.name}: {problem}")


def memory_source(name: str, data: bytes) -> ByteSource:
    return ByteSource(name, data, len(data))


def file_source(path: str) -> ByteSource:
    try:
        with open(path, "rb") as file:
            if not file.seekable():
                return memory_source(path, file.read())
            return ByteSource(path, file.read(_FIRST_READ), os.fstat(file.fileno()).st_size)
    except OSError as error:
        raise _unreadable(path, error) from None


def _unreadable(path: str, error: OSError) -> CompileError:
    return plain_error(f"cannot open {path}: {error.strerror}")


def readable(name: bytes) -> str:
    """A symbol's or section's name, for a message."""
    return name.decode("utf-8", "backslashreplace")
