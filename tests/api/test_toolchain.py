"""`compile`, `link` and `preprocess`, beside the command line."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import coachwhip

PROGRAM = """
#include <math.h>
#include <stdio.h>
#include "answer.h"
int main(int count, char **words) { printf("%d %g\\n", ANSWER + EXTRA, cbrt(8 * count)); }
"""
OPTIONS = {"include_dirs": ["include"], "defines": {"EXTRA": 2}}
FLAGS = ["-Iinclude", "-DEXTRA=2"]


@pytest.fixture(autouse=True)
def project(write, tmp_path, monkeypatch):
    write("main.c", PROGRAM)
    write("include/answer.h", "#define ANSWER 40\n")
    write("seven.S", "#define N 7\n.data\nseven: .long N\n")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("path", "options", "flags"),
    [
        ("main.c", {}, []),
        ("main.c", {"opt": 2, "debug": True}, ["-O2", "-g"]),
        ("main.c", {"flags": ["-std=c99", "-fPIC", "-pipe"]}, ["-std=c99", "-fPIC"]),
        ("main.c", {"flags": ["-UEXTRA", "-D", "EXTRA=3"]}, ["-UEXTRA", "-DEXTRA=3"]),
        ("main.c", {"flags": ["--target=aarch64"]}, ["--target=aarch64"]),
        ("seven.S", {}, []),
    ],
)
def test_compile_gives_the_commands_object(path, options, flags, cc):
    expected = cc("-c", path, *FLAGS, *flags, "-o", "-", text=False).stdout
    assert coachwhip.compile(path, **OPTIONS, **options) == expected


def test_text_compiles_as_a_file_of_its_name_does():
    from_text = coachwhip.compile(PROGRAM, filename="main.c", **OPTIONS)
    assert from_text == coachwhip.compile("main.c", **OPTIONS)


def test_preprocess_gives_the_commands_text(cc):
    assert coachwhip.preprocess("main.c", **OPTIONS) == cc("-E", "main.c", *FLAGS).stdout
    defines = {"A": None, "B": True, "C(x)": "x x", "D": 0.5}
    text = coachwhip.preprocess("A B C(D)", defines=defines, line_markers=False)
    assert text.split() == ["1", "1", "0.5", "0.5"]


@pytest.mark.parametrize("kind", ["", "static", "shared"])
def test_link_gives_the_commands_file(kind, cc, tmp_path):
    cc("main.c", *FLAGS, "-fPIC", "-lm", *([f"-{kind}"] if kind else []))
    compiled = coachwhip.compile("main.c", flags=["-fPIC"], **OPTIONS)
    linked = coachwhip.link([compiled], libraries=["m"], **({kind: True} if kind else {}))
    assert linked == (tmp_path / "a.out").read_bytes()


def test_link_compiles_sources_and_writes_a_program(run):
    coachwhip.link("main.c", "program", libraries=["m"], linker_flags=["-s"], **OPTIONS)
    assert run("./program").stdout == "42 2\n"
    with pytest.raises(coachwhip.CompileError, match="reports"):
        coachwhip.link("int main(void) {}", linker_flags=["-Map=map"])


@pytest.mark.parametrize("name", ["main.c", "include/answer.h", "libseven.a", "extra.o", "blob"])
def test_link_never_writes_over_what_it_reads(name, whip, write, tmp_path):
    write("extra.o", coachwhip.compile("int extra;"))
    whip("ar", "rc", "libseven.a", write("seven.o", coachwhip.compile("seven.S")))
    write("blob", "bytes")
    inputs = ["main.c", "extra.o", write("blob.s", '.incbin "blob"')]
    before = (tmp_path / name).read_bytes()
    with pytest.raises(coachwhip.CompileError, match="same as output"):
        coachwhip.link(inputs, name, libraries=["m", "seven"], library_dirs=["."], **OPTIONS)
    assert (tmp_path / name).read_bytes() == before


def test_text_may_have_the_name_of_the_output(run):
    for status in 1, 2:
        coachwhip.link(f"int main(void) {{ return {status}; }}", "program", filename="program")
    assert run("./program", check=False).returncode == 2


def test_diagnostics_are_data_and_nothing_is_printed(capfd):
    warnings = []
    coachwhip.compile("#warning careful\n", on_warning=warnings.append)
    coachwhip.compile("#warning unheard\n")
    with pytest.raises(coachwhip.CompileError) as caught:
        coachwhip.load(["int x;", "#warning first\nint y = missing;"])
    found = [(d.severity, d.path, d.line) for d in warnings + caught.value.diagnostics]
    assert found == [
        ("warning", "<string>", 1),
        ("warning", "<string-2>", 1),
        ("error", "<string-2>", 2),
    ]
    assert capfd.readouterr() == ("", "")


def test_error_survives_pickling():
    with pytest.raises(coachwhip.CompileError) as caught:
        coachwhip.compile("#define BAD missing\nint x = BAD;")
    copy = pickle.loads(pickle.dumps(caught.value))
    (diagnostic,) = copy.diagnostics
    assert str(copy) == str(caught.value) == "<string>:1:13: error: 'missing' undeclared"
    (note,) = diagnostic.notes
    assert repr(note) == "<Diagnostic <string>:2:9: note: in expansion of macro 'BAD'>"


@pytest.mark.parametrize(
    ("error", "message", "source", "options"),
    [
        (coachwhip.CompileError, "cannot read 'absent.c'", "absent.c", {}),
        (coachwhip.CompileError, "'-Ofine'", "", {"opt": "fine"}),
        (coachwhip.CompileError, "not supported", "", {"flags": ["-fopenmp"]}),
        (coachwhip.CompileError, "no input files", [], {}),
        (coachwhip.CompileError, "too deep", "int x = " + "(" * 5000, {}),
        (coachwhip.CompileError, "cannot be loaded", "", {"flags": ["--target=riscv64"]}),
        (coachwhip.CompileError, "unrecognized", "", {"flags": ["-Wl,-s"]}),
        (TypeError, "must be a dict", "", {"defines": ["A"]}),
        (TypeError, "must be a list", "", {"libraries": "z"}),
        (TypeError, "must be a list", "", {"include_dirs": "include"}),
        (TypeError, "'optimise'", "", {"optimise": 1}),
        (TypeError, "not NoneType", None, {}),
        (ValueError, "more than one line", "", {"defines": {"A": "1\n2"}}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_wrong_use_is_named(error, message, source, options):
    with pytest.raises(error, match=message):
        coachwhip.load(source, **options)


def test_threads_get_the_bytes_that_each_would_alone():
    def build(number):
        source = f"#include <stddef.h>\nint main(void) {{ return N * sizeof(size_t) + {number}; }}"
        options = {"defines": {"N": number}, "debug": number % 2 == 1}
        result = coachwhip.load(source, **options).main()
        return coachwhip.compile(source, **options), coachwhip.link(source, **options), result

    alone = [build(number) for number in range(8)]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(build, list(range(8)) * 2)) == alone * 2
    finally:
        sys.setswitchinterval(interval)
    assert [result for _, _, result in alone] == list(range(0, 72, 9))


def test_importing_the_package_imports_nothing_else(run):
    script = "import sys; old = set(sys.modules); import coachwhip; print(*set(sys.modules) - old)"
    path = {"PYTHONPATH": coachwhip.__path__[0] + "/.."}
    assert run(sys.executable, "-c", script, env=path).stdout == "coachwhip\n"
    assert all(getattr(coachwhip, name).__name__ == name for name in coachwhip.__all__)
