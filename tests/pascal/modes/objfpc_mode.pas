{$mode objfpc}
type TUnary = function(N: Integer): Integer;

function Next(N: Integer): Integer;
begin
  Result := N;
  Inc(Result);
  if N < 0 then Exit(0);
end;

var
  F: TUnary = @Next;
  Short: string;
{$H+}
  Long: string;
  &type: Integer = 3;
begin
  WriteLn(SizeOf(Integer), ' ', MaxInt, ' ', SizeOf(Short), ' ', SizeOf(Long), ' ', F(&type), F(-5));
end.
