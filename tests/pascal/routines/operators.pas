{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  TVector = array of Integer;
  TCount = record
    N: Integer;
    class operator Inc(const C: TCount): TCount;
    class operator :=(const Items: array of Integer): TCount;
    function Step: Boolean; enumerator MoveNext;
    property Value: Integer read N; enumerator Current;
  end;

operator +(const A, B: TVector) Sum: TVector;
var I: Integer;
begin
  SetLength(Sum, Length(A));
  for I := 0 to High(A) do Sum[I] := A[I] + B[I];
end;

operator *(const S: string; Times: Integer): string;
begin
  Result := '';
  while Length(Result) < Times * Length(S) do Result := Result + S;
end;

operator explicit(const C: TCount): Integer; begin Result := -C.N end;
operator enumerator(Start: Integer): TCount; begin Result.N := Start end;
class operator TCount.Inc(const C: TCount): TCount; begin Result.N := C.N + 10 end;
class operator TCount.:=(const Items: array of Integer): TCount; begin Result.N := Length(Items) end;
function TCount.Step: Boolean; begin Dec(N); Result := N > 0 end;

const Grid: array[1..2, 1..2] of Integer = ((1, 2), (3, 4));
var A: TVector; Count: TCount; I: Integer;
begin
  A := TVector.Create(1, 2);
  for I in A + A do Write(I, ' ');
  Count := [7, 7, 7];
  Inc(Count);
  WriteLn('ab' * 3, ' ', Count.N, ' ', Integer(Count));
  for I in Integer(4) do Write(I);
  for I in Grid do Write(I);
  WriteLn;
end.
