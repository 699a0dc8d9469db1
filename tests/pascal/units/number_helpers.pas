{$mode objfpc}{$H+}
uses SysUtils, Math;
const
  Numerals: array[1..6] of string = ('300', '-1', '$FF', ' 7', 'x', '4294967296');
var
  B: Byte;
  Small: ShortInt;
  N: Integer;
  Big: Int64;
  Native: NativeInt;
  D: Double;
  F: Single;
  Flag: Boolean;
  Guid: TGuid;
  Comma: TFormatSettings;
  S: string;
begin
  B := 5; Small := -2; N := -3; Big := 1; Native := 7;
  WriteLn(B.ToBinString, ' ', Small.ToBinString, ' ', Small.ToHexString, ' ', Small.ToHexString(1),
    ' ', B.ToHexString(3), ' ', N.ToHexString(2), ' ', N.ToSingle:5:1, N.ToExtended:5:1, Native.ToString);
  WriteLn(B.SetBit(7), ' ', B.ClearBit(0), ' ', B.ToggleBit(1), ' ', B.TestBit(1), ' ', B, ' ',
    Big.SetBit(63), ' ', Big.TestBit(63), ' ', Integer.Size, Double.Size, Boolean.Size);
  for S in Numerals do
  begin
    Write(S, ':', Byte.TryParse(S, B), Integer.TryParse(S, N), ' ');
    try Write(Byte.Parse(S), ' ') except on E: Exception do Write(E.Message) end;
    try Write(Cardinal.Parse(S), ' ') except on E: Exception do Write(E.Message) end;
    try WriteLn(Integer.Parse(S)) except on E: Exception do WriteLn(E.Message) end;
  end;
  Comma := DefaultFormatSettings;
  Comma.DecimalSeparator := ',';
  D := -12.5;
  WriteLn(D.ToString(Comma), ' ', D.ToString(ffFixed, 9, 2, Comma), ' ', Double.ToString(D, Comma),
    ' ', Double.ToString(D, ffExponent, 3, 2), ' ', Double.Parse('1,5', Comma):3:1,
    Double.TryParse('1,5', D, Comma), Double.TryParse(' 2.5 ', D));
  WriteLn(Double.MaxValue, Double.MinValue, Double.Epsilon, Double.NaN, Double.PositiveInfinity);
  WriteLn(Single.MaxValue, Single.MinValue, Single.Epsilon, Single.NegativeInfinity);
  for D in [0.0, -12.5, 0.75, Infinity, NegInfinity, NaN] do
  begin
    F := D;
    WriteLn(D.IsNan, D.IsInfinity, D.IsNegativeInfinity, Double.IsPositiveInfinity(D), ' ',
      D.SpecialType, ' ', D.Sign or D.IsNan, ' ', D.Exponent, ' ', D.Exp, ' ', D.Mantissa, ' ', D.Frac, ' ',
      F.SpecialType, ' ', F.Exponent, ' ', F.Exp, ' ', F.Mantissa, ' ', F.Frac, Single.IsNan(F));
  end;
  WriteLn(Single.Epsilon.Exponent, ' ', Single.Epsilon.Mantissa, Single.Epsilon.SpecialType);
  Flag := True;
  WriteLn(Flag.ToString, Flag.ToString(TUseBoolStrs.True), Boolean.ToString(False),
    Boolean.Parse('false'), Boolean.TryToParse('no', Flag));
  Guid := TGuid.Create('{0F1E2D3C-4B5A-6978-8796-A5B4C3D2E1F0}');
  for B in Guid.ToByteArray do Write(B.ToHexString);
  for B in Guid.ToByteArray(TEndian.Big) do Write(B.ToHexString);
  WriteLn(' ', Guid.ToString(True), ' ', TGuid.Create(Guid.ToByteArray, TEndian.Big).ToString);
  WriteLn(TGuid.NewGuid.ToString.Length, TryStringToGUID('{12}', Guid),
    TryStringToGUID('{0f1e2d3c-4b5a-6978-8796-a5b4c3d2e1f0}', Guid), GuidCase(Guid, [GUID_NULL, Guid]),
    GuidCase(Guid, []), TGuid.Create(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11).ToString);
end.
