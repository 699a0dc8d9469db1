{ needs: Extended }
uses SysUtils, Math;
var
  E: Extended;
  D: Double;
begin
  E := 1;
  E := E / 3;
  D := E;
  WriteLn(SizeOf(E), E, D, ' ', E = D);
  WriteLn(Pi, 1 / 3, 0.1, 2.5);
  E := High(Int64);
  WriteLn(E:0:0, ' ', Trunc(E));
  E := 1e4000;
  WriteLn(E, ' ', FloatToStr(E));
  WriteLn(Power(2, 64), Power(10, -2), ' ', Format('%.20f %g', [0.1, D]));
end.
