"""Programs that are compiled to WebAssembly, validated and run."""

import re
from pathlib import Path
from random import Random

import pytest

from bench import workloads
from scripts.differential import expressions, signatures
from scripts.run_programs import Outcome, check, flags_of

ROOT = Path(__file__).parents[2]
PROGRAMS = sorted(
    [
        *ROOT.glob("tests/wasm/programs/*.c"),
        *(ROOT / "examples" / name for name in ("json.c", "life.c", "mandelbrot.c")),
    ]
)


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.name)
def test_program(program, whip_bin):
    compiler = [str(whip_bin / "whip-cc"), "--target=wasm32-wasi"]
    assert check(program, compiler, machine="wasm32") == Outcome("passed")


def tangle(random, name):
    """A function whose labels jump to one another in every way, until its fuel runs out."""
    count = random.randint(2, 14)

    def label():
        return f"l{random.randrange(count)}"

    def jump():
        cases = "".join(f"case {3 * n}: goto {label()}; " for n in range(random.randint(1, 6)))
        return random.choice(
            [
                "",
                f"goto {label()};",
                f"if (h & 16) goto {label()};",
                f"if (h & 32 && h & 4) goto {label()}; else if (h & 8) goto {label()};",
                f"switch (h >> 8 & 15) {{ {cases}}}",
                f"goto *(h & 64 ? &&{label()} : &&{label()});",
                f"while (h & 128) {{ h >>= 1; if (h % 3) goto {label()}; }}",
            ]
        )

    lines = [f"unsigned {name}(unsigned h) {{ int fuel = 200; {jump()}"]
    for n in range(count):
        lines.append(f"l{n}: if (!fuel--) return h; h = h * 69069 + {n} ^ h >> 13; {jump()}")
    return "\n".join([*lines, "return ~h; }"])


def test_any_graph_of_jumps_is_structured(run_c, gcc, wasm_cc, run_wasm):
    random = Random(0)
    names = [f"f{number}" for number in range(150)]
    calls = "".join(f'printf("%u\\n", {name}(seed));' for name in names)
    main = f"int main(void) {{ for (unsigned seed = 0; seed < 999; seed += 77) {{ {calls} }} }}"
    source = "\n".join(["#include <stdio.h>", *(tangle(random, name) for name in names), main])
    expected = run_c(source, compiler=gcc).stdout
    wasm_cc("test.c", "-o", "test.wasm")
    assert run_wasm("test.wasm").stdout == expected


def with_wide_longs(text):
    return re.sub(r"\blong\b(?! double)", "long long", text).replace("%lx", "%llx")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_random_expressions_agree_with_gcc(wasm_cc, run_wasm, run_c, gcc, write, seed):
    text = with_wide_longs(expressions.program(seed)).replace("long double", "_Float128")
    expected = run_c(text, "-w", *flags_of(text), compiler=gcc).stdout
    assert expected.startswith("f0 ")
    wasm_cc("-w", write("a.c", text), "-o", "a.wasm")
    assert run_wasm("a.wasm").stdout == expected


class TypesWithoutVectors(signatures.Types):
    """The ABI leaves open how vectors are passed."""

    def _vector(self, lane, lanes):
        self.text.append(f"typedef struct {{ {lane} m[{lanes}]; }} {lane}_{lanes};")
        leaves = [signatures.Leaf(f".m[{index}]", lane) for index in range(lanes)]
        return self._with_helpers(f"{lane}_{lanes}", leaves)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_calls_agree_with_clang(wasm_cc, run_wasm, run, write, monkeypatch, seed):
    # Before version 20, clang disagrees with itself about the alignment of an __int128 in `...`.
    monkeypatch.setattr(signatures, "WIDE", [])
    random = Random(seed)
    text = signatures.program_of(TypesWithoutVectors(random, 120), random, 100)
    write("calls.c", re.sub(r".*signal.*", "", with_wide_longs(text)))
    wasm_cc("-w", "-c", "calls.c", "-o", "ours.o")
    run("clang", "--target=wasm32-wasi", "-O1", "-w", "-DIS_ORACLE", "-c", "calls.c")
    assert wasm_cc("ours.o", "calls.o", "-o", "calls.wasm").stderr == ""
    assert run_wasm("calls.wasm", check=False).stdout == "200 calls\n"


@pytest.mark.slow
def test_sqlite_answers_as_the_native_build_does(cc, wasm_cc, run, run_wasm):
    script = (ROOT / "tests" / "workloads" / "features.sql").read_text()
    arguments = workloads.program_arguments("sqlite")
    cc(*arguments, "-o", "native")
    wasm_cc(*arguments, *workloads.SQLITE_WASI_FLAGS, "-o", "sqlite.wasm")
    expected = run("./native", "-bail", input=script).stdout
    assert expected.endswith("integrity_check\nok\n")
    assert run_wasm("sqlite.wasm", "-bail", input=script).stdout == expected


@pytest.mark.slow
def test_zstd_round_trips_a_file(cc, wasm_cc, run, run_wasm, write):
    source = workloads.source_file("zstd")
    write("text", source.read_bytes())
    driver = [workloads.INPUTS / "zstd_rounds.c", f"-I{source.parent}"]
    cc(*driver, source, "-o", "native")
    write("zstd.c", source.read_bytes().replace(b"#define ZSTD_MULTITHREAD", b"//"))
    wasm_cc(*driver, "zstd.c", "-o", "zstd.wasm")
    expected = run("./native", "compress", "text", 1).stdout
    assert run_wasm("zstd.wasm", "compress", "text", 1).stdout == expected


def test_long_statement_reuses_its_locals(wasm_cc, run, run_wasm, write):
    """Engines take 50,000 in a function."""
    terms = " + ".join(f"(a[{i % 4}] ^ n)" for i in range(200))
    items = ", ".join(f"n + {i}" for i in range(200))
    write("a.c", f"int f(int *a, int n) {{ int b[] = {{{items}}}; return {terms} + b[7]; }}")
    write("b.c", "int f(int *, int); int main() { return f((int[]){1, 2, 3, 4}, 1) != 508; }")
    wasm_cc("-c", "a.c")
    (line,) = [line for line in run("wasm2wat", "a.o").stdout.splitlines() if "(local " in line]
    assert line.count("i32") < 10
    wasm_cc("b.c", "a.o", "-o", "a.wasm")
    run_wasm("a.wasm")
