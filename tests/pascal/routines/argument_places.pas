{$mode objfpc}{$H+}{$R+}{$T+}
var
  Shared: string;

function Seen: string;
begin
  Result := '[' + Shared + ']';
end;

procedure Fill(out Target: string; const Source: string);
begin
  Target := Source;
end;

function Last(var Items: packed array of Char): Char;
begin
  Result := (@Items)^[High(Items)];
end;

procedure Show(const Items: array of const);
begin
  WriteLn(Items[0].VType = vtPWideChar, ' ', Items[0].VPWideChar^);
end;

var
  Letters: array[0..2] of Char = 'abc';
  Units: array[0..3] of WideChar = ('x', 'y', 'z', #0);
begin
  Shared := 'old';
  Fill(Shared, Seen);
  WriteLn(Shared, ' ', Last(Letters), ' ', (Units + 2)^);
  Show([Units]);
end.
