"""What to link, and how."""

from __future__ import annotations

from coachwhip.platform.description import Platform
from coachwhip.support.native import TYPE_CHECKING, Final, final, i64

if TYPE_CHECKING:
    from collections.abc import Callable

# Kinds of output
EXECUTABLE: Final = 0
PIE: Final = 1
SHARED: Final = 2
RELOCATABLE: Final = 3

# Kinds of input
PATH: Final = 0
LIBRARY: Final = 1  # the name that follows -l
GROUP_START: Final = 2
GROUP_END: Final = 3


@final
class InputMode:
    """The switches that apply to the inputs after them."""

    def __init__(
        self, as_needed: bool = False, whole_archive: bool = False, static: bool = False
    ) -> None:
        self.as_needed = as_needed
        self.whole_archive = whole_archive
        self.static = static
        self.is_raw_data = False

    def copy(self) -> InputMode:
        mode = InputMode(self.as_needed, self.whole_archive, self.static)
        mode.is_raw_data = self.is_raw_data
        return mode


@final
class LinkInput:
    """An object, archive, shared library or script; or one end of a group of archives."""

    def __init__(self, kind: i64, name: str, mode: InputMode) -> None:
        self.kind: Final = kind
        self.name: Final = name
        self.mode: Final = mode.copy()


@final
class LinkOptions:
    """Everything that decides a link's result. `command_line` fills it from GNU ld's flags."""

    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self.output = "a.out"
        self.kind: i64 = EXECUTABLE

        self.inputs: Final[list[LinkInput]] = []
        # The bytes of objects that were never written to disk, by the path that stands for them.
        self.in_memory: Final[dict[str, bytes]] = {}
        self.library_folders: Final[list[str]] = []
        self.search_system_folders = True
        self.sysroot = ""
        # Asked last, and again for as long as it helps, with the names that are still undefined.
        # It returns (name, bytes) of objects that define some of them.
        self.supply_helpers: Callable[[list[bytes]], list[tuple[str, bytes]]] | None = None
        # Filled by the link, for the caller to show.
        self.warnings: Final[list[str]] = []
        self.reports: Final[list[str]] = []
        self.fatal_warnings = False
        self.files_read: Final[list[str]] = []

        # Symbols
        self.entry = b""
        self.init_function = b"_init"
        self.fini_function = b"_fini"
        self.undefined: Final[list[bytes]] = []
        self.required: Final[list[bytes]] = []
        self.wrapped: Final[list[bytes]] = []
        self.definitions: Final[list[str]] = []  # NAME=EXPRESSION
        self.allow_multiple_definitions = False
        # None leaves these to the kind of output: a shared library may have loose ends.
        self.allow_undefined: bool | None = None
        self.allow_undefined_in_libraries: bool | None = None
        self.allow_undefined_version = True

        # Dynamic linking
        self.dynamic_linker = platform.dynamic_linker  # empty for none
        self.soname = ""
        self.run_paths: Final[list[str]] = []
        # Searched for the libraries that libraries need, before and after `run_paths`
        self.link_paths: Final[list[str]] = []
        self.loader_paths: Final[list[str]] = []
        self.use_runpath = True
        self.export_dynamic = False
        self.exported_patterns: Final[list[bytes]] = []
        self.dynamic_lists: Final[list[str]] = []
        self.version_scripts: Final[list[str]] = []
        self.excluded_libraries: Final[list[str]] = []
        self.symbolic = False
        self.symbolic_functions = False
        self.gnu_hash = True
        self.sysv_hash = False
        self.bind_now = False
        self.loader_flags: i64 = 0  # DF_1_* bits
        self.allow_text_relocations = True
        self.allow_copy_relocations = True
        self.host_runs_constructors = False  # and destructors, so the dynamic loader must not

        # Contents and layout
        self.gc_sections = False
        self.print_gc_sections = False
        self.strip_debug = False
        self.strip_all = False
        self.discard_locals = False
        self.retained_symbols_file = ""
        self.build_id = ""  # "sha1", "md5" or "0x..."
        self.relro = True
        self.executable_stack: bool | None = None  # None: only if an object asks for it
        self.stack_size: i64 = 0
        self.page_size: i64 = 0  # 0: the machine's
        self.image_base: i64 = -1  # -1: the machine's

        # Requests that the command answers
        self.show_version = False  # and link, if there are inputs
        self.only_show_version = False
        self.only_show_help = False
        self.trace = False
        self.map_file = ""  # "-" for standard output
        self.dependency_file = ""
        self.map_text = ""  # filled by the link if there is a `map_file`

    def is_position_independent(self) -> bool:
        return self.kind == PIE or self.kind == SHARED
