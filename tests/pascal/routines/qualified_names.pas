{ A unit's name in front makes a function's own name a call, and not its result. }
program Qualified;
{$mode objfpc}

var
  Calls: Integer = 0;

function ParamCount: Integer;
begin
  Result := 40;
  ParamCount := System.ParamCount + 2;
end;

function Deep: Integer;
begin
  Inc(Calls);
  Result := 10;
  if Calls < 3 then
    Result := Qualified.Deep + 1;
end;

begin
  WriteLn(ParamCount, ' ', Deep);
end.
