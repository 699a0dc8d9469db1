"""Every command writes its outputs whole or not at all, and never over what it reads."""

import os
import resource
import signal
import subprocess
import sys

import pytest

SOURCES = {
    "a.c": '#include "a.h"\nconst char data[] = {\n#embed "data"\n};\nint main(void) { return N; }',
    "b.c": "int b;",
    "a.h": "#define N 0\n",
    "data": "text",
    "a.s": '.include "b.s"\n.incbin "data"\n',
    "b.s": ".globl _start\n_start: nop\n",
    "a.pas": "uses U; begin {$i a.inc} end.",
    "a.inc": "P",
    "u.pas": "unit U; interface procedure P; implementation {$i u.inc} end.",
    "u.inc": "procedure P; begin end;",
    "script": "INPUT(a.o)",
    "versions": "{ global: *; };",
}
WRITERS = [
    "cc -c a.c -o {}",
    "cc -E a.c -o {}",
    "cc -M a.c -MF {}",
    "cc --emit=c a.c -o {}",
    "cc a.c -o {}",
    "cc --target=wasm32 a.c -o {}",
    "pc a.pas -o{}",
    "as a.s -o {}",
    "ld a.o -o {}",
    "ar rc {} a.o",
]


@pytest.fixture
def files(write, whip, tmp_path):
    """Makes the sources. files() gives the contents of each file in the folder."""
    for name, text in SOURCES.items():
        write(name, text)
    whip("as", "a.s", "-o", "a.o")
    return lambda: {path.name: path.read_bytes() for path in tmp_path.iterdir()}


@pytest.mark.parametrize("command", WRITERS)
def test_full_disk_leaves_the_old_output(command, files, write, whip_bin, tmp_path):
    (tmp_path / "link").symlink_to(write("old", "!<arch>\n"))
    before = files()
    result = subprocess.run(
        [whip_bin / "whip", *command.format("link").split()],
        cwd=tmp_path,
        capture_output=True,
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)),
    )
    assert result.stderr == b"whip: error: cannot write 'link': File too large\n"
    assert (result.returncode, files()) == (1, before)


@pytest.mark.slow
@pytest.mark.parametrize("command", WRITERS)
def test_devices_and_pipes_are_outputs(command, files, whip):
    before = files()
    whip(*command.format("/dev/null").split())
    assert whip(*command.format("/dev/stdout").split(), text=False).stdout
    assert "No space left" in whip(*command.format("/dev/full").split(), check=False).stderr
    assert files() == before


def test_standard_output_that_is_a_file_stays_that_file(files, whip_bin, tmp_path):
    with open(tmp_path / "log", "w+") as log:
        command = [whip_bin / "whip", "cc", "-E", "a.c", "-o", "/dev/stdout"]
        subprocess.run(command, cwd=tmp_path, stdout=log, check=True)
        assert "return 0;" in log.read()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_interrupt_while_writing_leaves_no_temporary_file(number, files, run):
    script = f"""import os, signal
from coachwhip.driver.launch import launch
signal.signal({number:d}, signal.SIG_DFL)
replace = os.replace
os.replace = lambda *paths: (os.kill(os.getpid(), {number:d}), replace(*paths))
launch(["as", "a.s", "-o", "b.o"])"""
    before = files()
    assert run(sys.executable, "-c", script, check=False).returncode == -number
    assert files() == {**before, "b.o": before["a.o"]}


@pytest.mark.parametrize(
    "command", ["cc -c -MD a.c", "cc a.c", "cc --emit=c a.c -o b.c", "pc a.pas", "as a.s"]
)
def test_failed_compile_writes_nothing(command, files, write, whip):
    for name in "a.h", "b.s", "a.inc":
        write(name, "wrong)\n")
    before = files()
    assert whip(*command.split(), check=False).returncode == 1
    assert files() == before


@pytest.mark.parametrize(
    ("command", "victim"),
    [
        ("cc -c a.c -o {}", "a.c"),
        ("cc a.c -o {}", "a.h"),
        ("cc -c a.c -MD -MF {}", "data"),
        ("cc -c b.c a.c -MD -MF {}", "a.h"),
        ("cc -c -j2 a.c b.c -MD -MF {}", "a.h"),
        ("cc -shared b.c -Wl,--version-script=versions -o /dev/null -MD -MF {}", "versions"),
        ("cc --emit=c b.c a.c -o {}", "a.h"),
        ("cc a.h b.c -o {}", "a.h"),
        ("cc -c a.s -o {}", "b.s"),
        ("pc a.pas b.c -k--retain-symbols-file=data -o{}", "data"),
        ("cc -nostdlib a.o -o {}", "a.o"),
        ("cc a.c -Wl,-o,{}", "a.c"),
        ("cc a.c -Wl,-Map={}", "a.h"),
        ("cc --target=wasm32 a.c -Wl,-o,{}", "a.h"),
        ("as a.s -o {}", "data"),
        ("ld -L. -l:script -o {}", "a.o"),
        ("ld a.o -Map={}", "a.o"),
        ("ld -shared a.o --version-script=versions --dependency-file={}", "versions"),
        ("pc a.pas -o{}", "a.inc"),
        ("pc a.pas -o{}", "u.pas"),
        ("cc --target=wasm32 a.c -o {}", "a.h"),
        ("pc a.pas a.o -Xt -k--allow-multiple-definition -o{}", "a.o"),
    ],
)
def test_no_input_is_overwritten_through_a_link(command, victim, files, whip, tmp_path):
    (tmp_path / "link").symlink_to(victim)
    before = files()
    result = whip(*command.format("link").split(), check=False)
    assert f"{victim}' is the same as output file" in result.stderr
    assert (result.returncode, files()) == (1, before)


def test_include_file_of_a_cached_unit_is_not_overwritten(files, whip):
    whip("pc", "a.pas")
    assert "same as output" in whip("pc", "a.pas", "-ou.inc", check=False).stderr


def test_file_behind_standard_input_is_not_overwritten(files, run, whip_bin):
    before = files()
    result = run("sh", "-c", f"{whip_bin}/whip as -o b.s < b.s", check=False)
    assert "'<stdin>' is the same as output file" in result.stderr
    assert files() == before


def test_full_standard_output_is_named(files, run, whip_bin):
    result = run("sh", "-c", f"{whip_bin}/whip cc -E a.c > /dev/full", check=False)
    assert "cannot write to standard output: No space left" in result.stderr


@pytest.mark.parametrize("flag", ["-o ", "--output ", "--output=", "-MD -MF"])
def test_response_file_is_not_overwritten(flag, files, whip, write):
    write("flags", f"-c a.c {flag}flags")
    assert "same as output" in whip("cc", "@flags", check=False).stderr


def test_member_of_a_thin_archive_is_not_overwritten(files, whip):
    whip("ar", "rcT", "thin.a", "a.o")
    assert "same as output" in whip("ld", "-r", "thin.a", "-o", "a.o", check=False).stderr


def test_library_of_a_wasm_link_is_not_overwritten(files, whip):
    whip("cc", "--target=wasm32", "-c", "a.c")
    result = whip("ld", "-mwasm32", "--no-entry", "-L.", "-l:a.o", "-o", "a.o", check=False)
    assert "same as output" in result.stderr


def test_archive_is_not_its_own_member(files, whip, write):
    whip("ar", "rc", "a.a", write("sub/a.a", "member"))
    assert "same as output" in whip("ar", "r", "a.a", "a.a", check=False).stderr
    assert "same as output" in whip("ar", "x", "a.a", check=False).stderr


@pytest.mark.parametrize(
    ("name", "text"), [("b.c", "\nchar a[1 << 30] = {1};"), ("b.s", "\n.fill 1 << 30, 1, 1")]
)
def test_lack_of_memory_names_the_source(name, text, write, run, whip_bin):
    write(name, text)
    result = run("prlimit", f"--as={1 << 29}", whip_bin / "whip-cc", "-c", name, check=False)
    assert result.returncode == 1
    assert name in result.stderr and "out of memory" in result.stderr
