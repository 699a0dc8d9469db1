import os

import pytest


def test_answers_that_build_systems_parse(cc, whip_bin):
    assert "Free Software Foundation" in cc("--version").stdout
    assert "GNU" in cc("-Wl,--version").stdout
    assert cc("-dumpmachine").stdout == "x86_64-linux-gnu\n"
    assert cc("-dumpversion").stdout == "9\n"
    assert cc("-print-prog-name=ld").stdout == f"{whip_bin / 'whip-ld'}\n"
    assert os.path.isfile(cc("-print-file-name=crti.o").stdout.strip())
    assert os.path.isfile(cc("-print-file-name=include").stdout.strip() + "/stddef.h")
    assert "\nlibraries: =/" in cc("--print-search-dirs").stdout
    assert "Target: x86_64-linux-gnu" in cc("-v").stderr


def test_dry_run_shows_the_link_line_and_writes_nothing(cc, write, tmp_path):
    write("a.c", "int main(void) {}")
    words = cc("-###", "a.c", "-lm").stderr.splitlines()[-1].split()
    assert words[0].endswith("whip-ld")
    assert words.index("a.c") < words.index("-lm") < words.index("-lc")
    assert not (tmp_path / "a.out").exists()


@pytest.mark.slow
def test_cmake_finds_our_folders_and_rebuilds_after_a_header_changes(run, write, whip_bin):
    write(
        "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.13)\nproject(p C)\n"
        'message(STATUS "found ${CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES}")\n'
        'message(STATUS "links ${CMAKE_C_IMPLICIT_LINK_LIBRARIES}.")\n'
        "add_library(one STATIC one.c)\nadd_library(two SHARED two.c)\n"
        "add_executable(p main.c)\ntarget_link_libraries(p one two)\n",
    )
    write("one.c", '#include "n.h"\nint one(void) { return N; }')
    write("two.c", "int two(void) { return 20; }")
    write("main.c", "int one(void), two(void);\nint main(void) { return one() + two(); }")
    write("n.h", "#define N 1")
    log = run("cmake", "-B", "out", f"-DCMAKE_C_COMPILER={whip_bin / 'whip-cc'}").stdout
    assert "runtime/include" in log and "links c." in log
    for number in (1, 2):
        write("n.h", f"#define N {number}")
        run("cmake", "--build", "out")
        assert run("out/p", check=False).returncode == 20 + number
