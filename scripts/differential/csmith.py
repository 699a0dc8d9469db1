"""Csmith's programs, kept small, with a header that is quicker to compile than its own."""

import subprocess
import tempfile
from random import Random

# Each is drawn by itself, so that no one feature is always there to hide the others.
VARIATIONS = [
    *("--no-volatiles", "--no-volatiles", "--no-pointers", "--no-bitfields", "--no-unions"),
    *("--no-arrays", "--no-jumps", "--no-consts", "--no-packed-struct", "--inline-function"),
]
SHORTEST = 6000  # a shorter text does next to nothing
LONGEST = 60000

PRELUDE = """\
// flags: -I/usr/include/csmith
#include <float.h>
#include <limits.h>
#include <stdint.h>
int printf(const char *, ...);
float fabsf(float);
double fabs(double);
#define STATIC static inline
#define FUNC_NAME(name) (safe_##name)
#define UNDEFINED(value) (value)
#define LOG_INDEX
#define LOG_EXEC
#include "safe_math.h"
#define platform_main_begin()
#define platform_main_end(checksum, verbose)
#define crc32_gentab()
#define transparent_crc(value, name, verbose) printf("%s %lx\\n", name, (unsigned long)(value))
"""


def program(seed: int) -> str:
    random = Random(seed)
    text = ""
    while not SHORTEST <= len(text) <= LONGEST:
        options = [
            *("--seed", str(random.getrandbits(31)), "--concise", "--no-argc"),
            *("--max-funcs", str(random.randint(2, 6)), "--no-hash-value-printf"),
            *("--max-block-depth", str(random.randint(2, 4))),
            *("--max-expr-complexity", str(random.randint(3, 10))),
            *("--max-array-len-per-dim", str(random.randint(3, 6))),
            *(option for option in VARIATIONS if random.random() < 0.2),
        ]
        with tempfile.TemporaryDirectory() as folder:  # it leaves a file where it runs
            text = subprocess.check_output(["csmith", *options], cwd=folder, text=True)
    return PRELUDE + text.replace('#include "csmith.h"', "")
