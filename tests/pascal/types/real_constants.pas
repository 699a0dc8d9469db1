{ needs: Extended }
{ An operation on constants is rounded to its type, which is the smallest that holds its operands. }
const Third = 1 / 3; Rough = 1.0 / 3;
var E: Extended; S: string;
begin
  E := Third; WriteLn(E);
  E := Rough; WriteLn(E);
  E := 0.1 / 3; WriteLn(E);
  E := 2 / 3 + 0.1; WriteLn(E);
  E := 1.5 / 7 * 3; WriteLn(E);
  E := 1e10 * 1e10; WriteLn(E);
  E := 16777217 * 1.0 + 0.5; WriteLn(E);
  E := 4.0 / 3 * Pi * 6371 * 1.5; WriteLn(E);
  E := Sqr(4097.0) + 1000000007 / 2.0; WriteLn(E);
{$excessprecision on}
  E := 1.0 / 3.0; WriteLn(E);
  for E in [3, 1] do Write(E:4:1);
  for S in ['q', 'b', 'x'] do Write(S);
  WriteLn;
end.
