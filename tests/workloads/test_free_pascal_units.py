"""Debian's sources of Free Pascal's units, unmodified, work on ours as they do under fpc."""

import json
import shutil

import pytest

from bench import workloads

pytestmark = pytest.mark.slow

ROUND_TRIP = """
{$mode objfpc}{$H+}
uses SysUtils, Classes, fpjson, jsonparser, jsonscanner;
var Line: string; Data: TJSONData;
begin
  while not Eof do
  begin
    ReadLn(Line);
    try
      Data := GetJSON(Line);
      WriteLn(Data.AsJSON);
      WriteLn(Data.FormatJSON);
      Data.Free;
    except
      on Fault: Exception do WriteLn(Fault.ClassName, ': ', Fault.Message);
    end;
  end;
end.
"""
DESCENDANTS = """
{$mode objfpc}{$H+}
uses SysUtils, Classes, base64, bufstream, blowfish, csvdocument, fpexprpars;
var Text: TStringStream; Stream: TOwnerStream;
begin
  Text := TStringStream.Create('');
  Stream := TBlowFishEncryptStream.Create('key', TBase64EncodingStream.Create(Text));
  Stream.SourceOwner := True;
  Stream.WriteAnsiString('secret');
  Stream.Free;
  WriteLn(Text.DataString);
  Text.Position := 0;
  Stream := TReadBufStream.Create(TBase64DecodingStream.Create(Text));
  WriteLn(TBlowFishDecryptStream.Create('key', Stream).ReadAnsiString);
  with TCSVDocument.Create do
  begin
    CSVText := 'a,"b,c"';
    Cells[2, 1] := 'x"y';
    SaveToFile('table.csv');
    LoadFromFile('table.csv');
    Write(CSVText);
  end;
  with TFPExpressionParser.Create(nil) do
  begin
    Identifiers.AddFloatVariable('x', 3);
    Expression := 'x * x + 16';
    WriteLn(AsFloat:0:2);
  end;
end.
"""
NESTED = {"list": [1, -2, 2**40, 2**63 + 1, True, None, [], {}], "text": 'a "b"\t\\/', "": {"k": 0}}
DOCUMENTS = [
    json.dumps(NESTED),
    "[0.1, -1.5e300, 2.5E-7, 123456.789]",
    '["caf\\u00e9", "\\u20ac", "\\ud83d\\ude00", "naïve"]',
    '{"open": [1, 2',
    '{"twice": 1, "twice": 2}',
    "[1, nonsense]",
]


@pytest.fixture(scope="module")
def sources():
    return workloads.free_pascal_sources()


@pytest.mark.parametrize("level", ["-O-", "-O2"])
def test_fpjson_round_trips_documents(level, sources, whip, run, write):
    write("trip.pas", ROUND_TRIP)
    units = sources / "packages/fcl-json/src"
    whip("pc", level, f"-Fu{units}", "trip.pas", "-oours")
    contnrs = sources / "packages/fcl-base/src"  # Debian's fpc comes without it
    run("fpc", "-Sh", "-FU.", f"-Fu{units}", f"-Fu{contnrs}", "trip.pas", "-otheirs")
    text = "\n".join(DOCUMENTS)
    printed = run("./ours", input=text).stdout
    assert printed == run("./theirs", input=text).stdout
    assert json.loads(printed.splitlines()[0]) == NESTED


def test_descendants_of_our_streams_and_components_work(sources, whip, run, write):
    write("client.pas", DESCENDANTS)
    units = f"-Fu{sources}/packages/fcl-base/src"
    whip("pc", "-Sh", units, "client.pas", "-oours")
    run("fpc", "-Sh", "-FU.", units, "client.pas", "-otheirs")
    printed = run("./ours").stdout
    assert printed == run("./theirs").stdout
    assert "secret" in printed


def test_fgl_serves_in_place_of_ours(sources, whip, run, tmp_path):
    program = workloads.ROOT / "tests/pascal/units/fgl_containers.pas"
    shutil.copy(sources / "rtl/objpas/fgl.pp", tmp_path)
    compiled = whip("pc", "-B", "-vt", program, "-FE.", "-oprogram")
    assert "fgl.pp" in compiled.stdout + compiled.stderr
    assert run("./program").stdout == program.with_suffix(".expected").read_text()
