"""GNU ld's command line. A flag that changes a link's meaning is honoured or refused.

A long option may have one dash or two, and its value may follow `=` or be the next argument.
"""

from __future__ import annotations

from coachwhip.link.options import (
    EXECUTABLE,
    GROUP_END,
    GROUP_START,
    LIBRARY,
    PATH,
    PIE,
    RELOCATABLE,
    SHARED,
    InputMode,
    LinkInput,
    LinkOptions,
)
from coachwhip.platform.description import Platform
from coachwhip.platform.targets import all_platforms
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final, i64

# Each table is one string, since a command looks at a handful of its entries.
_LETTERS_WITH_VALUE: Final = "behlLmoORTuz"
_NAMES_WITH_VALUE: Final = (
    " Map Ttext-segment compress-debug-sections defsym dependency-file dynamic-linker dynamic-list"
    " entry exclude-libs export-dynamic-symbol fini format hash-style image-base init library"
    " library-path output plugin plugin-opt require-defined retain-symbols-file rpath rpath-link"
    " script soname sort-section sysroot undefined unresolved-symbols version-script wrap "
)
# Unsupported long options that would otherwise read as a letter and its value
_LOOK_ALIKES: Final = " Tbss Tdata Tldata-segment Trodata-segment Ttext hash-size unique "
# These tune the output's size or the linker's own work, or ask for what is always done.
_HARMLESS: Final = (
    " EL O X compress-debug-sections demangle discard-locals eh-frame-hdr g"
    " no-copy-dt-needed-entries no-demangle no-keep-memory no-relax no-warn-execstack"
    " no-warn-mismatch no-warn-rwx-segments plugin plugin-opt reduce-memory-overheads relax"
    " sort-common warn-common warn-execstack warn-once warn-rwx-segments "
)
_HARMLESS_KEYWORDS: Final = (
    " combreloc common-page-size nocombreloc nopack-relative-relocs noseparate-code"
    " nostart-stop-gc pack-relative-relocs separate-code "
)

_DF_1_GLOBAL: Final = 0x2
_DF_1_NODELETE: Final = 0x8
_DF_1_INITFIRST: Final = 0x20
_DF_1_NOOPEN: Final = 0x40
_DF_1_ORIGIN: Final = 0x80
_DF_1_INTERPOSE: Final = 0x400
_DF_1_NODEFLIB: Final = 0x800


def parse_link_arguments(arguments: list[str], platform: Platform) -> LinkOptions:
    """Read the arguments of `ld`, after any `@file` has been expanded."""
    return _Parser(arguments, platform).parse()


def _is_in(table: str, word: str) -> bool:
    return " " not in word and f" {word} " in table


def _symbol(name: str) -> bytes:
    return name.encode("utf-8", "surrogateescape")


def _number(text: str, base: int, flag: str) -> i64:
    try:
        value = int(text, base)
    except ValueError:
        value = -1
    if not 0 <= value < 1 << 47:
        raise plain_error(f"invalid number '{text}' for '{flag}'")
    return value


@final
class _Parser:
    def __init__(self, arguments: list[str], platform: Platform) -> None:
        self.remaining: Final = arguments[::-1]
        self.options: Final = LinkOptions(platform)
        self.mode = InputMode()
        self.saved_modes: Final[list[InputMode]] = []

    def parse(self) -> LinkOptions:
        while self.remaining:
            argument = self.remaining.pop()
            if not argument.startswith("-"):
                self._add_input(PATH, argument)
            elif not self._option(argument):
                raise plain_error(f"unsupported linker option '{argument}'")
        return self.options

    def _add_input(self, kind: i64, name: str) -> None:
        self.options.inputs.append(LinkInput(kind, name, self.mode))

    def _option(self, argument: str) -> bool:
        is_long = argument.startswith("--")
        text = argument[2:] if is_long else argument[1:]
        name, equals, value = text.partition("=")
        if name == "build-id":
            return self._build_id(value if equals else "sha1")
        if _is_in(_NAMES_WITH_VALUE, name) and (is_long or name != "output"):
            return self._valued(name, value if equals else self._value_of(argument))
        if self._switch(text) or name == "sort-common":
            return True
        if is_long or not text or text[0] not in _LETTERS_WITH_VALUE:
            return False
        if (text[0] in "eu" and "-" in text) or _is_in(_LOOK_ALIKES, name):
            return False
        return self._valued(text[0], text[1:] or self._value_of(argument))

    def _value_of(self, flag: str) -> str:
        if not self.remaining:
            raise plain_error(f"missing argument to '{flag}'")
        return self.remaining.pop()

    def _switch(self, name: str) -> bool:
        return (
            self._input_switch(name)
            or self._output_switch(name)
            or self._symbol_switch(name)
            or self._report_switch(name)
            or (name != "O" and _is_in(_HARMLESS, name))
        )

    def _valued(self, name: str, value: str) -> bool:
        if name == "z":
            if not self._keyword(value):
                raise plain_error(f"unsupported linker option '-z {value}'")
            return True
        return (
            self._input_value(name, value)
            or self._output_value(name, value)
            or self._symbol_value(name, value)
            or _is_in(_HARMLESS, name)
        )

    def _input_switch(self, name: str) -> bool:
        if name in ("as-needed", "no-as-needed"):
            self.mode.as_needed = name == "as-needed"
        elif name in ("whole-archive", "no-whole-archive"):
            self.mode.whole_archive = name == "whole-archive"
        elif name in ("static", "Bstatic", "dn", "non_shared"):
            self.mode.static = True
        elif name in ("Bdynamic", "dy", "call_shared"):
            self.mode.static = False
        elif name == "push-state":
            self.saved_modes.append(self.mode.copy())
        elif name == "pop-state":
            if not self.saved_modes:
                raise plain_error("'--pop-state' has no '--push-state' before it")
            self.mode = self.saved_modes.pop()
        elif name in ("start-group", "("):
            self._add_input(GROUP_START, "")
        elif name in ("end-group", ")"):
            self._add_input(GROUP_END, "")
        elif name == "nostdlib":
            self.options.search_system_folders = False
        else:
            return False
        return True

    def _output_switch(self, name: str) -> bool:
        options = self.options
        if name in ("pie", "pic-executable"):
            options.kind = PIE
        elif name == "no-pie":
            options.kind = EXECUTABLE if options.kind == PIE else options.kind
        elif name in ("shared", "Bshareable"):
            options.kind = SHARED
        elif name in ("r", "i", "relocatable"):
            options.kind = RELOCATABLE
        elif name == "no-dynamic-linker":
            options.dynamic_linker = ""
        elif name in ("enable-new-dtags", "disable-new-dtags"):
            options.use_runpath = name == "enable-new-dtags"
        elif name in ("gc-sections", "no-gc-sections"):
            options.gc_sections = name == "gc-sections"
        elif name in ("s", "strip-all"):
            options.strip_all = options.strip_debug = True
        elif name in ("S", "strip-debug"):
            options.strip_debug = True
        elif name in ("x", "discard-all"):
            options.discard_locals = True
        else:
            return False
        return True

    def _symbol_switch(self, name: str) -> bool:
        options = self.options
        if name in ("E", "export-dynamic", "no-export-dynamic"):
            options.export_dynamic = name != "no-export-dynamic"
        elif name == "Bsymbolic":
            options.symbolic = True
        elif name == "Bsymbolic-functions":
            options.symbolic_functions = True
        elif name == "Bno-symbolic":
            options.symbolic = options.symbolic_functions = False
        elif name == "no-undefined":
            options.allow_undefined = False
        elif name in ("allow-shlib-undefined", "no-allow-shlib-undefined"):
            options.allow_undefined_in_libraries = name == "allow-shlib-undefined"
        elif name in ("undefined-version", "no-undefined-version"):
            options.allow_undefined_version = name == "undefined-version"
        elif name == "allow-multiple-definition":
            options.allow_multiple_definitions = True
        else:
            return False
        return True

    def _report_switch(self, name: str) -> bool:
        options = self.options
        if name in ("v", "V"):
            options.show_version = True
        elif name == "version":
            options.only_show_version = True
        elif name == "help":
            options.only_show_help = True
        elif name in ("t", "trace", "verbose"):
            options.trace = True
        elif name in ("M", "print-map"):
            options.map_file = "-"
        elif name in ("print-gc-sections", "no-print-gc-sections"):
            options.print_gc_sections = name == "print-gc-sections"
        elif name in ("fatal-warnings", "no-fatal-warnings"):
            options.fatal_warnings = name == "fatal-warnings"
        else:
            return False
        return True

    def _input_value(self, name: str, value: str) -> bool:
        options = self.options
        if name in ("l", "library"):
            self._add_input(LIBRARY, value)
        elif name in ("L", "library-path"):
            options.library_folders.append(value)
        elif name == "rpath-link":
            options.link_paths.extend(value.split(":"))
        elif name in ("T", "script"):
            self._add_input(PATH, value)
        elif name in ("b", "format") and value.startswith(("binary", "default", "elf64")):
            self.mode.is_raw_data = value == "binary"
        elif name == "sysroot":
            options.sysroot = value.rstrip("/")
        elif name == "m":
            if value != options.platform.emulation:
                self._emulate(value)
        else:
            return False
        return True

    def _emulate(self, name: str) -> None:
        options = self.options
        platforms = [platform for platform in all_platforms() if platform.emulation == name]
        if not platforms:
            raise plain_error(f"unsupported emulation '{name}'")
        if options.dynamic_linker == options.platform.dynamic_linker:
            options.dynamic_linker = platforms[0].dynamic_linker
        options.platform = platforms[0]

    def _output_value(self, name: str, value: str) -> bool:
        options = self.options
        if name in ("o", "output"):
            options.output = value
        elif name == "dynamic-linker":
            options.dynamic_linker = value
        elif name in ("h", "soname"):
            options.soname = value
        elif name in ("R", "rpath"):
            if value not in options.run_paths:
                options.run_paths.append(value)
        elif name == "hash-style" and value in ("gnu", "sysv", "both"):
            options.gnu_hash = value != "sysv"
            options.sysv_hash = value != "gnu"
        elif name in ("image-base", "Ttext-segment"):
            options.image_base = _number(value, 16, name)
        elif name == "Map":
            options.map_file = value
        elif name == "dependency-file":
            options.dependency_file = value
        else:
            return False
        return True

    def _symbol_value(self, name: str, value: str) -> bool:
        options = self.options
        if name in ("e", "entry"):
            options.entry = _symbol(value)
        elif name == "init":
            options.init_function = _symbol(value)
        elif name == "fini":
            options.fini_function = _symbol(value)
        elif name in ("u", "undefined"):
            options.undefined.append(_symbol(value))
        elif name == "require-defined":
            options.required.append(_symbol(value))
        elif name == "wrap":
            options.wrapped.append(_symbol(value))
        elif name == "defsym":
            options.definitions.append(value)
        elif name == "version-script":
            options.version_scripts.append(value)
        elif name == "dynamic-list":
            options.dynamic_lists.append(value)
        elif name == "export-dynamic-symbol":
            options.exported_patterns.append(_symbol(value))
        elif name == "exclude-libs":
            options.excluded_libraries.extend(value.replace(":", ",").split(","))
        elif name == "retain-symbols-file":
            options.retained_symbols_file = value
            options.files_read.append(value)
        elif name == "unresolved-symbols" and _is_in(
            " ignore-all ignore-in-object-files ignore-in-shared-libs report-all ", value
        ):
            options.allow_undefined = value in ("ignore-all", "ignore-in-object-files")
            options.allow_undefined_in_libraries = value in ("ignore-all", "ignore-in-shared-libs")
        else:
            return False
        return True

    def _build_id(self, style: str) -> bool:
        digits = style[2:]
        is_literal = style.startswith("0x") and len(digits) > 0 and len(digits) % 2 == 0
        if is_literal and not digits.strip("0123456789abcdefABCDEF"):
            self.options.build_id = style
        elif style in ("sha1", "md5", "none"):
            self.options.build_id = "" if style == "none" else style
        else:
            return False
        return True

    def _keyword(self, keyword: str) -> bool:
        """Take the argument of `-z`."""
        options = self.options
        name, _, value = keyword.partition("=")
        if keyword in ("now", "lazy"):
            options.bind_now = keyword == "now"
        elif keyword in ("relro", "norelro"):
            options.relro = keyword == "relro"
        elif keyword in ("execstack", "noexecstack"):
            options.executable_stack = keyword == "execstack"
        elif keyword in ("defs", "undefs"):
            options.allow_undefined = keyword == "undefs"
        elif keyword in ("text", "notext", "textoff"):
            options.allow_text_relocations = keyword != "text"
        elif keyword == "muldefs":
            options.allow_multiple_definitions = True
        elif keyword == "nocopyreloc":
            options.allow_copy_relocations = False
        elif name == "stack-size":
            options.stack_size = _number(value, 0, "-z stack-size")
        elif name == "max-page-size":
            options.page_size = _number(value, 0, "-z max-page-size")
            if options.page_size & (options.page_size - 1) or options.page_size > 1 << 30:
                raise plain_error(f"invalid page size '{value}'")
        else:
            flag = _loader_flag(keyword)
            options.loader_flags |= flag
            return flag != 0 or _is_in(_HARMLESS_KEYWORDS, name)
        return True


def _loader_flag(keyword: str) -> i64:
    return {
        "global": _DF_1_GLOBAL,
        "nodelete": _DF_1_NODELETE,
        "initfirst": _DF_1_INITFIRST,
        "nodlopen": _DF_1_NOOPEN,
        "origin": _DF_1_ORIGIN,
        "interpose": _DF_1_INTERPOSE,
        "nodefaultlib": _DF_1_NODEFLIB,
    }.get(keyword, 0)
