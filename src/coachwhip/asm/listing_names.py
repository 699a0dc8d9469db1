"""Gives a name to every place that a listing refers to, and declares its symbols."""

from __future__ import annotations

import re

from coachwhip.arch.cursor import text_of
from coachwhip.objfile import model
from coachwhip.objfile.elf import STB_GNU_UNIQUE
from coachwhip.objfile.model import ObjectFile, Symbol
from coachwhip.support.native import Final

PLAIN_NAME: Final = re.compile(rb"[A-Za-z_.][A-Za-z0-9_.$]*")
BINDINGS: Final = {model.GLOBAL: ".globl", model.WEAK: ".weak", STB_GNU_UNIQUE: ".globl"}
VISIBILITIES: Final = {
    model.INTERNAL: ".internal",
    model.HIDDEN: ".hidden",
    model.PROTECTED: ".protected",
}
KINDS: Final = {
    model.OBJECT: "object",
    model.FUNCTION: "function",
    model.THREAD_LOCAL: "tls_object",
    model.INDIRECT_FUNCTION: "gnu_indirect_function",
}
ESCAPES: Final = {ord('"'): '\\"', ord("\\"): "\\\\", ord("\n"): "\\n", ord("\t"): "\\t"}
SPELLED_BYTES: Final = [
    ESCAPES.get(byte, chr(byte) if 0x20 <= byte < 0x7F else f"\\{byte:03o}") for byte in range(256)
]


def quoted(data: bytes) -> str:
    return '"' + "".join(SPELLED_BYTES[byte] for byte in data) + '"'


def spelled(name: bytes) -> str:
    return text_of(name) if PLAIN_NAME.fullmatch(name) else f'"{text_of(name)}"'


class Names:
    def __init__(self, object_file: ObjectFile) -> None:
        self._object_file = object_file
        self._names: dict[int, str] = {}  # by the symbol's number
        # For each section, by offset.
        self.symbols: list[dict[int, list[Symbol]]] = [{} for _ in object_file.sections]
        self.labels: list[dict[int, str]] = [{} for _ in object_file.sections]
        self._label_count = 0
        taken = {symbol.name for symbol in object_file.symbols if symbol.binding != model.LOCAL}
        for symbol in object_file.symbols:
            if symbol.binding == model.LOCAL and symbol.section >= 0:
                if not symbol.name or symbol.name.startswith(b".L") or symbol.name in taken:
                    continue
                taken.add(symbol.name)
            if symbol.name:
                name = b"versioned.%d" % symbol.number if b"@" in symbol.name else symbol.name
                self._names[symbol.number] = spelled(name)
                if symbol.section >= 0:
                    self.symbols[symbol.section].setdefault(symbol.value, []).append(symbol)

    def name(self, symbol: Symbol) -> str:
        return self._names[symbol.number]

    def label(self, section: int, offset: int) -> str:
        labels = self.labels[section]
        if offset not in labels:
            self._label_count += 1
            labels[offset] = f".L{self._label_count}"
        return labels[offset]

    def reference(self, number: int, addend: int) -> tuple[str, str]:
        """A name for a symbol plus an addend, and what must still be added to that name."""
        symbol = self._object_file.symbols[number]
        name = self._names.get(number)
        if name is None:
            size = self._object_file.sections[symbol.section].size()
            offset = addend if symbol.kind == model.SECTION and 0 <= addend <= size else 0
            name = self.label(symbol.section, symbol.value + offset)
            addend -= offset
        return name, f"{addend:+}" if addend else ""

    def declarations(self, symbol: Symbol) -> list[str]:
        name = self.name(symbol)
        lines = []
        if b"@" in symbol.name:
            lines.append(f"\t.symver\t{name}, {text_of(symbol.name)}, remove")
        if symbol.binding in BINDINGS:
            lines.append(f"\t{BINDINGS[symbol.binding]}\t{name}")
        if symbol.visibility in VISIBILITIES:
            lines.append(f"\t{VISIBILITIES[symbol.visibility]}\t{name}")
        if symbol.kind in KINDS and symbol.section != model.COMMON:
            lines.append(f"\t.type\t{name}, @{KINDS[symbol.kind]}")
        if symbol.section == model.COMMON:
            lines.append(f"\t.comm\t{name}, {symbol.size}, {symbol.value}")
        elif symbol.size:
            lines.append(f"\t.size\t{name}, {symbol.size}")
        if symbol.section == model.ABSOLUTE:
            lines.append(f"\t.set\t{name}, {symbol.value}")
        return lines

    def declarations_without_section(self) -> list[str]:
        symbols = [self._object_file.symbols[number] for number in self._names]
        return [line for item in symbols if item.section < 0 for line in self.declarations(item)]
