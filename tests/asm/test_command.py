"""`whip as`, as a user runs it."""

from asm.oracle import section_data


def test_reads_standard_input_and_writes_a_out(whip, tmp_path):
    whip("as", input="ret\n")
    assert section_data((tmp_path / "a.out").read_bytes(), ".text") == b"\xc3"


def test_definitions_includes_and_several_files(whip, write, tmp_path):
    write("my headers/b.inc", "B = 2\n")
    write("one.s", '.data\n.include "b.inc"\n')
    write("two.s", ".byte A, B\n")
    whip("as", "--64", "--defsym", "A=1", "-I", "my headers", "one.s", "two.s", "-o", "x.o")
    assert section_data((tmp_path / "x.o").read_bytes(), ".data") == b"\1\2"


def test_an_error_shows_its_line_and_leaves_no_output(whip, write, tmp_path):
    write("bad.s", "nop\n\tfrob %eax\n")
    result = whip("as", "bad.s", "-o", "bad.o", check=False)
    assert result.returncode == 1
    assert "bad.s:2:2: error: unknown instruction 'frob'" in result.stderr
    assert "frob %eax" in result.stderr
    assert not (tmp_path / "bad.o").exists()


def test_warnings_can_be_silenced_or_made_fatal(whip):
    source = "inc (%rax)\n"
    assert "warning: 'inc' has no size suffix" in whip("as", input=source).stderr
    assert whip("as", "-W", input=source).stderr == ""
    assert whip("as", "--fatal-warnings", input=source, check=False).returncode == 1


def test_an_unsupported_flag_is_named(whip):
    assert "'--32'" in whip("as", "--32", check=False).stderr


def test_version_is_told_as_openssl_asks_for_it(cc):
    answer = cc("-Wa,-v", "-c", "-o", "/dev/null", "-x", "assembler", "/dev/null").stderr
    assert "GNU assembler version 2.24" in answer
