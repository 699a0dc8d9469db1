{$mode objfpc}{$H+}
uses SysUtils, Variants;
var
  V, W: Variant;
  N: Integer;
  S: string;
  X: Double;
begin
  WriteLn(VarIsEmpty(V), VarIsNull(Null), VarToStr(Null), V = Unassigned);
  N := 20;
  V := N;
  W := '22';
  N := V + W;
  S := W + 'x';
  X := V / 8;
  WriteLn(N, S, X:4:1, V, V * 1.5, V div 3, -V, V > 3, V = W, VarTypeAsText(VarType(V)));
  V := True;
  if V then WriteLn(V, not V, VarType(V) = varBoolean, Integer(W), VarIsNull(W + Null));
  V := 'abc';
  try N := V except on E: EVariantError do WriteLn('not a number') end;
  try S := Null except on E: Exception do WriteLn(E.ClassName, E.Message) end;
  V := VarArrayOf([1, 'two', 3.5]);
  W := V;
  W[0] := 9;
  for N := VarArrayLowBound(V, 1) to VarArrayHighBound(V, 1) do Write(V[N], W[N], VarIsStr(V[N]));
  WriteLn(VarAsType(2.5, varInteger), Format(' %s', [W[1]]));
end.
