{ Included once for each integer and floating-point type, which the macro TNumber names. }

function Min(A, B: TNumber): TNumber;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Max(A, B: TNumber): TNumber;
begin
  if A > B then
    Result := A
  else
    Result := B;
end;

function Sign(Value: TNumber): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function CompareValue(A, B: TNumber): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function RandomFrom(const Values: array of TNumber): TNumber;
begin
  Result := Values[Random(Integer(Length(Values)))];
end;

function MinValue(const Data: array of TNumber): TNumber;
var
  Value: TNumber;
begin
  Result := Data[0];
  for Value in Data do
    Result := Min(Result, Value);
end;

function MaxValue(const Data: array of TNumber): TNumber;
var
  Value: TNumber;
begin
  Result := Data[0];
  for Value in Data do
    Result := Max(Result, Value);
end;
