{$mode objfpc}{$H+}{$codepage utf8}
function Price(const Name: string): Integer;
begin
  case Name of
    'thé': Result := 1;
    'tea': Result := 3;
  else
    Result := 0;
  end;
end;

begin
  WriteLn(Price('thé'), Price('tea'), Price('the'));
end.
