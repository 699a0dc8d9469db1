"""Pascal and C call each other, and a C header serves as a unit."""

import zlib
from pathlib import Path

import pytest

from scripts.run_programs import HOST, emulator_for

HEADER = """
#include <stdio.h>
#define LIMIT (1 << 4)
#define GREETING "hi"
#define HALF 0.5
#define TWICE(x) (2 * (x))
#define renamed scale
enum colour { RED, GREEN = 5 };
typedef struct { float x, y; } point;
struct big { long a, b, c; union { int i; char ch; }; unsigned low : 3; int type : 5; };
extern int counter, Counter;
point scale(point p, double by);
struct big grow(struct big b, point (*step)(point));
"""
LIBRARY = """
#include "shapes.h"
int counter = 1, Counter = 2;
extern int from_pascal;
int triple(int);
point scale(point p, double by) { return (point){p.x * by, p.y * by}; }
struct big grow(struct big b, point (*step)(point)) {
    b.c = step((point){b.a, b.b}).y + triple(from_pascal) + b.type;
    b.low++;
    return b;
}
"""
PROGRAM = """{$mode objfpc}{$H+}
uses Shapes in 'shapes.h';
var from_pascal: LongInt = 100; cvar; public;
function triple(N: LongInt): LongInt; cdecl; public; begin Result := 3 * N end;
function Step(P: point): point; cdecl; begin Result := P; Result.y := P.x + P.y end;
var P: point; B: struct_big; Q: Ppoint; C: colour;
begin
  P.x := 1; P.y := 2; Q := @P; C := GREEN;
  P := Renamed(Q^, HALF);
  B := Default(big); B.a := 3; B.b := 4; B.low := 6; B.&type := -2;
  B := grow(B, @Step);
  printf('%s %d %.1f %s %ld'#10, GREETING, LIMIT + C, P.y, 'a' + GREETING, B.c);
  fflush(Shapes.stdout);
  WriteLn(B.low, ' ', SizeOf(B), ' ', counter, Counter);
  printf('C flushes at exit');
end.
"""
BUILDS = [
    pytest.param(
        machine, level, marks=[] if (machine, level) == (HOST, "-O0") else pytest.mark.slow
    )
    for machine in ("x86_64", "aarch64", "riscv64")
    for level in ("-O0", "-O2")
]


@pytest.mark.parametrize(("machine", "level"), BUILDS)
def test_header_and_c_file_in_one_command(pc, run, write, machine, level):
    write("shapes.h", HEADER)
    write("shapes.c", LIBRARY)
    pc(level, f"--target={machine}", write("test.pas", PROGRAM), "shapes.c")
    printed = run(*emulator_for(machine), "./test").stdout
    assert printed == "hi 21 1.0 ahi 305\n7 32 12\nC flushes at exit"


@pytest.mark.parametrize(
    ("use", "message"),
    [
        ("COUNTER", "could be counter or Counter"),
        ("TWICE(1)", "'TWICE' is a macro with parameters"),
    ],
)
def test_name_that_a_header_cannot_give(reject_pascal, write, use, message):
    write("shapes.h", HEADER)
    assert message in reject_pascal(f"uses S in 'shapes.h'; begin WriteLn({use}) end.")


def test_array_of_unknown_length_takes_any_index(pc, run, write):
    write("list.h", "struct list { int count, in[]; }; extern const char *names[];")
    write("list.c", 'const char *names[] = {"first", "second"};')
    source = """{$R+} uses List in 'list.h';
    var L: Pstruct_list;
    begin
      GetMem(L, SizeOf(L^) + 3 * 4);
      L^.count := 2;
      L^.in[L^.count] := 7;
      WriteLn(L^.in[2], names[1], SizeOf(L^));
    end."""
    assert pc(write("test.pas", source), "list.c").stderr == ""
    assert run("./test").stdout == "7second4\n"


def test_text_of_unknown_length_ends_at_its_zero(pc, run, write):
    write("version.h", "extern const char version[];")
    write("version.c", 'const char version[] = "3.40";')
    source = "uses V in 'version.h'; begin WriteLn(version, 'v' + version, version = '3.40') end."
    pc(write("test.pas", source), "version.c")
    assert run("./test").stdout == "3.40v3.40TRUE\n"


def test_calling_directive_makes_cdecl_the_default(pc, run, write):
    write("apply.c", "struct p { int x, y; }; int apply(int f()) { return f((struct p){4, 2}); }")
    source = """{$calling cdecl}
    type TPair = record X, Y: LongInt end; TAction = function(P: TPair): LongInt;
    function apply(Action: TAction): LongInt; external;
    function Digits(P: TPair): LongInt; begin Digits := 10 * P.X + P.Y end;
    begin WriteLn(apply(@Digits)) end."""
    pc(write("test.pas", source), "apply.c")
    assert run("./test").stdout == "42\n"


def test_missing_header_is_named(reject_pascal):
    assert "test.pas:1:6: error: in the C header" in reject_pascal("uses S in 'no.h'; begin end.")


def test_declarations_by_hand_reach_an_object_of_gccs(run_pascal, gcc, write):
    gcc(
        "-c",
        write("pair.c", "struct p { int a; double b; } make(int a) { return (struct p){a, 2}; }"),
    )
    write(
        "wrapped.pas",
        """unit Wrapped; {$mode objfpc}{$L pair.o} interface
        type TPair = record A: LongInt; B: Double end;
        function Make(A: LongInt): TPair; cdecl;
        implementation
        function Make(A: LongInt): TPair; cdecl; external name 'make';
        end.""",
    )
    source = """{$mode objfpc} uses Wrapped;
        procedure Print(Format: PChar; Items: array of const); cdecl; external 'c' name 'printf';
        function cbrt(X: Double): Double; cdecl; external 'm';
        begin with Make(7) do Print('%d %g %c', [A, cbrt(4 * B), 'x']) end."""
    assert run_pascal(source) == run_pascal(source) == "7 2 x"


def test_words_for_the_linker_are_obeyed(pc, run, write, tmp_path):
    source = write("a.pas", "begin Write(42) end.")
    pc(source, "-k-Map=a.map", "-k-pie")
    assert ".text" in (tmp_path / "a.map").read_text()
    assert run(tmp_path / "a").stdout == "42"


def test_c_program_calls_a_pascal_library(pc, gcc, run, write):
    source = """library Words; {$mode objfpc}{$H+} uses SysUtils;
        var Text: string;
        function Shout(Given: PChar): PChar; cdecl;
        begin
          try Text := IntToStr(StrToInt(Given)) except Text := Text + UpperCase(Given) end;
          Result := PChar(Text)
        end;
        exports Shout name 'shout';
        begin Text := '!' end."""
    pc(write("words.pas", source))
    caller = 'char *shout(char *); int puts(const char *); int main() { puts(shout("hey")); }'
    gcc(write("main.c", caller), "./libwords.so", "-o", "main")
    assert run("./main").stdout == "!HEY\n"


def test_examples_need_no_bindings(whip):
    examples = Path(__file__).parents[3] / "examples" / "headers"
    assert whip("run", examples / "query.pas").stdout == "coachwhip: 1.8 m\npython: 6.5 m\n"
    text = "again and " * 100 + "\n"
    expected = f"1001 bytes became {len(zlib.compress(text.encode(), 9))}; restored: TRUE\n"
    assert whip("run", examples / "compress.pas", input=text).stdout == expected


def test_library_exports_the_routines_of_its_units(pc, write, tmp_path):
    import ctypes

    write(
        "sums.pas",
        "unit Sums; interface function Twice(N: LongInt): LongInt; cdecl;\n"
        "implementation function Twice(N: LongInt): LongInt; cdecl; begin Twice := 2 * N end; end.",
    )
    write("twice.pas", "library Doubling; uses Sums; exports Twice; end.")
    pc("twice.pas", "-olibtwice.so")
    assert ctypes.CDLL(str(tmp_path / "libtwice.so")).Twice(21) == 42


def test_library_has_sections_and_exports_variables(pc, gcc, run, write):
    source = """library Counts;
        var version: LongInt = 7; cvar; export;
        var Started: LongInt;
        exports version, Started name 'started';
        initialization Started := 1;
        finalization WriteLn('stopped at ', Started) end."""
    pc(write("counts.pas", source))
    caller = "extern int version, started; int main() { return version * 10 + started++; }"
    gcc(write("main.c", caller), "./libcounts.so", "-fPIC", "-o", "main")
    result = run("./main", check=False)
    assert (result.returncode, result.stdout) == (71, "stopped at 2\n")
