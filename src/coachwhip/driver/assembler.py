"""`whip as`: assemble, with the flags of GNU as."""

from __future__ import annotations

import os

from coachwhip.api.files import protect_inputs, read_file, write_file
from coachwhip.asm.assembler import assemble
from coachwhip.driver.terminal import read_input, rendered, report, show, supports_colour
from coachwhip.objfile.elf_writer import write_object
from coachwhip.platform.targets import host_platform, platform_named
from coachwhip.support.diagnostics import CompileError, Diagnostics, plain_error
from coachwhip.support.native import Final, final
from coachwhip.support.positions import SourceMap
from coachwhip.support.version import VERSION
from coachwhip.support.warning_options import WarningOptions

# OpenSSL and its kin choose syntax and instructions by this. GNU as gained AVX-512 in 2.25.
BANNER: Final = f"coachwhip assembler {VERSION}, compatible with GNU assembler version 2.24\n"

USAGE: Final = """\
usage: whip as [FLAGS] [FILE...]

Assembles the files, or standard input, as one text in the syntax of GNU as.

  -o FILE              write the object here (default a.out)
  --target=TRIPLE      assemble for this machine; `whip targets` lists them
  -I DIRECTORY         look here for .include and .incbin
  --defsym NAME=VALUE  define a symbol
  -W, --no-warn        show no warnings
  --fatal-warnings     treat warnings as errors
"""

# Flags that ask for what we do anyway, or only for debugging help or tuning.
HARMLESS: Final = ("--64", "--noexecstack", "--warn", "-Qy", "-Qn", "-c")
HARMLESS_PREFIXES: Final = (
    "-g",
    "--gdwarf",
    "--gen-debug",
    "--compress-debug-sections",
    "--nocompress-debug-sections",
    "--debug-prefix-map=",
    "-march=",
    "-mtune=",
    "-mrelax-relocations=yes",
)


@final
class AssemblerOptions:
    """The flags of `whip as`, which `whip cc` also takes after `-Wa,`."""

    def __init__(self, arguments: list[str], warnings: WarningOptions) -> None:
        self.output = "a.out"
        self.platform = host_platform()
        self.inputs: Final[list[str]] = []
        self.include_directories: Final[list[str]] = []
        self.definitions: Final[list[str]] = []
        rest = arguments[::-1]
        while rest:
            self._take(rest.pop(), rest, warnings)

    def _take(self, flag: str, rest: list[str], warnings: WarningOptions) -> None:
        if flag == "-" or not flag.startswith("-"):
            self.inputs.append(flag)
        elif flag.startswith("-o"):
            self.output = flag[2:] or _value(flag, rest)
        elif flag.startswith("-I"):
            self.include_directories.append(flag[2:] or _value(flag, rest))
        elif flag.startswith("--target="):
            self.platform = platform_named(flag.partition("=")[2])
        elif flag == "--defsym" or flag.startswith("--defsym="):
            definition = flag.partition("=")[2] or _value(flag, rest)
            if "=" not in definition:
                raise plain_error(f"'--defsym' takes NAME=VALUE, not '{definition}'")
            self.definitions.append(definition)
        elif flag == "-v":
            report(BANNER)
        elif flag == "--version":
            show(BANNER)
        elif flag in ("-W", "--no-warn"):
            warnings.apply("-w")
        elif flag == "--fatal-warnings":
            warnings.apply("-Werror")
        elif flag not in HARMLESS and not flag.startswith(HARMLESS_PREFIXES):
            raise plain_error(f"the assembler does not support '{flag}'")

    def preamble(self) -> list[tuple[str, bytes]]:
        return [("<command line>", os.fsencode(line)) for line in self.definitions]


def _value(flag: str, rest: list[str]) -> str:
    if not rest:
        raise plain_error(f"missing argument to '{flag}'")
    return rest.pop()


def main(arguments: list[str]) -> int:
    if "--help" in arguments or "--version" in arguments:
        show(USAGE if "--help" in arguments else BANNER)
        return 0
    diagnostics = Diagnostics(SourceMap(), WarningOptions())
    options = AssemblerOptions(arguments, diagnostics.options)
    files = options.preamble() + [_read(path) for path in options.inputs or ["-"]]
    try:
        object_file = assemble(files, options.platform, diagnostics, options.include_directories)
    except CompileError:
        object_file = None
    report(rendered(diagnostics, supports_colour()))
    if object_file is None or diagnostics.failed():
        return 1
    protect_inputs(diagnostics.sources.paths_read(), [options.output])
    try:
        write_file(options.output, write_object(object_file))
    except MemoryError:
        raise plain_error(f"{files[-1][0]}: out of memory") from None
    return 0


def _read(path: str) -> tuple[str, bytes]:
    return ("<stdin>", read_input()) if path == "-" else (path, read_file(path))
