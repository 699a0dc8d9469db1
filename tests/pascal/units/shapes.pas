{$mode objfpc}{$H+}
uses Types;

procedure Show(const Area: TRect);
begin
  Write(Area.Left, ',', Area.Top, ',', Area.Right, ',', Area.Bottom, ' ');
end;

procedure Show(const Where: TPoint);
begin
  Write(Where.X, ',', Where.Y, ' ');
end;

procedure Show(const Where: TPointF);
begin
  Write(Where.X:0:2, ',', Where.Y:0:2, ' ');
end;

var
  A, B: TRect;
  P: TPoint;
  F: TPointF;
  Extent: TSize;
  Box: TRectF;
begin
  A := TRect.Create(Point(1, 2), 10, 20);
  B := TRect.Create(Point(30, 9), Point(5, 4), True);
  Show(A); Show(B); Show(A + B); Show(A * B); Show(TRect.Create(Point(3, 4))); Show(TRect.Empty);
  Show(TRect.Intersect(A, Rect(50, 50, 60, 60))); Show(TRect.Union(A, TRect.Empty));
  Show(TRect.Union([Point(4, 1), Point(-2, 7), Point(3, 3)]));
  WriteLn(A.Contains(Rect(1, 2, 11, 22)), A.Contains(B), A <> B, A.Size.cy, Size(B).Width);
  A.Width := 4; A.Height := 5; Show(A);
  A.Location := Point(-3, -4); Show(A); Show(A.CenterPoint); Show(CenterPoint(A));
  A.SetLocation(0, 0); A.Offset(Point(1, 1)); A.Inflate(1, 2, 3, 4); Show(A);
  A.Size := TSize.Create(9, 8); A.Union(B); Show(A); A.Intersect(Rect(2, 2, 7, 70)); Show(A);
  A := Rect(5, 6, 1, 2); Show(A.CenterPoint); A.NormalizeRect; Show(A);
  WriteLn;
  P := TPoint.Create(Point(3, 4)); P.Offset(P); Show(P); P.SetLocation(Point(1, 1));
  Extent := Size(3, 4) + TSize.Create(1, 1) - Size(0, 2);
  Extent.Height := 6;
  WriteLn(TPoint.PointInCircle(Point(4, 5), P, 5), TPoint.PointInCircle(Point(4, 5), P, 6),
    Extent.cx, Extent.cy, Extent = Size(4, 6), Extent.IsZero);
  F := TPointF.Create(1.5, -2.5);
  Show(F + F); Show(F - TPointF.Create(P)); Show(-F); Show(F * 2); Show(3 * F); Show(F.Scale(0.5));
  Show(F.Ceiling); Show(F.Floor); Show(F.Truncate); Show(F.Round); Show(F.Add(F).Subtract(F));
  Box.TopLeft := F; Box.Right := 4; Box.Bottom := 4;
  Box.Offset(1, 1);
  WriteLn(F * F:0:2, F.DotProduct(F):5:2, F.Length:5:2, F.Distance(-F):5:2, F = F, F.IsZero,
    Box.Width:5:2, Box.Height:5:2, Box.Left:5:2);
  A := Rect(0, 0, 2, 2);
  Write(OffsetRect(A, 1, 1), InflateRect(A, 1, 0), UnionRect(B, A, Rect(5, 5, 6, 6)));
  Show(B);
  WriteLn(A.IntersectsWith(B), EqualRect(A, B), IsRectEmpty(Rect(1, 1, 1, 9)));
end.
