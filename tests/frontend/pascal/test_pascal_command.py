"""`whip pc` and `whip run` for Pascal."""

import pytest
from elftools.elf.elffile import ELFFile

HELLO = "begin WriteLn('hello') end.\n"


def test_hello_is_small_and_static(pc, write, tmp_path):
    pc(write("hello.pas", HELLO))
    with open(tmp_path / "hello", "rb") as file:
        kinds = {segment["p_type"] for segment in ELFFile(file).iter_segments()}
    assert not kinds & {"PT_INTERP", "PT_DYNAMIC"}
    assert (tmp_path / "hello").stat().st_size < 40_000


def test_run_passes_arguments_and_status(whip, write):
    write("a.pas", "#!/usr/bin/env -S whip run\nbegin Write(ParamStr(2)); Halt(ParamCount) end.")
    result = whip("run", "-O2", "a.pas", "x.c", "-O1", check=False)
    assert (result.stdout, result.returncode) == ("-O1", 2)


@pytest.mark.slow
def test_run_emulates_another_machine(run_pascal):
    assert run_pascal("begin Write(SizeOf(Extended)) end.", "--target", "aarch64") == "8"


@pytest.mark.parametrize(
    "text",
    [
        b"\xef\xbb\xbf" + HELLO.encode(),
        b"{ caf\xe9 }\r\nBEGIN\r\n  wRiTeLn('hello') // \xff\r\nEnd.",
        HELLO.encode() + b"\x1a and notes after the end",
    ],
)
def test_file_as_people_save_it(run_pascal, text):
    assert run_pascal(text) == "hello\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "no input file"),
        (["none.pas"], "cannot read 'none.pas'"),
        (["a.pas", "a.pas"], "give one file"),
        (["-Zz", "a.pas"], "the flag '-Zz' is not supported"),
        (["-Miso", "a.pas"], "the mode 'iso' is not supported"),
        (["a.pas", "-oa.pas"], "same as output"),
        (["a.pas", "-o"], "'-o' needs a value"),
    ],
)
def test_bad_command_is_refused(pc, write, arguments, message):
    source = write("a.pas", HELLO)
    result = pc(*arguments, check=False)
    assert result.returncode == 1
    assert message in result.stderr
    assert source.read_text() == HELLO


def test_long_chain_of_else_if(run_pascal):
    chain = " else ".join(f"if N = {n} then Write({n})" for n in range(2000))
    assert run_pascal(f"var N: Word = 1999; begin {chain} end.") == "1999"


def test_condition_compares_strings(run_pascal):
    source = (
        "const S = 'It''s'; begin {$if (S = 'It''s') and (S <> 'IT''S')} Write(1) {$ifend} end."
    )
    assert run_pascal(source) == "1"


def test_star_in_an_include_is_the_name_of_the_source(run_pascal, write):
    write("test.inc", "Write(1)")
    assert run_pascal("begin {$i *.inc} end.") == "1"


def test_flags_give_exceptions_and_utf8_source(run_pascal):
    source = "var W: UnicodeString; begin try W := '\u00e9a' finally Write(Length(W)) end end."
    assert run_pascal(source, "-Sx", "-Fcutf8") == "2"


def test_inherited_constructor_is_a_statement_without_extended_syntax(run_pascal):
    source = """{$mode objfpc}{$X-} type T = class constructor Make; end;
        constructor T.Make; begin inherited Create; Write(1) end; begin T.Make.Free end."""
    assert run_pascal(source) == "1"


def test_mode_flag_takes_a_mode_switch(run_pascal, reject_pascal):
    source = "procedure P(out N: Byte); begin N := 7 end; var B: Byte; begin P(B); Write(B) end."
    assert run_pascal(source, "-Mout") == "7"
    assert "'out' needs" in reject_pascal(source, "-Mobjfpc", "-Mout-")
