{$mode objfpc}{$H+}
uses Types, Character;
var
  P: TPoint;
  Shared: TRect;
  C: UnicodeChar;
begin
  P := Point(1, 2) + TPoint.Create(2, 2);
  WriteLn(P.X, P.Y, P = Point(3, 4), P <> P, P.Distance(TPoint.Zero):4:1, PtInRect(Rect(0, 0, 3, 9), P));
  WriteLn(IntersectRect(Shared, Rect(0, 0, 5, 7), Bounds(2, 3, 9, 9)), Shared.Width, Shared.Height);
  for C in UnicodeString('a5 !$'#$00E9#$0416#$0101#$4E2D#$0663) do
    WriteLn(GetUnicodeCategory(C), Ord(IsLetter(C)), Ord(IsDigit(C)), Ord(IsWhiteSpace(C)),
      Ord(ToUpper(C)):6, Ord(TCharacter.ToLower(C)):6);
end.
