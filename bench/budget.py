"""Fail if a fixed job takes over 5% more instructions than bench/budget.json allows.

The counts are net of a bare interpreter's start.
"""

import argparse
import json
import os
import sys
from pathlib import Path

from bench import measure, workloads

BUDGET_FILE = Path(__file__).with_name("budget.json")
TOLERANCE = 0.05
JOBS = {"sqlite": ["-c"], "lua": ["-c"], "hello": []}


def count(whip: Path) -> dict[str, int]:
    bare = measure.instructions(measure.bare_interpreter(whip))
    return {
        name: measure.instructions(
            [whip, "cc", *flags, workloads.source_file(name), "-o", os.devnull]
        )
        - bare
        for name, flags in JOBS.items()
    }


def over_budget(counts: dict[str, int], budget: dict[str, int]) -> list[str]:
    return [name for name in counts if counts[name] > budget[name] * (1 + TOLERANCE)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--record", action="store_true", help="make today's counts the budget")
    measure.add_whip_option(parser)
    arguments = parser.parse_args()
    if "compiled" not in measure.describe(arguments.whip):
        raise SystemExit("the budget is for the compiled build")
    counts = count(arguments.whip)
    if arguments.record:
        BUDGET_FILE.write_text(json.dumps(counts, indent=2) + "\n")
    budget = json.loads(BUDGET_FILE.read_text())
    rows = [
        [name, f"{n / 1e6:,.1f}", f"{budget[name] / 1e6:,.1f}", f"{n / budget[name] - 1:+.1%}"]
        for name, n in counts.items()
    ]
    measure.print_table([["job", "M instructions", "budget", "change"], *rows])
    excessive = over_budget(counts, budget)
    if excessive:
        print(f"over budget: {', '.join(excessive)}. Win it back, or --record and commit why.")
    return 1 if excessive else 0


if __name__ == "__main__":
    sys.exit(main())
