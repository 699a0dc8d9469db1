"""Reads the command line of `whip pc`, whose flags are Free Pascal's."""

from __future__ import annotations

import os

from coachwhip.api.pascal.settings import PascalSettings
from coachwhip.frontend.pascal import options as sw
from coachwhip.platform.targets import platform_named
from coachwhip.support.diagnostics import CompileError, plain_error

USAGE = """\
usage: whip pc [FLAGS] FILE [C FILES, OBJECTS AND LIBRARIES]

  -oFILE         name the program (default: the source file, less its suffix)
  -FEFOLDER      put the program there
  -O1 -O2 -O3    optimise; -O- does not
  -g             describe the program for a debugger
  -gh            report leaked memory at exit
  -MMODE         fpc (the default), objfpc, delphi or tp; also -S2, -Sd and -So
  -Sh -Sa -Sm    long strings, assertions, macros
  -Sew           treat warnings as errors; -vmNUMBER hides one
  -Cr -Co -Ci    check ranges, overflow, input and output; -Cr- and so on do not
  -FuFOLDER      search there for units
  -FNNAME        let `uses Unit` find NAME.Unit
  -FiFOLDER      search there for include files
  -FlFOLDER      search there for libraries; -FoFOLDER, for the objects of {$L}
  -kWORD         pass a word to the linker; -Xt links the C library statically
  -dNAME -uNAME  define or undefine a symbol; -dNAME:=VALUE gives it a value
  -B             compile the units again even if they have not changed
  -Cn            compile, but do not link
  --emit=c       write the program as one C file, to -oFILE or standard output
  -vt            list the files that were compiled; -vw- hides warnings
  --target=NAME  compile for another machine; `whip targets` lists them
"""

# A flag such as -Sha is a group and its letters, each of which a minus may turn off.
_SWITCHES = {
    "Sh": sw.LONG_STRINGS,
    "Sa": sw.ASSERTIONS,
    "Sm": sw.MACROS,
    "Cr": sw.RANGE_CHECKS,
    "Co": sw.OVERFLOW_CHECKS,
    "Ci": sw.IO_CHECKS,
    "CR": sw.OBJECT_CHECKS,
    "Sy": sw.TYPED_ADDRESSES,
    "Sj": sw.WRITABLE_CONSTANTS,
}
_LEVELS = {"-": 0, "0": 0, "g": 1, "1": 1, "s": 2, "2": 2, "3": 3}
_MODES = {"S2": "objfpc", "Sd": "delphi", "So": "tp"}
# What is always allowed here, or changes no result.
_IDLE_LETTERS = "Sc Sg Si Ss St Sv CX Cg Ct CO CE".split()
_IDLE_PREFIXES = ("-X", "-FU", "-Oo", "-Op", "-Oa", "-Cp", "-Cf", "-Cs", "-Ch", "-Se", "-Tlinux")
_IDLE_FLAGS = ("-l", "-l-", "-n", "-a", "-al", "-Aas", "-Un", "-Ur")


class Command:
    def __init__(self) -> None:
        self.settings = PascalSettings()
        self.source = ""
        self.output = ""
        self.output_folder = ""
        self.links = True
        self.emits_c = False
        self.lists_files = False
        self.question = ""  # such as --help

    def take(self, remaining: list[str]) -> None:
        """Take one flag or the source file from the end of `remaining`."""
        word = remaining.pop()
        if word in ("-o", "--target"):
            if not remaining:
                raise plain_error(f"'{word}' needs a value")
            word += "=" * (word == "--target") + remaining.pop()
        if word.startswith("-"):
            self._flag(word)
        elif word.endswith((".c", ".o", ".a", ".so")):
            self.settings.c_inputs.append(word)
        elif self.source:
            raise plain_error(
                f"give one file, not '{self.source}' and '{word}'; its units are found"
            )
        else:
            endings = [""] if os.path.isfile(word) else [".pp", ".pas"]
            self.source = next((word + end for end in endings if os.path.isfile(word + end)), word)

    def _flag(self, flag: str) -> None:
        settings, language = self.settings, self.settings.language
        group, value = flag[1:2], flag[2:]
        if flag in ("--help", "-h", "-?", "--version", "-iV"):
            self.question = flag
        elif flag.startswith("--target="):
            settings.platform = platform_named(flag.partition("=")[2])
            if settings.platform.is_wasm:
                raise plain_error(
                    "Pascal's runtime needs setjmp and assembly, which WebAssembly lacks"
                )
        elif flag == "--emit=c":
            self.emits_c = True
        elif flag == "-Xt":
            settings.links_statically = True
        elif group == "k":
            settings.linker_flags += value.split()
        elif flag.startswith("-Se") and "w" in value:
            settings.warnings.all_are_errors = "w-" not in value
        elif flag.startswith(_IDLE_PREFIXES) or flag in _IDLE_FLAGS:
            pass
        elif flag.startswith(("-FE", "-Fu", "-Fi", "-Fl", "-Fo")):
            self._folders(flag[2], flag[3:])
        elif flag.lower() in ("-fcutf8", "-fcutf-8"):
            language.switches |= sw.UTF8_SOURCE
        elif flag.startswith("-FN"):
            settings.namespaces += [name for name in flag[3:].split(";") if name]
        elif group == "I":
            self._folders("i", value)
        elif group == "o":
            self.output = value
        elif group == "O" and "4" in value:
            raise plain_error("-O4, which may drop side effects, is not supported; use -O3")
        elif group == "O" and not value.strip("-0123sgGr"):
            for letter in value or "1":
                settings.code.level = _LEVELS.get(letter, settings.code.level)
            settings.code.serves_debugger = value == "g"
        elif group == "g" and not value.strip("hlwvptcs234-"):
            settings.is_debugged = value != "-"
            language.reports_leaks = language.reports_leaks or "h" in value
        elif group == "M":
            self._mode(value)
        elif group in ("d", "u") and value:
            name, _, text = value.partition(":=")
            language.symbols.append((name, text if group == "d" else None))
        elif group in ("S", "C") and value:
            self._letters(flag)
        elif flag.startswith("-vm"):
            self._hide_warnings(flag[3:])
        elif group == "v":
            self.lists_files = "t" in value
            settings.warnings.silent = "w-" in value or value == "0"
        elif flag == "-B":
            settings.rebuilds = True
        else:
            raise _unknown(flag)

    def _mode(self, written: str) -> None:
        language, name = self.settings.language, written.lower()
        if name in sw.MODES:
            language.mode = name
        elif name.rstrip("+-") in sw.MODE_SWITCHES:
            language.mode_switches[name.rstrip("+-")] = not name.endswith("-")
        else:
            raise plain_error(f"the mode '{written}' is not supported")

    def _hide_warnings(self, numbers: str) -> None:
        for word in numbers.split(","):
            number = word.removeprefix("-")
            if not number.isdecimal() or not 4 <= len(number) <= 5:
                raise plain_error(f"-vm needs the numbers of warnings, such as 5036, not '{word}'")
            state = "off" if number == word else "on"
            self.settings.language.warning_states[number.lstrip("0")] = state

    def _folders(self, kind: str, text: str) -> None:
        if kind == "E":
            self.output_folder = text
            return
        settings = self.settings
        folders = {
            "u": settings.unit_folders,
            "i": settings.language.include_folders,
            "l": settings.library_folders,
            "o": settings.language.object_folders,
        }[kind]
        for folder in text.replace(";", ":").split(":"):
            if "*" in folder:
                from glob import glob

                folders += sorted(glob(folder))
            else:
                folders.append(folder)

    def _letters(self, flag: str) -> None:
        language = self.settings.language
        for index in range(2, len(flag)):
            name, is_on = flag[1] + flag[index], flag[index + 1 : index + 2] != "-"
            if name in _SWITCHES:
                switch = _SWITCHES[name]
                language.switches = language.switches & ~switch | switch * is_on
            elif name in _MODES:
                language.mode = _MODES[name]
            elif name == "Sx":
                language.mode_switches["exceptions"] = is_on
            elif name == "Cn":
                self.links = not is_on
            elif name not in _IDLE_LETTERS and flag[index] not in "+-":
                raise _unknown(flag)

    def program_path(self, is_library: bool) -> str:
        """As with fpc, a name with no folder goes beside the source."""
        if os.path.dirname(self.output):
            return self.output
        stem = os.path.splitext(os.path.basename(self.source))[0]
        name = self.output or (f"lib{stem}.so" if is_library else stem)
        return os.path.join(self.output_folder or os.path.dirname(self.source), name)


def _unknown(flag: str) -> CompileError:
    return plain_error(f"the flag '{flag}' is not supported; `whip pc --help` lists those that are")
