"""What a Pascal program says on its standard error when it fails, or leaks."""

import pytest

from scripts.run_programs import HOST, emulator_for

FAILING = """{$mode objfpc}{$H+}{$R+}
uses %s;
var Zero: Integer; Nothing: PInteger; Action: procedure; Table: array[1..2] of Byte; F: Text;
procedure Work;
begin
  case ParamStr(1) of
    'range': Table[Zero] := 1;
    'divide': WriteLn(1 div Zero);
    'nil': Nothing^ := 1;
    'call': Action;
    'move': Move(Table, Nothing^, 1000);
    'method': WriteLn(TObject(Nothing).ToString);
    'logarithm': WriteLn(Ln(Zero));
    'file': begin Assign(F, 'missing'); Reset(F) end;
    'twice': begin New(Nothing); Dispose(Nothing); Dispose(Nothing) end;
    'recursion': Work;
{$if declared(Exception)}
    'raise': raise Exception.Create('on purpose');
    'convert': WriteLn(StrToInt('x'));
{$endif}
  end;
  WriteLn('done');
end;
begin
  Work;
end.
"""
ERRORS = {
    "range": (201, "value out of range"),
    "divide": (200, "division by zero"),
    "nil": (216, "access to an invalid address"),
    "call": (216, "access to an invalid address"),
    "move": (216, "access to an invalid address"),
    "method": (210, "object not initialised"),
    "logarithm": (208, "floating-point division by zero"),
    "file": (2, "file not found"),
    "twice": (204, "invalid pointer operation"),
}
MACHINES = [
    pytest.param(machine, marks=[] if machine == HOST else [pytest.mark.slow])
    for machine in ("x86_64", "aarch64", "riscv64")
]


def place_of(case):
    line = FAILING[: FAILING.index(f"'{case}':")].count("\n") + 1
    return f"program.pas:{line}"


@pytest.fixture
def build(run, whip_bin, tmp_path):
    def built(source, *flags, machine=HOST):
        (tmp_path / "program.pas").write_text(source)
        run(whip_bin / "whip", "pc", f"--target={machine}-linux-gnu", *flags, "program.pas")
        return lambda *words: run(*emulator_for(machine), "./program", *words, check=False)

    return built


@pytest.mark.parametrize("machine", MACHINES)
def test_run_time_error_names_its_cause_and_line(build, machine):
    program = build(FAILING % "Strings", "-g", machine=machine)
    for case, (code, words) in ERRORS.items():
        result = program(case)
        assert result.stderr == f"{place_of(case)}: run-time error {code}: {words}\n"
        assert result.returncode == code


def test_lines_need_no_debug_information(build):
    program = build(FAILING % "Strings")
    assert program("range").stderr.startswith(place_of("range"))
    assert program("method").stderr.startswith(place_of("method"))
    assert program("recursion").stderr.endswith("run-time error 202: stack overflow\n")


def test_unhandled_exception_names_the_users_line(build):
    program = build(FAILING % "SysUtils", "-g")
    for case, words in {
        "raise": "Exception: on purpose",
        "convert": 'EConvertError: "x" is an invalid integer',
        "nil": "EAccessViolation: Access violation",
        "divide": "EDivByZero: Division by zero",
    }.items():
        result = program(case)
        assert result.stderr == f"{place_of(case)}: unhandled exception {words}\n"
        assert result.returncode == 217


def test_leak_report_describes_each_block(build):
    source = """{$mode objfpc}{$H+}
    var Kept: string; Lost: PString;
    begin
      Kept := StringOfChar('k', 3);
      if ParamCount > 0 then begin TObject.Create; New(Lost); Lost^ := Kept + '!' end;
    end."""
    program = build(source, "-gh")
    assert program().stderr == "0 unfreed memory blocks : 0\n"
    assert program("leak").stderr.splitlines() == [
        "Never freed:",
        "  8 bytes, an instance of TObject",
        "  8 bytes",
        "  24 bytes, the string 'kkk!'",
        "3 unfreed memory blocks : 40",
    ]


def test_heaptrc_can_report_only_leaks_to_a_file_and_fail(build, tmp_path):
    source = f"""uses HeapTrc;
    begin
      SetHeapTraceOutput('{tmp_path}/leaks');
      GlobalSkipIfNoLeaks := True;
      HaltOnNotReleased := True;
      if ParamCount > 0 then TObject.Create;
    end."""
    program = build(source)
    assert (program().returncode, (tmp_path / "leaks").read_text()) == (0, "")
    assert program("leak").returncode == 203
    assert (tmp_path / "leaks").read_text().endswith("1 unfreed memory blocks : 8\n")
