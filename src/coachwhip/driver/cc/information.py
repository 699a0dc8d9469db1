"""Answers to the questions that build systems ask of a compiler, and what `-v` shows."""

from __future__ import annotations

import os
import sys

from coachwhip.api.link_line import search_folders
from coachwhip.api.search import find_file, runtime_folder
from coachwhip.driver.cc.command import Command
from coachwhip.support.diagnostics import plain_error
from coachwhip.support.version import VERSION, build_kind

OWN_TOOLS = ("as", "ld", "ar", "ranlib", "nm", "objdump")

HELP = """\
usage: whip cc [FLAGS] FILE...
       whip run [FLAGS] FILE [ARGUMENTS]

Compiles C (.c, .i) and assembly (.s, .S), and links them with objects and libraries.
The flags are gcc's; docs/usage.md lists them all.

  -o FILE               the output (a.out)
  -c, -S, -E            stop at an object, at assembly, or after preprocessing
  --emit=c              write the sources as one file of C
  -fsyntax-only         only look for errors
  -I DIR, -D NAME[=X]   search DIR for headers; define a macro (-U undefines)
  -L DIR, -l NAME       search DIR for libraries; link libNAME
  -std=STANDARD         c89, c99, c11, c17 or c23; gnu89 and so on add extensions (gnu17)
  -Wall, -Werror, -w    more warnings; make them errors; none
  -g                    write debug information
  -fPIC, -shared        compile for, and link, a shared library
  -static, -no-pie      link statically; link at a fixed address
  -Wl,A,B               pass A and B to the linker
  -MD, -MMD, -MF FILE   write a make rule for the headers read
  --target=TRIPLE       compile for another machine; `whip targets` lists them
  -j N                  compile N files at a time
  --stats               print times and counters on standard error
  -v, --version         show search folders and the link line; show the version
"""


def answer(command: Command, question: str) -> str:
    name, _, value = question.lstrip("-").partition("=")
    settings = command.settings
    folders = search_folders(settings, command.link)
    if name == "help":
        return HELP
    if name == "version":
        # Meson takes a compiler for gcc-compatible only if it names the Foundation.
        return (
            f"whip-cc (coachwhip {VERSION}, {build_kind()}) {_gcc_version(command)}\n"
            "Compatible with the Free Software Foundation's C compiler of that version.\n"
        )
    if name == "print-search-dirs":
        return (
            f"install: {runtime_folder()}/\nprograms: ={_commands_folder()}/\n"
            f"libraries: ={':'.join(folder + '/' for folder in folders)}\n"
        )
    answers = {
        "dumpmachine": settings.platform.triple,
        "dumpversion": str(settings.preprocessor.gnuc_version[0]),
        "dumpfullversion": _gcc_version(command),
        "print-file-name": find_file(value, [runtime_folder(), *folders]) or value,
        "print-libgcc-file-name": "",
        "print-multi-directory": ".",
        "print-multi-lib": ".;",
        "print-multi-os-directory": ".",
        "print-multiarch": settings.platform.triple,
        "print-prog-name": tool_path(value),
        "print-sysroot": settings.sysroot,
    }
    if name not in answers:
        raise plain_error(f"unrecognized command-line option '{question}'")
    return answers[name] + "\n"


def banner(command: Command) -> str:
    return (
        f"Target: {command.settings.platform.triple}\nThread model: posix\n"
        f"coachwhip {VERSION} ({build_kind()}), compatible with gcc version"
        f" {_gcc_version(command)}\n"
    )


def include_search_list(command: Command) -> str:
    """In gcc's words, which CMake and editors parse."""
    options = command.settings.preprocessor
    angled = options.include_folders + options.system_folders + options.after_folders
    lines = [
        '#include "..." search starts here:',
        *(" " + folder for folder in options.quote_folders if os.path.isdir(folder)),
        "#include <...> search starts here:",
        *(" " + folder for folder in dict.fromkeys(angled) if os.path.isdir(folder)),
        "End of search list.",
    ]
    return "\n".join(lines) + "\n"


def linker_command(arguments: list[str]) -> str:
    words = [f'"{word}"' if " " in word else word for word in [tool_path("ld"), *arguments]]
    return f" {' '.join(words)}\n"


def tool_path(name: str) -> str:
    if name not in OWN_TOOLS:
        return name
    return find_file("whip-" + name, [_commands_folder()]) or "whip-" + name


def _commands_folder() -> str:
    return os.path.dirname(os.path.realpath(sys.argv[0]))


def _gcc_version(command: Command) -> str:
    return ".".join(map(str, command.settings.preprocessor.gnuc_version))
