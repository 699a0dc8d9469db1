{$mode tp}
type
  Operation = function(A, B: Integer): Integer;
  Day = (Mon, Tue);
const
  Counter: Integer = 0;

function Add(A, B: Integer): Integer; far;
begin
  Add := A + B
end;

function Countdown: Integer;
begin
  Inc(Counter);
  if Counter < 3 then Countdown := Countdown + 10 else Countdown := 0
end;

var
  Op: Operation;
  Class, Try, Out: Integer;
begin
  Op := Add;
  Class := 1; Try := 2; Out := Op(Class, Try);
  WriteLn(Out, ' ', SizeOf(Integer), ' ', SizeOf(Day), ' ', SizeOf(string), ' ', Countdown);
end.
