"""Directives that choose where output goes."""

from __future__ import annotations

from coachwhip.arch.cursor import Cursor, StatementError, bytes_of, is_digit, text_of
from coachwhip.asm.literals import read_name, read_string
from coachwhip.asm.stream import Stream
from coachwhip.asm.unit import Unit
from coachwhip.objfile.elf import SHF_EXCLUDE, SHF_GNU_RETAIN, SHF_GROUP
from coachwhip.objfile.model import (
    ALLOC,
    EXECUTE,
    FINI_ARRAY,
    INIT_ARRAY,
    MERGE,
    NOBITS,
    NOTE,
    PREINIT_ARRAY,
    PROGBITS,
    STRINGS,
    TLS,
    WRITE,
    ObjectFile,
    Section,
)
from coachwhip.support.native import Final, final

FLAGS: Final = {
    "a": ALLOC,
    "w": WRITE,
    "x": EXECUTE,
    "M": MERGE,
    "S": STRINGS,
    "G": SHF_GROUP,
    "T": TLS,
    "R": SHF_GNU_RETAIN,
    "e": SHF_EXCLUDE,
}
TYPES: Final = {
    "progbits": PROGBITS,
    "nobits": NOBITS,
    "note": NOTE,
    "init_array": INIT_ARRAY,
    "fini_array": FINI_ARRAY,
    "preinit_array": PREINIT_ARRAY,
    "unwind": PROGBITS,
}
# The type and flags that a name implies, also when a dot and more follow it.
CONVENTIONAL: Final = {
    "text": (PROGBITS, ALLOC | EXECUTE),
    "init": (PROGBITS, ALLOC | EXECUTE),
    "fini": (PROGBITS, ALLOC | EXECUTE),
    "rodata": (PROGBITS, ALLOC),
    "eh_frame": (PROGBITS, ALLOC),
    "data": (PROGBITS, ALLOC | WRITE),
    "bss": (NOBITS, ALLOC | WRITE),
    "tdata": (PROGBITS, ALLOC | WRITE | TLS),
    "tbss": (NOBITS, ALLOC | WRITE | TLS),
    "init_array": (INIT_ARRAY, ALLOC | WRITE),
    "fini_array": (FINI_ARRAY, ALLOC | WRITE),
    "preinit_array": (PREINIT_ARRAY, ALLOC | WRITE),
    "note": (NOTE, 0),
}


def _convention(name: str) -> tuple[int, int]:
    if not name.startswith(".") or name == ".note.GNU-stack":
        return PROGBITS, 0
    return CONVENTIONAL.get(name.split(".")[1], (PROGBITS, 0))


def conventional_section(object_file: ObjectFile, name: str) -> Section:
    type_, flags = _convention(name)
    return object_file.section(bytes_of(name), type_, flags)


@final
class SectionDirectives:
    def __init__(self, unit: Unit) -> None:
        self._unit: Final = unit
        self._previous: Stream | None = None
        self._pushed: Final[list[tuple[Stream, Stream | None]]] = []

    def obey(self, name: str, cursor: Cursor) -> bool:
        unit = self._unit
        if name in (".text", ".data", ".bss"):
            self._enter(conventional_section(unit.object_file, name), self._subsection(cursor))
        elif name == ".subsection":
            self._enter(unit.stream().section, self._subsection(cursor))
        elif name == ".section":
            self._section(cursor)
        elif name == ".pushsection":
            self._pushed.append((unit.stream(), self._previous))
            self._section(cursor)
        elif name == ".popsection":
            if not self._pushed:
                raise StatementError("'.popsection' without '.pushsection'")
            current, self._previous = self._pushed.pop()
            unit.switch_to(unit.stream_for(current.section, current.subsection))
        elif name == ".previous":
            if self._previous is None:
                raise StatementError("'.previous' without a previous section")
            self._enter(self._previous.section, self._previous.subsection)
        elif name == ".ident":
            self._identify(read_string(cursor))
        else:
            return False
        return True

    def _subsection(self, cursor: Cursor) -> int:
        return 0 if cursor.at_end() else self._unit.number(cursor)

    def _enter(self, section: Section, subsection: int) -> None:
        self._previous = self._unit.stream()
        self._unit.switch_to(self._unit.stream_for(section, subsection))

    def _section(self, cursor: Cursor) -> None:
        """`name[, subsection][, "flags"[, @type[, entry size][, group, comdat]]]`"""
        unit = self._unit
        name = text_of(read_string(cursor)) if cursor.at('"') else cursor.until(",")
        if not name:
            raise cursor.expected("a section's name")
        type_, flags = _convention(name)
        subsection = entry_size = 0
        group = b""
        more = cursor.accept(",")
        if more and is_digit(cursor.peek()):
            subsection = unit.number(cursor)
            more = cursor.accept(",")
        if more:
            flags |= _flags(text_of(read_string(cursor)))
            if cursor.accept(","):
                type_ = self._type(cursor)
        if flags & MERGE:
            cursor.expect(",")
            entry_size = unit.number_between(cursor, 1, 1 << 30, "the size of an entry")
        if flags & SHF_GROUP:
            group = _group(cursor)
        section = unit.object_file.section(bytes_of(name), type_, flags & ~SHF_GROUP, group)
        if more and flags & (WRITE | EXECUTE | TLS) & ~section.flags:
            raise StatementError(f"section '{name}' already has other flags")
        section.entry_size = section.entry_size or entry_size
        self._enter(section, subsection)

    def _type(self, cursor: Cursor) -> int:
        if not cursor.accept("@") and not cursor.accept("%"):
            raise cursor.expected("a section's type, such as '@progbits',")
        if is_digit(cursor.peek()):
            return self._unit.number_between(cursor, 0, 0xFFFF_FFFF, "a section's type")
        name = read_name(cursor)
        if name not in TYPES:
            raise StatementError(f"unknown section type '@{name}'")
        return TYPES[name]

    def _identify(self, text: bytes) -> None:
        section = self._unit.object_file.section(b".comment", PROGBITS, MERGE | STRINGS)
        section.entry_size = 1
        self._unit.stream_for(section, 0).fixed.data.write(text + b"\0")


def _flags(letters: str) -> int:
    flags = 0
    for letter in letters:
        if letter not in FLAGS:
            raise StatementError(f"the section flag '{letter}' is not supported")
        flags |= FLAGS[letter]
    return flags


def _group(cursor: Cursor) -> bytes:
    cursor.expect(",")
    name = read_name(cursor)
    if not (cursor.accept(",") and cursor.accept("comdat")):
        raise StatementError("only 'comdat' section groups are supported")
    return bytes_of(name)
