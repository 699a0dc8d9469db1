"""Compile a corpus with two builds, and compare the objects byte for byte.

A refactoring should change nothing. A file that only one build compiles counts as changed.
"""

import argparse
import os
import shlex
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench import workloads
from scripts.run_programs import find_programs, flags_of

ROOT = Path(__file__).resolve().parent.parent


def object_of(whip: Path, source: Path, flags: list[str]) -> bytes | None:
    command = [whip, "cc", "-c", source, *flags_of(source.read_text("latin-1")), *flags, "-o", "-"]
    environment = {**os.environ, "SOURCE_DATE_EPOCH": "0"}
    result = subprocess.run(list(map(str, command)), capture_output=True, env=environment)
    return result.stdout if result.returncode == 0 else None


def compare(old: Path, new: Path, source: Path, flags: list[str]) -> str:
    before, after = object_of(old, source, flags), object_of(new, source, flags)
    if before != after:
        return "changed"
    return "failed in both" if before is None else "identical"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path, help="one build's whip")
    parser.add_argument("new", type=Path, help="the other's")
    parser.add_argument(
        "corpus", nargs="*", type=Path, help="files or folders (the workloads, tests and examples)"
    )
    parser.add_argument("--flags", default="")
    arguments = parser.parse_args()
    corpus = arguments.corpus or [
        *map(workloads.source_file, workloads.NAMES),
        ROOT / "tests" / "programs",
        ROOT / "examples",
    ]
    sources = find_programs(corpus, recursive=True)
    for path in [arguments.old, arguments.new, *sources]:
        if not path.is_file():
            parser.error(f"there is no file {path}")

    flags = shlex.split(arguments.flags)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = list(
            pool.map(lambda s: compare(arguments.old, arguments.new, s, flags), sources)
        )
    for source, verdict in zip(sources, verdicts, strict=True):
        if verdict != "identical":
            print(f"{verdict}: {source}")
    counts = Counter(verdicts)
    print(
        f"{len(sources)} compared: {counts['identical']} identical, {counts['changed']} changed,"
        f" {counts['failed in both']} failed in both"
    )
    return 0 if counts["identical"] == len(sources) else 1


if __name__ == "__main__":
    sys.exit(main())
