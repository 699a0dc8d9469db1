{ The methods of rectangles. }

constructor TRect.Create(ALeft, ATop, ARight, ABottom: LongInt);
begin
  Self := Rect(ALeft, ATop, ARight, ABottom);
end;

class operator TRect.= (const A, B: TRect): Boolean;
begin
  Result := (A.TopLeft = B.TopLeft) and (A.BottomRight = B.BottomRight);
end;

function TRect.GetWidth: LongInt;
begin
  Result := Right - Left;
end;

function TRect.GetHeight: LongInt;
begin
  Result := Bottom - Top;
end;

function TRect.IsEmpty: Boolean;
begin
  Result := (Right <= Left) or (Bottom <= Top);
end;

function TRect.Contains(const Where: TPoint): Boolean;
begin
  Result := (Where.X >= Left) and (Where.X < Right) and (Where.Y >= Top) and (Where.Y < Bottom);
end;

function TRect.IntersectsWith(const Other: TRect): Boolean;
var
  Shared: TRect;
begin
  Result := IntersectRect(Shared, Self, Other);
end;

function TRect.CenterPoint: TPoint;
begin
  Result := Point(Left + Width div 2, Top + Height div 2);
end;

procedure TRect.Offset(DX, DY: LongInt);
begin
  Self := Rect(Left + DX, Top + DY, Right + DX, Bottom + DY);
end;

procedure TRect.Inflate(DX, DY: LongInt);
begin
  Self := Rect(Left - DX, Top - DY, Right + DX, Bottom + DY);
end;

procedure TRect.Inflate(DLeft, DTop, DRight, DBottom: LongInt);
begin
  Self := Rect(Left - DLeft, Top - DTop, Right + DRight, Bottom + DBottom);
end;

constructor TRect.Create(const Origin: TPoint; AWidth, AHeight: LongInt);
begin
  Self := Bounds(Origin.X, Origin.Y, AWidth, AHeight);
end;

constructor TRect.Create(const Corner, Opposite: TPoint; Normalize: Boolean);
begin
  Self := TRect.Create(Rect(Corner.X, Corner.Y, Opposite.X, Opposite.Y), Normalize);
end;

constructor TRect.Create(const Other: TRect; Normalize: Boolean);
begin
  Self := Other;
  if Normalize then
    NormalizeRect;
end;

class function TRect.Empty: TRect;
begin
  Result := Default(TRect);
end;

class function TRect.Intersect(const A, B: TRect): TRect;
begin
  IntersectRect(Result, A, B);
end;

class function TRect.Union(const A, B: TRect): TRect;
begin
  UnionRect(Result, A, B);
end;

class function TRect.Union(const Points: array of TPoint): TRect;
var
  Each: TPoint;
begin
  if Length(Points) = 0 then
    Exit(Empty);
  Result := TRect.Create(Points[0]);
  for Each in Points do
    Result := Rect(Least(Result.Left, Each.X), Least(Result.Top, Each.Y),
      Most(Result.Right, Each.X), Most(Result.Bottom, Each.Y));
end;

class operator TRect.+ (const A, B: TRect): TRect;
begin
  Result := Union(A, B);
end;

class operator TRect.* (const A, B: TRect): TRect;
begin
  Result := Intersect(A, B);
end;

function TRect.GetSize: TSize;
begin
  Result := TSize.Create(Width, Height);
end;

function TRect.GetLocation: TPoint;
begin
  Result := TopLeft;
end;

procedure TRect.SetWidth(Value: LongInt);
begin
  Right := Left + Value;
end;

procedure TRect.SetHeight(Value: LongInt);
begin
  Bottom := Top + Value;
end;

procedure TRect.SetSize(const Value: TSize);
begin
  Self := Bounds(Left, Top, Value.cx, Value.cy);
end;

function TRect.Contains(const Other: TRect): Boolean;
begin
  Result := (Left <= Other.Left) and (Other.Right <= Right) and (Top <= Other.Top)
    and (Other.Bottom <= Bottom);
end;

procedure TRect.Intersect(const Other: TRect);
begin
  Self := Self * Other;
end;

procedure TRect.Union(const Other: TRect);
begin
  Self := Self + Other;
end;

procedure TRect.NormalizeRect;
begin
  Self := Union([TopLeft, BottomRight]);
end;

procedure TRect.SetLocation(const Where: TPoint);
begin
  Offset(Where - TopLeft);
end;

procedure TRect.SetLocation(X, Y: LongInt);
begin
  SetLocation(Point(X, Y));
end;

procedure TRect.Offset(const Step: TPoint);
begin
  Offset(Step.X, Step.Y);
end;
