unit Counters;
interface
implementation
begin
  WriteLn('a unit found by -Fu');
end.
