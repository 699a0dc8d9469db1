{ The pointer on the right says what a difference counts. }
var Items: array[0..9] of LongInt; Typed: ^LongInt; Untyped: Pointer;
begin
  Typed := @Items[2];
  Untyped := @Items[5];
  WriteLn(@Items[9] - Typed, ' ', Untyped - Typed);
  WriteLn(Typed - @Items[0], ' ', Typed - Untyped, ' ', @Items[9] - @Items[1]);
end.
