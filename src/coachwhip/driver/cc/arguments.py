"""Read gcc's command line into a `Command`."""

from __future__ import annotations

import os

from coachwhip.api.code_flags import apply_code_flag, apply_flag_with_value, flag_value
from coachwhip.api.files import is_pascal_source
from coachwhip.api.ignored_flags import check_is_harmless
from coachwhip.driver.cc.command import (
    ASSEMBLER,
    ASSEMBLER_WITH_CPP,
    ASSEMBLY,
    C_HEADER,
    C_SOURCE,
    CHECK,
    LINK,
    LINKER_FILE,
    LINKER_FLAG,
    OBJECT,
    PREPROCESS,
    PREPROCESSED_C,
    C,
    Command,
    Input,
)
from coachwhip.driver.make_rules import quote_for_make
from coachwhip.driver.response_files import expand_response_files
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.native import Final, final

STAGES: Final = {
    "-E": PREPROCESS,
    "-fsyntax-only": CHECK,
    "--emit=c": C_SOURCE,
    "-S": ASSEMBLY,
    "-c": OBJECT,
}

LANGUAGE_OF_SUFFIX: Final = {
    ".c": C,
    ".h": C_HEADER,
    ".i": PREPROCESSED_C,
    ".s": ASSEMBLER,
    ".S": ASSEMBLER_WITH_CPP,
    ".sx": ASSEMBLER_WITH_CPP,
}
CXX_SUFFIXES: Final = (".cc", ".cp", ".cpp", ".cxx", ".c++", ".C", ".CPP", ".ii", ".hh", ".hpp")

# The value is joined to the flag, or is the next argument.
FLAGS_WITH_VALUE: Final = (
    "-o -L -l -MF -MT -MQ -x -j -Xlinker -Xassembler -Xpreprocessor --param -B -T -u -z"
).split()

QUESTIONS: Final = ("--version", "--help", "-dumpmachine", "-dumpversion", "-dumpfullversion")

# gcc's long spellings. The value, if there is one, follows `=` or is the next argument.
LONG_NAMES: Final = {
    "--ansi": "-ansi",
    "--define-macro": "-D",
    "--imacros": "-imacros",
    "--include": "-include",
    "--include-directory": "-I",
    "--language": "-x",
    "--library-directory": "-L",
    "--output": "-o",
    "--undefine-macro": "-U",
}


def parse_arguments(arguments: list[str]) -> Command:
    parser = ArgumentParser(arguments)
    while parser.remaining:
        parser.take_one()
    return parser.finish()


@final
class ArgumentParser:
    def __init__(self, arguments: list[str]) -> None:
        self.remaining: Final = arguments[::-1]
        self.command: Final = Command()
        self.language = ""  # from the last -x
        self.machine_flags: Final[list[str]] = []  # judged once the target is known

    def finish(self) -> Command:
        for flag in self.machine_flags:
            check_is_harmless(flag, self.command.settings.platform.default_flags)
        self.command.settings.complete()
        self._leave_headers_unlinked()
        return self.command

    def _leave_headers_unlinked(self) -> None:
        command = self.command
        headers = [given.path for given in command.inputs if given.language == C_HEADER]
        if headers and command.stage == LINK:
            if len(headers) == len(command.inputs):
                command.stage = OBJECT
            else:
                command.unlinked_headers.extend(headers)
                command.inputs[:] = [item for item in command.inputs if item.language != C_HEADER]

    def take_one(self) -> None:
        """Take the next argument, with its value if it has one."""
        word = self.remaining.pop()
        if word == "-" or not word.startswith("-"):
            self.command.inputs.append(Input(word, self.language or self._language_of(word)))
        elif not (self._switch(word) or self._flag_with_value(word) or self._long_name(word)):
            if word.startswith("-m"):
                self.machine_flags.append(word)
            else:
                check_is_harmless(word)

    def _long_name(self, word: str) -> bool:
        """Put the flag back under its short name."""
        name, equals, value = word.partition("=")
        if word == "--std":
            self.remaining.append("-std=" + flag_value(word, word, self.remaining))
        elif name in LONG_NAMES:
            short = LONG_NAMES[name]
            self.remaining.extend([value, short] if equals else [short])
        else:
            return False
        return True

    def _language_of(self, path: str) -> str:
        suffix = os.path.splitext(path)[1]
        if suffix in CXX_SUFFIXES:
            raise plain_error(f"'{path}' is C++ source, and C++ is not supported")
        if is_pascal_source(path):
            raise plain_error(f"'{path}' is Pascal source; `whip pc` builds it, with any C files")
        return C if path == "-" else LANGUAGE_OF_SUFFIX.get(suffix, LINKER_FILE)

    def _switch(self, flag: str) -> bool:
        return (
            self._driver_switch(flag)
            or self._comma_list(flag)
            or self._preprocessor_switch(flag)
            or self._link_switch(flag)
            or apply_code_flag(self.command.settings, flag)
        )

    def _driver_switch(self, flag: str) -> bool:
        command = self.command
        if flag in STAGES:
            command.stage = min(command.stage, STAGES[flag])
        elif flag in QUESTIONS or flag.startswith(("-print-", "--print-")):
            command.questions.append(flag)
        elif flag in ("-v", "--verbose", "-###"):
            command.verbose = True
            command.dry_run = command.dry_run or flag == "-###"
        elif flag == "--stats":
            command.show_stats = True
        elif flag in ("-fdiagnostics-color", "-fdiagnostics-color=always"):
            command.colour = True
        elif flag in ("-fno-diagnostics-color", "-fdiagnostics-color=never"):
            command.colour = False
        elif flag == "-fdiagnostics-color=auto":
            command.colour = None
        else:
            return False
        return True

    def _comma_list(self, flag: str) -> bool:
        """Take `-Wl,`, `-Wa,` or `-Wp,`."""
        words = flag[4:].split(",")
        if flag.startswith("-Wl,"):
            self._pass_to_linker(expand_response_files([word for word in words if word]))
        elif flag.startswith("-Wa,"):
            self.command.assembler_flags.extend(words)
        elif flag.startswith("-Wp,"):
            # Given to the preprocessor directly, these two take the file's name.
            if words[0] in ("-MD", "-MMD"):
                words.insert(1, "-MF")
            self.remaining.extend(words[::-1])
        else:
            return False
        return True

    def _pass_to_linker(self, words: list[str]) -> None:
        self.command.inputs.extend([Input(word, LINKER_FLAG) for word in words])

    def _preprocessor_switch(self, flag: str) -> bool:
        command = self.command
        if flag in ("-M", "-MM", "-MD", "-MMD"):
            command.dependencies.wanted = True
            command.dependencies.system_headers = not flag.startswith("-MM")
            if not flag.endswith("D"):
                command.dependencies.instead_of_output = True
                command.stage = PREPROCESS
        elif flag == "-MP":
            command.dependencies.phony_targets = True
        elif flag == "-MG":
            command.settings.preprocessor.missing_headers_are_generated = True
        elif flag == "-P":
            command.line_markers = False
        elif flag in ("-fpreprocessed", "-fno-preprocessed"):
            command.is_preprocessed = flag == "-fpreprocessed"
        elif flag == "-dM":
            command.list_macros = True
        else:
            return False
        return True

    def _link_switch(self, flag: str) -> bool:
        link = self.command.link
        if flag in ("-shared", "--shared"):
            link.shared = True
        elif flag in ("-static", "--static"):
            link.static = True
        elif flag == "-static-pie":
            link.static_pie = True
        elif flag in ("-pie", "-no-pie"):
            link.pie = flag == "-pie"
        elif flag == "-r":
            link.relocatable = True
        elif flag in ("-nostdlib", "-nostartfiles", "-nodefaultlibs", "-nolibc"):
            if flag in ("-nostdlib", "-nostartfiles"):
                link.start_files = False
            if flag != "-nostartfiles":
                link.default_libraries = False
        elif flag in ("-rdynamic", "-export-dynamic"):
            self._pass_to_linker(["--export-dynamic"])
        elif flag == "-s":
            self._pass_to_linker([flag])
        else:
            return False
        return True

    def _flag_with_value(self, word: str) -> bool:
        if apply_flag_with_value(self.command.settings, word, self.remaining):
            return True
        for flag in FLAGS_WITH_VALUE:
            if word.startswith(flag):
                self._set(flag, flag_value(flag, word, self.remaining))
                return True
        if word == "-e":
            self._pass_to_linker([word, flag_value(word, word, self.remaining)])
            return True
        return False

    def _set(self, flag: str, value: str) -> None:
        command = self.command
        if flag == "-o":
            if not value:
                raise plain_error("missing argument to '-o'")
            command.output = value
        elif flag == "-x":
            self._set_language(value)
        elif flag == "-j":
            if not value.isdecimal() or len(value) > 6 or int(value) < 1:
                raise plain_error(f"'-j' needs a positive number, not '{value}'")
            command.jobs = int(value)
        elif flag == "-Xassembler":
            command.assembler_flags.append(value)
        elif flag == "-Xpreprocessor":
            self.remaining.append(value)
        elif flag == "-MF":
            command.dependencies.file = value
        elif flag in ("-MT", "-MQ"):
            command.dependencies.targets.append(value if flag == "-MT" else quote_for_make(value))
        else:
            self._set_for_linker(flag, value)

    def _set_language(self, name: str) -> None:
        if name != "none" and name not in LANGUAGE_OF_SUFFIX.values():
            raise plain_error(f"language '{name}' is not supported")
        self.language = "" if name == "none" else name

    def _set_for_linker(self, flag: str, value: str) -> None:
        if flag == "-L":
            self.command.link.library_folders.append(value)
        elif flag == "-B":
            self.command.link.prefixes.append(value)
        elif flag == "-l":
            if value not in ("gcc", "gcc_eh", "gcc_s", "atomic"):  # our runtime stands in for them
                self._pass_to_linker([flag + value])
        elif flag == "-Xlinker":
            self._pass_to_linker([value])
        elif flag in ("-T", "-u", "-z"):
            self._pass_to_linker([flag, value])
