"""Declarations and statements that Free Pascal rejects are rejected for the same reason."""

import pytest

CASES = {
    "already declared, in T": (
        "type T = class F: Byte; procedure P(F: Byte); virtual; abstract; end;"
    ),
    "already has a meaning": "operator +(A, B: Double): Double; begin end;",
    "cannot take 1 operands": "operator /(A: TObject): TObject; begin end;",
    "only a class method can be static": "type T = class procedure P; static; end;",
    "only a virtual method can be abstract": "type T = class procedure P; abstract; end;",
    "an interface cannot have fields": "type I = interface F: Byte end;",
    "has no 'P' like that of I": (
        "type I = interface procedure P; end; T = class(TInterfacedObject, I) end;"
    ),
    "a record's constructor needs a parameter": "type R = record constructor Create; end;",
    "a helper cannot have fields": "type H = class helper for TObject F: Byte end;",
    "cannot extend Byte": "type H = class helper for Byte end;",
    "'absolute' needs a variable": "var P: PChar; C: Char absolute P[5];",
    "Byte is not a class": "type generic G<T: class> = class end; S = specialize G<Byte>;",
    "another label": "procedure P(S: string); begin case S of 'a'..'c': ; 'b': end end;",
    "expected a variable of type TObject": (
        "procedure P(var A: TObject); var B: TInterfacedObject; begin P(B) end;"
    ),
    "has no address": "var A: bitpacked array[0..9] of Boolean; const P: Pointer = @A[1];",
}


@pytest.mark.parametrize("message", CASES)
def test_rule(reject_pascal, message):
    assert message in reject_pascal(f"{{$mode objfpc}} {CASES[message]} begin end.")
