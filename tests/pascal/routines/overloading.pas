{$mode objfpc}{$H+}
type TVector = record X, Y: Integer end;

procedure Show(N: Byte); begin Write('Byte ') end;
procedure Show(N: LongInt); begin Write('LongInt ') end;
procedure Show(N: Int64); begin Write('Int64 ') end;
procedure Show(X: Double); begin Write('Double ') end;
procedure Show(C: Char); begin Write('Char ') end;
procedure Show(const S: string); begin Write('string ') end;
procedure Show(P: Pointer); begin Write('Pointer ') end;
procedure Show(const V: TVector); begin Write('(', V.X, ',', V.Y, ') ') end;
procedure Show(A, B: Boolean); begin Write('two ') end;

operator + (const A, B: TVector): TVector;
begin
  Result.X := A.X + B.X;
  Result.Y := A.Y + B.Y;
end;

operator = (const A, B: TVector) Same: Boolean;
begin
  Same := (A.X = B.X) and (A.Y = B.Y);
end;

operator := (N: Integer): TVector;
begin
  Result.X := N;
  Result.Y := -N;
end;

var
  W: Word;
  Small: SmallInt;
  S: Single;
  Short: ShortString;
  V: TVector;
begin
  Show(1); Show(-1); Show(Small); Show(1 shl 40); Show(S); Show(1.5);
  WriteLn;
  Show('c'); Show('cc'); Show(''); Show(Short); Show(@W); Show(True, False);
  V := 3;
  Show(V + V);
  WriteLn(V = V, V <> V + V);
end.
