{ Values at the edges of what conversions, comparisons and arithmetic take. }
{$mode objfpc}{$H+}
uses
  SysUtils, DateUtils, Math, TypInfo, Variants;

type
  {$M+}
  TLamp = class
  private
    FLit: Boolean;
  published
    property Lit: Boolean read FLit write FLit;
  end;

procedure ShowPacked(Value: Integer);
begin
  try
    WriteLn(BCDToInt(Value));
  except
    on E: EConvertError do
      WriteLn(E.Message);
  end;
end;

procedure ShowParts(Value: Double);
var
  Parts: TFloatRec;
begin
  FloatToDecimal(Parts, Value, fvDouble, 15, 15);
  WriteLn(Parts.Exponent, ' ', Ord(Parts.Digits[0]), ' ', Parts.Negative and not IsNan(Value));
end;

procedure ShowRemainder(A, B: Float);
begin
  WriteLn(A mod B:0:3);
end;

procedure Light(const Value: Variant);
var
  Lamp: TLamp;
begin
  Lamp := TLamp.Create;
  try
    SetPropValue(Lamp, 'Lit', Value);
    WriteLn(Lamp.Lit);
  except
    on E: ERangeError do
      WriteLn(E.Message);
  end;
  Lamp.Free;
end;

var
  Day: Integer;
begin
  ShowPacked($905);
  ShowPacked($42C);
  ShowPacked($42D);
  ShowPacked($4B2);
  ShowParts(Infinity);
  ShowParts(NegInfinity);
  ShowParts(NaN);
  ShowRemainder(0.9, 0.3);
  ShowRemainder(-7.7, 1.1);
  ShowRemainder(-7.5, 2);
  for Day := 26 to 30 do
    WriteLn(FormatDateTime('dd hh:nn:ss', IncSecond(EncodeDateTime(1899, 12, Day, 23, 59, 59, 0))));
  Light(1);
  Light(True);
  Light('false');
  Light(2);
  WriteLn(AnsiStrLComp('x'#0'a', 'x'#0'b', 3), ' ', AnsiStrLComp('x'#0'a', 'x'#0'b', 2));
  WriteLn(AnsiStrLIComp('x'#0'B', 'X'#0'a', 3), ' ', AnsiStrLIComp('x'#0'B', 'X'#0'b', 3));
  WriteLn(ExtractRelativePath('top\left\a', 'top/right\b'));
end.
