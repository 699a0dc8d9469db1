"""The C library's functions, whose types gcc knows without a declaration."""

from __future__ import annotations

from coachwhip.codegen.cells import EXTERNAL
from coachwhip.frontend.c.compatibility import match_unqualified
from coachwhip.frontend.c.names import Name
from coachwhip.frontend.c.scopes import DECLARED, FUNCTION, LOCAL, Binding, symbol_of
from coachwhip.frontend.c.types import (
    CONST,
    CType,
    Signature,
    function_returning,
    qualified,
    signature_of,
)
from coachwhip.support.native import TYPE_CHECKING, Final, i64

if TYPE_CHECKING:
    from coachwhip.frontend.c.parser import Parser

# The result, then the parameters: void, int, long, Long long, siZe, Pointer, Constant pointer,
# String, consTant string, and `.` for more.
_FUNCTIONS: Final = {
    "v": "abort",
    "vi": "exit _exit _Exit",
    "vp": "free",
    "vpp": "__clear_cache",
    "vpz": "bzero",
    "vcpz": "bcopy",
    "ii": "abs putchar toupper tolower isalnum isalpha isascii isblank iscntrl isdigit isgraph "
    "islower isprint ispunct isspace isupper isxdigit toascii",
    "i": "fork",
    "ll": "labs imaxabs",
    "LL": "llabs",
    "pz": "malloc alloca",
    "pzz": "calloc aligned_alloc",
    "ppz": "realloc",
    "ppcz": "memcpy memmove mempcpy",
    "ppczz": "__memcpy_chk __memmove_chk __mempcpy_chk",
    "ppiz": "memset",
    "ppizz": "__memset_chk",
    "pciz": "memchr",
    "iccz": "memcmp bcmp",
    "zt": "strlen",
    "ztz": "strnlen",
    "ztt": "strspn strcspn",
    "zczzp": "fwrite",
    "it": "puts",
    "itp": "fputs vprintf",
    "iip": "fputc putc",
    "itt": "strcmp strcasecmp",
    "ittz": "strncmp strncasecmp",
    "st": "strdup",
    "stz": "strndup",
    "sti": "strchr strrchr index rindex",
    "stt": "strstr strpbrk",
    "sst": "strcpy stpcpy strcat",
    "sstz": "strncpy stpncpy strncat __strcpy_chk __stpcpy_chk __strcat_chk",
    "sstzz": "__strncpy_chk __stpncpy_chk __strncat_chk",
    "it.": "printf scanf",
    "ipt.": "fprintf",
    "ist.": "sprintf",
    "itt.": "sscanf",
    "iszt.": "snprintf",
    "iptp": "vfprintf",
    "istp": "vsprintf",
    "isztp": "vsnprintf",
    "iit.": "__printf_chk",
    "ipit.": "__fprintf_chk",
    "isizt.": "__sprintf_chk",
    "iszizt.": "__snprintf_chk",
    "isiztp": "__vsprintf_chk",
    "isziztp": "__vsnprintf_chk",
}
# Each of these also has the suffixes `f` and `l`, which choose the Real and the compleX type.
_MATHEMATICS: Final = {
    "rr": "acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp10 exp2 expm1 fabs "
    "floor lgamma log log10 log1p log2 logb nearbyint rint round sin sinh sqrt tan tanh tgamma "
    "trunc",
    "rrr": "atan2 copysign fdim fmax fmin fmod hypot nextafter pow remainder",
    "rrrr": "fma",
    "rri": "ldexp scalbn",
    "rrl": "scalbln",
    "rrp": "frexp modf",
    "rrrp": "remquo",
    "vrpp": "sincos",
    "ir": "ilogb",
    "lr": "lrint lround",
    "Lr": "llrint llround",
    "rx": "cabs carg creal cimag",
    "xx": "conj cacos casin catan ccos ccosh cexp clog cproj csin csinh csqrt ctan ctanh",
    "xxx": "cpow",
}
_NEVER_RETURN: Final = ("abort", "exit", "_exit", "_Exit")


def _by_name(table: dict[str, str]) -> dict[str, str]:
    return {name: letters for letters, names in table.items() for name in names.split()}


_LETTERS: Final = _by_name(_FUNCTIONS)
_MATHEMATICAL_LETTERS: Final = _by_name(_MATHEMATICS)


def _description(word: str) -> tuple[str, str] | None:
    """The letters for a function's type, and its suffix."""
    if word in _LETTERS:
        return _LETTERS[word], ""
    for suffix in "", "f", "l":
        if word.endswith(suffix) and word.removesuffix(suffix) in _MATHEMATICAL_LETTERS:
            return _MATHEMATICAL_LETTERS[word.removesuffix(suffix)], suffix
    return None


def is_known(word: str) -> bool:
    return _description(word) is not None


def _type_of(parser: Parser, word: str) -> CType:
    types = parser.types
    description = _description(word)
    if description is None:
        return function_returning(types.integer, Signature([], False, False))
    letters, suffix = description
    real = types.single if suffix == "f" else types.long_double if suffix else types.double
    by_letter = {
        "v": types.void,
        "i": types.integer,
        "l": types.long,
        "L": types.long_long,
        "z": types.size,
        "p": types.void_pointer,
        "c": types.pointer_to(qualified(types.void, CONST)),
        "s": types.pointer_to(types.char),
        "t": types.pointer_to(qualified(types.char, CONST)),
        "r": real,
        "x": types.complex_of(real),
    }
    no_name = parser.names.intern(b"")
    parameters = [Binding(LOCAL, no_name, by_letter[code], 0) for code in letters[1:].rstrip(".")]
    return function_returning(by_letter[letters[0]], Signature(parameters, True, "." in letters))


def is_declared_by(parser: Parser, function: Binding) -> bool:
    """Whether a function with a library function's name is that one."""
    symbol = symbol_of(function)
    if function.state != DECLARED or symbol.linkage != EXTERNAL:
        return False
    if symbol.name != function.name.spelling:
        return False
    word = function.name.text()
    return word == "alloca" or match_unqualified(function.type, _type_of(parser, word))


def variadic_type(parser: Parser, function: Binding) -> CType:
    """The type to call `int printf();` by, where unnamed arguments are passed in their own way."""
    known = _type_of(parser, function.name.text())
    if function.state == DECLARED and signature_of(known).is_variadic:
        return function_returning(function.type.base, signature_of(known))
    return function.type


def declare_implicitly(parser: Parser, name: Name, position: i64) -> Binding:
    binding = parser.linkage.declare_implicitly(name, _type_of(parser, name.text()), position)
    binding.is_noreturn = name.text() in _NEVER_RETURN
    return binding


def function(parser: Parser, word: str, position: i64) -> Binding:
    """What `__builtin_` and `word` calls: the library's function, whatever the name means here."""
    name = parser.names.intern(word.encode())
    binding = parser.linkage.new_entity(name, _type_of(parser, word), EXTERNAL, position)
    binding.is_noreturn = word in _NEVER_RETURN
    declared = parser.linkage.find(name)
    if declared is not None and declared.kind == FUNCTION:
        symbol_of(binding).name = symbol_of(declared).name
    return binding
