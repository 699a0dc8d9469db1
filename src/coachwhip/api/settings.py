"""Everything that decides what a source file compiles to."""

from __future__ import annotations

import os
import time

from coachwhip.api.search import standard_include_folders
from coachwhip.codegen.options import CodeOptions
from coachwhip.frontend.c.dialect import Dialect
from coachwhip.frontend.c.preprocessor.options import PreprocessorOptions
from coachwhip.platform.targets import host_platform
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final
from coachwhip.support.warning_options import WarningOptions

LAST_SECOND_OF_9999: Final = 253402300799


@final
class Settings:
    """Starts as gcc's defaults. Change the fields, then call `complete` once."""

    def __init__(self) -> None:
        self.platform = host_platform()
        self.dialect: Final = Dialect()
        self.preprocessor: Final = PreprocessorOptions()
        self.warnings: Final = WarningOptions()
        self.code: Final = CodeOptions()
        self.sysroot = ""
        self.standard_includes = True
        self.set_position_independence(2, executable=True)

    def set_position_independence(self, level: int, executable: bool) -> None:
        """Code is always fit for a PIE; only code for a shared library differs."""
        self.preprocessor.pic_level = level
        self.preprocessor.pie = executable and level > 0
        self.code.shared = not executable

    def set_stack_protector(self, kind: str) -> None:
        self.code.stack_protector = kind
        self.preprocessor.stack_protector = ["", "default", "all", "strong"].index(kind)

    def complete(self) -> None:
        """Add what the machine and the environment supply: search folders and the date."""
        if self.platform.is_wasm:
            self._suit_wasm()
        elif self.sysroot:
            from coachwhip.platform.musl import platform_in

            self.platform = platform_in(self.sysroot, self.platform)
        options = self.preprocessor
        for folders in (options.include_folders, options.system_folders, options.after_folders):
            folders[:] = [self.sysroot + path[1:] if path[:1] == "=" else path for path in folders]
        options.include_folders += folders_from_environment("CPATH")
        options.system_folders += folders_from_environment("C_INCLUDE_PATH")
        if self.standard_includes:
            options.system_folders += standard_include_folders(self.platform, self.sysroot)
        now = _source_time()
        options.source_date = (now[0], now[1], now[2], now[3], now[4], now[5])

    def _suit_wasm(self) -> None:
        if self.preprocessor.pthread or self.code.stack_protector:
            flag = "-pthread" if self.preprocessor.pthread else "-fstack-protector"
            raise plain_error(f"'{flag}' is not supported for {self.platform.triple}")
        self.set_position_independence(0, executable=True)


def folders_from_environment(variable: str) -> list[str]:
    value = os.environ.get(variable)
    return [folder or "." for folder in value.split(":")] if value else []


def _source_time() -> time.struct_time:
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    if epoch is None:
        return time.localtime()
    if not epoch.isdecimal() or len(epoch) > 20 or int(epoch) > LAST_SECOND_OF_9999:
        raise plain_error(f"SOURCE_DATE_EPOCH must be from 0 to {LAST_SECOND_OF_9999}")
    return time.gmtime(int(epoch))
