"""Split a compile's instructions by phase, by module or by function.

An instruction belongs to the module that it was written in, even after inlining. Whatever a
module asks of the interpreter or the C library is charged to that module.
"""

import argparse
import os
import re
import shlex
from collections import Counter
from collections.abc import Iterator

from bench import measure, workloads

REST = "start-up, driver and files"
# The first prefix that matches a module decides.
PHASES = {
    "frontend.c.preprocessor": "lexer and preprocessor",
    "frontend.c.names": "lexer and preprocessor",
    "frontend.c.tokens": "lexer and preprocessor",
    "support": "lexer and preprocessor",
    "frontend": "parser and types",
    "codegen": "value stack",
    "platform": "value stack",
    "objfile.elf": "object writer",
    "objfile.binary": "object writer",
    "objfile": "back end",
    "backend": "back end",
    "arch": "back end",
    "asm": "assembler",
    "link": "linker",
}
GENERATED_FILE = re.compile(r"__native_coachwhip___(\w+)\.c$")


def is_ours(function: str) -> bool:
    return function.startswith("CPyDef_") and "__top_level__" not in function


def charges(profile: list[str]) -> Iterator[tuple[str, str, int]]:
    """Yield (module, function, instructions) for each cost line of a compiled function."""
    module = function = callee = ""
    in_call = False
    for line in profile:
        key, _, value = line.partition("=")
        if line[:1].isdigit():
            if is_ours(function) and not (in_call and is_ours(callee)):
                yield module, function, int(line.split()[1])
            in_call = False
        elif key in ("fl", "fi", "fe") and (generated := GENERATED_FILE.search(value)):
            module = generated[1].replace("___", ".")
        elif key == "fn":
            function = value
        elif key == "cfn":
            callee = value
        elif key == "calls":
            in_call = True


def split(profile: list[str], by: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for module, function, cost in charges(profile):
        phase = next((PHASES[prefix] for prefix in PHASES if module.startswith(prefix)), None)
        if phase:
            name = re.split(r"[.']", function.removeprefix("CPyDef_"))[0].replace("___", ".")
            counts[{"phase": phase, "module": module, "function": name}[by]] += cost
    counts[REST] = measure.total_of(profile) - counts.total()
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", default="sqlite", help="a workload or a C file")
    parser.add_argument("--flags", default="")
    parser.add_argument("--top", type=int, default=0, help="list so many modules and functions")
    measure.add_whip_option(parser)
    arguments = parser.parse_args()
    if "compiled" not in measure.describe(arguments.whip):
        raise SystemExit("only the compiled build can be split by phase")
    source = workloads.source_file(arguments.file)
    flags = shlex.split(arguments.flags)
    [profile] = measure.profiles([arguments.whip, "cc", "-c", *flags, source, "-o", os.devnull])
    total = measure.total_of(profile)
    for by in ("phase", "module", "function") if arguments.top else ("phase",):
        counts = split(profile, by).most_common(None if by == "phase" else arguments.top)
        rows = [
            [name, f"{n / 1e6:,.1f}", f"{n / total:.1%}"] for name, n in [*counts, ("all", total)]
        ]
        measure.print_table([[by, "M instructions", "share"], *rows])


if __name__ == "__main__":
    main()
