"""Compiles a program and the units that it reaches to objects.

A unit's implementation is read only if the cache has no object for it.
"""

from __future__ import annotations

from coachwhip.api.backends import create_backend
from coachwhip.api.cache import Cache
from coachwhip.api.files import read_file
from coachwhip.api.pascal.records import UnitRecord, record_name
from coachwhip.api.pascal.reuse import KeptUnits
from coachwhip.api.pascal.settings import PascalSettings
from coachwhip.api.pascal.units import Member, Units
from coachwhip.codegen.generator import Generator
from coachwhip.codegen.target import Target
from coachwhip.frontend.pascal.lowering.observer import Observer
from coachwhip.frontend.pascal.lowering.units import Lowering
from coachwhip.frontend.pascal.model.symbols import Unit
from coachwhip.frontend.pascal.modules import Module
from coachwhip.objfile.elf_writer import write_object
from coachwhip.objfile.model import ALLOC, PROGBITS, WRITE, ObjectFile
from coachwhip.support.diagnostics import CompileError, Diagnostics
from coachwhip.support.positions import SourceMap


def _load_line_table(object_file: ObjectFile) -> None:
    """Copy it to where System finds it while the program runs."""
    table = object_file.section(b".debug_line", PROGBITS, 0)
    copy = object_file.section(b"whip_lines", PROGBITS, ALLOC | WRITE)
    copy.data.write(table.data.getvalue())
    copy.relocations = table.relocations


class Project:
    """Call `compile` once. It raises `CompileError`; warnings are left in `diagnostics`."""

    def __init__(self, settings: PascalSettings, path: str) -> None:
        self.diagnostics = Diagnostics(SourceMap(), settings.warnings)
        self.c_diagnostics: list[Diagnostics] = []
        self.objects: dict[str, bytes] = {}
        self.compiled: list[str] = []  # the paths of the files that the cache could not spare
        self.link_requests = list(settings.c_inputs)  # files, and libraries as `-lNAME`
        self.is_program = False
        self.is_library = False
        self.uses_c = bool(settings.linker_flags)  # which may ask for what needs a loader
        self._settings = settings
        self._units = Units(settings, path, self.diagnostics)
        self._cache = Cache()
        self._kept = KeptUnits(settings, self._units, self._cache)

    def compile(self, text: bytes | None = None) -> Unit:
        """Give the program, library or unit, whose text is at its path unless it is given."""
        text = read_file(self._units.root.path) if text is None else text
        system = self._units.add("system", Member(self._units.our_folder + "/system.pas", True))
        self._units.read_interface(system, read_file(system.path))
        root = self._units.read_interface(self._units.root, text)
        self.is_program, self.is_library = root.unit.is_program, root.unit.is_library
        if self.is_program:
            self.objects[root.path] = self._translate(self._units.root)
            self.link_requests += root.scanner.directives.link_requests
        else:
            self._units.add(root.unit.key, self._units.root)
        for name in self._settings.extra_units:
            self._units.find_ours(name)
        self._add_waiting_units()
        self._add_machine_code()
        self.uses_c = self.uses_c or self.is_library or bool(self.link_requests)
        if self.uses_c and not self.is_library:
            self._units.find_ours("whiplibc")
            self._add_waiting_units()
        for path in dict.fromkeys(self.link_requests):
            if path.endswith(".c"):
                self._compile_c(path)
        return root.unit

    def link_order(self) -> list[str]:
        """Our units, the machine's code, then the user's: System tells them apart by address."""
        ours = [path for path in self.objects if path.startswith(self._units.our_folder)]
        ours.sort(key=lambda path: (path.endswith(".s"), path))
        return ours + sorted([path for path in self.objects if path not in ours])

    def _add_waiting_units(self) -> None:
        while self._units.waiting:
            member = self._units.waiting.pop()
            record = self._kept.recall(member) or self._compile_unit(member)
            self.objects[member.path] = record.code
            self.link_requests += record.link_requests

    def _compile_c(self, path: str) -> None:
        from coachwhip.api.compilation import Compilation

        compilation = Compilation(self._settings.for_c(), path, read_file(path))
        self.c_diagnostics.append(compilation.diagnostics)
        self.objects[path] = compilation.compile()

    def _compile_unit(self, member: Member) -> UnitRecord:
        module = member.module or self._units.read_interface(member, read_file(member.path))
        return self._kept.keep(member, module, self._translate(member))

    def _translate(self, member: Member) -> bytes:
        module, settings = member.module, self._units.settings_of(member)
        assert module is not None
        backend, object_file = create_backend(
            settings.platform, settings.code, self.diagnostics, module.path
        )
        self._lower(module, backend)
        if not member.is_ours:
            _load_line_table(object_file)
        return write_object(object_file)

    def _lower(self, module: Module, target: Target) -> None:
        module.read_rest(self._units)
        generator = Generator(self._settings.platform, target)
        observer = Observer(generator)
        if generator.wants_debug and self._settings.is_debugged:
            from coachwhip.frontend.pascal.lowering.debugging import Debugging

            observer = Debugging(generator, self._units.standard)
        self._units.borrows = False
        Lowering(module, generator, self._units.standard, observer).run(self._units)
        if self.diagnostics.failed():
            raise CompileError(self.diagnostics.reported)
        self.compiled.append(module.path)

    def _add_machine_code(self) -> None:
        """The few routines of System that Pascal cannot express."""
        platform = self._settings.platform
        path = f"{self._units.our_folder}/system/{platform.machine}.s"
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
