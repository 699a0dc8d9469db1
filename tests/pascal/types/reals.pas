var
  X: Double;
  S: Single;
  R: Real;
  N: LongInt;
  Q: QWord;
  Code: Word;
  Text: string;
begin
  X := 1234.5678;
  S := 0.1;
  R := -1e-10;
  WriteLn(X, S, R);
  WriteLn(X:12, X:1, X:10:2, X:0:0, ' ', X:0:10, S:0:3, R:8:2, S:12);
  X := 2.5;
  WriteLn(Round(X), Round(X + 1), Round(-X), Trunc(-X), Int(-X):5:1, Frac(-X):5:1, X:2:0);
  WriteLn(Sqrt(X):0:12, ' ', Sin(X):0:12, ' ', Cos(X):0:12, ' ', ArcTan(X):0:12);
  WriteLn(Exp(X):0:12, ' ', Ln(X):0:12, ' ', Pi:0:12, ' ', Sqr(X):0:2, ' ', Abs(R):0:10);
  N := 7;
  Q := High(QWord);
  X := N / 3;
  WriteLn(X, ' ', X > N, ' ', X = 7 / 3, ' ', S = 0.1);
  X := Q;
  WriteLn(X);
  Val('1.5e3', X, Code);
  Str(X:8:1, Text);
  WriteLn(Text, Code);
  Val('1.5x', X, Code);
  WriteLn(Code);
  X := 0.1;
  X := X + X + X;
  WriteLn(X, X:20:17);
  X := 1e300;
  WriteLn(X, X:10);
  X := 0.125;
  WriteLn(X:0:2, ' ', 1.005:0:2, ' ', 100 * X:0:0, ' ', -X:0:0);
end.
