{ Routines that give or take integers. }

function Ceil64(X: Float): Int64;
begin
  Result := Trunc(X) + Ord(Trunc(X) < X);
end;

function Floor64(X: Float): Int64;
begin
  Result := Trunc(X) - Ord(Trunc(X) > X);
end;

function Ceil(X: Float): Integer;
begin
  Result := Ceil64(X);
end;

function Floor(X: Float): Integer;
begin
  Result := Floor64(X);
end;

operator ** (Base, Exponent: Int64): Int64;
begin
  Result := Round(IntPower(Base, Exponent));
end;

procedure DivMod(Dividend: Integer; Divisor: Integer; var Quotient, Remainder: Integer);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: Cardinal; Divisor: Cardinal; var Quotient, Remainder: Cardinal);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: Integer; Divisor: Word; var Quotient, Remainder: Word);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: Integer; Divisor: Word; var Quotient, Remainder: SmallInt);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

function RandomRange(From, UpTo: Integer): Integer;
begin
  Result := Min(From, UpTo) + Random(Abs(UpTo - From));
end;

function SumInt(const Data: array of Integer): Int64;
var
  Value: Integer;
begin
  Result := 0;
  for Value in Data do
    Inc(Result, Value);
end;

function Mean(const Data: array of Integer): Float;
begin
  Result := SumInt(Data) / Length(Data);
end;

function RandomRange(From, UpTo: Int64): Int64;
begin
  Result := Min(From, UpTo) + Random(Abs(UpTo - From));
end;

function SumInt(const Data: array of Int64): Int64;
var
  Value: Int64;
begin
  Result := 0;
  for Value in Data do
    Inc(Result, Value);
end;

function Mean(const Data: array of Int64): Float;
begin
  Result := SumInt(Data) / Length(Data);
end;

function MinIntValue(const Data: array of Integer): Integer;
begin
  Result := MinValue(Data);
end;

function MaxIntValue(const Data: array of Integer): Integer;
begin
  Result := MaxValue(Data);
end;
