"""What the cache keeps of a compiled unit.

The interface is not among it: reading that from the source again is as fast as decoding it.
"""

from __future__ import annotations

import marshal
import os
from _blake2 import blake2b  # `hashlib` would load OpenSSL


def digest(parts: list[bytes]) -> bytes:
    state = blake2b(digest_size=16)
    for part in parts:
        state.update(len(part).to_bytes(8, "little"))
        state.update(part)
    return state.digest()


def record_name(path: str, settings: str) -> str:
    return f"{os.path.basename(path)}-{digest([os.fsencode(path + settings)]).hex()}"


class UnitRecord:
    def __init__(
        self,
        code: bytes,
        texts: bytes,
        interfaces: bytes,
        includes: list[tuple[str, str]],
        uses: list[tuple[str, str]],
        borrowed: list[tuple[str, bytes]],
        link_requests: list[str],
    ) -> None:
        self.code = code  # an ELF object
        self.texts = texts  # a digest of its text, its includes and what its interface uses
        self.interfaces = interfaces  # and one of what its implementation uses
        self.includes = includes  # each one's name, and the folder where the search starts
        self.uses = uses  # in its implementation: each name, and any path after `in`
        self.borrowed = borrowed  # the path and digest of each file that generics may come from
        self.link_requests = link_requests

    def encode(self) -> bytes:
        return marshal.dumps(tuple(vars(self).values()))

    @staticmethod
    def decode(data: bytes) -> UnitRecord:
        return UnitRecord(*marshal.loads(data))
