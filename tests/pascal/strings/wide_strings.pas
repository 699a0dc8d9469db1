{$mode objfpc}{$H+}
uses SysUtils;
const
  Euro = #$20AC;
  Greeting: UnicodeString = 'pay '#$20AC'5';

procedure Which(const S: AnsiString); begin Write('bytes ') end;
procedure Which(const S: UnicodeString); begin Write('units ') end;

procedure Work;
var
  U, Other: UnicodeString;
  W: WideString;
  S: string;
  C: WideChar;
  Fixed: array[0..7] of WideChar;
  P: PWideChar;
  N, Code: Integer;
begin
  U := Greeting;
  Other := U;
  U[1] := 'P';
  WriteLn(U, Other:8, Length(U), Ord(U[5]), U < Other, U = 'Pay ' + Euro + '5', Pos(Euro, U));
  Insert('me ', U, 5);
  Delete(U, 1, 1);
  W := Copy(U, 3, 5) + U[1] + 'x';
  for C in W do Write(Ord(C), ' ');
  U := U + U;
  SetLength(U, 10);
  WriteLn(U, Format('%s%s', [U, W]));
  S := UTF8Encode(Euro + #$D83D#$DE00);
  WriteLn(Length(S), Length(UTF8Decode(S)), UTF8Decode(S)[3] = #$DE00);
  Fixed := 'abc';
  P := PWideChar(W);
  U := Fixed;
  Other := P;
  WriteLn(U, Length(U), Other = W, P[1]);
  case U of
    'ab', Euro: WriteLn('wrong');
    'abc': WriteLn('right');
  end;
  Str(42, U);
  Val(U, N, Code);
  Which('literal'); Which(U); Which(S + U); Which(Euro);
  WriteLn(N);
end;

var Before: PtrUInt;
begin
  Before := GetFPCHeapStatus.CurrHeapUsed;
  Work;
  WriteLn(GetFPCHeapStatus.CurrHeapUsed - Before);
end.
