{ Wide strings. UpperCase and LowerCase change only ASCII's letters. }

function InAsciiCase(const S: UnicodeString; IsUpper: Boolean): UnicodeString;
var
  I: SizeInt;
begin
  Result := S;
  for I := 1 to Length(S) do
    if (S[I] <= 'z') and IsUpper then
      Result[I] := UpCase(Char(S[I]))
    else if S[I] <= 'z' then
      Result[I] := LowerCase(Char(S[I]));
end;

function InCase(const S: UnicodeString; IsUpper: Boolean): UnicodeString;
begin
  if _InCase <> nil then
    Exit(_InCase(S, IsUpper));
  Result := InAsciiCase(S, IsUpper);
end;

function UpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := InAsciiCase(S, True);
end;

function LowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := InAsciiCase(S, False);
end;

function TrimLeft(const S: UnicodeString): UnicodeString;
var
  First: SizeInt;
begin
  First := 1;
  while (First <= Length(S)) and (S[First] <= ' ') do
    Inc(First);
  Result := Copy(S, First, Length(S));
end;

function TrimRight(const S: UnicodeString): UnicodeString;
var
  Last: SizeInt;
begin
  Last := Length(S);
  while (Last > 0) and (S[Last] <= ' ') do
    Dec(Last);
  Result := Copy(S, 1, Last);
end;

function Trim(const S: UnicodeString): UnicodeString;
begin
  Result := TrimLeft(TrimRight(S));
end;

function StringReplace(const S, Old, Fresh: UnicodeString; Flags: TReplaceFlags): UnicodeString;
begin
  Result := UnicodeStringReplace(S, Old, Fresh, Flags);
end;

function CharInSet(C: WideChar; const Wanted: TSysCharSet): Boolean;
begin
  Result := (Ord(C) <= 255) and (Char(C) in Wanted);
end;

function WideUpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := InCase(S, True);
end;

function WideLowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := InCase(S, False);
end;

function WideCompareStr(const A, B: UnicodeString): PtrInt;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function WideCompareText(const A, B: UnicodeString): PtrInt;
begin
  Result := WideCompareStr(InCase(A, True), InCase(B, True));
end;

function WideSameStr(const A, B: UnicodeString): Boolean;
begin
  Result := A = B;
end;

function WideSameText(const A, B: UnicodeString): Boolean;
begin
  Result := WideCompareText(A, B) = 0;
end;

function UnicodeUpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := InCase(S, True);
end;

function UnicodeLowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := InCase(S, False);
end;

function UnicodeCompareStr(const A, B: UnicodeString): PtrInt;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function UnicodeCompareText(const A, B: UnicodeString): PtrInt;
begin
  Result := UnicodeCompareStr(InCase(A, True), InCase(B, True));
end;

function UnicodeSameStr(const A, B: UnicodeString): Boolean;
begin
  Result := A = B;
end;

function UnicodeSameText(const A, B: UnicodeString): Boolean;
begin
  Result := UnicodeCompareText(A, B) = 0;
end;

function UnicodeStringReplace(const S, Old, Fresh: UnicodeString; Flags: TReplaceFlags;
  out Count: Integer): UnicodeString;
var
  Searched, Pattern, Replaced: UnicodeString;
  Start, Found: SizeInt;
begin
  Searched := S;
  Pattern := Old;
  if rfIgnoreCase in Flags then
  begin
    Searched := InCase(S, True);
    Pattern := InCase(Old, True);
  end;
  Count := 0;
  Start := 1;
  repeat
    Found := Pos(Pattern, Searched, Start);
    if Found = 0 then
      Break;
    Replaced := Replaced + Copy(S, Start, Found - Start) + Fresh;
    Start := Found + Length(Old);
    Inc(Count);
  until not (rfReplaceAll in Flags);
  Result := Replaced + Copy(S, Start, Length(S));
end;

function UnicodeStringReplace(const S, Old, Fresh: UnicodeString;
  Flags: TReplaceFlags): UnicodeString;
var
  Count: Integer;
begin
  Result := UnicodeStringReplace(S, Old, Fresh, Flags, Count);
end;

function WideStringReplace(const S, Old, Fresh: UnicodeString; Flags: TReplaceFlags): UnicodeString;
begin
  Result := UnicodeStringReplace(S, Old, Fresh, Flags);
end;

function IsLeadChar(C: WideChar): Boolean;
begin
  Result := (C >= #$D800) and (C <= #$DFFF);
end;

function ByteLength(const S: UnicodeString): Integer;
begin
  Result := Length(S) * SizeOf(WideChar);
end;

function WideBytesOf(const S: UnicodeString): TBytes;
begin
  SetLength(Result, ByteLength(S));
  Move(Pointer(S)^, Pointer(Result)^, Length(Result));
end;

function WideStringOf(const Bytes: TBytes): UnicodeString;
begin
  SetString(Result, PWideChar(Pointer(Bytes)), Length(Bytes) div SizeOf(WideChar));
end;

function StringOf(const Bytes: TBytes): UnicodeString;
begin
  Result := TextOf(Bytes);
end;
