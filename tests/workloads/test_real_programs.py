import shutil
from pathlib import Path

import pytest

from bench import workloads

pytestmark = pytest.mark.slow

ZSTD_ROUND_TRIP = r"""
#include <stdio.h>
#include <string.h>
#include "zstd.h"
static char text[200000], packed[250000], unpacked[200000];
int main(void) {
    for (unsigned at = 0, seed = 1; at < sizeof text - 20; seed = seed * 69069 + 1)
        at += sprintf(text + at, "%u ", seed >> 22);
    for (int level = -1; level < 20; level += 4) {
        size_t size = ZSTD_compress(packed, sizeof packed, text, sizeof text, level);
        if (ZSTD_decompress(unpacked, sizeof unpacked, packed, size) != sizeof text) return 1;
        if (memcmp(text, unpacked, sizeof text)) return 2;
        printf("%d %zu\n", level, size);
    }
}
"""


def test_sqlite_shell_answers_as_gccs_build_does(cc, gcc, run, tmp_path):
    script = Path(__file__).with_name("features.sql").read_text()
    cc(*workloads.program_arguments("sqlite"), "-o", "ours")
    gcc(*workloads.program_arguments("sqlite"), "-o", "theirs")
    expected = run("./theirs", "-bail", "theirs.db", input=script).stdout
    assert expected.endswith("integrity_check\nok\n")
    assert run("./ours", "-bail", "ours.db", input=script).stdout == expected
    assert (tmp_path / "ours.db").read_bytes() == (tmp_path / "theirs.db").read_bytes()


def test_lua_passes_its_own_suite(cc, run, tmp_path):
    cc(*workloads.program_arguments("lua"), "-o", "lua")
    suite = shutil.copytree(workloads.fetch(workloads.LUA) / "testes", tmp_path / "testes")
    assert "final OK" in run(tmp_path / "lua", "-e_U=true", "all.lua", cwd=suite).stdout


def test_zstd_packs_as_gccs_build_does(agrees_with_gcc):
    source = workloads.source_file("zstd")
    agrees_with_gcc(ZSTD_ROUND_TRIP, source, f"-I{source.parent}", "-pthread")
