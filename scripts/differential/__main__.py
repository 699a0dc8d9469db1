"""Compare our compilers with gcc and fpc on random programs, and shrink those that differ.

A seed decides the program, the machine and the level. Each generator's last line counts its seeds.
"""

import argparse
import itertools
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from scripts.commands import compiler_command
from scripts.differential.generators import GENERATORS
from scripts.differential.shrinking import shrunk
from scripts.differential.trials import LEVELS, MACHINES, Differed, Skipped, Trial

VERDICTS = ("agreed", "differed", "skipped")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m scripts.differential", description=__doc__)
    parser.add_argument(
        "generators", nargs="*", metavar="GENERATOR", help=f"all, or of {', '.join(GENERATORS)}"
    )
    parser.add_argument(
        "--cc", type=compiler_command, default="whip cc", help="the C compiler, with any flags"
    )
    parser.add_argument(
        "--pc", type=compiler_command, default="whip pc", help="the Pascal compiler, with any flags"
    )
    parser.add_argument("--seed", type=int, default=0, help="the first; the rest count up")
    bound = parser.add_mutually_exclusive_group()
    bound.add_argument("--count", type=int, default=100, help="seeds for each generator")
    bound.add_argument("--seconds", type=float, help="go on for this long instead")
    parser.add_argument("--machine", action="append", choices=MACHINES, help="draw only from these")
    parser.add_argument("--level", action="append", choices=LEVELS, help="draw only from these")
    parser.add_argument("--keep", type=Path, default=Path(), help="the folder for failing programs")
    parser.add_argument("--no-shrink", action="store_true", help="keep them as they are")
    arguments = parser.parse_args()
    for name in set(arguments.generators) - set(GENERATORS):
        parser.error(f"there is no generator named {name}")
    return arguments


def seeds(arguments: argparse.Namespace) -> Iterator[int]:
    endless = itertools.count(arguments.seed)
    if arguments.seconds is None:
        return itertools.islice(endless, arguments.count)
    deadline = time.monotonic() + arguments.seconds
    return itertools.takewhile(lambda _: time.monotonic() < deadline, endless)


def try_seed(name: str, seed: int, arguments: argparse.Namespace) -> str:
    """Return the verdict, having reported any but agreement."""
    generator = GENERATORS[name]
    compiler = arguments.cc if generator.suffix == ".c" else arguments.pc
    trial = Trial.drawn(seed, compiler, arguments.machine or MACHINES, arguments.level or LEVELS)
    text = generator.program(seed)
    try:
        generator.compare(text, trial)
    except Skipped as skip:
        print(f"skipped {name} {seed} ({trial}): {skip}", flush=True)
        return "skipped"
    except Differed as difference:
        arguments.keep.mkdir(parents=True, exist_ok=True)
        kept = arguments.keep / f"{name}-{seed}{generator.suffix}"
        kept.write_text(text)
        print(f"differed {kept} ({trial}): {difference}", flush=True)
        if not arguments.no_shrink:
            small = shrunk(name, text, trial, difference.symptom)
            if small is None:
                print(f"{kept} seems undefined, so it is not shrunk", flush=True)
            else:
                kept.with_stem(f"{kept.stem}-small").write_text(small)
        return "differed"
    return "agreed"


def main() -> int:
    arguments = parse_arguments()
    tallies = {name: Counter[str]() for name in arguments.generators or GENERATORS}
    for seed in seeds(arguments):
        for name, tally in tallies.items():
            tally[try_seed(name, seed, arguments)] += 1
    for name, tally in tallies.items():
        counts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in VERDICTS)
        print(f"{name}, seeds {arguments.seed} to {arguments.seed + tally.total() - 1}: {counts}")
    return 1 if any(tally["differed"] for tally in tallies.values()) else 0


if __name__ == "__main__":
    sys.exit(main())
