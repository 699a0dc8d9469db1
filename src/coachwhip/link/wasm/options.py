"""What to link into a module, and how."""

from __future__ import annotations

from collections.abc import Callable


class ModuleOptions:
    def __init__(self) -> None:
        self.output = "a.out"
        self.inputs: list[tuple[str, bool]] = []  # a path or `-lNAME`, and whether it is all taken
        self.library_folders: list[str] = []
        self.files_read: list[str] = []
        self.in_memory: dict[str, bytes] = {}
        # The names and bytes of objects that define some of the names that are missing
        self.supply_helpers: Callable[[list[bytes]], list[tuple[str, bytes]]] = lambda names: []
        self.entry = b"_start"
        self.undefined: list[bytes] = []
        self.exports: list[bytes] = []
        self.optional_exports: list[bytes] = []
        self.export_dynamic = False
        self.export_all = False
        self.export_table = False
        self.allow_undefined = False
        self.import_memory = False
        self.strip_all = False
        self.stack_size = 8 << 20
        self.initial_memory = 0
        self.maximum_memory = 0
        self.fatal_warnings = False
        self.warnings: list[str] = []
