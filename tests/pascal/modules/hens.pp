unit Hens;
interface
const Name = 'hens'; Shared = 1;
function Lay(Generations: Integer): string;
implementation
uses Eggs;
function Lay(Generations: Integer): string;
begin
  if Generations = 0 then Lay := Name else Lay := 'h' + Hatch(Generations - 1);
end;
initialization
  WriteLn('hens start');
finalization
  WriteLn('hens finish');
end.
