"""Everything that decides what a Pascal program compiles to."""

from __future__ import annotations

from coachwhip.codegen.options import CodeOptions
from coachwhip.frontend.pascal.options import Options
from coachwhip.platform.targets import host_platform
from coachwhip.support.native import TYPE_CHECKING
from coachwhip.support.warning_options import WarningOptions

if TYPE_CHECKING:
    from coachwhip.api.settings import Settings


class PascalSettings:
    def __init__(self) -> None:
        self.platform = host_platform()
        self.language = Options()
        self.code = CodeOptions()
        self.code.debug = True  # for the line table at least
        self.is_debugged = False
        self.warnings = WarningOptions()
        self.unit_folders: list[str] = []
        self.namespaces: list[str] = []  # which may stand before the name in `uses`
        self.library_folders: list[str] = []
        self.linker_flags: list[str] = []
        self.links_statically = False  # even with the C library
        self.c_inputs: list[str] = []  # C files, objects and libraries
        self.extra_units: list[str] = []  # of ours, which are linked although nothing uses them
        self.rebuilds = False  # the user's units, whatever the cache has

    def summary(self) -> str:
        """Text that differs whenever the settings could make a unit's object differ."""
        language, code = self.language, self.code
        source = [language.mode, language.mode_switches, language.switches, language.symbols]
        source += [language.include_folders, language.object_folders]
        result = [code.level, self.is_debugged, code.serves_debugger, code.shared]
        return repr([self.platform.triple, source, result])

    def for_c(self) -> Settings:
        from coachwhip.api.settings import Settings

        settings = Settings()
        settings.platform = self.platform
        settings.code.level = settings.preprocessor.optimization_level = self.code.level
        settings.code.debug = self.is_debugged
        settings.set_position_independence(2, executable=False)
        settings.preprocessor.include_folders.extend(self.language.include_folders)
        settings.complete()
        return settings

    def for_runtime(self) -> PascalSettings:
        """The user has no say in our own units, so one object of each suits every program."""
        settings = PascalSettings()
        settings.platform = self.platform
        settings.code.keeps_frame_pointer = True  # so that an error can name the user's call
        settings.code.level, settings.code.debug = 2, False
        settings.code.function_sections = settings.code.data_sections = True
        return settings
