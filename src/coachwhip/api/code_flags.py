"""The flags that choose the machine, the language, the headers, the warnings and the code."""

from __future__ import annotations

from coachwhip.api.settings import Settings
from coachwhip.codegen.options import CodeOptions
from coachwhip.platform.targets import platform_named
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final

# By what follows `c`, `gnu` or `iso9899:` in -std=
STANDARD_YEARS: Final = {
    "89": 1989,
    "90": 1989,
    "1990": 1989,
    "199409": 1989,
    "99": 1999,
    "9x": 1999,
    "1999": 1999,
    "11": 2011,
    "1x": 2011,
    "2011": 2011,
    "17": 2017,
    "18": 2017,
    "2017": 2017,
    "2018": 2017,
    "2x": 2023,
    "23": 2023,
    "2024": 2023,
}
STACK_PROTECTORS: Final = {
    "-fno-stack-protector": "",
    "-fstack-protector": "default",
    "-fstack-protector-strong": "strong",
    "-fstack-protector-all": "all",
}
VISIBILITIES: Final = ("default", "hidden", "protected", "internal")
FLAGS_WITH_VALUE: Final = (
    "-I -D -U -include -imacros -isystem -iquote -idirafter -isysroot --sysroot --target -target"
).split()
DEBUG_FORMAT_FLAGS: Final = ("-gz", "-gno-", "-gcolumn-info", "-grecord-", "-gstrict-dwarf")


def apply_code_flag(settings: Settings, flag: str) -> bool:
    """Apply `flag` if it is one of these, and say whether it was."""
    if flag.startswith("-W") or flag in ("-w", "-pedantic", "-pedantic-errors"):
        settings.warnings.apply(flag)
    elif flag in ("--pedantic", "--pedantic-errors"):
        settings.warnings.apply(flag[1:])
    elif flag.startswith(("-std=", "--std=")):
        return _set_standard(settings, flag.partition("=")[2])
    elif flag == "-ansi":
        return _set_standard(settings, "c89")
    elif flag == "-nostdinc":
        settings.standard_includes = False
    elif flag == "-undef":
        settings.preprocessor.system_macros = False
    elif flag == "-pthread":
        settings.preprocessor.pthread = True
    elif flag.startswith("-O"):
        return _set_optimisation(settings, flag[2:])
    elif flag.startswith("--dump-"):
        return _set_dump(settings, flag)
    elif flag.startswith("-g"):
        return _set_debugging(settings, flag)
    elif flag in STACK_PROTECTORS:
        settings.set_stack_protector(STACK_PROTECTORS[flag])
    elif flag.startswith("-f"):
        name, equals, value = flag[2:].partition("=")
        if equals:
            return _set_feature_value(settings, name, value)
        return _set_feature(settings, name.removeprefix("no-"), not name.startswith("no-"))
    else:
        return False
    return True


def apply_flag_with_value(settings: Settings, word: str, remaining: list[str]) -> bool:
    """Apply `word` if it is one of these, and say whether it was. See `flag_value`."""
    for flag in FLAGS_WITH_VALUE:
        if word.startswith(flag):
            _set_value(settings, flag, flag_value(flag, word, remaining))
            return True
    return False


def flag_value(flag: str, word: str, remaining: list[str]) -> str:
    """What is joined to the flag, or else the next argument, which is the last of `remaining`."""
    if word != flag:
        joined = word[len(flag) :]
        return joined.removeprefix("=") if flag.startswith("--") else joined
    if not remaining:
        raise plain_error(f"missing argument to '{flag}'")
    return remaining.pop()


def _set_value(settings: Settings, flag: str, value: str) -> None:
    options = settings.preprocessor
    if flag in ("-D", "-U"):
        options.macros.append((flag[1], value))
    elif flag == "-I":
        if value == "-":
            raise plain_error("command-line option '-I-' is not supported; use '-iquote'")
        options.include_folders.append(value)
    elif flag == "-iquote":
        options.quote_folders.append(value)
    elif flag == "-isystem":
        options.system_folders.append(value)
    elif flag == "-idirafter":
        options.after_folders.append(value)
    elif flag == "-include":
        options.forced_includes.append(value)
    elif flag == "-imacros":
        options.macro_includes.append(value)
    elif flag in ("--sysroot", "-isysroot"):
        settings.sysroot = value.rstrip("/")
    else:
        settings.platform = platform_named(value)


def _set_standard(settings: Settings, name: str) -> bool:
    for family in ("c", "gnu", "iso9899:"):
        year = STANDARD_YEARS.get(name[len(family) :])
        if name.startswith(family) and year is not None:
            settings.dialect.year = year
            settings.dialect.gnu = family == "gnu"
            settings.dialect.gnu89_inline = settings.dialect.gnu89_inline or year == 1989
            return True
    return False


def _set_optimisation(settings: Settings, level: str) -> bool:
    named = {"": 1, "g": 1, "s": 2, "z": 2, "fast": 3}
    if level not in named and not (level.isdecimal() and len(level) < 4):
        return False
    settings.preprocessor.optimization_level = named[level] if level in named else int(level)
    settings.preprocessor.optimize_size = level in ("s", "z")
    settings.code.level = settings.preprocessor.optimization_level
    settings.code.favours_size = settings.preprocessor.optimize_size
    settings.code.serves_debugger = level == "g"
    return True


def _set_dump(settings: Settings, flag: str) -> bool:
    name, _, after = flag.partition("=")
    if name == "--dump-ir":
        settings.code.dump_ir = after or "last"
    elif name == "--dump-cfg":
        settings.code.dump_graph = after or "last"
    else:
        return False
    return True


def _set_debugging(settings: Settings, flag: str) -> bool:
    level = flag[2:].removeprefix("gdb")
    if level in ("", "0", "1", "2", "3", "line-tables-only") or level.startswith("dwarf"):
        settings.code.debug = level != "0"
        return True
    return flag.startswith(DEBUG_FORMAT_FLAGS)


def _set_feature(settings: Settings, name: str, on: bool) -> bool:
    """Take `-fNAME` or `-fno-NAME`."""
    dialect = settings.dialect
    if name in ("pic", "PIC", "pie", "PIE"):
        level = (2 if name.isupper() else 1) if on else 0
        settings.set_position_independence(level, executable=not on or name in ("pie", "PIE"))
    elif name == "common":
        dialect.common = on
    elif name in ("signed-char", "unsigned-char"):
        dialect.char_is_signed = on == (name == "signed-char")
    elif name in ("hosted", "freestanding"):
        dialect.hosted = on == (name == "hosted")
        dialect.knows_library = settings.code.knows_library = dialect.hosted
    elif name == "builtin" or name.startswith("builtin-"):
        dialect.knows_library = settings.code.knows_library = on
    elif name == "gnu89-inline":
        dialect.gnu89_inline = on
    elif name == "function-sections":
        settings.code.function_sections = on
    elif name == "data-sections":
        settings.code.data_sections = on
    else:
        return _set_optimiser_feature(settings.code, name, on)
    return True


def _set_optimiser_feature(options: CodeOptions, name: str, on: bool) -> bool:
    if name == "experimental-passes":
        options.experimental_passes = on
    elif name == "verify-passes":
        options.verifies = on
    elif name == "rounding-math":
        options.rounding_varies = on
    elif name == "inline":
        options.inlines = on
    elif name == "optimize-sibling-calls":
        options.tail_calls = on
    elif name == "omit-frame-pointer":
        options.keeps_frame_pointer = not on
    else:
        return False
    return True


def _set_feature_value(settings: Settings, name: str, value: str) -> bool:
    """Take `-fNAME=VALUE`."""
    if name == "visibility" and value in VISIBILITIES:
        settings.dialect.visibility = value
    elif name == "disable-pass":
        settings.code.disabled_passes += value.split(",")
    elif name == "gnuc-version":
        settings.preprocessor.gnuc_version = _version(value)
    elif name in ("macro-prefix-map", "debug-prefix-map", "file-prefix-map"):
        old, equals, new = value.rpartition("=")
        if not equals:
            raise plain_error(f"'-f{name}' needs OLD=NEW, not '{value}'")
        if name != "debug-prefix-map":
            settings.preprocessor.prefix_maps.append((old, new))
        if name != "macro-prefix-map":
            settings.code.debug_prefix_maps.append((old, new))
    else:
        return False
    return True


def _version(text: str) -> tuple[int, int, int]:
    parts = text.split(".")
    if len(parts) > 3 or not all(part.isdecimal() and len(part) < 4 for part in parts):
        raise plain_error(f"'-fgnuc-version' needs a version such as 9.5.0, not '{text}'")
    numbers = [int(part) for part in parts] + [0, 0]
    return numbers[0], numbers[1], numbers[2]
