"""`-b binary`: any file as an object, which names where its bytes start and end."""

from __future__ import annotations

import os

from coachwhip.objfile import model
from coachwhip.objfile.elf_writer import write_object
from coachwhip.objfile.model import ObjectFile
from coachwhip.objfile.source import ByteSource, memory_source
from coachwhip.support.native import i64


def as_object(source: ByteSource, elf_machine: i64) -> ByteSource:
    path = os.fsencode(source.name)
    stem = bytes([byte if bytes([byte]).isalnum() else ord("_") for byte in path])
    object_file = ObjectFile(elf_machine, b"")
    data = object_file.section(b".data", model.PROGBITS, model.ALLOC | model.WRITE)
    data.data.write(source.load())
    for ending in (b"start", b"end", b"size"):
        symbol = object_file.symbol(b"_binary_" + stem + b"_" + ending)
        symbol.binding = model.GLOBAL
        symbol.section = model.ABSOLUTE if ending == b"size" else data.number
        symbol.value = 0 if ending == b"start" else source.size
    return memory_source(source.name, write_object(object_file))
