{ The methods of points and rectangles whose coordinates are not whole. }

class function TPointF.Create(AX, AY: Single): TPointF;
begin
  Result := PointF(AX, AY);
end;

class function TPointF.Create(const Whole: TPoint): TPointF;
begin
  Result := PointF(Whole.X, Whole.Y);
end;

class operator TPointF.= (const A, B: TPointF): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

class operator TPointF.+ (const A, B: TPointF): TPointF;
begin
  Result := PointF(A.X + B.X, A.Y + B.Y);
end;

class operator TPointF.- (const A, B: TPointF): TPointF;
begin
  Result := PointF(A.X - B.X, A.Y - B.Y);
end;

class operator TPointF.- (const A: TPointF): TPointF;
begin
  Result := PointF(-A.X, -A.Y);
end;

class operator TPointF.* (const A, B: TPointF): Single;
begin
  Result := A.X * B.X + A.Y * B.Y;
end;

class operator TPointF.* (const A: TPointF; Factor: Single): TPointF;
begin
  Result := PointF(A.X * Factor, A.Y * Factor);
end;

class operator TPointF.* (Factor: Single; const A: TPointF): TPointF;
begin
  Result := A * Factor;
end;

function TPointF.Add(const Other: TPointF): TPointF;
begin
  Result := Self + Other;
end;

function TPointF.Subtract(const Other: TPointF): TPointF;
begin
  Result := Self - Other;
end;

function TPointF.Scale(Factor: Single): TPointF;
begin
  Result := Self * Factor;
end;

function TPointF.DotProduct(const Other: TPointF): Single;
begin
  Result := Self * Other;
end;

function TPointF.Distance(const Other: TPointF): Single;
begin
  Result := Subtract(Other).Length;
end;

function TPointF.Length: Single;
begin
  Result := Sqrt(Self * Self);
end;

function TPointF.IsZero: Boolean;
begin
  Result := (X = 0) and (Y = 0);
end;

function TPointF.Ceiling: TPoint;
begin
  Result := Point(Trunc(X) + Ord(Frac(X) > 0), Trunc(Y) + Ord(Frac(Y) > 0));
end;

function TPointF.Floor: TPoint;
begin
  Result := Point(Trunc(X) - Ord(Frac(X) < 0), Trunc(Y) - Ord(Frac(Y) < 0));
end;

function TPointF.Round: TPoint;
begin
  Result := Point(System.Round(X), System.Round(Y));
end;

function TPointF.Truncate: TPoint;
begin
  Result := Point(Trunc(X), Trunc(Y));
end;

function TRectF.Width: Single;
begin
  Result := Right - Left;
end;

function TRectF.Height: Single;
begin
  Result := Bottom - Top;
end;

procedure TRectF.Offset(DX, DY: Single);
begin
  TopLeft := TopLeft + PointF(DX, DY);
  BottomRight := BottomRight + PointF(DX, DY);
end;
