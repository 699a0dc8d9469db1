{ Included for the integer types and Double, as TNumber. One for Single would win a call with
  integer bounds, and lose precision. }

function IfThen(Condition: Boolean; IfTrue: TNumber; IfFalse: TNumber): TNumber;
begin
  if Condition then
    Result := IfTrue
  else
    Result := IfFalse;
end;

function InRange(Value, Least, Most: TNumber): Boolean;
begin
  Result := (Value >= Least) and (Value <= Most);
end;

function EnsureRange(Value, Least, Most: TNumber): TNumber;
begin
  Result := Min(Max(Value, Least), Most);
end;
