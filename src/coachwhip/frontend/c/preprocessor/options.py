"""What the command line tells the preprocessor."""

from __future__ import annotations

from coachwhip.support.native import final


@final
class PreprocessorOptions:
    def __init__(self) -> None:
        # In command-line order: ("D", "NAME"), ("D", "NAME=value") or ("U", "NAME").
        self.macros: list[tuple[str, str]] = []
        self.quote_folders: list[str] = []  # -iquote
        self.include_folders: list[str] = []  # -I
        self.system_folders: list[str] = []  # -isystem, then the standard ones
        self.after_folders: list[str] = []  # -idirafter
        self.forced_includes: list[str] = []  # -include
        self.macro_includes: list[str] = []  # -imacros
        self.prefix_maps: list[tuple[str, str]] = []  # -fmacro-prefix-map=OLD=NEW
        self.missing_headers_are_generated = False  # -MG
        self.pic_level = 0  # 1 for -fpic or -fpie, 2 for -fPIC or -fPIE
        self.pie = False
        self.optimization_level = 0
        self.optimize_size = False
        self.stack_protector = 0  # 1 for -fstack-protector, 2 for -all, 3 for -strong
        self.pthread = False
        self.gnuc_version = (9, 5, 0)  # (0, 0, 0) leaves __GNUC__ undefined
        self.system_macros = True  # -undef clears it
        self.assembler = False  # the input is a .S file
        self.preprocessed = False  # the input is a .i file, so nothing is predefined
        # The local time for __DATE__ and __TIME__: year, month, day, hour, minute, second.
        self.source_date = (1970, 1, 1, 0, 0, 0)
