"""Fixtures that run the toolchain as a user does.

The commands run whichever `coachwhip` the tests import: the installed one, or the build that
PYTHONPATH names. Every fixture works in the test's own `tmp_path`.
"""

import os
import subprocess
from pathlib import Path

import pytest

import coachwhip
from scripts.build import write_commands

SECONDS_UNTIL_HUNG = 900

# Their tests drive a debugger, an emulator or another machine's tools.
SLOW_FOLDERS = {"aarch64", "riscv64", "cross", "debugging", "wasm"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in SLOW_FOLDERS:
            item.add_marker(pytest.mark.slow)


class Command:
    """A program, run in one folder. A call fails the test on a non-zero status unless told not to.

    Output is text, or bytes with `text=False`; `env` adds to the environment.
    """

    def __init__(self, words, folder):
        self.words = [str(word) for word in words]
        self.folder = folder

    def __call__(self, *arguments, check=True, input=None, text=True, env=None, cwd=None):
        words = [*self.words, *map(str, arguments)]
        result = subprocess.run(
            words,
            cwd=cwd or self.folder,
            env={**os.environ, **(env or {})},
            input=input if input is not None else "" if text else b"",
            capture_output=True,
            errors="surrogateescape" if text else None,
            timeout=SECONDS_UNTIL_HUNG,
        )
        if check and result.returncode != 0:
            pytest.fail(f"{' '.join(words)} gave status {result.returncode}\n{result.stderr}")
        return result


@pytest.fixture(scope="session")
def whip_bin(tmp_path_factory):
    """The folder that holds `whip`, `whip-cc`, `whip-ld` and the rest."""
    folder = tmp_path_factory.mktemp("bin")
    write_commands(folder, Path(coachwhip.__file__).parent.parent)
    return folder


@pytest.fixture
def run(tmp_path):
    """run("./a.out", "argument"), or any other program."""
    return Command([], tmp_path)


@pytest.fixture
def whip(whip_bin, tmp_path):
    """whip("nm", "a.o")"""
    return Command([whip_bin / "whip"], tmp_path)


@pytest.fixture
def cc(whip_bin, tmp_path):
    """cc("-c", "a.c")"""
    return Command([whip_bin / "whip-cc"], tmp_path)


@pytest.fixture
def gcc(tmp_path):
    """The oracle: gcc("-c", "a.c")."""
    return Command(["gcc"], tmp_path)


@pytest.fixture
def write(tmp_path):
    """write("sub/a.h", text_or_bytes) makes the file and its folders, and returns its path."""

    def write_file(name, contents):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    return write_file


@pytest.fixture
def run_c(cc, write, run):
    """run_c(source, *flags) builds and runs a program, which must exit with 0 unless check=False.

    `compiler=gcc` builds it with the oracle.
    """

    def build_and_run(source, *flags, compiler=cc, **options):
        write("test.c", source)
        compiler("test.c", "-o", "test", *flags)
        return run("./test", **options)

    return build_and_run


@pytest.fixture
def agrees_with_gcc(run_c, gcc):
    """agrees_with_gcc(source, *flags) asserts that both builds print the same, and returns it."""

    def compare(source, *flags):
        expected = run_c(source, *flags, compiler=gcc).stdout
        assert expected, "the program prints nothing to compare"
        assert run_c(source, *flags).stdout == expected
        return expected

    return compare


@pytest.fixture
def reject_c(cc, write):
    """reject_c(source, *flags) asserts a clean refusal, and returns the diagnostics."""

    def reject(source, *flags):
        write("test.c", source)
        result = cc("-fsyntax-only", "test.c", *flags, check=False)
        assert result.returncode == 1, f"status {result.returncode}\n{result.stderr}"
        assert "internal error" not in result.stderr
        return result.stderr

    return reject
