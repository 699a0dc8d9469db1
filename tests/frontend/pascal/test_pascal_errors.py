"""Compile errors show the line and a caret, several in a run."""

import re

import pytest


def test_error_shows_the_line_and_a_caret(reject_pascal):
    assert reject_pascal("var Count: Integer;\nbegin\n  Cuont := 1\nend.") == (
        "test.pas:3:3: error: 'Cuont' is not declared; did you mean 'Count'?\n"
        "    3 |   Cuont := 1\n"
        "      |   ^~~~~\n"
    )


def test_each_mistake_is_reported_once(reject_pascal):
    source = """type T = record A: Intger; B: Byte end;
        const C = Missing + 1;
        var X, Y: Strng; R: T; I: Integer;
        procedure P(A: Bolean; B: Byte); begin I := 'b'; A := B end;
        begin
          X := Y + C; R.A := 1; P(1, 2);
          if Nothing then begin I := 1.5 end else I := R;
          for J := 1 to 2 do I := nil;
          I := 1
          WriteLn(I);
          I := True
        end."""
    lines = re.findall(r"test.pas:(\d+):\d+: error", reject_pascal(source))
    assert lines == "1 2 3 4 4 7 7 7 8 8 10 11".split()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "expected a declaration or 'begin', but found the end of the file"),
        ("begin WriteLn('a) end.", "this string is not closed"),
        ("begin { end.", "this comment is never closed"),
        ("{$ifdef A} begin end.", "has no {$endif}"),
        ("{$i test.pas}", "nested too deeply"),
        ('begin WriteLn("a") end.', "a string goes in single quotes"),
        ("begin if True then Halt; else Halt end.", "';' before 'else'"),
        ("var I: Integer; begin I = 1 end.", "expected ':='"),
        ("var I: Integer; begin I := 4 / 2 end.", "'div'"),
        ("type T = class end; begin end.", "{$mode objfpc}"),
        ("begin WriteLn(IntToStr(1)) end.", "SysUtils"),
        ("begin asm nop end end.", "'asm' blocks are not supported"),
        ("var V: Real48; begin end.", "'Real48' is not supported"),
        ("{$zerobasedstrings on} begin end.", "{$zerobasedstrings} is not supported"),
        ("{$codealign varmin=3} begin end.", "needs a power of two"),
        ("{$if 'a' > 1} {$endif} begin end.", "expected a number in this condition"),
        ("{$if 1.5 and 1} {$endif} begin end.", "expected an ordinal in this condition"),
        ("{$mode macpas} begin end.", "the mode 'macpas' is not supported"),
        ("procedure P; forward; begin end.", "'P' is never given a body"),
        ("begin WriteLn(" + "(" * 5000 + "1" + ")" * 5000 + ") end.", "nested too deeply"),
        (
            "{$mode delphi} function F<T>(X: T): T; begin F := X * X end; begin F<Char>('a') end.",
            "note: in F<System.Char>",
        ),
        ("{$mode delphi} type T<A> = class X: T<T<A>> end; var X: T<Byte>; begin end.", "error"),
    ],
    ids=lambda text: text[:30],
)
def test_message_names_the_cause(reject_pascal, source, message):
    assert message in reject_pascal(source)


@pytest.mark.parametrize("flags", [[], ["-g"], pytest.param(["-O2"], marks=pytest.mark.slow)])
def test_fault_is_placed_by_line(whip, write, flags):
    write("body.inc", "begin\n  WriteLn('before');\n  P^ := 1;\n  WriteLn('after')\nend;")
    write(
        "a.pas",
        "unit A; interface procedure Put(P: PByte); implementation\n"
        "procedure Put(P: PByte); {$i body.inc} end.",
    )
    write("test.pas", "uses A; var B: Byte;\nbegin Put(@B);\n Put(nil) end.")
    result = whip("run", *flags, "test.pas", check=False)
    assert result.returncode == 216
    assert result.stderr == "body.inc:3: run-time error 216: access to an invalid address\n"


def test_internal_error_knows_its_place_in_the_source(monkeypatch):
    from coachwhip.api.pascal import project
    from coachwhip.api.pascal.settings import PascalSettings
    from coachwhip.codegen.target import Target

    class Faulty(Target):
        def return_(self, value):
            raise KeyError("lost")

    monkeypatch.setattr(project, "create_backend", lambda *_: (Faulty(), None))
    with pytest.raises(KeyError) as raised:
        project.Project(PascalSettings(), "a.pas").compile(b"var X: Byte;\nbegin\nX := 1\nend.")
    assert raised.value.__notes__ == ["it arose near a.pas:3"]


def test_plain_pointer_to_a_nested_routine_is_refused(reject_pascal):
    source = """procedure Outer; var Count: Byte; Code: Pointer;
        procedure Inner; begin Count := 1 end;
        begin Code := @Inner end; begin end."""
    assert "a plain pointer to a nested routine" in reject_pascal(source)


def test_unit_that_a_name_brings_in_adds_no_error_to_an_earlier_one(reject_pascal):
    source = "var N: LongInt; begin N := 'x'; N := CPUCount; N := CPUCount end."
    assert reject_pascal(source).count("error:") == 1
