{ Cutting, padding and rearranging. }

function LeftStr(const S: string; Count: SizeInt): string;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: string; Count: SizeInt): string;
begin
  Result := SysUtils.RightStr(S, Count);
end;

function MidStr(const S: string; Start, Count: SizeInt): string;
begin
  Result := Copy(S, Start, Count);
end;

function AnsiLeftStr(const S: string; Count: SizeInt): string;
begin
  Result := LeftStr(S, Count);
end;

function AnsiRightStr(const S: string; Count: SizeInt): string;
begin
  Result := RightStr(S, Count);
end;

function AnsiMidStr(const S: string; Start, Count: SizeInt): string;
begin
  Result := Copy(S, Start, Count);
end;

function IfThen(Condition: Boolean; const IfTrue: string; const IfFalse: string): string;
begin
  Result := BoolToStr(Condition, IfTrue, IfFalse);
end;

function RandomFrom(const Values: array of string): string;
begin
  Result := Values[Random(Integer(Length(Values)))];
end;

function AnsiReverseString(const S: string): string;
begin
  Result := ReverseString(S);
end;

function ReverseString(const S: string): string;
var
  Reversed: string;
  Target: PChar;
  I: SizeInt;
begin
  SetLength(Reversed, Length(S));
  Target := PChar(Reversed);
  for I := 0 to Length(S) - 1 do
    Target[I] := S[Length(S) - I];
  Result := Reversed;
end;

function DupeString(const S: string; Count: Integer): string;
var
  Repeated: string;
  I: SizeInt;
begin
  Repeated := '';
  if Count > 0 then
    SetLength(Repeated, Count * Length(S));
  for I := 0 to Count - 1 do
    Move(PChar(S)^, PChar(Repeated)[I * Length(S)], Length(S));
  Result := Repeated;
end;

function StuffString(const S: string; Start, Count: Cardinal; const Part: string): string;
begin
  Result := Copy(S, 1, Int64(Start) - 1) + Part + Copy(S, Int64(Start) + Count, Length(S));
end;

function AddChar(C: Char; const S: string; Width: Integer): string;
begin
  Result := DupeString(C, Width - Length(S)) + S;
end;

function AddCharR(C: Char; const S: string; Width: Integer): string;
begin
  Result := S + DupeString(C, Width - Length(S));
end;

function PadLeft(const S: string; Width: Integer): string;
begin
  Result := AddChar(' ', S, Width);
end;

function PadRight(const S: string; Width: Integer): string;
begin
  Result := AddCharR(' ', S, Width);
end;

function PadCenter(const S: string; Width: Integer): string;
begin
  Result := PadRight(DupeString(' ', Width div 2 - Length(S) div 2) + S, Width);
end;

function DelChars(const S: string; C: Char): string;
begin
  Result := ReplaceStr(S, C, '');
end;

function DelSpace(const S: string): string;
begin
  Result := DelChars(S, ' ');
end;

function Tab2Space(const S: string; Width: Byte): string;
begin
  Result := ReplaceStr(S, #9, DupeString(' ', Width));
end;

function IsEmptyStr(const S: string; const EmptyChars: TSysCharSet): Boolean;
begin
  Result := TrimLeftSet(S, EmptyChars) = '';
end;

function DelSpace1(const S: string): string;
begin
  Result := S;
  while Pos('  ', Result) > 0 do
    Result := ReplaceStr(Result, '  ', ' ');
end;

function TrimLeftSet(const S: string; const Chars: TSysCharSet): string;
var
  First: SizeInt;
begin
  First := 1;
  while (First <= Length(S)) and (S[First] in Chars) do
    Inc(First);
  Result := Copy(S, First, Length(S));
end;

function TrimRightSet(const S: string; const Chars: TSysCharSet): string;
var
  Last: SizeInt;
begin
  Last := Length(S);
  while (Last > 0) and (S[Last] in Chars) do
    Dec(Last);
  Result := Copy(S, 1, Last);
end;

function TrimSet(const S: string; const Chars: TSysCharSet): string;
begin
  Result := TrimLeftSet(TrimRightSet(S, Chars), Chars);
end;

procedure RemoveLeadingChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimLeftSet(S, Chars);
end;

procedure RemoveTrailingChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimRightSet(S, Chars);
end;

procedure RemovePadChars(var S: string; const Chars: TSysCharSet);
begin
  S := TrimSet(S, Chars);
end;

function XorString(const Key, Source: ShortString): ShortString;
var
  I: Integer;
begin
  Result := Source;
  if Key <> '' then
    for I := 1 to Length(Source) do
      Result[I] := Chr(Ord(Source[I]) xor Ord(Key[1 + (I - 1) mod Length(Key)]));
end;

function LeftBStr(const S: string; Count: SizeInt): string;
begin
  Result := LeftStr(S, Count);
end;

function RightBStr(const S: string; Count: SizeInt): string;
begin
  Result := RightStr(S, Count);
end;

function MidBStr(const S: string; Start, Count: SizeInt): string;
begin
  Result := MidStr(S, Start, Count);
end;

function Masked(const Key, S: string): string;
var
  I: SizeInt;
begin
  Result := S;
  if Key <> '' then
    for I := 1 to Length(S) do
      Result[I] := Chr(Ord(S[I]) xor Ord(Key[(I - 1) mod Length(Key) + 1]));
end;

function XorEncode(const Key, Source: string): string;
begin
  SetLength(Result, 2 * Length(Source));
  BinToHex(PChar(Masked(Key, Source)), PChar(Result), Length(Source));
  Result := LowerCase(Result);
end;

function XorDecode(const Key, Source: string): string;
var
  I: SizeInt;
begin
  for I := 0 to Length(Source) div 2 - 1 do
    Result := Result + Chr(StrToIntDef('$' + Copy(Source, 2 * I + 1, 2), Ord(' ')));
  Result := Masked(Key, Result);
end;
