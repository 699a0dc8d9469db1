"""`load(source, language="pascal")`."""

from array import array
from concurrent.futures import ThreadPoolExecutor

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


def library(text, **options):
    source = "library L; {$mode objfpc}{$H+}" + text + " end."
    return coachwhip.load(source, language="pascal", **options)


def test_names_need_not_suit_c():
    lib = library(
        """type Point = record int, unix, N: Integer end;
        function double(long: Point): Integer; begin Result := 2 * (long.int + long.N) end;
        exports double, double name 'Point', double name 'in.two';""",
        defines={"N": 1},
    )
    point = lib["struct Point"](int_=1, unix=2, N=3)
    assert (lib.double_(point), lib.Point(point), lib.in_two(point)) == (8, 8, 8)


def test_arrays_are_buffers_and_members():
    lib = library(
        """type TRow = array[1..3] of Integer; PRow = ^TRow; TGrid = array[0..1] of TRow;
          TBox = record Row: TRow end;
        procedure Fill(var Row: TRow; From: PRow); begin Row[3] := From^[1] end;
        function Second(const Grid: TGrid): TRow; begin Result := Grid[1] end;
        function Boxed(Row: TRow): TBox; begin Result.Row := Row end;
        exports Fill, Second, Boxed;"""
    )
    row = array("i", [1, 2, 3])
    lib.Fill(row, array("i", [9]))
    assert list(lib.Boxed(row).Row) == [1, 2, 9]
    assert list(lib.Second([[1, 2, 3], [4, 5, 6]]).items) == [4, 5, 6]


@pytest.mark.parametrize("convention", ["", "cdecl;"])
def test_records_keep_their_layout(convention):
    lib = library(
        f"""type PWhole = ^TWhole;
          TPart = packed record Tag: Byte; Count: Integer; Owner: PWhole end;
          TWhole = record Part: TPart; Weight: Double end;
        function Total(Part: TPart; constref Whole: TWhole; const Name: PChar): Double; {convention}
        begin Result := Part.Count + Part.Owner^.Weight + Whole.Part.Tag + Length(Name) end;
        exports Total;"""
    )
    whole = lib.TWhole((20,), 0.5)
    assert lib.Total((1, 100, whole), whole, "abc") == 123.5


def test_pointer_to_a_variant_record_is_opaque():
    lib = library(
        """type PCell = ^TCell; TCell = record case Byte of 0: (I: Integer); 1: (S: Single) end;
        function Make: PCell; begin New(Result); Result^.S := 1 end;
        function Bits(Cell: PCell): Integer; begin Result := Cell^.I end;
        exports Make, Bits;"""
    )
    assert lib.Bits(lib.Make()) == 0x3F800000


def test_suffix_names_the_language_and_c_declares_symbols(write):
    path = write(
        "a.pas",
        """library A; function Host(N: LongInt): LongInt; cdecl; external name 'host';
        function Ask: LongInt; begin Ask := Host(2) end; exports Ask; end.""",
    )
    assert coachwhip.load([path, "int host(int);"], symbols={"host": lambda n: 5 * n}).Ask() == 10
    with pytest.raises(coachwhip.CompileError, match="a.pas is Pascal"):
        coachwhip.compile(path)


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


def test_threads_share_a_library_that_uses_cthreads(capfd):
    lib = library(
        """uses CThreads, SysUtils;
        function Numbered(const Stem: string; N: Integer): string;
        var I: Integer;
        begin
          for I := 1 to 500 do Result := Stem + IntToStr(N);
          if N = 0 then WriteLn(Stem);
        end;
        exports Numbered;""",
        release_gil=True,
    )
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda n: lib.Numbered("row", n), range(200)))
    assert results == [b"row%d" % n for n in range(200)]
    assert capfd.readouterr().out == "row\n"


def test_library_may_close_its_output():
    lib = library("function F: Byte; begin Close(Output); F := 1 end; exports F;")
    assert lib.F() == 1


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("uses SysUtils; begin StrToInt('x');", "EConvertError"),
        ("uses CThreads, CMem; var N: Integer; begin N := 1 div N;", "EDivByZero"),
    ],
)
def test_exception_as_the_library_starts(source, name):
    with pytest.raises(coachwhip.PascalError, match=name):
        library(source)
