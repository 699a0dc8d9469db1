unit Farm;
interface
var Count: Integer;
implementation
begin
  Count := 100;
  WriteLn('farm starts');
end.
