"""`load(source, language="pascal")`."""

from array import array

import pytest

import coachwhip

SOURCE = """library Tools; {$mode objfpc}{$H+}
uses SysUtils;
type
  TPoint = record X: Byte; Y: Double end;
  TStep = function(N: Integer): Integer;
var Calls: Integer;

function Shout(const Text: string; Times: Integer): string;
begin
  Inc(Calls);
  while Length(Result) < Times * Length(Text) do Result := Result + UpperCase(Text);
end;

function Parse(Text: string): Int64; begin Result := 100 div StrToInt(Text) end;
function Moved(P: TPoint): TPoint; begin Result := P; Result.Y := P.X + P.Y end;
function Twice(Step: TStep): Integer; begin Result := Step(Step(Calls)) end;

procedure Scale(var Items: array of Double; By: Double);
var I: Integer;
begin
  for I := 0 to High(Items) do Items[I] := By * Items[I];
end;

exports Shout, Parse name 'parse', Moved, Twice, Scale;
begin
  Calls := 10;
end."""


@pytest.fixture(scope="module")
def tools():
    return coachwhip.load(SOURCE, language="pascal")


def test_values_pass_both_ways(tools):
    assert (tools.Shout("ab", 2), tools.Shout("", 0)) == (b"ABAB", b"")
    assert tools.Moved(tools.TPoint(X=2, Y=0.5)).Y == 2.5
    assert tools.Twice(lambda n: 2 * n) == 48
    items = array("d", [1, 2])
    tools.Scale(items, len(items), 1.5)
    assert list(items) == [1.5, 3]


@pytest.mark.parametrize(("text", "name"), [("x", "EConvertError"), ("0", "EDivByZero")])
def test_exception_becomes_pythons(tools, text, name):
    with pytest.raises(coachwhip.PascalError) as caught:
        tools.parse(text)
    assert caught.value.class_name == name
    assert tools.parse("4") == 25


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("begin end.", "must be a 'library'"),
        ("library L; begin X end.", "<string>:1:18: error: 'X' is not declared"),
        ("library L; procedure P(S: ShortString); begin end; exports P; end.", "needs ShortString"),
    ],
)
def test_refusal(source, message):
    with pytest.raises(coachwhip.CompileError, match=message):
        coachwhip.load(source, language="pascal")
