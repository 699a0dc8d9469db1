{$mode objfpc}{$H+}
uses Math;
procedure Text(S: ShortString); begin WriteLn('short') end;
procedure Text(S: UnicodeString); begin WriteLn('unicode') end;
procedure Letter(S: AnsiString); begin WriteLn('string') end;
procedure Letter(P: PChar); begin WriteLn('pchar') end;
procedure Empty(O: TObject); begin WriteLn('object') end;
procedure Empty(P: Pointer); begin WriteLn('pointer') end;
procedure Pair(A: Byte; B: Byte); begin WriteLn('bytes') end;
procedure Pair(A: LongInt; B: Double); begin WriteLn('mixed') end;
procedure Pair(A: Single; B: LongInt); begin WriteLn('single') end;
procedure Reals(A: Single; B: Word); begin WriteLn('narrow real') end;
procedure Reals(A: Double; B: Byte); begin WriteLn('narrow integer') end;

var S: AnsiString = ''; N: LongInt = 0; W: Word = 0; D: Double = 0;
begin
  Text(S);
  Letter('a');
  Letter('ab');
  Empty(nil);
  Pair(N, N);
  Reals(D, W);
  WriteLn(SizeOf(EnsureRange(D, 0, 1)), SizeOf(IfThen(True, D, 0)));
end.
