"""How the scripts find the compilers that they are given."""

import argparse
import sys

import pytest

from scripts.commands import compiler_command


@pytest.mark.parametrize("program", ["our-cc", "venv/our-cc"])
def test_compiler_is_found_from_any_folder(tmp_path, monkeypatch, program):
    compiler = tmp_path / "venv" / "our-cc"
    compiler.parent.mkdir()
    compiler.touch(mode=0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "executable", str(compiler.with_name("python")))
    assert compiler_command(f"{program} -O2 '-Ia b'") == [str(compiler), "-O2", "-Ia b"]


def test_missing_compiler_is_named():
    with pytest.raises(argparse.ArgumentTypeError, match="no program named absent-cc"):
        compiler_command("absent-cc -O2")
