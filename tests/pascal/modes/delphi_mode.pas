{$mode delphi}
type
  TUnary = function(N: Integer): Integer;
  TColor = (Red, Green);
  PPoint = ^TPoint;
  TPoint = record
    X, Y: Integer;
    function Sum: Integer;
  end;

function TPoint.Sum: Integer;
begin
  Result := X + Y;
end;

function Next(N: Integer): Integer; forward;

function Next;
begin
  Result := N + 1;
end;

var
  Calls: Integer;

function Deeper: Integer;
begin
  Inc(Calls);
  if Calls < 3 then Result := Deeper + 1 else Result := 0;
end;

var
  F: TUnary;
  P: PPoint;
  S: string;
begin
  F := Next;
  New(P);
  P.X := 1;
  P^.Y := F(1);
  S := StringOfChar('x', 300);
  WriteLn(P.Sum, ' ', Length(S), ' ', SizeOf(Integer), ' ', SizeOf(TColor), ' ', @F = @Next, Deeper);
  Dispose(P);
end.
