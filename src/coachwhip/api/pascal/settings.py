"""Everything that decides what a Pascal program compiles to."""

from __future__ import annotations

from coachwhip.codegen.options import CodeOptions
from coachwhip.frontend.pascal.options import Options
from coachwhip.platform.targets import host_platform
from coachwhip.support.warning_options import WarningOptions


class PascalSettings:
    def __init__(self) -> None:
        self.platform = host_platform()
        self.language = Options()
        self.code = CodeOptions()
        self.warnings = WarningOptions()
        self.unit_folders: list[str] = []
        self.rebuilds = False  # the user's units, whatever the cache has

    def summary(self) -> str:
        """Text that differs whenever the settings could make a unit's object differ."""
        language, code = self.language, self.code
        source = [language.mode, language.switches, language.symbols, language.include_folders]
        return repr([self.platform.triple, source, code.level, code.debug, code.serves_debugger])

    def for_runtime(self) -> PascalSettings:
        """The user has no say in our own units, so one object of each suits every program."""
        settings = PascalSettings()
        settings.platform = self.platform
        settings.code.level = 2
        settings.code.function_sections = settings.code.data_sections = True
        return settings
