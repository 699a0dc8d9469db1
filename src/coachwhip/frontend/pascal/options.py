"""What the command line and the directives choose: the mode, switches and defined symbols."""

from __future__ import annotations

from coachwhip.platform.description import Platform
from coachwhip.support.native import Final, final

# Switches, which directives turn on and off anywhere
RANGE_CHECKS: Final = 1
OVERFLOW_CHECKS: Final = 1 << 1
IO_CHECKS: Final = 1 << 2
ASSERTIONS: Final = 1 << 3
LONG_STRINGS: Final = 1 << 4
COMPLETE_BOOLEANS: Final = 1 << 5
WRITABLE_CONSTANTS: Final = 1 << 6
TYPED_ADDRESSES: Final = 1 << 7
OPEN_STRINGS: Final = 1 << 8
STRICT_VAR_STRINGS: Final = 1 << 9
SCOPED_ENUMS: Final = 1 << 10
BIT_PACKING: Final = 1 << 11
MACROS: Final = 1 << 12
CORBA_INTERFACES: Final = 1 << 13
OBJECT_CHECKS: Final = 1 << 14
PUBLISHING: Final = 1 << 15
UTF8_SOURCE: Final = 1 << 16
C_CALLS: Final = 1 << 17  # `cdecl` is the default
NO_WARNINGS: Final = 1 << 18
RESULTS_MUST_BE_USED: Final = 1 << 19
# Features, which come with a mode
CLASSES: Final = 1 << 20
EXCEPTIONS: Final = 1 << 21
RESULT: Final = 1 << 22
OBJPAS: Final = 1 << 23  # `Integer` has 32 bits
NESTED_COMMENTS: Final = 1 << 24
BARE_PROCEDURES: Final = 1 << 25  # a routine's name, without `@`, can be its address
BORLAND: Final = 1 << 26
DELPHI: Final = 1 << 27
NESTED_PROCEDURALS: Final = 1 << 28
ADVANCED_RECORDS: Final = 1 << 40
TYPE_HELPERS: Final = 1 << 41
POINTER_MATH: Final = 1 << 42
FAR_JUMPS: Final = 1 << 43  # `goto` may leave a routine
OUT_PARAMETERS: Final = 1 << 44
FEATURES: Final = -CLASSES

_OBJECT_PASCAL: Final = CLASSES | EXCEPTIONS | RESULT | OBJPAS | OUT_PARAMETERS
MODES: Final = {
    "fpc": NESTED_COMMENTS | POINTER_MATH,
    "default": NESTED_COMMENTS | POINTER_MATH,
    "objfpc": NESTED_COMMENTS | POINTER_MATH | _OBJECT_PASCAL,
    "delphi": BORLAND | BARE_PROCEDURES | DELPHI | LONG_STRINGS | ADVANCED_RECORDS | _OBJECT_PASCAL,
    "tp": BORLAND | BARE_PROCEDURES,
}
MODE_SWITCHES: Final = {
    "advancedrecords": ADVANCED_RECORDS,
    "nonlocalgoto": FAR_JUMPS,
    "typehelpers": TYPE_HELPERS,
    "class": CLASSES,
    "exceptions": EXCEPTIONS,
    "result": RESULT,
    "objpas": OBJPAS,
    "nestedcomments": NESTED_COMMENTS,
    "classicprocvars": BARE_PROCEDURES,
    "ansistrings": LONG_STRINGS,
    "nestedprocvars": NESTED_PROCEDURALS,
    "out": OUT_PARAMETERS,
}

_DEFINED: Final = (
    "fpc coachwhip ver3 ver3_2 ver3_2_2 unix linux hasunix console cpu64 cpuint64 endian_little"
    " fpc_little_endian fpc_has_type_single fpc_has_type_double fpc_has_constref"
    " fpc_has_feature_commandargs fpc_has_feature_ansistrings fpc_has_feature_classes"
    " fpc_has_feature_exceptions fpc_has_feature_heap fpc_has_feature_textio"
    " fpc_has_feature_fileio fpc_has_feature_consoleio fpc_has_feature_dynarrays"
    " fpc_has_feature_objects fpc_has_feature_random fpc_has_feature_exitcode"
    " fpc_has_feature_threading fpc_has_feature_variants fpc_has_feature_rtti"
    " fpc_has_feature_widestrings fpc_has_feature_unicodestrings fpc_has_feature_dynlibs"
    " fpc_has_feature_processes fpc_has_feature_initfinal fpc_has_feature_support"
    " fpc_widestring_equal_unicodestring fpc_has_unicodestring fpc_has_cpstring"
    " fpc_has_operator_enumerator"
)
_DEFINED_BY_MACHINE: Final = {"x86_64": "cpuamd64 cpux64", "riscv64": "cpuriscv"}


def has_extended(platform: Platform) -> bool:
    return platform.long_double_precision == 64


@final
class Options:
    """How each source file starts out."""

    def __init__(self) -> None:
        self.mode = "fpc"
        self.switches = IO_CHECKS | WRITABLE_CONSTANTS
        self.mode_switches: Final[dict[str, bool]] = {}
        self.symbols: Final[list[tuple[str, str | None]]] = []  # a value of None undefines
        self.include_folders: Final[list[str]] = []
        self.object_folders: Final[list[str]] = []
        self.export_prefix = b""  # for the names in `exports`
        self.library_start = b"system._startlibrary"  # what runs as a library is loaded
        self.reports_leaks = False
        self.warning_states: Final[dict[str, str]] = {}  # on or off, by number

    def defined_symbols(self, platform: Platform) -> dict[str, str]:
        names = f"{_DEFINED} cpu{platform.machine} {_DEFINED_BY_MACHINE.get(platform.machine, '')}"
        if has_extended(platform):
            names += " fpc_has_type_extended"
        symbols = dict.fromkeys(names.split(), "")
        symbols.update(fpc_version="3", fpc_release="2", fpc_patch="2", fpc_fullversion="30202")
        for name, value in self.symbols:
            if value is None:
                symbols.pop(name.lower(), None)
            else:
                symbols[name.lower()] = value
        return symbols
