{$mode objfpc}
uses SysUtils;

var
  Zero: Double = 0;
  Huge: Double = 1e300;
  X: Double;
  Which: Integer;
begin
  for Which := 1 to 4 do
    try
      case Which of
        1: X := Huge / Zero;
        2: X := Zero / Zero;
        3: X := Sqrt(-Huge);
        4: X := Trunc(Huge);
      end;
      WriteLn('no exception');
    except
      on E: EMathError do WriteLn(E.ClassName, ': ', E.Message);
    end;
end.
