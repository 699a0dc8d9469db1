"""The choices that change the code but not the language."""

from __future__ import annotations

from coachwhip.support.native import final


@final
class CodeOptions:
    def __init__(self) -> None:
        self.shared = False  # -fPIC: another module may interpose any exported symbol
        self.debug = False
        self.serves_debugger = False  # -Og: with `debug`, variables are in memory at each statement
        self.debug_prefix_maps: list[tuple[str, str]] = []  # how recorded paths begin: old, new
        self.stack_protector = ""  # "default", "strong" or "all"
        self.function_sections = False
        self.data_sections = False
