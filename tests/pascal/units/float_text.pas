{$mode objfpc}{$H+}
uses SysUtils, Math;

const
  Values: array[1..13] of Double = (0, 1, -1, 0.1, 0.5, 2.675, -0.001, 1234.5678, 999.9999, 1e15,
    0.00001, 1.5e-7, -98765432.125);
  Pictures: array[1..14] of string = ('', '0', '0.00', '#.##', '#,##0.00', '000000', '0.0##',
    '0.00E+00', '#.#e-0', '#,##0.00;(#,##0.00)', '0.0;;"zero"', '$ 0.0 "each"', '0%', '00-00');
  Texts: array[1..10] of string = ('1.5', ' -2e3 ', '.5', '5.', '1,5', '', 'abc', '1e', '+7', '1 2');
var
  X: Double;
  Small: Single = 0.1;
  S: string;
  Kind: TFloatFormat;
begin
  for X in Values do
  begin
    Write(FloatToStr(X));
    for Kind in TFloatFormat do
      Write(' | ', FloatToStrF(X, Kind, 6, 2));
    WriteLn(' | ', FloatToStrF(X, ffExponent, 3, 0), ' | ', FloatToStrF(X, ffFixed, 15, 0));
  end;
  for S in Pictures do
  begin
    Write(S, ':');
    for X in Values do
      Write(' [', FormatFloat(S, X), ']');
    WriteLn;
  end;
  WriteLn(FloatToStr(Small), ' ', FloatToStr(42), ' ', FloatToStr(1 / 3), ' ', FloatToStr(1e100));
  WriteLn(FloatToStr(Infinity), ' ', FloatToStr(NegInfinity), ' ', FloatToStr(NaN));
  for S in Texts do
    if TryStrToFloat(S, X) then
      WriteLn('"', S, '" is ', X:0:2)
    else
      WriteLn('"', S, '" is no number: ', StrToFloatDef(S, -1):0:0);
  try
    StrToFloat('x');
  except
    on E: EConvertError do WriteLn(E.Message);
  end;
  DecimalSeparator := ',';
  FormatSettings.ThousandSeparator := ' ';
  WriteLn(FloatToStr(StrToFloat('2,5')), ' ', FormatFloat('#,##0.0', 12345.5), ' ',
    TryStrToFloat('2.5', X), ' ', DefaultFormatSettings.DecimalSeparator);
end.
