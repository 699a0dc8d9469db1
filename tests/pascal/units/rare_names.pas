{$mode objfpc}{$H+}
const
  Sequences: array[1..9] of string = ('a', #$C3#$A9, #$E2#$82#$AC, #$E2#$82, #$80,
    #$F0#$9F#$98#$80, #$C3'a', 'e'#$CC#$81'x', 'e'#$CC);
var
  Long: TDoubleRec;
  Short: TSingleRec;
  S: string;
  U: UnicodeString;
  Units: array[0..7] of UCS2Char;
  Owner: Pointer;
  Guid: TGuid = '{0F1E2D3C-4B5A-6978-8796-A5B4C3D2E1F0}';
begin
  Long.Value := -12.5;
  WriteLn(Long.Sign, ' ', Long.Exp, ' ', Long.Exponent, ' ', Long.Frac, ' ', Long.Mantissa, ' ',
    Long.Mantissa(True), ' ', Long.SpecialType, ' ', Long.Bytes[7], ' ', Long.Words[3]);
  Long.Sign := False; Long.Exp := 1024; Long.Frac := 1 shl 51;
  Short.BuildUp(True, 1 shl 22, -1);
  WriteLn(Long.Value:0:2, Short.Value:6:2, ' ', HexStr(Short.Data, 8), ' ', TSingleRec(Short.Value).SpecialType);
  Short.Data := $7F800000;
  Write(Short.SpecialType, Short.Exponent, ' ');
  Short.Data := 1;
  WriteLn(Short.SpecialType, Short.Exponent, Short.Mantissa(True));
  for S in Sequences do
    Write(Utf8CodePointLen(PChar(S), Length(S), False):3, Utf8CodePointLen(PChar(S), Length(S), True):3);
  WriteLn;
  WideCharLenToStrVar(StringToUnicodeChar('hello', Units, 8), 2, S);
  U := UnicodeCharToString(Units) + UnicodeCharLenToString(Units, 1);
  Write(S, U);
  WideCharToStrVar(Units, S);
  Owner := nil;
  WriteLn(S, StringElementSize(S), StringElementSize(U), ShortCompareText('a', 'B') < 0, CPUCount > 0,
    ThreadID = GetThreadID, InterlockedCompareExchangePointer(Owner, @S, nil) = nil, Owner = @S,
    tkAnsiString, ' ', Guid.time_mid, ' ', Guid.node[0], ' ', IndexChar0(PChar('ab'#0'c')^, 4, 'c'));
end.
