"""What one `whip cc` command asks for."""

from __future__ import annotations

from coachwhip.api.link_line import LinkSettings
from coachwhip.api.settings import Settings
from coachwhip.support.native import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from collections.abc import Callable

    from coachwhip.codegen.target import Target
    from coachwhip.support.diagnostics import Diagnostics

# The last stage to run. Of several flags, the earliest stage wins.
PREPROCESS: Final = 0
CHECK: Final = 1
C_SOURCE: Final = 2
ASSEMBLY: Final = 3
OBJECT: Final = 4
LINK: Final = 5

# Languages, under their names for -x
C: Final = "c"
C_HEADER: Final = "c-header"
PREPROCESSED_C: Final = "cpp-output"
ASSEMBLER: Final = "assembler"
ASSEMBLER_WITH_CPP: Final = "assembler-with-cpp"
# What goes to the linker as it is
LINKER_FILE: Final = "linker file"
LINKER_FLAG: Final = "linker flag"


@final
class Input:
    def __init__(self, path: str, language: str) -> None:
        self.path: Final = path
        self.language: Final = language

    def is_source(self) -> bool:
        return self.language != LINKER_FILE and self.language != LINKER_FLAG

    def display_name(self) -> str:
        return "<stdin>" if self.path == "-" else self.path


@final
class DependencyOptions:
    """The `-M` family."""

    def __init__(self) -> None:
        self.wanted = False
        self.instead_of_output = False  # -M and -MM, as against -MD and -MMD
        self.system_headers = True
        self.phony_targets = False
        self.file = ""
        self.targets: Final[list[str]] = []


@final
class Command:
    def __init__(self) -> None:
        self.settings: Final = Settings()
        self.link: Final = LinkSettings()
        self.dependencies: Final = DependencyOptions()
        self.inputs: Final[list[Input]] = []
        self.unlinked_headers: Final[list[str]] = []  # named in a link, which passes them over
        self.output = ""
        self.stage = LINK
        self.line_markers = True
        self.is_preprocessed = False  # whatever the suffix says
        self.list_macros = False
        self.assembler_flags: Final[list[str]] = []
        self.questions: Final[list[str]] = []  # such as --version
        self.verbose = False
        self.dry_run = False
        self.show_stats = False
        self.colour: bool | None = None  # None: if standard error is a terminal
        self.jobs = 1
        self.c_writer: Callable[[Diagnostics], Target] | None = None  # one for each source

    def sources(self) -> list[Input]:
        return [source for source in self.inputs if source.is_source()]
