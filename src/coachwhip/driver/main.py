"""`whip`: choose the tool, and turn whatever goes wrong into a message and a status."""

from __future__ import annotations

import os
import sys

from coachwhip.api.files import is_pascal_source
from coachwhip.driver.response_files import expand_response_files
from coachwhip.driver.terminal import PROGRAM, report, report_error, show
from coachwhip.support.diagnostics import CompileError, plain_error
from coachwhip.support.native import Final
from coachwhip.support.version import VERSION, build_kind

INTERNAL_ERROR_STATUS: Final = 4
HOW_TO_REPORT: Final = (
    "the fault is coachwhip's; please report it with the source, the command,"
    " and what that prints with COACHWHIP_TRACEBACK=1"
)

# The module of each tool. Its `main` takes the arguments and returns the exit status.
TOOLS: Final = {
    "pc": "pc.build",
    "as": "assembler",
    "ld": "ld",
    "ar": "ar",
    "ranlib": "ranlib",
    "nm": "nm",
    "objdump": "objdump",
    "targets": "targets",
}

USAGE: Final = """\
usage: whip TOOL [ARGUMENTS]

  cc       compile and link C, with gcc's flags
  pc       compile and link Pascal, with Free Pascal's flags
  run      compile a C or Pascal file and run it: whip run [FLAGS] FILE [ARGUMENTS]
  as       assemble
  ld       link
  ar       make, change and list archives
  ranlib   index an archive
  nm       list symbols
  objdump  show and disassemble objects
  targets  list the machines to compile for, and what is installed for each

`whip TOOL --help` says more. Most tools are also commands, such as `whip-cc`.
"""


def main(arguments: list[str]) -> int:
    try:
        status = _dispatch(arguments)
        for stream in (sys.stdout, sys.stderr):
            if stream is not None:
                stream.flush()
        return status
    except CompileError as error:
        for diagnostic in error.diagnostics:
            for part in [diagnostic, *diagnostic.notes]:
                report(f"{part}\n" if part.path else f"{PROGRAM}: {part}\n")
    except OSError as refusal:  # mypyc gives a name one type, so each handler has its own
        subject = f"{refusal.filename}: " if refusal.filename else ""
        report_error(f"{subject}{refusal.strerror}")
    except MemoryError:
        report_error("out of memory")
    except Exception as fault:
        if os.environ.get("COACHWHIP_TRACEBACK"):
            raise
        report(f"{PROGRAM}: internal error: {fault!r}\n")
        for note in [*getattr(fault, "__notes__", []), HOW_TO_REPORT]:
            report(f"{PROGRAM}: note: {note}\n")
        return INTERNAL_ERROR_STATUS
    return 1


def _names_pascal(arguments: list[str]) -> bool:
    """Whether the first word that is no flag, nor the value of `--target`, is a Pascal file."""
    for index, word in enumerate(arguments):
        if not word.startswith("-") and arguments[index - 1 : index] != ["--target"]:
            return is_pascal_source(word)
    return False


def _dispatch(arguments: list[str]) -> int:
    if not arguments:
        report(USAGE)
        return 1
    if arguments[0].startswith(("run ", "run\t")):  # the rest of a `#!` line is one argument
        arguments = arguments[0].split() + arguments[1:]
    tool, rest = arguments[0], arguments[1:]
    if tool == "cc":
        from coachwhip.driver.cc.build import compile_and_link

        return compile_and_link(expand_response_files(rest))
    if tool == "run" and _names_pascal(rest):
        from coachwhip.driver.pc.build import run

        return run(rest)
    if tool == "run":
        from coachwhip.driver.cc.run import compile_and_run

        return compile_and_run(rest)
    if tool in TOOLS:
        module = __import__("coachwhip.driver." + TOOLS[tool], fromlist=["main"])
        return int(module.main(expand_response_files(rest)))
    if tool == "--version":
        show(f"coachwhip {VERSION} ({build_kind()})\n")
    elif tool in ("--help", "-h", "help"):
        show(USAGE)
    else:
        raise plain_error(f"there is no tool '{tool}'; `whip --help` lists them")
    return 0
