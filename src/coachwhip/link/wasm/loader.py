"""Reads the inputs, and finds the definition of each name.

The order of archives matters only if two define one name: every one is searched to the end.
"""

from __future__ import annotations

import os

from coachwhip.link.wasm.options import ModuleOptions
from coachwhip.objfile.archive import Archive, is_archive
from coachwhip.objfile.source import ByteSource, file_source, memory_source, readable
from coachwhip.objfile.wasm import model
from coachwhip.objfile.wasm.model import Symbol, WasmObject
from coachwhip.objfile.wasm.reader import read_object
from coachwhip.support.diagnostics import plain_error


class Inputs:
    def __init__(self, options: ModuleOptions) -> None:
        self._options = options
        self.objects: list[WasmObject] = []
        self.definitions: dict[bytes, Symbol] = {}
        self.origins: dict[Symbol, str] = {}  # the file of each definition
        self._members: dict[bytes, tuple[Archive, int]] = {}
        self._wanted = [
            options.entry,
            *options.undefined,
            *options.exports,
            *options.optional_exports,
        ]
        for name, is_whole in options.inputs:
            source = self._open(name)
            options.files_read.append(source.name)
            self._add_file(source, is_whole)
        self._satisfy()

    def _open(self, name: str) -> ByteSource:
        if name in self._options.in_memory:
            return memory_source(name, self._options.in_memory[name])
        if not name.startswith("-l"):
            return file_source(name)
        file = name[3:] if name.startswith("-l:") else f"lib{name[2:]}.a"
        for folder in self._options.library_folders:
            if os.path.isfile(path := os.path.join(folder, file)):
                return file_source(path)
        raise plain_error(f"cannot find {name}")

    def _add_file(self, source: ByteSource, is_whole: bool) -> None:
        if not is_archive(source):
            self._add(read_object(source))
            return
        archive = Archive(source)
        if is_whole:
            for member in archive.members():
                self._add(read_object(archive.open(member)))
            return
        for name, offset in archive.index().items():
            self._members.setdefault(name, (archive, offset))

    def _add(self, unit: WasmObject) -> None:
        self.objects.append(unit)
        for symbol in unit.symbols:
            if symbol.flags & model.LOCAL:
                continue
            if symbol.chunk is not None:
                self._define(symbol, unit.name)
            elif not symbol.flags & model.WEAK:
                self._wanted.append(symbol.name)

    def _define(self, symbol: Symbol, origin: str) -> None:
        earlier = self.definitions.get(symbol.name)
        if earlier is not None and symbol.flags & model.WEAK:
            return
        if earlier is not None and not earlier.flags & model.WEAK:
            raise plain_error(
                f"{origin}: multiple definition of '{readable(symbol.name)}';"
                f" first defined in {self.origins[earlier]}"
            )
        self.definitions[symbol.name] = symbol
        self.origins[symbol] = origin

    def _satisfy(self) -> None:
        taken: set[object] = set()
        while self._wanted:
            missing = []
            for name in self._wanted:  # which grows
                if name in self.definitions:
                    continue
                place = self._members.get(name)
                if place is None:
                    missing.append(name)
                elif place not in taken:
                    taken.add(place)
                    archive, offset = place
                    self._add(read_object(archive.open(archive.member_at(offset))))
            self._wanted = []
            missing = [name for name in missing if name not in self.definitions]
            for origin, data in self._options.supply_helpers(missing):
                if origin not in taken:
                    taken.add(origin)
                    self._add(read_object(memory_source(origin, data)))
