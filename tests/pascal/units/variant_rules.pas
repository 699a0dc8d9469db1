{$mode objfpc}{$H+}
uses SysUtils, Variants;
const
  Kinds: array[1..8] of TVarType = (varNull, varSmallInt, varByte, varSingle, varCurrency, varDate,
    varBoolean, varOleStr);
var
  Values: array of Variant;
  A, B: Variant;
  I, J, Step: Integer;
  Kind: TVarType;

procedure Show(const V: Variant);
begin
  Write(VarType(V), ':', VarToStr(V), ' ');
end;

begin
  Values := [Unassigned, Null, -7, 4000000000, 0.3, Currency(2.5), TDateTime(36526.5), '2'];
  for I := 0 to High(Values) do
  begin
    A := Values[I];
    for J := 0 to High(Values) do
      for Step := 1 to 4 do
        try
          B := Values[J];
          if (I >= 6) and (I + J = 13) then Continue; { the year of a date like '2' changes }
          case Step of
            1: Show(A + B);
            2: Show(A * B);
            3: Write(Ord(VarCompareValue(A, B)));
            4: Write(Ord(A < B), Ord(A = B), ' ');
          end;
        except
          on EVariantError do Write('! ');
        end;
    WriteLn;
    Show(-A);
    if I > 0 then Show(not A);
    for Kind in Kinds do
      if (I < 7) or (Kind <> varDate) then
        try Show(VarAsType(A, Kind)) except on E: EVariantError do Write(E.ClassName, ' ') end;
    WriteLn(Ord(VarIsBool(A)), Ord(VarIsOrdinal(A)), Ord(VarIsFloat(A)), Ord(VarIsNumeric(A)),
      Ord(VarIsArray(A)), VarToStrDef(A, 'null'));
  end;
  A := MaxInt;
  Show(A + 1); Show(A shl 4); Show(-A shr 1); Show(A div 2); Show(A mod 10); Show(A and True);
  A := Null;
  Show(A and False); Show(A or True); Show(A and True);
  Show(VarEnsureRange(9, 1, 5));
  VarCast(B, '12', varInteger);
  WriteLn(VarInRange(B, 1, 20), VarIsType(B, [varByte, varInteger]), FindVarData(B)^.VInteger,
    VarToWideStrDef(A, 'none'), VarToWideStr(B), VarToDateTime('4-3-2020'):8:1, VarSameValue(B, 12.0));
  A := VarArrayCreate([1, 1], varInteger);
  VarArrayRedim(A, 2);
  VarArrayPut(A, '5', [1]);
  Show(VarArrayGet(A, [1])); Show(A[2]);
  B := VarArrayOf(['a', 1]);
  B[1] := 'b';
  Show(B[0]); Show(B[1]);
  B := 1;
  NullStrictConvert := False;
  NullAsStringValue := 'nothing';
  WriteLn(string(Null));
  for Step := 1 to 4 do
    try
      case Step of
        1: Show(A + 1);
        2: Show(B[1]);
        3: Show(VarArrayLowBound(A, 2));
        4: Write(string(A));
      end;
    except
      on E: EVariantError do WriteLn(E.ToString);
    end;
end.
