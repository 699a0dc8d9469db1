"""The macros that exist before the first line is read, written out as `#define` lines."""

from __future__ import annotations

import os

from coachwhip.frontend.c.dialect import Dialect
from coachwhip.frontend.c.preprocessor.options import PreprocessorOptions
from coachwhip.platform.description import Platform
from coachwhip.support.native import Final, final

STANDARD_VERSIONS: Final = {1999: "199901L", 2011: "201112L", 2017: "201710L", 2023: "202311L"}
STACK_PROTECTORS: Final = {1: "__SSP__", 2: "__SSP_ALL__", 3: "__SSP_STRONG__"}

EVERYWHERE: Final = """\
__STDC__ 1
__STDC_EMBED_NOT_FOUND__ 0
__STDC_EMBED_FOUND__ 1
__STDC_EMBED_EMPTY__ 2"""

FIXED_FACTS: Final = """\
__coachwhip__ 1
__CHAR_BIT__ 8
__ORDER_LITTLE_ENDIAN__ 1234
__ORDER_BIG_ENDIAN__ 4321
__ORDER_PDP_ENDIAN__ 3412
__BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__
__FLOAT_WORD_ORDER__ __ORDER_LITTLE_ENDIAN__
__ATOMIC_RELAXED 0
__ATOMIC_CONSUME 1
__ATOMIC_ACQUIRE 2
__ATOMIC_RELEASE 3
__ATOMIC_ACQ_REL 4
__ATOMIC_SEQ_CST 5
__GCC_ATOMIC_TEST_AND_SET_TRUEVAL 1
__GCC_HAVE_SYNC_COMPARE_AND_SWAP_1 1
__GCC_HAVE_SYNC_COMPARE_AND_SWAP_2 1
__GCC_HAVE_SYNC_COMPARE_AND_SWAP_4 1
__GCC_HAVE_SYNC_COMPARE_AND_SWAP_8 1
__GCC_IEC_559 2
__GCC_IEC_559_COMPLEX 2
__FINITE_MATH_ONLY__ 0
__FLT_EVAL_METHOD__ 0
__FLT_EVAL_METHOD_TS_18661_3__ 0
__FLT_RADIX__ 2
__PRAGMA_REDEFINE_EXTNAME 1
__REGISTER_PREFIX__
__USER_LABEL_PREFIX__
__SIZEOF_SHORT__ 2
__SIZEOF_INT__ 4
__SIZEOF_LONG_LONG__ 8
__SIZEOF_FLOAT__ 4
__SIZEOF_DOUBLE__ 8
__SIZEOF_WCHAR_T__ 4
__SIZEOF_WINT_T__ 4
__CHAR16_TYPE__ short unsigned int
__CHAR32_TYPE__ unsigned int
__SIG_ATOMIC_MIN__ (-__SIG_ATOMIC_MAX__ - 1)"""

LOCK_FREE_TYPES: Final = "BOOL CHAR CHAR16_T CHAR32_T WCHAR_T SHORT INT LONG LLONG POINTER"

# For each binary floating format, by the bits in its significand: these counts, then these limits.
FLOAT_COUNTS: Final = "DIG DECIMAL_DIG MIN_EXP MIN_10_EXP MAX_EXP MAX_10_EXP"
FLOAT_LIMITS: Final = "MAX MIN EPSILON DENORM_MIN"
FLOAT_FORMATS: Final = {
    24: "6 9 (-125) (-37) 128 38"
    " 3.40282346638528859811704183484516925e+38 1.17549435082228750796873653722224568e-38"
    " 1.19209289550781250000000000000000000e-7 1.40129846432481707092372958328991613e-45",
    53: "15 17 (-1021) (-307) 1024 308"
    " 1.79769313486231570814527423731704357e+308 2.22507385850720138309023271733240406e-308"
    " 2.22044604925031308084726333618164062e-16 4.94065645841246544176568792868221372e-324",
    64: "18 21 (-16381) (-4931) 16384 4932"
    " 1.18973149535723176502126385303097021e+4932 3.36210314311209350626267781732175260e-4932"
    " 1.08420217248550443400745280086994171e-19 3.64519953188247460252840593361941982e-4951",
    113: "33 36 (-16381) (-4931) 16384 4932"
    " 1.18973149535723176508575932662800702e+4932 3.36210314311209350626267781732175260e-4932"
    " 1.92592994438723585305597794258492732e-34 6.47517511943802511092443895822764655e-4966",
}


@final
class _Integer:
    """An integer type, as gcc spells it and its limits."""

    def __init__(self, signed: str, unsigned: str, bits: int, suffix: str) -> None:
        self.signed: Final = signed
        self.unsigned: Final = unsigned
        self.bits: Final = str(bits)
        self.suffix: Final = suffix
        self.unsigned_suffix: Final = "U" + suffix if bits >= 32 else ""
        self.maximum: Final = "0x7" + "f" * (bits // 4 - 1) + suffix
        self.unsigned_maximum: Final = "0x" + "f" * (bits // 4) + self.unsigned_suffix


def predefined_text(platform: Platform, dialect: Dialect, options: PreprocessorOptions) -> bytes:
    lines = EVERYWHERE.split("\n") + _language(dialect, options)
    if options.system_macros:
        lines += FIXED_FACTS.split("\n") + _compiler(dialect, options) + _code_generation(options)
        lines += _machine(platform, dialect) + _integers(platform) + _floats(platform)
    return ("#define " + "\n#define ".join(lines) + "\n").encode()


def command_line_text(options: PreprocessorOptions) -> bytes:
    lines: list[str] = []
    for action, text in options.macros:
        name, equals, value = text.partition("\n")[0].partition("=")
        line = f"#undef {name}" if action == "U" else f"#define {name} {value if equals else 1}"
        # A backslash at the end must not splice the next definition on.
        lines.append(line + ("/**/\n" if line.rstrip().endswith("\\") else "\n"))
    return os.fsencode("".join(lines))


def _language(dialect: Dialect, options: PreprocessorOptions) -> list[str]:
    lines = [f"__STDC_HOSTED__ {int(dialect.hosted)}"]
    if options.assembler:
        return [*lines, "__ASSEMBLER__ 1"]
    if dialect.year in STANDARD_VERSIONS:
        lines.append(f"__STDC_VERSION__ {STANDARD_VERSIONS[dialect.year]}")
    if dialect.year >= (1999 if dialect.gnu else 2011):
        lines += ["__STDC_UTF_16__ 1", "__STDC_UTF_32__ 1"]
    if not dialect.gnu:
        lines.append("__STRICT_ANSI__ 1")
    return lines


def _compiler(dialect: Dialect, options: PreprocessorOptions) -> list[str]:
    major, minor, patch = options.gnuc_version
    lines = [f'__VERSION__ "{major}.{minor}.{patch} (coachwhip)"']
    if major:
        lines += [f"__GNUC__ {major}", f"__GNUC_MINOR__ {minor}", f"__GNUC_PATCHLEVEL__ {patch}"]
        is_gnu_inline = dialect.gnu89_inline or dialect.year < 1999
        lines.append("__GNUC_GNU_INLINE__ 1" if is_gnu_inline else "__GNUC_STDC_INLINE__ 1")
    return lines + [f"__GCC_ATOMIC_{name}_LOCK_FREE 2" for name in LOCK_FREE_TYPES.split()]


def _code_generation(options: PreprocessorOptions) -> list[str]:
    # Without __NO_INLINE__, glibc's headers would count on their inline bodies being inlined.
    lines = ["__NO_INLINE__ 1"]
    if options.optimization_level:
        lines.append("__OPTIMIZE__ 1")
    if options.optimize_size:
        lines.append("__OPTIMIZE_SIZE__ 1")
    if options.pic_level:
        names = ["pic", "PIC", "pie", "PIE"] if options.pie else ["pic", "PIC"]
        lines += [f"__{name}__ {options.pic_level}" for name in names]
    if options.stack_protector:
        lines.append(f"{STACK_PROTECTORS[options.stack_protector]} {options.stack_protector}")
    if options.pthread:
        lines.append("_REENTRANT 1")
    return lines


def _machine(platform: Platform, dialect: Dialect) -> list[str]:
    lines = [line for line in platform.macros if dialect.gnu or line.startswith("_")]
    lines.append(f"__BIGGEST_ALIGNMENT__ {platform.max_alignment}")
    for name in ["LONG", "POINTER", "SIZE_T", "PTRDIFF_T"]:
        lines.append(f"__SIZEOF_{name}__ {platform.pointer_size}")
    if platform.pointer_size == 8:
        lines += ["_LP64 1", "__LP64__ 1"]
    else:
        lines += ["_ILP32 1", "__ILP32__ 1"]
    lines.append("__SIZEOF_INT128__ 16")
    if not char_is_signed(platform, dialect):
        lines.append("__CHAR_UNSIGNED__ 1")
    return lines


def char_is_signed(platform: Platform, dialect: Dialect) -> bool:
    return platform.char_is_signed if dialect.char_is_signed is None else dialect.char_is_signed


def _integers(platform: Platform) -> list[str]:
    char = _Integer("signed char", "unsigned char", 8, "")
    short = _Integer("short int", "short unsigned int", 16, "")
    int_ = _Integer("int", "unsigned int", 32, "")
    long = _Integer("long int", "long unsigned int", platform.pointer_size * 8, "L")
    long_long = _Integer("long long int", "long long unsigned int", 64, "LL")
    widest = long if platform.pointer_size == 8 else long_long
    lines: list[str] = []
    for name, type_ in [
        ("SCHAR", char),
        ("SHRT", short),
        ("INT", int_),
        ("LONG", long),
        ("LONG_LONG", long_long),
    ]:
        lines += [f"__{name}_MAX__ {type_.maximum}", f"__{name}_WIDTH__ {type_.bits}"]
    for type_ in [char, short, int_, widest]:
        lines += _pair(f"INT{type_.bits}", type_, False) + _constants(f"INT{type_.bits}", type_)
        lines += _pair(f"INT_LEAST{type_.bits}", type_, True)
        is_widened = type_ in (short, int_) and not platform.is_wasm
        lines += _pair(f"INT_FAST{type_.bits}", long if is_widened else type_, True)
    lines += _pair("INTMAX", widest, True) + _constants("INTMAX", widest)
    lines += _pair("INTPTR", long, True)
    lines += _single("PTRDIFF", long, True) + _single("SIZE", long, False)
    lines += _single("SIG_ATOMIC", int_, True) + _single("WINT", int_, platform.is_wasm)
    lines.append("__WINT_MIN__ " + ("(-__WINT_MAX__ - 1)" if platform.is_wasm else "0U"))
    lines += _single("WCHAR", int_, platform.wchar_is_signed)
    lines.append("__WCHAR_MIN__ " + ("(-__WCHAR_MAX__ - 1)" if platform.wchar_is_signed else "0U"))
    return lines


def _single(name: str, type_: _Integer, is_signed: bool) -> list[str]:
    return [
        f"__{name}_TYPE__ {type_.signed if is_signed else type_.unsigned}",
        f"__{name}_MAX__ {type_.maximum if is_signed else type_.unsigned_maximum}",
        f"__{name}_WIDTH__ {type_.bits}",
    ]


def _pair(name: str, type_: _Integer, has_width: bool) -> list[str]:
    signed = _single(name, type_, True)
    return signed[: 3 if has_width else 2] + _single("U" + name, type_, False)[:2]


def _constants(name: str, type_: _Integer) -> list[str]:
    return [
        f"__{prefix}{name}_C(c) c" + (" ## " + suffix if suffix else "")
        for prefix, suffix in [("", type_.suffix), ("U", type_.unsigned_suffix)]
    ]


def _floats(platform: Platform) -> list[str]:
    longest = int(platform.long_double_precision)
    lines = [
        "__DECIMAL_DIG__ " + FLOAT_FORMATS[longest].split()[1],
        f"__SIZEOF_LONG_DOUBLE__ {8 if longest == 53 else 16}",
    ]
    for name, precision, before, after in [
        ("FLT", 24, "", "F"),
        ("DBL", 53, "((double)", "L)"),
        ("LDBL", longest, "", "L"),
        ("FLT32", 24, "", "F32"),
        ("FLT64", 53, "", "F64"),
        ("FLT128", 113, "", "F128"),
        ("FLT32X", 53, "", "F32x"),
        ("FLT64X", longest, "", "F64x"),
    ]:
        values = FLOAT_FORMATS[precision].split()
        lines.append(f"__{name}_MANT_DIG__ {precision}")
        for index, fact in enumerate(FLOAT_COUNTS.split()):
            lines.append(f"__{name}_{fact}__ {values[index]}")
        for index, fact in enumerate(FLOAT_LIMITS.split()):
            lines.append(f"__{name}_{fact}__ {before}{values[6 + index]}{after}")
        lines += [f"__{name}_HAS_{fact}__ 1" for fact in ["DENORM", "INFINITY", "QUIET_NAN"]]
    return lines
