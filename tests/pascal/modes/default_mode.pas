program DefaultMode(Input, Output);
(* Integer has 16 bits, string is short, and a function's name is its result. { Comments nest. } *)
var
  S: string;
  Result: Integer;

function Factorial(N: Integer): LongInt;
begin
  if N <= 1 then Factorial := 1 else Factorial := N * Factorial(N - 1)
end;

function Doubled: Integer;
begin
  Doubled := 4;
  Doubled := Doubled * 2 // with no brackets, this reads the result
end;

BEGIN
  Result := 32767;
  Inc(result);
  S := 'x';
  wRiTeLn(SizeOf(Integer), ' ', MaxInt, ' ', RESULT, ' ', SizeOf(S), ' ', Factorial(10), ' ', Doubled);
  Result := 5;
  Result += 3;
  Result *= 2;
  WriteLn(Result, ' ', $FF, ' ', %101, ' ', &17, ' ', 'it''s'#33#$21, ' ', 1 << 4, ' ', Ord(^M));
END.
Whatever follows the end is ignored.
