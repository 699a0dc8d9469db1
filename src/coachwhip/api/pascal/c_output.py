"""`whip pc --emit=c`: a program, its units and its C sources as one C file."""

from __future__ import annotations

from coachwhip.api.files import read_file
from coachwhip.api.pascal.project import Project
from coachwhip.api.pascal.settings import PascalSettings
from coachwhip.api.pascal.units import Member
from coachwhip.backend.csource.output import CFile
from coachwhip.backend.csource.writer import Writer


class CProject(Project):
    """It compiles every unit afresh, and its `objects` are empty."""

    def __init__(self, settings: PascalSettings, path: str) -> None:
        settings.is_debugged = True  # for the names of locals
        super().__init__(settings, path)
        self._units.our_settings.language.symbols.append(("WRITTEN_AS_C", ""))
        self.uses_c = True  # whose start-up code calls `main`
        self._file = CFile(settings.platform)
        self._file.hides_qualified_names = True

    def text(self) -> bytes:
        requests = dict.fromkeys(self.link_requests)
        self._file.link_requests.extend([each for each in requests if each not in self.objects])
        return self._file.text()

    def _add_waiting_units(self) -> None:
        while self._units.waiting:
            member = self._units.waiting.pop()
            module = member.module or self._units.read_interface(member, read_file(member.path))
            self.objects[member.path] = self._translate(member)
            self.link_requests += module.scanner.directives.link_requests

    def _translate(self, member: Member) -> bytes:
        assert member.module is not None
        self._lower(member.module, Writer(self._file, self.diagnostics))
        return b""

    def _add_machine_code(self) -> None:
        machine = self._settings.platform.machine
        self._file.add_assembly(read_file(f"{self._units.our_folder}/system/{machine}.s"))

    def _compile_c(self, path: str) -> None:
        from coachwhip.api.compilation import Compilation

        compilation = Compilation(self._settings.for_c(), path, read_file(path))
        self.c_diagnostics.append(compilation.diagnostics)
        compilation.translate(Writer(self._file, compilation.diagnostics))
        self.objects[path] = b""
