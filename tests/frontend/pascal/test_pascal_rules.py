"""Declarations and statements that Free Pascal rejects are rejected for the same reason."""

import pytest

HEADINGS = {
    "a 'local' routine cannot be a procedural value": (
        "procedure P; local; begin end; var V: procedure; begin V := @P end."
    ),
    "is nested with no '@' before it": (
        "{$mode tp} {$modeswitch nestedprocvars} type N = procedure is nested;"
        " procedure P; begin end; var V: N; begin V := @P end."
    ),
    "both 'virtual' and 'override'": "type T = class procedure P; virtual; override; end;",
    "only a class method can be static": "type T = class procedure P; static; end;",
    "only a virtual method can be abstract": "type T = class procedure P; abstract; end;",
    "only a virtual method can be final": "type T = class procedure P; final; end;",
    "'deprecated' is given twice": "const C = 1 deprecated deprecated;",
    "'cdecl' must come before 'external'": "procedure P; external; cdecl;",
    "can do without a stack frame": "procedure P; nostackframe; begin end;",
    "a destructor cannot have parameters": "type T = class destructor D(A: Byte); end;",
    "a function cannot give a file": "function F: Text; begin end;",
    "a file must be passed as a 'var'": "procedure P(F: Text); begin end;",
    "array of const must be external": "procedure P(A: array of const); cdecl; begin end;",
    "is not told the size of 'A'": "procedure P(A: array of Byte); cdecl; begin Halt(High(A)) end;",
    "with a parameter 'A', not 'B'": (
        "procedure P(A: Byte); forward; procedure P(B: Byte); begin end;"
    ),
    "with another default for 'A'": (
        "procedure P(A: Byte = 1); forward; procedure P(A: Byte = 2); begin end;"
    ),
    "was not declared as 'cdecl'": "procedure P; forward; procedure P; cdecl; begin end;",
    "was not marked 'virtual'": (
        "type T = class procedure P; end; procedure T.P; virtual; begin end;"
    ),
    "was declared as a destructor": "type T = class destructor D; end; procedure T.D; begin end;",
    "needs no 'forward'": "procedure P; forward; procedure P; forward;",
    "with parameters of these types": (
        "procedure P(A: Byte); begin end; procedure P(var A: Byte); begin end;"
    ),
    "the earlier 'P' is not marked 'overload'": (
        "{$mode delphi} procedure P; begin end; procedure P(A: Byte); overload; begin end;"
    ),
    "equally well: procedure(Byte) and procedure(Word)": (
        "procedure P(A: Byte); begin end; procedure P(A: Word); begin end;"
        " var N: Int64; begin P(N) end."
    ),
    "equally well: procedure(LongInt, Double) and": (
        "procedure P(A: LongInt; B: Double); begin end;"
        " procedure P(A: Double; B: LongInt); begin end; begin P(1, 2) end."
    ),
    "equally well: procedure(PChar) and": (
        "procedure P(A: PChar); begin end; procedure P(A: TObject); begin end; begin P(nil) end."
    ),
    "'out' needs {$mode objfpc}": "{$mode fpc} procedure P(out A: Byte); begin end;",
    "fits two overloads of 'P'": (
        "procedure P; begin end; procedure P(A: Byte = 0); begin end; begin P end."
    ),
}

NAMES = {
    "is taken by Math.Extra.Demo": "program Math.Extra.Demo; uses Math; begin Math.Extra.Run end.",
    "already declared, in T": (
        "type T = class F: Byte; procedure P(F: Byte); virtual; abstract; end;"
    ),
    "'Size' is already declared, in T": (
        "type T = class procedure Size; virtual; abstract; end; U = class(T) Size: Byte end;"
    ),
    "'X' is already declared, in T": (
        "{$mode tp} type T = object X: Byte end; U = object(T) X: Byte end;"
    ),
    "'A' is already declared": "type P = procedure(A, A: Byte);",
    "'Result' already stands for the result": "function F: Byte; var Result: Byte; begin end;",
    "'F' already stands for the result": "function F(F: Byte): Byte; begin end;",
    "'Byte' is defined by itself": "type Byte = Byte;",
    "'Byte' is now the variable": "var Byte: array[0..1] of Byte;",
    "a routine cannot have a 'threadvar'": "procedure P; threadvar N: Byte; begin end;",
    "'class' cannot be declared inside a routine": "procedure P; type T = class end; begin end;",
    "T is never completed": "{$mode delphi} type T = class; const C = 1; type T = class end;",
    "belongs to another routine": "label L; procedure P; begin goto L end; begin L: end.",
}

OPERATORS = {
    "expected A, but this is TGuid": (
        "type A = string[1]; B = string[2]; operator :=(G: TGuid): A; external;"
        " operator :=(G: TGuid): B; external; var G: TGuid; S: A; begin S := G end."
    ),
    "already has a meaning": "operator +(A, B: Double): Double; begin end;",
    "takes 2 operands, not 1": "operator /(A: TObject): TObject; begin end;",
    "for two sets": "type S = set of Char; operator <(A, B: S): Boolean; begin end;",
    "'explicit' already has a meaning": "operator Explicit(A: Char): Byte; begin end;",
    "an enumerator is a class": "operator Enumerator(A: Char): Char; begin end;",
    "needs an operand or a result of that type": (
        "{$mode delphi} type R = record class operator Add(A, B: TObject): Byte; end;"
    ),
    "cannot be marked 'static'": (
        "{$mode delphi} type R = record class operator Add(A, B: R): R; static; end;"
    ),
}

MEMBERS = {
    "an interface cannot have fields": "type I = interface F: Byte end;",
    "an interface has only methods and properties": "type I = interface const C = 1; end;",
    "an interface needs {$mode objfpc}": "{$mode fpc} type I = interface end;",
    "has no 'P' like that of I": (
        "type I = interface procedure P; end; T = class(TInterfacedObject, I) end;"
    ),
    "IUnknown is listed twice": "type T = class(TInterfacedObject, IUnknown, IUnknown) end;",
    "expected I, but this is T": (
        "type I = interface end; J = interface(I) end; T = class(TInterfacedObject, J) end; var"
        " A: I; begin A := T.Create end."
    ),
    "a record's constructor needs a parameter": (
        "{$mode delphi} type R = record constructor Create; end;"
    ),
    "needs {$modeswitch advancedrecords}": "type R = record const C = 1; end;",
    "a variant is chosen by an ordinal": "type R = record case Real of 0: () end;",
    "must be a 'class threadvar'": "type T = class threadvar N: Byte; end;",
    "a field after a method": "type T = class procedure P; virtual; abstract; F: Byte end;",
    "both abstract and sealed": "type T = class sealed abstract end;",
    "says 'virtual' again": "type T = object procedure P; override; end;",
    "an object's constructor cannot be virtual": "type T = object constructor C; virtual; end;",
    "differs from the one that it overrides": (
        "type T = object procedure P; virtual; abstract; end; U = object(T) procedure P(A:"
        " Byte); virtual; abstract; end;"
    ),
    "no ancestor has a virtual 'ToString' like this": (
        "type T = class function ToString: TObject; override; end;"
    ),
    "hides the one that this overrides": (
        "type T = class procedure P; virtual; abstract; end; U = class(T) procedure P(A: Byte);"
        " virtual; abstract; end; W = class(U) procedure P; override; end;"
    ),
    "the inherited 'P' is abstract": (
        "type T = class procedure P; virtual; abstract; end; U = class(T) procedure P;"
        " override; end; procedure U.P; begin inherited P end;"
    ),
    "'F' is protected in B": (
        "type T = class strict protected F: Byte end; B = class(T) end; A = class(T) procedure"
        " P(X: B); end; procedure A.P(X: B); begin X.F := 1 end;"
    ),
    "'F' needs an instance": "type T = class F: Byte end; begin T.F := 1 end.",
    "expected procedure() of object": "var M: procedure of object; begin M := @TObject.Free end.",
    "expected procedure(Byte), but this is procedure(var Byte)": (
        "procedure P(var B: Byte); begin end; var M: procedure(B: Byte); begin M := @P end."
    ),
}

PROPERTIES = {
    "Double cannot have a default": (
        "type T = class F: Double; property P: Double read F default 1; end;"
    ),
    "needs 'read' or 'write'": "type T = class property P: Byte; end;",
    "needs a function(): Byte": "type T = class property P: Byte read ToString; end;",
    "needs a procedure(Byte)": "type T = class property P: Byte write Free; end;",
    "needs a method, not a field": "type T = class F: Byte; property P[I: Byte]: Byte read F; end;",
    "must be a 'class property'": "type T = class class var F: Byte; property P: Byte read F; end;",
    "only an array property can be the default": (
        "type T = class F: Byte; property P: Byte read F; default; end;"
    ),
    "'P' is already the default": (
        "type I = interface property P[N: Byte]: Byte; default; property Q[N: Byte]: Byte;"
        " default; end;"
    ),
    "a class property is never stored": (
        "type T = class class var F: Byte; class property P: Byte read F stored True; end;"
    ),
    "cannot be published": (
        "type T = class class var F: Byte; published class property P: Byte read F; end;"
    ),
    "index must fit in 32 bits": (
        "type T = class F: Byte; property P: Byte index 1 shl 40 read F; end;"
    ),
    "a property is not a variable": (
        "type T = class F: Byte; property P: Byte read F; end; begin Inc(T.Create.P) end."
    ),
}

HELPERS = {
    "needs a name of its own to have a helper": (
        "type generic G<T> = class end; H = class helper for specialize G<Byte> end;"
    ),
    "a helper cannot have fields": "type H = class helper for TObject F: Byte end;",
    "cannot extend Byte": "type H = class helper for Byte end;",
    "cannot extend Text": "{$modeswitch typehelpers} type H = type helper for Text end;",
    "needs {$modeswitch typehelpers}": "type H = type helper for Byte end;",
    "cannot have a class constructor": (
        "type H = class helper for TObject class constructor C; end;"
    ),
    "cannot be used as a type": (
        "type H = class helper for TObject end; procedure P(A: H); begin end;"
    ),
    "a helper cannot be generic": "{$mode delphi} type H<T> = class helper for TObject end;",
    "a record helper cannot have a parent": (
        "{$mode delphi} type H = record helper for Char end; J = record helper(H) for Char end;"
    ),
    "has no member 'C'": (
        "type T = class strict private type H = class helper for TObject const C = 1; end; end;"
        " begin Halt(TObject.C) end."
    ),
}

GENERICS = {
    "so a variant cannot hold it": "type generic G<T> = record case Byte of 0: (F: T) end;",
    "'specialize' goes after 'System.'": "var A: specialize System.TArray<Byte>;",
    "cannot be declared inside a generic": (
        "type generic G<T> = class type generic Inner<U> = class end; end;"
    ),
    "'Missing' is not declared": (
        "type generic G<T> = class procedure Unused; end; S = specialize G<Byte>;"
        " procedure G.Unused; begin Missing end;"
    ),
    "Byte is not a class": "type generic G<T: class> = class end; S = specialize G<Byte>;",
    "B is not a kind of A": (
        "type A = class end; B = class; generic G<T: A> = class end; S = specialize G<B>; B ="
        " class(A) end;"
    ),
    "'T' is already declared": "type generic G<T, T> = class end;",
    "the generic 'G' is already declared": (
        "{$mode delphi} type G<T> = class end; G<U> = class end;"
    ),
    "declared as 'T', not 'U'": (
        "generic procedure P<T>; forward; generic procedure P<U>; begin end;"
    ),
    "are not repeated": (
        "generic procedure P<T: class>; forward; generic procedure P<T: class>; begin end;"
    ),
    "needs its type parameters": (
        "{$mode delphi} type G<T> = class procedure P; end; procedure G.P; begin end;"
    ),
    "a generic method cannot be virtual": "type C = class generic procedure P<T>; virtual; end;",
}

VARIABLES = {
    "'absolute' needs a variable": "var P: PChar; C: Char absolute P[5];",
    "expected a variable of type TObject": (
        "procedure P(var A: TObject); var B: TInterfacedObject; begin P(B) end;"
    ),
    "has no address": "var A: bitpacked array[0..9] of Boolean; const P: Pointer = @A[1];",
    "must be a plain variable": "var A: array[0..1] of Byte; begin for A[0] := 1 to 2 do end.",
    "is passed by reference, so it cannot count": (
        "procedure P(var I: Byte); begin for I := 1 to 2 do end;"
    ),
    "is a variable of an outer routine": (
        "procedure P(I: Byte); procedure Q; begin for I := 1 to 2 do end; begin end;"
    ),
    "is a typed constant": "const I: Byte = 0; begin for I := 1 to 2 do end.",
    "is a 'threadvar'": "threadvar I: Byte; begin for I := 1 to 2 do end.",
    "is counting a 'for' loop": "var C: Char; begin for C in 'ab' do C := 'c' end.",
    "256 is outside the counter's range": "var I: Byte; begin for I := 0 to 256 do end.",
    "but this is a computed value": "function F: TGuid; external; begin F.D1 := 1 end.",
    "an untyped parameter needs a variable": "var B: Byte; begin Move(B + 1, B, 1) end.",
    "a function's result must be used": "{$X-} begin ParamStr(0) end.",
}

VALUES = {
    "6 is outside the range 1..5": (
        "{$R+} var A: array[1..5] of Byte; Z: bitpacked array[1..3] of Byte;"
        " begin Pack(A, 4, Z) end."
    ),
    "does not implement IUnknown": "var A: TObject; I: IUnknown; begin I := IUnknown(A) end.",
    "another label": "procedure P(S: string); begin case S of 'a'..'c': ; 'b': end end;",
    "is never one of B": "type A = class end; B = class end; begin if A.Create is B then end.",
    "Char cannot be cast to PChar": "var C: Char; begin WriteLn(PChar(C)) end.",
    "AnsiString cannot be cast to Byte": "var S: AnsiString; begin Halt(Byte(S)) end.",
    "needs {$pointermath on}": "{$mode delphi} var P: ^Word; begin P[1] := 0 end.",
    "has no element 0": "var S: AnsiString; begin S[0] := #1 end.",
    "cannot index an array": "type E = (A, B = 9); var X: array[E] of Byte;",
    "cannot be looped over": "type E = (A, B = 9); var X: E; begin for X in E do end.",
    "cannot have a Succ": "type E = (A, B = 9); const C = Succ(A);",
    "2 is outside the range 0..1": "type E = (A, B); const C = Succ(B);",
    "holds a file": "type R = record F: Text end; var X: R; begin X := Default(R) end.",
    "lists a member twice": "const S = ['a'..'z', 'e'];",
    "this constant does not fit in 64 bits": "const C = High(QWord) + 1;",
    "this number does not fit in 64 bits": "const C = $10000000000000000;",
    "has more than 2 characters": "const S: array[1..2] of Char = 'abc';",
    "'A' needs a value before 'B'": "const R: record A, B: Byte end = (B: 1);",
    "'A' must come before 'B'": "{$mode delphi} const R: record A, B: Byte end = (B: 1; A: 2);",
    "needs 'on' or 'off'": "{$rangechecks}",
}

CASES = HEADINGS | NAMES | OPERATORS | MEMBERS | PROPERTIES | HELPERS
CASES |= GENERICS | VARIABLES | VALUES


def program(message):
    case = CASES[message]
    mode = "" if "{$mode " in case else "{$mode objfpc} "
    return mode + case + ("" if case.endswith("end.") else " begin end.")


@pytest.mark.parametrize("message", CASES)
def test_rule(reject_pascal, message):
    assert message in reject_pascal(program(message)).splitlines()[0]
