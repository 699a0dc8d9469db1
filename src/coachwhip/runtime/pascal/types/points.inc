{ The methods of sizes and points. }

constructor TPoint.Create(AX, AY: LongInt);
begin
  SetLocation(AX, AY);
end;

class function TPoint.Zero: TPoint;
begin
  Result := Point(0, 0);
end;

class operator TPoint.= (const A, B: TPoint): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

class operator TPoint.+ (const A, B: TPoint): TPoint;
begin
  Result := Point(A.X + B.X, A.Y + B.Y);
end;

class operator TPoint.- (const A, B: TPoint): TPoint;
begin
  Result := Point(A.X - B.X, A.Y - B.Y);
end;

function TPoint.Add(const Other: TPoint): TPoint;
begin
  Result := Self + Other;
end;

function TPoint.Subtract(const Other: TPoint): TPoint;
begin
  Result := Self - Other;
end;

function TPoint.Distance(const Other: TPoint): ValReal;
begin
  Result := Sqrt(Sqr(ValReal(X) - Other.X) + Sqr(ValReal(Y) - Other.Y));
end;

function TPoint.IsZero: Boolean;
begin
  Result := Self = Zero;
end;

procedure TPoint.Offset(DX, DY: LongInt);
begin
  SetLocation(X + DX, Y + DY);
end;

procedure TPoint.SetLocation(AX, AY: LongInt);
begin
  Self := Point(AX, AY);
end;

constructor TPoint.Create(const Other: TPoint);
begin
  Self := Other;
end;

class function TPoint.PointInCircle(const Where, Centre: TPoint; Radius: LongInt): Boolean;
begin
  Result := Where.Distance(Centre) <= Radius;
end;

procedure TPoint.Offset(const Step: TPoint);
begin
  Self := Self + Step;
end;

procedure TPoint.SetLocation(const Other: TPoint);
begin
  Self := Other;
end;

constructor TSize.Create(AWidth, AHeight: LongInt);
begin
  Self := Size(AWidth, AHeight);
end;

class operator TSize.= (const A, B: TSize): Boolean;
begin
  Result := TPoint(A) = TPoint(B);
end;

class operator TSize.+ (const A, B: TSize): TSize;
begin
  Result := Size(A.cx + B.cx, A.cy + B.cy);
end;

class operator TSize.- (const A, B: TSize): TSize;
begin
  Result := Size(A.cx - B.cx, A.cy - B.cy);
end;

function TSize.IsZero: Boolean;
begin
  Result := TPoint(Self).IsZero;
end;
