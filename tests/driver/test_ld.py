import pytest


@pytest.fixture
def start(gcc, write):
    gcc("-c", write("a b.s", ".globl _start\n_start: mov $60, %eax\nxor %edi, %edi\nsyscall\n"))
    return "a b.o"


def test_answers_as_build_systems_expect(whip):
    for flag in ("-v", "--version"):
        assert "compatible with GNU ld" in whip("ld", flag).stdout
    usage = whip("ld", "--help").stdout
    assert ": supported targets: elf" in usage
    assert "--no-whole-archive" in usage


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "no input files"),
        (["missing.o"], "cannot open missing.o: No such file"),
        (["-o"], "missing argument to '-o'"),
        (["--oformat=binary"], "unsupported linker option '--oformat=binary'"),
        (["-emit-relocs"], "unsupported linker option '-emit-relocs'"),
        (["-Ttext=0x1000"], "unsupported linker option '-Ttext=0x1000'"),
        (["-z", "ibtplt"], "unsupported linker option '-z ibtplt'"),
        (["-m", "elf_i386"], "unsupported emulation 'elf_i386'"),
        (["--pop-state"], "has no '--push-state'"),
        (["--end-group"], "has no '--start-group'"),
        (["--defsym", "a=b*2"], "unsupported expression"),
    ],
)
def test_refusals(whip, arguments, message):
    result = whip("ld", *arguments, check=False)
    assert result.returncode == 1
    assert message in result.stderr


def test_reports(whip, run, start, tmp_path):
    result = whip("ld", start, "-O1", "-t", "-Map=map", "--dependency-file", "deps", "-oprogram")
    assert run("./program").returncode == 0
    assert result.stdout == "a b.o\n"
    assert "_start" in (tmp_path / "map").read_text()
    assert (tmp_path / "deps").read_text() == "program: \\\n  a\\ b.o\n\na\\ b.o:\n"


def test_input_is_not_overwritten(whip, start):
    assert "same as output" in whip("ld", start, "-o", start, check=False).stderr


def test_fatal_warnings_leave_no_output(whip, start, tmp_path):
    result = whip("ld", start, "-e", "nothing", "--fatal-warnings", check=False)
    assert result.returncode == 1
    assert not (tmp_path / "a.out").exists()


def test_any_file_can_be_linked_as_data(whip, run_c, write):
    write("texts/a-1.txt", "some text")
    whip("ld", "-r", "-b", "binary", "texts/a-1.txt", "-o", "text.o")
    assert "9 A _binary_texts_a_1_txt_size" in whip("nm", "text.o").stdout
    source = """#include <stdio.h>
        extern char _binary_texts_a_1_txt_start[], _binary_texts_a_1_txt_end[];
        int main(void) {
            char *start = _binary_texts_a_1_txt_start;
            fwrite(start, 1, _binary_texts_a_1_txt_end - start, stdout);
        }"""
    assert run_c(source, "text.o").stdout == "some text"
