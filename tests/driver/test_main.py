import os
import re
import subprocess
import sys

import pytest

from buildsupport import launchers
from coachwhip.api.compilation import Compilation
from coachwhip.api.settings import Settings
from coachwhip.codegen.target import Target
from coachwhip.driver import main as entry
from coachwhip.frontend.c.unit import translate
from coachwhip.support.version import VERSION, build_kind


def test_version_says_how_the_package_was_built(whip):
    assert whip("--version").stdout == f"coachwhip {VERSION} ({build_kind()})\n"


def test_no_arguments_is_an_error_that_shows_the_usage(whip):
    result = whip(check=False)
    assert (result.returncode, result.stderr) == (1, whip("--help").stdout)


def test_unknown_tool_is_named(whip):
    result = whip("frobnicate", check=False)
    assert result.returncode == 1
    assert "no tool 'frobnicate'" in result.stderr


@pytest.mark.parametrize("tool", launchers.TOOLS)
def test_each_tool_is_also_a_command(tool, whip, whip_bin, run):
    assert run(whip_bin / f"whip-{tool}", "--help").stdout == whip(tool, "--help").stdout != ""


def test_package_runs_as_a_module(run, whip):
    assert run(sys.executable, "-m", "coachwhip", "--version").stdout == whip("--version").stdout


def test_internal_error_says_how_to_report_it(monkeypatch, capfd):
    def broken(arguments):
        raise KeyError("lost")

    monkeypatch.setattr("coachwhip.driver.nm.main", broken)
    monkeypatch.delenv("COACHWHIP_TRACEBACK", raising=False)
    assert entry.main(["nm"]) == 4
    error, advice = capfd.readouterr().err.splitlines()
    assert error == "whip: internal error: KeyError('lost')"
    assert "please report it" in advice


def test_internal_error_knows_its_place_in_the_source():
    class Faulty(Target):
        def return_(self, value):
            raise KeyError("lost")

    text = b"int x;\nint f(void) { return 1; }\nint y;\n"
    with pytest.raises(KeyError) as raised:
        translate(Compilation(Settings(), "a.c", text).preprocessor, Faulty(), "a.c", text)
    assert raised.value.__notes__ == ["it arose near a.c:2"]


def test_back_ends_refusal_has_a_place(cc, write):
    source = write("a.c", "\nvoid *f(void) { return __builtin_frame_address(0); }\nint n;")
    assert "a.c:2:" in cc("--target=wasm32", "-c", source, check=False).stderr


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("text", ["char a[3L << 30] = {1};", "const char a[3L << 30] = {0};"])
def test_data_that_is_mostly_zeros_has_the_same_limit(text, level, cc, write):
    message = cc("-c", level, write("a.c", "\n" + text), check=False).stderr
    assert "a.c:2:" in message
    assert "exceeds the limit of 2 GB" in message


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_zeros_must_fit_in_a_process(level, cc, write):
    message = cc("-c", level, write("a.c", "\nchar a[1L << 46], b[1L << 46];"), check=False).stderr
    assert "a.c:2:" in message
    assert "exceeds the limit of 128 TB" in message


def test_internal_error_knows_its_place_in_assembly(write, monkeypatch, capfd):
    def faulty(path, *rest, real=open, **options):
        return {}[0] if path == "b" else real(path, *rest, **options)

    monkeypatch.setattr("builtins.open", faulty)
    monkeypatch.delenv("COACHWHIP_TRACEBACK", raising=False)
    assert entry.main(["as", str(write("a.s", 'nop\n.incbin "b"\n')), "-o", "/dev/null"]) == 4
    assert "a.s:2\n" in capfd.readouterr().err


@pytest.mark.parametrize("command", ["--help >&-", "cc -E - <&-", "as <&-"])
def test_closed_stream_is_an_error(command, run, whip_bin):
    result = run("sh", "-c", f'"$0" {command}', whip_bin / "whip", check=False)
    assert result.returncode == 1 and "is closed" in result.stderr


def test_closed_pipe_ends_the_command_quietly(whip_bin):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([whip_bin / "whip", "--help"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (-13, b"")


def test_compiling_and_linking_import_nothing_slow(cc, run, write):
    def imported(result):
        return {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}

    write("a.c", "#include <stdio.h>\nint main(void) { return puts(__DATE__) < 0; }")
    profile = {"PYTHONPROFILEIMPORTTIME": "1"}
    ours = imported(cc("a.c", env=profile)) - imported(run(sys.executable, "-c", "", env=profile))
    assert "coachwhip.driver.main" in ours
    slow = "typing re enum dataclasses argparse pathlib subprocess collections functools tempfile"
    assert ours.isdisjoint(slow.split())


def test_compiling_loads_neither_the_linker_nor_the_assembler(cc, write):
    write("a.c", "int f(void) { return 1; }")
    imports = cc("-c", "a.c", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "coachwhip.driver.main" in imports
    assert not re.search(r"coachwhip[._](link|asm|assembler)", imports)


def test_a_limit_on_address_space_below_the_heaps_reserve(whip_bin, write, run):
    write("big.c", "".join(f"int f{n}(void) {{ return {n}; }}\n" for n in range(5000)))
    run("sh", "-c", 'ulimit -v 150000 && exec "$0" -c big.c', whip_bin / "whip-cc")
    assert "f4999" in run("nm", "big.o").stdout
