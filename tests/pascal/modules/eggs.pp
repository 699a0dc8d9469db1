unit Eggs;
interface
uses Farm;
const Name = 'eggs'; Shared = 2;
function Hatch(Generations: Integer): string;
implementation
uses Hens;
function Hatch(Generations: Integer): string;
begin
  Inc(Count);
  Hatch := 'e' + Lay(Generations);
end;
initialization
  WriteLn('eggs start');
finalization
  WriteLn('eggs finish with ', ExitCode);
  Flush(Output); { or fpc loses it }
end.
