"""SQLite and Lua on the other machines."""

import shutil

import pytest

from bench import workloads

pytestmark = pytest.mark.slow


def test_sqlite_shell_answers_as_the_native_build_does(target, cc, run, tmp_path):
    script = (workloads.ROOT / "tests" / "workloads" / "features.sql").read_text()
    cc(*workloads.program_arguments("sqlite"), "-o", "native")
    target.cc(*workloads.program_arguments("sqlite"), "-o", "cross")
    expected = run("./native", "-bail", "native.db", input=script).stdout
    assert expected.endswith("integrity_check\nok\n")
    assert target.run("./cross", "-bail", "cross.db", input=script).stdout == expected
    assert (tmp_path / "cross.db").read_bytes() == (tmp_path / "native.db").read_bytes()


def test_lua_passes_its_own_suite(target, tmp_path):
    target.cc(*workloads.program_arguments("lua"), "-o", "lua")
    suite = shutil.copytree(workloads.fetch(workloads.LUA) / "testes", tmp_path / "testes")
    assert "final OK" in target.run(tmp_path / "lua", "-e_U=true", "all.lua", cwd=suite).stdout
