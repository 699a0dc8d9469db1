import os
import pty
import signal
import subprocess

import pytest
from elftools.elf.elffile import ELFFile

MAIN = "int answer(void);\nint main(void) { return answer(); }\n"
ANSWER = "int answer(void) { return 42; }\n"
BROKEN = "int f(void) { return missing; }\n"


@pytest.fixture(autouse=True)
def sources(write):
    write("main.c", MAIN)
    write("sub dir/answer.c", ANSWER)
    write("broken.c", BROKEN)


def new_files(folder):
    return {path.name for path in folder.iterdir()} - {"main.c", "sub dir", "broken.c"}


def test_several_sources_link_to_a_out_and_leave_nothing_else(cc, run, tmp_path):
    cc("main.c", "sub dir/answer.c")
    assert new_files(tmp_path) == {"a.out"}
    assert run("./a.out", check=False).returncode == 42


def test_objects_are_named_after_their_sources(cc, run, tmp_path):
    cc("-c", "main.c", "sub dir/answer.c")
    assert new_files(tmp_path) == {"main.o", "answer.o"}
    cc("main.o", "answer.o", "-o", "program")
    assert run("./program", check=False).returncode == 42


def test_standard_input_and_assembly_are_inputs(cc, run, write):
    write("answer.S", "#define N 7\n.globl answer\nanswer: mov $N, %eax\nret\n")
    cc("answer.S", "-xc", "-", input=MAIN)
    assert run("./a.out", check=False).returncode == 7


def test_shared_library(cc, run):
    cc("-shared", "-fPIC", "sub dir/answer.c", "-o", "libanswer.so")
    cc("main.c", "-L.", "-lanswer", "-Wl,-rpath,$ORIGIN", "-pthread")
    assert run("./a.out", check=False).returncode == 42


@pytest.mark.parametrize(("flag", "kind"), [("-pie", "ET_DYN"), ("-no-pie", "ET_EXEC")])
def test_kind_of_executable(flag, kind, cc, run, tmp_path):
    cc(flag, "main.c", "sub dir/answer.c")
    with open(tmp_path / "a.out", "rb") as file:
        assert ELFFile(file)["e_type"] == kind
    assert run("./a.out", check=False).returncode == 42


def test_program_without_the_c_library(cc, run, write):
    write("start.s", ".globl _start\n_start: call answer\nmov %eax,%edi\nmov $60,%eax\nsyscall\n")
    cc("-nostdlib", "-static", "-ffreestanding", "start.s", "sub dir/answer.c")
    assert run("./a.out", check=False).returncode == 42


def test_failure_keeps_the_old_output_and_still_compiles_the_other_files(cc, write, tmp_path):
    old = write("broken.o", "old")
    result = cc("-c", "broken.c", "absent.c", "main.c", "-MD", check=False)
    assert result.returncode == 1
    assert "broken.c:1:22: error:" in result.stderr
    assert "cannot read 'absent.c': No such file" in result.stderr
    assert old.read_text() == "old"
    assert new_files(tmp_path) == {"broken.o", "main.o", "main.d"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "no input files"),
        ("main.c", "answer"),
        ("main.c -lnothing", "nothing"),
        ("main.c --sysroot=/nonexistent", "libc6-dev"),
        ("-c main.c -o absent/a.o", "cannot write 'absent/a.o'"),
        ("-c main.c -o /dev/full", "No space left"),
        ("-c main.c broken.c -o a.o", "multiple files"),
        ("-c main.c -o ./main.c", "same as output"),
        ("-E main.c -o main.c", "same as output"),
        ("-c main.c -MD -MF main.c", "same as output"),
        ("main.c -o main.c", "same as output"),
        ("-xc .", "Is a directory"),
    ],
)
def test_bad_command_is_named_and_writes_nothing(arguments, message, cc, tmp_path):
    result = cc(*arguments.split(), check=False)
    assert result.returncode == 1 and message in result.stderr
    assert new_files(tmp_path) == set()
    assert (tmp_path / "main.c").read_text() == MAIN


def test_output_can_be_thrown_away(cc, tmp_path):
    cc("-c", "main.c", "-o", os.devnull)
    cc("main.c", "sub dir/answer.c", "-o", os.devnull)
    cc("-fsyntax-only", "main.c")
    assert new_files(tmp_path) == set() and not os.path.isfile(os.devnull)


def test_warning_flags_decide_the_status(cc, write):
    write("w.c", "#warning mind\nint x;\n")
    assert "warning: #warning mind" in cc("-c", "w.c").stderr
    assert cc("-c", "-w", "w.c").stderr == ""
    assert cc("-c", "-Werror", "w.c", check=False).returncode == 1


def test_parallel_build_gives_the_same_bytes_and_messages(cc, write, tmp_path):
    slow = "".join(f"int f{i}(void) {{ return {i}; }}\n" for i in range(300))
    write("slow.c", slow + "#warning slow\n")

    def build(*flags):
        result = cc("-c", *flags, "slow.c", "broken.c", "main.c", check=False)
        objects = {path.name: path.read_bytes() for path in tmp_path.glob("*.o")}
        for name in objects:
            (tmp_path / name).unlink()
        return result.returncode, result.stderr, objects

    status, messages, objects = build()
    assert (status, set(objects)) == (1, {"slow.o", "main.o"})
    assert build("-j", "3") == (status, messages, objects)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_workers_end_with_their_parent(number, write, whip_bin, tmp_path):
    os.mkfifo(tmp_path / "endless.h")
    write("waits.c", '#include "endless.h"\n')
    command = [whip_bin / "whip-cc", "-c", "-j2", "waits.c", "main.c"]
    parent = subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    )
    with open(tmp_path / "endless.h", "w"):  # returns once a worker is reading it
        parent.send_signal(number)
        parent.communicate(timeout=10)  # returns once no process holds the pipe
    assert parent.returncode == -number


def test_parallel_build_works_where_children_are_ignored(run, whip_bin, tmp_path):
    run("env", "--ignore-signal=CHLD", whip_bin / "whip-cc", "-j2", "main.c", "sub dir/answer.c")
    assert (tmp_path / "a.out").exists()


def test_stats_are_a_name_and_a_number_a_line(cc):
    lines = cc("--stats", "-j2", "main.c", "sub dir/answer.c").stderr.splitlines()
    stats = {name: int(value) for name, value in map(str.split, lines)}
    assert stats["functions"] == 2 and stats["instructions"] > 0 and stats["tokens"] > 20
    assert {"time.translate.us", "time.link.us", "spills", "reloads-avoided"} <= set(stats)


def test_colour_is_for_terminals(cc, whip_bin, tmp_path):
    assert "\033[" not in cc("-c", "broken.c", check=False).stderr
    assert "\033[" in cc("-c", "broken.c", "-fdiagnostics-color", check=False).stderr
    screen, terminal = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", "GCC_COLORS": "1"}
    command = [whip_bin / "whip-cc", "-c", "broken.c"]
    subprocess.run(command, cwd=tmp_path, stderr=terminal, env=environment)
    assert b"\033[" in os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)


def test_run_passes_arguments_input_and_status(whip, write, tmp_path):
    write(
        "sub dir/echo.c",
        "#include <math.h>\n#include <stdio.h>\n"
        "int main(int n, char **a) {\n"
        '    printf("%s|%s|%c|%g", a[1], a[2], getchar(), cbrt(n * 9));\n'
        "    return STATUS;\n}\n",
    )
    result = whip(
        "run", "-D", "STATUS=9", "sub dir/echo.c", "-o", "@main.c", input="x", check=False
    )
    assert (result.returncode, result.stdout) == (9, "-o|@main.c|x|3")
    assert new_files(tmp_path) == set()


def test_run_dies_of_the_programs_signal(whip, write):
    write("abort.c", "void abort(void);\nint main(void) { abort(); }")
    assert whip("run", "abort.c", check=False).returncode == -6


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("broken.c", "missing"), ("-lm", "no file to run"), ("-c main.c", "writes no file")],
)
def test_run_without_a_program(arguments, message, whip):
    result = whip("run", *arguments.split(), check=False)
    assert result.returncode == 1 and message in result.stderr


def test_input_that_only_a_link_would_read_must_exist(cc):
    result = cc("-c", "main.c", "/W4", check=False)
    assert result.returncode == 1 and "/W4: linker input file not found" in result.stderr


def test_forgotten_maths_library_is_named(cc, write):
    write("root.c", "double cbrt(double); int main(int n) { return cbrt(n); }")
    assert "add -lm" in cc("root.c", check=False).stderr
