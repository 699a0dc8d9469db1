{ flags: -Mobjfpc -Sh -dGIVEN -Cr -Co -Fiparts -Fuparts }
uses SysUtils, Counters;
{$I limits.inc}
var
  S: string;
  Small: 1..Limit;
  N: Int64 = High(Int64);
begin
  WriteLn(SizeOf(Integer), SizeOf(S), {$ifdef GIVEN} ' given' {$endif});
  try Small := N except on ERangeError do WriteLn('range') end;
  try N := N + 1 except on EIntOverflow do WriteLn('overflow') end;
end.
