{$mode objfpc}
uses SysUtils;

function TruncatedConstant: Int64;
var
  Known: Double;
begin
  Known := 1e300;
  Result := Trunc(Known);
end;

var
  Zero: Double = 0;
  Huge: Double = 1e300;
  X: Double;
  Which: Integer;
begin
  for Which := 1 to 5 do
    try
      case Which of
        1: X := Huge / Zero;
        2: X := Zero / Zero;
        3: X := Sqrt(-Huge);
        4: X := Trunc(Huge);
        5: X := TruncatedConstant;
      end;
      WriteLn('no exception');
    except
      on E: EMathError do WriteLn(E.ClassName, ': ', E.Message);
    end;
end.
