{ oracle: -O0 }
{$mode objfpc}
{ Optimised callers need their register for frames for other values. }
var
  Walks: Integer;

function Walk(N: Int64): Int64;
var
  Frame: Pointer;
begin
  Frame := get_frame;
  while (Frame <> nil) and (get_caller_addr(Frame) <> nil) do
    Frame := get_caller_frame(Frame);
  Inc(Walks);
  Result := N + 1;
end;

function Busy(A, B, C, D, E, F: Int64): Int64; noinline;
begin
  Result := Walk(A) + Walk(B) * A + Walk(C) * B + Walk(D) * C + Walk(E) * D + Walk(F) * E * F;
end;

begin
  WriteLn(Busy(ParamCount + 1, ParamCount + 2, ParamCount + 3, ParamCount + 4, ParamCount + 5,
    ParamCount + 6), ' ', Walks);
end.
