"""Warnings say what is probably a mistake, and keep quiet about what is not."""

import pytest

ABSTRACT = "type T = class procedure P; virtual; abstract; end; begin T.Create end."

CASES = {
    "'N' is read before it is set": "procedure P; var N: Byte; begin N := N + 1 end; begin end.",
    "'Sum' is read before it is set": "procedure P(out Sum: Byte); begin Inc(Sum) end; begin end.",
    "'F' never sets its result": "function F: Byte; begin end; begin end.",
    "an instance of T is made, but 'P' is abstract": ABSTRACT,
    "is 'override' missing?": (
        "type T = class destructor Destroy; end; destructor T.Destroy; begin end; begin end."
    ),
    "are unrelated classes": "type A = class end; B = class end; begin B(A.Create).Free end.",
    "needs {$macro on}": "{$define N := 1} begin end.",
    "it belongs before the declarations": "const C = 1; {$mode delphi} begin end.",
}


@pytest.mark.parametrize("message", CASES)
def test_warning_is_an_error_on_request(reject_pascal, message):
    assert message in reject_pascal(CASES[message], "-Mobjfpc", "-Sew")


def test_warning_stops_nothing(pc, write):
    assert "warning: an instance" in pc(write("a.pas", ABSTRACT), "-Mobjfpc", "-Cn").stderr


@pytest.mark.parametrize("directive", ["{$warnings off}", "{$warn constructing_abstract off}"])
def test_directive_hides_a_warning(pc, write, directive):
    assert pc(write("a.pas", directive + ABSTRACT), "-Mobjfpc", "-Cn").stderr == ""


def test_flag_hides_a_warning_by_its_number(pc, write, reject_pascal):
    assert pc(write("a.pas", ABSTRACT), "-Mobjfpc", "-Cn", "-vm5024,4046").stderr == ""
    assert "not 'all'" in reject_pascal("begin end.", "-vmall")


def test_directive_makes_one_warning_an_error(reject_pascal):
    source = "{$warn 4122 error} type T = class abstract end; begin T.Create end."
    assert "error: T is an abstract class" in reject_pascal(source, "-Mobjfpc")


def test_every_way_of_setting_a_variable_counts(pc, write):
    source = """
        function Filled(var X: Byte): Byte; begin X := 1; Exit(X) end;
        function Never: Byte; begin raise TObject.Create end;
        procedure Stop; noreturn; begin Halt end;
        function Stopped: Byte; begin Stop end;
        function F: Byte;
        var A, B, C, D, E: Byte; G: Byte = 1; P: PByte; H: Byte absolute E;
          procedure Nested; begin D := 1 end;
        begin
          A := Filled(A); FillChar(B, SizeOf(B), 0); P := @C; P^ := 1; Nested; H := 1;
          F := A + B + C + D + E + G
        end;
        begin end."""
    assert pc(write("a.pas", source), "-Mobjfpc", "-Cn").stderr == ""


def test_pop_restores_the_state_of_a_warning(pc, write):
    source = """{$push}{$warn 5033 off} function Quiet: Byte; begin end; {$pop}
        function Loud: Byte; begin end; begin end."""
    warnings = pc(write("a.pas", source), "-Cn").stderr
    assert "'Loud' never sets" in warnings and "'Quiet' never sets" not in warnings
