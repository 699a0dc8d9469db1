"""The DWARF itself, as readers other than gdb see it."""

import re
import sys
from pathlib import Path

import pytest

from bench import workloads

EXAMPLE = Path(__file__).parents[2] / "examples" / "json.c"


def unit_attribute(run, path, name):
    return re.search(rf"DW_AT_{name}\s*: (.*)", run("readelf", "-wi", path).stdout)[1]


@pytest.mark.parametrize("flags", [[], ["-ffunction-sections", "-fdata-sections", "-fPIC"]])
def test_readelf_and_addr2line_read_it(cc, run, flags):
    cc("-g", EXAMPLE, "-o", "json", *flags)
    assert run("readelf", "--debug-dump", "json").stderr == ""
    address = re.search(r"(\w+) T main", run("nm", "json").stdout)[1]
    function, place = run("addr2line", "-f", "-e", "json", address).stdout.split()
    assert function == "main"
    assert " main(" in EXAMPLE.read_text().splitlines()[int(place.rpartition(":")[2]) - 1]


@pytest.mark.parametrize("example", ["json", "life"])
@pytest.mark.parametrize("flags", [[], ["-O2", "-fPIC", "-fstack-protector-strong"]], ids=str)
def test_code_is_the_same_without_it(cc, run, example, flags):
    def code(*debug):
        cc("-c", EXAMPLE.with_stem(example), "-o", "test.o", *flags, *debug)
        return run("objdump", "-dr", "test.o").stdout

    assert code("-g") == code()


@pytest.mark.parametrize("source", ["", "int only_data = 1;", "static inline void unused(void) {}"])
def test_unit_without_code(cc, write, run, source):
    write("test.c", source)
    cc("-g", "-c", "test.c")
    assert run("readelf", "--debug-dump", "test.o").stderr == ""
    assert unit_attribute(run, "test.o", "name") == "test.c"


@pytest.mark.parametrize("flag", ["-fdebug-prefix-map", "-ffile-prefix-map"])
def test_prefix_map_hides_the_build_folder(cc, write, run, tmp_path, flag):
    write("include/one.h", "static int one(void) { return 1; }")
    path = write("test.c", "#include <one.h>\nint f(void) { return one(); }")
    cc("-g", "-c", path, f"-I{tmp_path}/include", f"{flag}={tmp_path}=/source")
    assert unit_attribute(run, "test.o", "name") == "/source/test.c"
    assert unit_attribute(run, "test.o", "comp_dir") == "/source"
    assert bytes(tmp_path) not in (tmp_path / "test.o").read_bytes()


def test_preprocessed_text_is_described_as_its_source(cc, write, run):
    write("test.c", "int f(void) { return 1; }")
    cc("-E", "test.c", "-o", "copy.i")
    cc("-g", "-c", "copy.i")
    assert unit_attribute(run, "copy.o", "name") == "test.c"


def test_assembly_listing_keeps_it(cc, gcc, write, gdb):
    write("test.c", "__thread int t = 2;\nint main(void) {\n  int n = 5;\n  return n;\n}\n")
    cc("-g", "-S", "test.c")
    gcc("test.s", "-o", "test")
    assert gdb("./test", "break 4", "run", "print n * t")[2] == "$1 = 10"


def test_without_the_flag_nothing_is_loaded_or_written(whip_bin, write, run):
    write("test.c", "int f(int n) { return n; }")
    command = [sys.executable, "-v", whip_bin / "whip-cc", "-c", "test.c"]
    loaded = re.compile(r"^import 'coachwhip\S*(?:debug|dwarf)", re.MULTILINE)
    assert loaded.search(run(*command, "-g").stderr)
    assert not loaded.search(run(*command).stderr)
    assert ".debug" not in run("readelf", "-S", "test.o").stdout


@pytest.mark.slow
def test_lua_runs_and_can_be_debugged(cc, gdb):
    cc("-g", "-fstack-protector-strong", *workloads.program_arguments("lua"), "-o", "lua")
    script = "run -e \"print(('ab'):rep(3))\""
    answers = gdb("./lua", "break str_rep", script, "bt", "whatis L", "print *L->ci", "continue")
    assert "luaV_execute (L=" in answers[2] and "main (argc=3" in answers[2]
    assert answers[3] == "type = lua_State *"
    assert "nresults = -1" in answers[4]
    assert "ababab" in answers[5]
