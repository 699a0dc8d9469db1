{$mode objfpc}{$H+}
uses SysUtils;

const
  Texts: array[1..14] of string = ('12', '-12', '+5', ' 7', '7 ', '$FF', '0x1f', '%101', '&17', '',
    '1.5', 'abc', '2147483647', '9223372036854775808');
  Truths: array[1..6] of string = ('true', 'FALSE', '0', '-1', '2.5', 'yes');
var
  S: string;
  N: Integer;
  B: Boolean;
  Big: Cardinal = 4000000000;
begin
  WriteLn(IntToStr(0), ' ', IntToStr(Low(LongInt)), ' ', IntToStr(Big), ' ', IntToStr(High(QWord)));
  WriteLn(IntToHex(255, 1), ' ', IntToHex(255, 4), ' ', IntToHex(-1, 2), ' ', IntToHex(0, 1), ' ',
    IntToHex(Int64(-2), 2), ' ', IntToHex(Big, 8), ' ', IntToHex(1, 20));
  WriteLn(IntToHex(Byte(10)), ' ', IntToHex(Word(10)), ' ', IntToHex(Big), ' ', IntToHex(Int64(10)));
  for S in Texts do
    WriteLn('"', S, '" ', TryStrToInt(S, N), ' ', StrToIntDef(S, -1), ' ', StrToInt64Def(S, -1), ' ',
      StrToQWordDef(S, 0));
  try
    StrToInt('12x');
  except
    on E: EConvertError do WriteLn(E.Message);
  end;
  WriteLn(BoolToStr(True), ' ', BoolToStr(False), ' ', BoolToStr(True, True), ' ',
    BoolToStr(False, True), ' ', BoolToStr(False, 'y', 'n'));
  for S in Truths do
    WriteLn(S, ' ', TryStrToBool(S, B), ' ', StrToBoolDef(S, False));
  try
    StrToBool('maybe');
  except
    on E: EConvertError do WriteLn(E.Message);
  end;
  WriteLn(LongRec(Big).Hi, ' ', LongRec(Big).Bytes[0], ' ', Length(BytesOf('abc')));
end.
