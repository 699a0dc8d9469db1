"""A program and the units that it reaches.

Each unit's interface is read when it is first used. Its implementation is read later, and only if
the cache has no object that was made from the same text and the same interfaces.
"""

from __future__ import annotations

import os

from coachwhip.api.backends import create_backend, working_folder
from coachwhip.api.cache import Cache
from coachwhip.api.files import is_same_file, read_file
from coachwhip.api.pascal.records import UnitRecord, digest, record_name
from coachwhip.api.pascal.settings import PascalSettings
from coachwhip.api.search import runtime_folder
from coachwhip.codegen.generator import Generator
from coachwhip.codegen.target import Target
from coachwhip.frontend.pascal.lowering.observer import Observer
from coachwhip.frontend.pascal.lowering.units import Lowering
from coachwhip.frontend.pascal.modules import Module, UnitSource
from coachwhip.frontend.pascal.scanning.files import find_source, read_source
from coachwhip.frontend.pascal.standard import Standard
from coachwhip.frontend.pascal.symbols import Unit
from coachwhip.objfile.elf_writer import write_object
from coachwhip.objfile.model import ALLOC, PROGBITS, WRITE, ObjectFile
from coachwhip.support.diagnostics import CompileError, Diagnostics
from coachwhip.support.positions import SourceMap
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


def _load_line_table(object_file: ObjectFile) -> None:
    """Copy it to where System finds it while the program runs."""
    table = object_file.section(b".debug_line", PROGBITS, 0)
    copy = object_file.section(b"whip_lines", PROGBITS, ALLOC | WRITE)
    copy.data.write(table.data.getvalue())
    copy.relocations = table.relocations


class Project(UnitSource):
    """Call `compile` once. It raises `CompileError`; warnings are left in `diagnostics`."""

    def __init__(self, settings: PascalSettings, path: str) -> None:
        self.diagnostics = Diagnostics(SourceMap(), settings.warnings)
        self.c_diagnostics: list[Diagnostics] = []
        self.objects: dict[str, bytes] = {}
        self.compiled: list[str] = []  # the paths of the files that the cache could not spare
        self.link_requests = list(settings.c_inputs)  # files, and libraries as `-lNAME`
        self.is_program = False
        self.is_library = False
        self.uses_c = False
        self._settings = settings
        self._our_settings = settings.for_runtime()
        self._our_folder = runtime_folder() + "/pascal"
        self._standard = Standard(settings.platform, self._our_folder)
        self._cache = Cache()
        self._root = Member(path, False)
        self._members: dict[str, Member] = {}  # by the unit's name in lower case
        self._waiting: list[Member] = []  # for an object
        self._depth = 0
        self._borrows = False  # whether the last unit took generic code from another of the user's

    def compile(self, text: bytes | None = None) -> Unit:
        """Give the program, library or unit, whose text is at its path unless it is given."""
        text = read_file(self._root.path) if text is None else text
        system = self._add("system", Member(self._our_folder + "/system.pas", True))
        self._read_interface(system, read_file(system.path))
        root = self._read_interface(self._root, text)
        self.is_program, self.is_library = root.unit.is_program, root.unit.is_library
        if self.is_program:
            self.objects[root.path] = self._translate(self._root)
            self.link_requests += root.scanner.directives.link_requests
        else:
            self._add(root.unit.key, self._root)
        for name in self._settings.extra_units:
            self._find_ours(name)
        self._add_waiting_units()
        self._add_machine_code()
        self.uses_c = self.uses_c or self.is_library or bool(self.link_requests)
        if self.uses_c and not self.is_library:
            self._find_ours("whiplibc")
            self._add_waiting_units()
        for path in dict.fromkeys(self.link_requests):
            if path.endswith(".c"):
                self._compile_c(path)
        return root.unit

    def link_order(self) -> list[str]:
        """Our units, the machine's code, then the user's: System tells them apart by address."""
        ours = [path for path in self.objects if path.startswith(self._our_folder)]
        ours.sort(key=lambda path: (path.endswith(".s"), path))
        return ours + sorted([path for path in self.objects if path not in ours])

    def _add_waiting_units(self) -> None:
        while self._waiting:
            member = self._waiting.pop()
            record = self._recall(member) or self._compile_unit(member)
            self.objects[member.path] = record.code
            self.link_requests += record.link_requests

    def _compile_c(self, path: str) -> None:
        from coachwhip.api.compilation import Compilation

        compilation = Compilation(self._settings.for_c(), path, read_file(path))
        self.c_diagnostics.append(compilation.diagnostics)
        self.objects[path] = compilation.compile()

    # Finding units

    def interface(self, name: str, path: str, user: Module, position: int) -> Unit:
        key = name.lower()
        if path.endswith(".h"):
            return self._header(name, path, user, position)
        member = self._find(name, path, user)
        if member is None:
            raise self.diagnostics.error(position, self._not_found(name))
        if member.header is not None:
            return member.header
        if member.module is not None and not member.interface_digest:
            message = f"the interfaces of {user.unit.name} and {name} use each other"
            raise self.diagnostics.error(position, message)
        if key == "cthreads" and member.is_ours and not self._standard.has_threads:
            self._enable_threads(user, position)
        if self._depth > _DEEPEST_USE:
            raise self.diagnostics.error(position, "units use each other too deeply")
        unit = (member.module or self._read_interface(member, read_file(member.path))).unit
        if unit.is_program or unit.name.lower() != key:
            what = "a program" if unit.is_program else f"the unit {unit.name}"
            raise self.diagnostics.error(position, f"{member.path} holds {what}, not {name}")
        return unit

    def _enable_threads(self, user: Module, position: int) -> None:
        if user is not self._root.module:
            message = "the program itself must use CThreads, before its other units"
            raise self.diagnostics.error(position, message)
        self._standard.enable_threads()
        # `dlopen` has no room for so many thread-locals at fixed offsets.
        self._settings.code.shared = self._our_settings.code.shared = user.unit.is_library

    def _header(self, name: str, path: str, user: Module, position: int) -> Unit:
        from coachwhip.api.pascal.headers import Header

        member = self._members.setdefault(self._users_key(name), Member(path, False))
        if member.path != path:
            raise self.diagnostics.error(position, f"'{name}' already stands for {member.path}")
        if member.header is None:
            folder = os.path.dirname(user.path)
            try:
                header = Header(name, path, folder, self._settings, self._standard)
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
        member = self._members.get(unit.key)
        if member is not None and member.module is not None:
            member.module.read_rest(self)
            self._borrows = self._borrows or not member.is_ours

    def _users_key(self, name: str) -> str:
        """A user's unit may have the name of one of ours, which our other units still need."""
        return name.lower() + _OWN * os.path.isfile(self._our_path(name))

    def _our_path(self, name: str) -> str:
        return f"{self._our_folder}/{name.lower()}.pas"

    def _find(self, name: str, given: str, user: Module) -> Member | None:
        if user.path.startswith(self._our_folder + "/"):
            return self._find_ours(name)
        key, root = self._users_key(name), self._root.module
        assert root is not None
        if root.unit.key == key and not root.unit.is_program:
            return self._root
        if key in self._members:
            return self._members[key]
        folders = [os.path.dirname(user.path), os.path.dirname(root.path), ""]
        folders += user.scanner.directives.unit_folders + self._settings.unit_folders
        folders = list(dict.fromkeys(folders + root.scanner.directives.unit_folders))
        endings = ["", *_UNIT_ENDINGS] if given else _UNIT_ENDINGS
        path = find_source(given.replace("\\", "/") or name, endings, folders)
        if path is not None and not is_same_file(path, root.path):
            return self._add(key, Member(path, False))
        return self._find_ours(name)

    def _find_ours(self, name: str) -> Member | None:
        path, known = self._our_path(name), self._members.get(name.lower())
        if not os.path.isfile(path):
            return None
        return known or self._add(name.lower(), Member(path, True))

    def _add(self, key: str, member: Member) -> Member:
        self._members[key], member.key = member, key
        self._waiting.append(member)
        return member

    def _not_found(self, name: str) -> str:
        ours = [entry[:-4] for entry in os.listdir(self._our_folder) if entry.endswith(".pas")]
        advice = did_you_mean(name.lower(), ours) or "; -Fu names a folder to search"
        return f"cannot find the unit '{name}'{advice}"

    def _settings_of(self, member: Member) -> PascalSettings:
        return self._our_settings if member.is_ours else self._settings

    def _read_interface(self, member: Member, text: bytes) -> Module:
        options = self._settings_of(member).language
        module = Module(member.path, text, options, self._standard, self.diagnostics)
        member.module = module
        self._depth += 1
        key = member.key or self._users_key(module.unit.name)
        module.read_interface(self, key == "system", _OWN * key.endswith(_OWN))
        self._depth -= 1
        used = [self._members[unit.key].interface_digest for unit in module.unit.interface_uses]
        texts = [] if member.is_ours else module.texts_read()
        member.interface_digest = digest([os.fsencode(member.path), *texts, *used])
        return module

    # Objects

    def _record_name(self, member: Member) -> str:
        settings = self._settings_of(member)
        folder = working_folder() + member.path if settings.is_debugged else ""
        variety = f"{settings.summary()}{self._standard.has_threads}{folder}"
        return record_name(os.path.abspath(member.path), variety)

    def _recall(self, member: Member) -> UnitRecord | None:
        """The cached record, if it is still right. The units that it needs join the project."""
        if self._settings.rebuilds and not member.is_ours:
            return None
        data = self._cache.get(self._record_name(member))
        if data is None:
            return None
        record = UnitRecord.decode(data)
        if member.is_ours:  # the cache is for this build, so nothing has changed
            for name, _ in record.uses:
                self._find_ours(name)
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
            self.diagnostics.sources.other_paths.append(path)
        return digest(parts)

    def _interfaces(self, member: Member, uses: list[tuple[str, str]]) -> bytes:
        """The same, of what its implementation uses."""
        module = member.module
        assert module is not None
        parts: list[bytes] = []
        for name, given in uses:
            if not given.endswith(".h") and self._find(name, given, module) is None:
                return b""
            unit = self.interface(name, given, module, 0)
            parts.append(self._members[unit.key].interface_digest)
        return digest(parts)

    def _compile_unit(self, member: Member) -> UnitRecord:
        module = member.module or self._read_interface(member, read_file(member.path))
        code = self._translate(member)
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
        files = self.diagnostics.sources.files if self._borrows else []
        texts = {file.path: file.text for file in reversed(files)}  # not those of macros
        return [
            (os.path.abspath(path), digest([text]))
            for path, text in texts.items()
            if path != self._root.path and not path.startswith(self._our_folder)
        ]

    def _translate(self, member: Member) -> bytes:
        module, settings = member.module, self._settings_of(member)
        assert module is not None
        backend, object_file = create_backend(
            settings.platform, settings.code, self.diagnostics, module.path
        )
        self._lower(module, backend)
        if not member.is_ours:
            _load_line_table(object_file)
        return write_object(object_file)

    def _lower(self, module: Module, target: Target) -> None:
        module.read_rest(self)
        generator = Generator(self._settings.platform, target)
        observer = Observer(generator)
        if generator.wants_debug and self._settings.is_debugged:
            from coachwhip.frontend.pascal.lowering.debugging import Debugging

            observer = Debugging(generator, self._standard)
        self._borrows = False
        Lowering(module, generator, self._standard, observer).run(self)
        if self.diagnostics.failed():
            raise CompileError(self.diagnostics.reported)
        self.compiled.append(module.path)

    def _add_machine_code(self) -> None:
        """The few routines of System that Pascal cannot express."""
        platform = self._settings.platform
        path = f"{self._our_folder}/system/{platform.machine}.s"
        name = record_name(path, platform.triple)
        code = self._cache.get(name)
        if code is None:
            from coachwhip.asm.assembler import assemble

            object_file = assemble([(path, read_file(path))], platform, self.diagnostics, [])
            if self.diagnostics.failed():
                raise CompileError(self.diagnostics.reported)
            code = write_object(object_file)
            self._cache.put(name, code)
        self.objects[path] = code
