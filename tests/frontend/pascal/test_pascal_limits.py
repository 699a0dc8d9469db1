"""Past a limit comes a located error. Below them, input may be of any length."""

import re

import pytest

HEAD = "{$mode objfpc}{$H+}{$macro on} var X: Int64; R: record F: Byte end;\n"


def nested(opening, middle, closing="", depth=2000):
    return opening * depth + middle + closing * depth


def chain(link, count=2000):
    """`@` is the number of the link before, and `#` this one's."""
    return "".join(link.replace("@", str(n)).replace("#", str(n + 1)) for n in range(count))


TOO_DEEP = {
    "chains in brackets": f"begin X := {nested('(', 'X', '+X' * 100 + ')', 20)}",
    "selectors": f"type P = ^P; var V: P; begin V := {nested('(', 'V', '^' * 100 + ')', 20)}",
    "with": f"begin with R{', R' * 2000} do",
    "blocks": nested("begin ", ""),
    "dimensions": f"type T = array[0..0{', 0..0' * 2000}] of Byte; begin",
    "named records": f"type T0 = Byte; {chain('T# = record F: T@ end;')} begin",
    "named routines": f"type T0 = Byte; {chain('T# = procedure(F: T@);')} begin",
    "classes": f"type T0 = class end; {chain('T# = class(T@) end;')} begin",
    "constants": f"type T = record A: array of T end; const C: T = {nested('(A: (', '')}",
}
TOO_MUCH = {
    "at most 100,000 more": chain("{$define M# := M@ M@ M@ M@}", 14) + "{$define M0 := ;}begin M14",
    "at most 128 MB": f"const S0 = 'ab'; {chain('S# = S@ + S@;', 40)} begin",
    "constant of more than 2 GB": "const C: array[0..1 shl 36] of Char = 'a'; begin",
    "more than 1 GB": "procedure P; var A, B: array[0..1 shl 29] of Byte; begin A := B end; begin",
    "at most 5000 specialisations": "type generic A<T> = record end; generic B<T> = record end;"
    + "generic G0<T> = record end;"
    + chain(
        "generic G#<T> = record type U = specialize A<T>; V = specialize B<T>;"
        " var F: specialize G@<U>; H: specialize G@<V> end;",
        30,
    )
    + "var V: specialize G30<Byte>; begin",
}


@pytest.mark.parametrize("kind", TOO_DEEP)
def test_deep_nesting_is_refused(reject_pascal, kind):
    messages = reject_pascal(f"{HEAD}{TOO_DEEP[kind]} end.")
    assert re.match(r"test.pas:2:.* nested too deeply; the limit is 1500", messages)


@pytest.mark.slow
@pytest.mark.parametrize("message", TOO_MUCH)
def test_endless_work_is_refused(reject_pascal, message):
    assert re.search(
        rf":\d+:.*error: .*{message}", reject_pascal(f"{HEAD}{TOO_MUCH[message]} end.")
    )


@pytest.mark.parametrize("level", ["-O-", "-O2"])
def test_long_chains_of_operators(run_pascal, level):
    source = f"""{HEAD} S: string = 'a'; D: Double = 0.5; Some: set of Byte = [3];
    function Next: Integer; begin Inc(X); Result := X end;
    begin
      WriteLn(Next{" - Next" * 1999}, ' ', D{" + D" * 1999}:0:1, ' ', Length(S{" + S" * 1999}));
      WriteLn((Next = 0){" or (Next = 3000)" * 1999}, ' ', X, ' ', 3 in Some{" * Some" * 1999})
    end."""
    assert run_pascal(source, level) == "-2000998 1000.0 2000\nTRUE 3000 TRUE\n"


def test_types_that_lead_back_to_themselves_are_compared(reject_pascal):
    source = """type P = ^Q; Q = ^P; R = ^S; S = ^R;
    procedure Take(var V: P); begin end; var V: R; begin Take(V) end."""
    assert "test.pas:2:" in reject_pascal(source)


def test_address_far_outside_an_array_wraps(run_pascal):
    source = """var A: array[0..1] of Int64; const P: Pointer = @A[1 shl 62];
    begin WriteLn(P = @A) end."""
    assert run_pascal(source, "-vw-") == "TRUE\n"


def test_slice_is_only_an_argument(reject_pascal):
    assert "expected a statement" in reject_pascal("var S: AnsiString; begin S[1..2] end.")
    assert "open array" in reject_pascal("var W: WideString; begin W := W[1..2] + W end.")
