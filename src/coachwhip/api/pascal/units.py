"""Finds the units of a project, and reads the interface of each when it is first used."""

from __future__ import annotations

import os

from coachwhip.api.files import is_same_file, read_file
from coachwhip.api.pascal.records import digest
from coachwhip.api.pascal.settings import PascalSettings
from coachwhip.api.search import runtime_folder
from coachwhip.frontend.pascal.model.standard import Standard
from coachwhip.frontend.pascal.model.symbols import Unit
from coachwhip.frontend.pascal.modules import Module, UnitSource
from coachwhip.frontend.pascal.scanning.files import find_source
from coachwhip.support.diagnostics import CompileError, Diagnostics
from coachwhip.support.suggestions import did_you_mean

_UNIT_ENDINGS = [".pp", ".pas"]
_OWN = "$own"
_DEEPEST_USE = 200  # of interfaces that wait for each other


class Member:
    """A source file of the project."""

    def __init__(self, path: str, is_ours: bool) -> None:
        self.path = path
        self.is_ours = is_ours  # a unit of the run-time library
        self.key = ""
        self.module: Module | None = None
        self.header: Unit | None = None  # instead of a module
        self.interface_digest = b""  # empty until the interface has been read


class Units(UnitSource):
    def __init__(self, settings: PascalSettings, path: str, diagnostics: Diagnostics) -> None:
        self.diagnostics = diagnostics
        self.our_settings = settings.for_runtime()
        self.our_folder = runtime_folder() + "/pascal"
        self.standard = Standard(settings.platform, self.our_folder)
        self.root = Member(path, False)
        self.members: dict[str, Member] = {}  # by the unit's name in lower case
        self.waiting: list[Member] = []  # for an object
        self.borrows = False  # whether the last unit took generic code from another of the user's
        self._settings = settings
        self._depth = 0

    def interface(self, name: str, path: str, user: Module, position: int) -> Unit:
        if path.endswith(".h"):
            return self._header(name, path, user, position)
        name = self.full_name(name, path, user)
        key = name.lower()
        member = self.find(name, path, user)
        if member is None:
            raise self.diagnostics.error(position, self._not_found(name))
        if member.header is not None:
            return member.header
        if member.module is not None and not member.interface_digest:
            message = f"the interfaces of {user.unit.name} and {name} use each other"
            raise self.diagnostics.error(position, message)
        if key == "cthreads" and member.is_ours and not self.standard.has_threads:
            self._enable_threads(user, position)
        if self._depth > _DEEPEST_USE:
            raise self.diagnostics.error(position, "units use each other too deeply")
        unit = (member.module or self.read_interface(member, read_file(member.path))).unit
        if unit.is_program or unit.name.lower() != key:
            what = "a program" if unit.is_program else f"the unit {unit.name}"
            raise self.diagnostics.error(position, f"{member.path} holds {what}, not {name}")
        return unit

    def _enable_threads(self, user: Module, position: int) -> None:
        if user is not self.root.module:
            message = "the program itself must use CThreads, before its other units"
            raise self.diagnostics.error(position, message)
        self.standard.enable_threads()
        # `dlopen` has no room for so many thread-locals at fixed offsets.
        self._settings.code.shared = self.our_settings.code.shared = user.unit.is_library

    def _header(self, name: str, path: str, user: Module, position: int) -> Unit:
        from coachwhip.api.pascal.headers import Header

        member = self.members.setdefault(self._users_key(name), Member(path, False))
        if member.path != path:
            raise self.diagnostics.error(position, f"'{name}' already stands for {member.path}")
        if member.header is None:
            folder = os.path.dirname(user.path)
            try:
                header = Header(name, path, folder, self._settings, self.standard)
            except CompileError as error:
                first = error.diagnostics[0]
                problem = first.message if first.path.endswith("<uses>") else str(first)
                raise self.diagnostics.error(position, f"in the C header: {problem}") from None
            self.diagnostics.sources.other_paths.extend(header.paths)
            header.unit.key = self._users_key(name)
            member.header, member.interface_digest = header.unit, digest(header.texts)
        user.scanner.directives.request_library("c")
        return member.header

    def need_generics(self, unit: Unit) -> None:
        member = self.members.get(unit.key)
        if member is not None and member.module is not None:
            member.module.read_rest(self)
            self.borrows = self.borrows or not member.is_ours

    def _users_key(self, name: str) -> str:
        """A user's unit may have the name of one of ours, which our other units still need."""
        return name.lower() + _OWN * os.path.isfile(self._our_path(name))

    def _our_path(self, name: str) -> str:
        return f"{self.our_folder}/{name.lower()}.pas"

    def full_name(self, name: str, given: str, user: Module) -> str:
        """With the first namespace that has such a unit, unless one has the name as it is."""
        if not self._settings.namespaces or given:
            return name
        names = [name, *[f"{namespace}.{name}" for namespace in self._settings.namespaces]]
        return next((each for each in names if self.find(each, "", user) is not None), name)

    def find(self, name: str, given: str, user: Module) -> Member | None:
        if user.path.startswith(self.our_folder + "/"):
            return self.find_ours(name)
        key, root = self._users_key(name), self.root.module
        assert root is not None
        if root.unit.key == key and not root.unit.is_program:
            return self.root
        if key in self.members:
            return self.members[key]
        folders = [os.path.dirname(user.path), os.path.dirname(root.path), ""]
        folders += user.scanner.directives.unit_folders + self._settings.unit_folders
        folders = list(dict.fromkeys(folders + root.scanner.directives.unit_folders))
        endings = ["", *_UNIT_ENDINGS] if given else _UNIT_ENDINGS
        path = find_source(given.replace("\\", "/") or name, endings, folders)
        if path is not None and not is_same_file(path, root.path):
            return self.add(key, Member(path, False))
        return self.find_ours(name)

    def find_ours(self, name: str) -> Member | None:
        path, known = self._our_path(name), self.members.get(name.lower())
        if not os.path.isfile(path):
            return None
        return known or self.add(name.lower(), Member(path, True))

    def add(self, key: str, member: Member) -> Member:
        self.members[key], member.key = member, key
        self.waiting.append(member)
        return member

    def _not_found(self, name: str) -> str:
        ours = [entry[:-4] for entry in os.listdir(self.our_folder) if entry.endswith(".pas")]
        advice = did_you_mean(name.lower(), ours) or "; -Fu names a folder to search"
        return f"cannot find the unit '{name}'{advice}"

    def settings_of(self, member: Member) -> PascalSettings:
        return self.our_settings if member.is_ours else self._settings

    def read_interface(self, member: Member, text: bytes) -> Module:
        options = self.settings_of(member).language
        module = Module(member.path, text, options, self.standard, self.diagnostics)
        member.module = module
        self._depth += 1
        key = member.key or self._users_key(module.unit.name)
        module.read_interface(self, key == "system", _OWN * key.endswith(_OWN))
        self._depth -= 1
        used = [self.members[unit.key].interface_digest for unit in module.unit.interface_uses]
        texts = [] if member.is_ours else module.texts_read()
        member.interface_digest = digest([os.fsencode(member.path), *texts, *used])
        return module
