"""Grow a program tenfold in one dimension at a time, and see how the instructions grow.

The counts are net of an empty file. More than 13 times is a failure.
"""

import argparse
import os
import shlex
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench import measure

LIMIT = 13


def each(count: int, template: str, separator: str = "\n") -> str:
    """Repeat `template` with its number, at a fixed width, in place of `@`."""
    return separator.join(template.replace("@", str(1_000_000 + i)) for i in range(count))


DIMENSIONS: dict[str, Callable[[int], str]] = {
    "functions": lambda n: each(n, "int f@(int x) { return x + @; }"),
    "locals": lambda n: (
        f"int f(int x) {{ {each(n, 'int v@ = x;')} {each(n, 'x += v@;')} return x; }}"
    ),
    "cases": lambda n: (
        f"int f(int x) {{ switch (x) {{ {each(n, 'case 7 * @: return @;')} }} return 0; }}"
    ),
    "labels": lambda n: (
        f"int f(int x) {{ {each(n, 'if (x == @) goto l@;')} {each(n, 'l@: x++;')} return x; }}"
    ),
    "statements": lambda n: (
        "int g(int);\nint f(int x, int *p) { int y = 0;"
        f"{each(n // 2, 'if (p[@] > x) y += g(x); p[y] = x += @;')} return x + y; }}"
    ),
    "loops": lambda n: (
        f"int f(int x, int *p) {{ {each(n // 4, 'for (int i = 0; i < x; i++) p[i] += @;')} }}"
    ),
    "macros": lambda n: f"{each(n, '#define M@ @')}\nint a[] = {{ {each(n, 'M@,')} }};",
    "macro-arguments": lambda n: (
        f"#define M({each(n, 'p@', ',')}) {each(n, 'p@', ',')}\n"
        f"int a[] = {{ M({each(n, '@', ',')}) }};"
    ),
    "members": lambda n: (
        f"struct s {{ {each(n, 'int m@;')} }};\nvoid f(struct s *p) {{ {each(n, 'p->m@ = 1;')} }}"
    ),
    "initialiser-elements": lambda n: (
        f"int a[] = {{ {each(n, '@,')} }};\n"
        f"int f(int x) {{ int b[] = {{ {each(n, 'x,')} }}; return b[x]; }}"
    ),
    "string-literals": lambda n: "const char *a[] = {" + each(n, '"text @",') + "};",
    "sections": lambda n: each(n, '__attribute__((section("s@"))) int v@ = 1;'),
    "relocations": lambda n: f"{each(n, 'extern int v@;')}\nint *a[] = {{ {each(n, '&v@,')} }};",
    "headers": lambda n: each(n, '#include "h@.h"'),
}


def cost(compiler: measure.Words, text: str, headers: int = 0) -> int:
    with tempfile.TemporaryDirectory() as folder:
        for name in each(headers, "h@").split():
            guarded = f"#ifndef {name}_H\n#define {name}_H\nint {name};\n#endif\n"
            Path(folder, f"{name}.h").write_text(guarded)
        source = Path(folder, "grown.c")
        source.write_text(text + "\n")
        return measure.instructions([*compiler, "-c", source, "-o", os.devnull])


def costs(compiler: measure.Words, dimension: str) -> list[int]:
    if dimension == "headers":
        return [cost(compiler, DIMENSIONS[dimension](n), n) for n in (1_000, 10_000)]
    return [cost(compiler, DIMENSIONS[dimension](n)) for n in (10_000, 100_000)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dimensions", nargs="*", help=f"any of: {', '.join(DIMENSIONS)}")
    parser.add_argument("--flags", default="", help="for the compiler: --flags=-O2")
    measure.add_whip_option(parser)
    arguments = parser.parse_args()
    dimensions = arguments.dimensions or list(DIMENSIONS)
    if unknown := set(dimensions) - DIMENSIONS.keys():
        parser.error(f"there is no dimension '{min(unknown)}'")
    print(measure.describe(arguments.whip), end="\n\n")
    compiler = [arguments.whip, "cc", *shlex.split(arguments.flags)]
    empty = cost(compiler, "")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        totals = pool.map(lambda dimension: costs(compiler, dimension), dimensions)
        results = [(small - empty, large - empty) for small, large in totals]
    rows = [
        [dimension, f"{small / 1e6:,.1f}", f"{large / 1e6:,.1f}", f"{large / small:.1f}"]
        for dimension, (small, large) in zip(dimensions, results, strict=True)
    ]
    measure.print_table([["dimension", "M instructions", "ten times as many", "growth"], *rows])
    return 1 if any(large > LIMIT * small for small, large in results) else 0


if __name__ == "__main__":
    sys.exit(main())
