"""Keeps the objects of units, and tells whether one can be used again.

It can if it was made from the same text and the same interfaces.
"""

from __future__ import annotations

import os

from coachwhip.api.backends import working_folder
from coachwhip.api.cache import Cache
from coachwhip.api.pascal.records import UnitRecord, digest, record_name
from coachwhip.api.pascal.settings import PascalSettings
from coachwhip.api.pascal.units import Member, Units
from coachwhip.frontend.pascal.modules import Module
from coachwhip.frontend.pascal.scanning.files import read_source


class KeptUnits:
    def __init__(self, settings: PascalSettings, units: Units, cache: Cache) -> None:
        self._settings = settings
        self._units = units
        self._cache = cache

    def _record_name(self, member: Member) -> str:
        settings = self._units.settings_of(member)
        folder = working_folder() + member.path if settings.is_debugged else ""
        variety = f"{settings.summary()}{self._units.standard.has_threads}{folder}"
        return record_name(os.path.abspath(member.path), variety)

    def recall(self, member: Member) -> UnitRecord | None:
        """The cached record, if it is still right. The units that it needs join the project."""
        if self._settings.rebuilds and not member.is_ours:
            return None
        data = self._cache.get(self._record_name(member))
        if data is None:
            return None
        record = UnitRecord.decode(data)
        if member.is_ours:  # the cache is for this build, so nothing has changed
            for name, _ in record.uses:
                self._units.find_ours(name)
            return record
        is_current = record.texts == self._texts(member, record.includes) and all(
            [digest([read_source(path) or b""]) == contents for path, contents in record.borrowed]
        )
        # Only then are the units that it used still the ones that it needs.
        is_current = is_current and record.interfaces == self._interfaces(member, record.uses)
        return record if is_current else None

    def _texts(self, member: Member, includes: list[tuple[str, str]]) -> bytes:
        """A digest of a user's unit as it is now. Empty if something is gone."""
        module = member.module
        assert module is not None
        parts = [module.text, member.interface_digest]
        for name, folder in includes:
            path = module.scanner.directives.find_include(name, folder)
            text = None if path is None else read_source(path)
            if path is None or text is None:
                return b""
            parts.append(text)
            self._units.diagnostics.sources.other_paths.append(path)
        return digest(parts)

    def _interfaces(self, member: Member, uses: list[tuple[str, str]]) -> bytes:
        """The same, of what its implementation uses."""
        module = member.module
        assert module is not None
        parts: list[bytes] = []
        for written, given in uses:
            name = self._units.full_name(written, given, module)
            if not given.endswith(".h") and self._units.find(name, given, module) is None:
                return b""
            unit = self._units.interface(name, given, module, 0)
            parts.append(self._units.members[unit.key].interface_digest)
        return digest(parts)

    def keep(self, member: Member, module: Module, code: bytes) -> UnitRecord:
        includes = [(name, folder) for name, folder, _ in module.scanner.directives.included]
        uses = module.requests[len(module.unit.interface_uses) :]
        requests = module.scanner.directives.link_requests
        if member.is_ours:
            record = UnitRecord(code, b"", b"", [], module.requests, [], requests)
        else:
            texts, interfaces = self._texts(member, includes), self._interfaces(member, uses)
            record = UnitRecord(code, texts, interfaces, includes, uses, self._borrowed(), requests)
        self._cache.put(self._record_name(member), record.encode())
        return record

    def _borrowed(self) -> list[tuple[str, bytes]]:
        """A generic's body may depend on any file of a unit, so they are all noted."""
        files = self._units.diagnostics.sources.files if self._units.borrows else []
        texts = {file.path: file.text for file in reversed(files)}  # not those of macros
        return [
            (os.path.abspath(path), digest([text]))
            for path, text in texts.items()
            if path != self._units.root.path and not path.startswith(self._units.our_folder)
        ]
