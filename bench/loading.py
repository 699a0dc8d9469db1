"""What `coachwhip.load` takes beside cffi's API mode, and what a call takes beside ctypes."""

import array
import ctypes
import sys
import tempfile
import timeit
from pathlib import Path
from typing import Any

import coachwhip
from bench import measure
from coachwhip.support.version import VERSION, build_kind

PROCESSES = 7
CALLS = 20000
TURNS = 25

DOT = "double dot(const double *a, const double *b, int n)"
SMALL = DOT + " { double sum = 0; while (n--) sum += a[n] * b[n]; return sum; }"

# What to import, and how to get `dot`. The second is timed twice in each new process.
BUILDS = {
    "coachwhip": ("from coachwhip import load", f"dot = load({SMALL!r}, opt=2).dot"),
    "cffi": (
        "from cffi import FFI",
        f"""builder = FFI()
    builder.cdef({DOT + ";"!r})
    builder.set_source(f"dot{{turn}}", {SMALL!r})
    builder.compile(sys.path[0])
    importlib.invalidate_caches()
    dot = importlib.import_module(f"dot{{turn}}").lib.dot""",
    ),
}
TIMER = """
import importlib, sys, time
sys.path[0] = sys.argv[1]
times = [time.perf_counter()]
{}
times.append(time.perf_counter())
for turn in range(2):
    {}
    assert dot([2], [3], 1) == 6
    times.append(time.perf_counter())
print(times[3] - times[2], times[2] - times[1], times[2] - times[0])
"""
STAGES = ["in a running program", "the first in a process", "the first, with the import"]

CALLED = f"""
{SMALL}
typedef struct {{ double x, y; }} point;
void nothing(void) {{}}
int add(int a, int b) {{ return a + b; }}
int initial(const char *text) {{ return *text; }}
double norm(const point *p) {{ return p->x * p->x + p->y * p->y; }}
point flipped(point p) {{ return (point){{p.y, p.x}}; }}
point *same(point *p) {{ return p; }}
const char *name(int n) {{ return "name"; }}
int any(int n, ...) {{ return n; }}
int apply(int (*f)(int), int n) {{ return f(n); }}
"""
STATEMENTS = [
    "nothing()",
    "add(1, 2)",
    "dot(xs, xs, 4)",
    "initial(b'text')",
    "norm(point)",
    "flipped(point)",
    "same(point)",
    "name(1)",
    "any(1, 2, 3)",
    "apply(callback, 1)",
]


class Point(ctypes.Structure):
    _fields_ = [("x", ctypes.c_double), ("y", ctypes.c_double)]


def compare_loading() -> None:
    samples: dict[str, list[list[float]]] = {name: [] for name in BUILDS}
    for _ in range(PROCESSES):
        for name, build in BUILDS.items():
            with tempfile.TemporaryDirectory() as folder:
                printed = measure.run([sys.executable, "-c", TIMER.format(*build), folder])
            samples[name].append([float(line) for line in printed.split()])
    rows = [["load and call `dot`", "coachwhip, ms", "cffi, ms", "ratio"]]
    for turn, label in enumerate(STAGES):
        ours, theirs = (min(sample[turn] for sample in samples[name]) for name in BUILDS)
        rows.append([label, f"{ours * 1e3:.1f}", f"{theirs * 1e3:.0f}", f"{ours / theirs:.3f}"])
    measure.print_table(rows)


def our_names(release_gil: bool) -> dict[str, Any]:
    lib = coachwhip.load(CALLED, release_gil=release_gil)
    functions = [statement.partition("(")[0] for statement in STATEMENTS]
    values = {"xs": array.array("d", range(4)), "point": lib.point(1, 2), "callback": abs}
    return values | {name: getattr(lib, name) for name in functions}


def ctypes_names(folder: Path) -> dict[str, Any]:
    """The same code as a shared library, with arguments that are already ctypes' own."""
    coachwhip.link(CALLED, folder / "called.so", shared=True, flags=["-fPIC"])
    library = ctypes.CDLL(str(folder / "called.so"))
    integer, real = ctypes.c_int, ctypes.c_double
    callback = ctypes.CFUNCTYPE(integer, integer)
    signatures: dict[str, list[Any]] = {
        "nothing": [None],
        "add": [integer, integer, integer],
        "dot": [real, ctypes.POINTER(real), ctypes.POINTER(real), integer],
        "initial": [integer, ctypes.c_char_p],
        "norm": [real, ctypes.POINTER(Point)],
        "flipped": [Point, Point],
        "same": [ctypes.POINTER(Point), ctypes.POINTER(Point)],
        "name": [ctypes.c_char_p, integer],
        "any": [integer, integer],
        "apply": [integer, callback, integer],
    }
    names = {"xs": (real * 4)(*range(4)), "point": Point(1, 2), "callback": callback(abs)}
    for name, (result, *parameters) in signatures.items():
        names[name] = function = library[name]
        function.restype, function.argtypes = result, parameters
    return names


def compare_calls(folder: Path) -> None:
    contenders = [our_names(False), our_names(True), ctypes_names(folder)]
    rows = [["call", "ns", "releasing the GIL, ns", "ctypes, ns", "ratio", "ratio, releasing"]]
    for statement in STATEMENTS:
        timers = [timeit.Timer(statement, globals=names) for names in contenders]
        turns = [[timer.timeit(CALLS) for timer in timers] for _ in range(TURNS)]
        times = [min(column) / CALLS * 1e9 for column in zip(*turns, strict=True)]
        ratios = [f"{time / times[-1]:.2f}" for time in times[:-1]]
        rows.append([f"`{statement}`", *(f"{time:.0f}" for time in times), *ratios])
    measure.print_table(rows)


def main() -> None:
    print(f"coachwhip {VERSION} ({build_kind()})\n")
    compare_loading()
    with tempfile.TemporaryDirectory() as folder:
        compare_calls(Path(folder))


if __name__ == "__main__":
    main()
