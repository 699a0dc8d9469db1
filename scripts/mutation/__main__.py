"""Feed damaged copies of the project's own samples to each parser of the imported coachwhip.

An input fails if it brings a traceback, an internal error, a signal, an error that names no file,
or an output beside an error, or if it takes over 2 GB or 10 CPU seconds. The shortest input for
each cause is kept in a folder, with its command and messages.
"""

import argparse
import os
import shlex
import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from random import Random

from coachwhip.support.version import build_kind
from scripts.mutation.isolation import Outcome, Worker, import_everything
from scripts.mutation.parsers import PARSERS, Case, Cases
from scripts.mutation.samples import ROOT, Corpus


def write_files(case: Case, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, data in case.files.items():
        (folder / name).write_bytes(data)


def try_parser(name: str, cases: Cases, seeds: range, scratch: Path, kept: Path) -> int:
    """Print each cause of failure and a summary. Give the number of inputs that failed."""
    failures: dict[str, list[tuple[int, Case, Outcome]]] = defaultdict(list)
    accepted = 0
    with Worker() as worker:
        for seed in seeds:
            case = cases(Random(f"{name} {seed}"))
            write_files(case, scratch)
            outcome = worker.run(case.command, scratch)
            accepted += outcome.accepted
            if outcome.fault:
                failures[outcome.fault].append((seed, case, outcome))
    for fault, group in failures.items():
        seed, case, outcome = min(group, key=lambda each: sum(map(len, each[1].files.values())))
        folder = kept / f"{name}-{seed}"
        write_files(case, folder)
        (folder / "command").write_text(f"whip {shlex.join(case.command)}\n")
        (folder / "messages").write_text(outcome.messages)
        print(f"{folder} and {len(group) - 1} more: {fault}")
    failed = sum(map(len, failures.values()))
    refused = len(seeds) - accepted - failed
    print(f"{name}: {accepted} accepted, {refused} refused, {failed} failed", flush=True)
    return failed


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.mutation", description=__doc__)
    parser.add_argument("parsers", nargs="*", metavar="PARSER", help=", ".join(PARSERS))
    parser.add_argument("--count", type=int, default=5000, help="of inputs for each parser")
    parser.add_argument("--seed", type=int, default=0, help="of the first input")
    parser.add_argument("--keep", type=Path, default=Path("mutants"), help="where failures go")
    parser.add_argument(
        "--samples", type=Path, action="append", help="a folder, instead of tests and examples"
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.parsers if name not in PARSERS]:
        parser.error(f"there is no parser '{unknown[0]}'")
    corpus = Corpus(arguments.samples or [ROOT / "tests", ROOT / "examples"])
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    print(f"the {build_kind()} build", flush=True)
    import_everything()
    failed = 0
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        for name in arguments.parsers or PARSERS:
            cases = PARSERS[name](corpus)
            failed += try_parser(name, cases, seeds, Path(scratch, "input"), arguments.keep)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
