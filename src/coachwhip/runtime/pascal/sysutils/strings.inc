{ Comparing, trimming, quoting and replacing. Letter case is ASCII's, but in the Ansi routines it
  is Latin-1's or CWString's. }

function ShiftLetters(const S: string; First: Char; Distance: Integer): string;
var
  I: SizeInt;
  Shifted: string;
  Target: PChar;
begin
  SetString(Shifted, PChar(S), Length(S));
  Target := Pointer(Shifted);
  for I := 0 to Length(S) - 1 do
    if Byte(Ord(Target[I]) - Ord(First)) < 26 then
      Target[I] := Chr(Ord(Target[I]) + Distance);
  Result := Shifted;
end;

function UpperCase(const S: string): string;
begin
  Result := ShiftLetters(S, 'a', Ord('A') - Ord('a'));
end;

function LowerCase(const S: string): string; overload;
begin
  Result := ShiftLetters(S, 'A', Ord('a') - Ord('A'));
end;

function UpperLatin(C: Char): Char;
begin
  case C of
    'a'..'z', #$E0..#$F6, #$F8..#$FE: Result := Chr(Ord(C) - 32);
    #$FF: Result := 'Y';
  else
    Result := C;
  end;
end;

function LowerLatin(C: Char): Char; inline;
begin
  Result := C;
  if (C >= 'A') and (C <= 'Z') or (C >= #$C0) and (C <= #$DE) and (C <> #$D7) then
    Inc(Result, 32);
end;

function InAnsiCase(const S: string; IsUpper: Boolean): string;
var
  I: SizeInt;
  Changed: string;
begin
  if _InCase <> nil then
    Exit(_InCase(S, IsUpper));
  SetLength(Changed, Length(S));
  for I := 1 to Length(S) do
    if IsUpper then
      PChar(Changed)[I - 1] := UpperLatin(S[I])
    else
      PChar(Changed)[I - 1] := LowerLatin(S[I]);
  Result := Changed;
end;

function AnsiUpperCase(const S: string): string;
begin
  Result := InAnsiCase(S, True);
end;

function AnsiLowerCase(const S: string): string;
begin
  Result := InAnsiCase(S, False);
end;

function Smaller(A, B: SizeInt): SizeInt; inline;
begin
  if A < B then
    Result := A
  else
    Result := B;
end;

function Larger(A, B: SizeInt): SizeInt; inline;
begin
  Result := A + B - Smaller(A, B);
end;

function SignOf(Difference: SizeInt): Integer; inline;
begin
  Result := Ord(Difference > 0) - Ord(Difference < 0);
end;

function CompareStr(const S1, S2: string): Integer;
var
  I: SizeInt;
begin
  for I := 1 to Smaller(Length(S1), Length(S2)) do
    if S1[I] <> S2[I] then
      Exit(Ord(S1[I]) - Ord(S2[I]));
  Result := SignOf(Length(S1) - Length(S2));
end;

function CompareText(const S1, S2: string): Integer;
var
  I: SizeInt;
begin
  for I := 1 to Smaller(Length(S1), Length(S2)) do
    if (S1[I] <> S2[I]) and (UpCase(S1[I]) <> UpCase(S2[I])) then
      Exit(Ord(UpCase(S1[I])) - Ord(UpCase(S2[I])));
  Result := SignOf(Length(S1) - Length(S2));
end;

function SameStr(const S1, S2: string): Boolean;
begin
  Result := S1 = S2;
end;

function SameText(const S1, S2: string): Boolean;
begin
  Result := (Length(S1) = Length(S2)) and (CompareText(S1, S2) = 0);
end;

function AnsiCompareStr(const S1, S2: string): Integer;
begin
  Result := SignOf(CompareStr(S1, S2));
end;

function CompareWidely(const S1, S2: string): Integer;
begin
  Result := SignOf(CompareStr(AnsiLowerCase(S1), AnsiLowerCase(S2)));
end;

{ In lower case, unlike CompareText, so '_' comes before the letters. }
function AnsiCompareText(const S1, S2: string): Integer;
var
  I: SizeInt;
begin
  for I := 1 to Smaller(Length(S1), Length(S2)) do
    if S1[I] <> S2[I] then
      if (_InCase <> nil) and (S1[I] > #127) then
        Exit(CompareWidely(S1, S2))
      else if LowerLatin(S1[I]) <> LowerLatin(S2[I]) then
        Exit(SignOf(Ord(LowerLatin(S1[I])) - Ord(LowerLatin(S2[I]))));
  Result := SignOf(Length(S1) - Length(S2));
end;

function AnsiSameStr(const S1, S2: string): Boolean;
begin
  Result := S1 = S2;
end;

function AnsiSameText(const S1, S2: string): Boolean;
begin
  Result := AnsiCompareText(S1, S2) = 0;
end;

function UpperCase(const S: string; Locale: TLocaleOptions): string;
begin
  Result := BoolToStr(Locale = loUserLocale, AnsiUpperCase(S), UpperCase(S));
end;

function LowerCase(const S: string; Locale: TLocaleOptions): string; overload;
begin
  Result := BoolToStr(Locale = loUserLocale, AnsiLowerCase(S), LowerCase(S));
end;

function SameText(const S1, S2: string; Locale: TLocaleOptions): Boolean;
begin
  Result := UpperCase(S1, Locale) = UpperCase(S2, Locale);
end;

function CompareMem(P1, P2: Pointer; Length: PtrUInt): Boolean;
begin
  Result := CompareByte(P1^, P2^, Length) = 0;
end;

function CompareMemRange(P1, P2: Pointer; Length: PtrUInt): Integer;
begin
  Result := CompareByte(P1^, P2^, Length);
end;

function FirstVisible(const S: string): SizeInt;
begin
  Result := 1;
  while (Result <= Length(S)) and (S[Result] <= ' ') do
    Inc(Result);
end;

function LastVisible(const S: string): SizeInt;
begin
  Result := Length(S);
  while (Result > 0) and (S[Result] <= ' ') do
    Dec(Result);
end;

function Trim(const S: string): string;
var
  First: SizeInt;
begin
  First := FirstVisible(S);
  Result := Copy(S, First, LastVisible(S) - First + 1);
end;

function TrimLeft(const S: string): string;
begin
  Result := Copy(S, FirstVisible(S), Length(S));
end;

function TrimRight(const S: string): string;
begin
  Result := Copy(S, 1, LastVisible(S));
end;

function LeftStr(const S: string; Count: Integer): string;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: string; Count: Integer): string;
begin
  Result := Copy(S, Length(S) - Smaller(Count, Length(S)) + 1, Count);
end;

procedure AppendStr(var Dest: string; const S: string);
begin
  Dest := Dest + S;
end;

function AnsiPos(const Substr, S: string): SizeInt;
begin
  Result := Pos(Substr, S);
end;

function CharInSet(C: Char; const CharSet: TSysCharSet): Boolean;
begin
  Result := C in CharSet;
end;

function IsDelimiter(const Delimiters, S: string; Index: SizeInt): Boolean;
begin
  Result := (Index > 0) and (Index <= Length(S)) and (Pos(S[Index], Delimiters) > 0);
end;

function LastDelimiter(const Delimiters, S: string): SizeInt;
begin
  Result := Length(S);
  while (Result > 0) and (Pos(S[Result], Delimiters) = 0) do
    Dec(Result);
end;

function IsValidIdent(const Ident: string; AllowDots: Boolean; StrictDots: Boolean): Boolean;
var
  C: Char;
  AtStart: Boolean;
begin
  AtStart := True;
  for C in Ident do
    if C in ['A'..'Z', 'a'..'z', '_'] then
      AtStart := False
    else if AtStart or not ((C in ['0'..'9']) or (AllowDots and (C = '.'))) then
      Exit(False)
    else
      AtStart := StrictDots and (C = '.');
  Result := not AtStart;
end;

function StringReplace(const S, OldPattern, NewPattern: string; Flags: TReplaceFlags;
  out Count: Integer): string;
var
  Searched, Pattern, Replaced: string;
  Found, Done, I: SizeInt;
  Target: PChar;

  procedure Put(Source: PChar; Size: SizeInt);
  begin
    Move(Source^, Target^, Size);
    Inc(Target, Size);
  end;

begin
  Searched := S;
  Pattern := OldPattern;
  if rfIgnoreCase in Flags then
  begin
    Searched := AnsiUpperCase(S);
    Pattern := AnsiUpperCase(OldPattern);
    if Length(Searched) <> Length(S) then
      Searched := UpperCase(S);
  end;
  Count := 0;
  Found := Pos(Pattern, Searched);
  while Found > 0 do
  begin
    Inc(Count);
    if not (rfReplaceAll in Flags) then
      Break;
    Found := Pos(Pattern, Searched, Found + Length(Pattern));
  end;
  if Count = 0 then
    Exit(S);
  SetLength(Replaced, Length(S) + Count * (Length(NewPattern) - Length(Pattern)));
  Target := PChar(Replaced);
  Done := 0;
  for I := 1 to Count do
  begin
    Found := Pos(Pattern, Searched, Done + 1) - 1;
    Put(PChar(S) + Done, Found - Done);
    Put(PChar(NewPattern), Length(NewPattern));
    Done := Found + Length(Pattern);
  end;
  Put(PChar(S) + Done, Length(S) - Done);
  Result := Replaced;
end;

function StringReplace(const S, OldPattern, NewPattern: string; Flags: TReplaceFlags): string;
var
  Count: Integer;
begin
  Result := StringReplace(S, OldPattern, NewPattern, Flags, Count);
end;

function AnsiQuotedStr(const S: string; Quote: Char): string;
begin
  Result := Quote + StringReplace(S, Quote, Quote + Quote, [rfReplaceAll]) + Quote;
end;

function QuotedStr(const S: string): string;
begin
  Result := AnsiQuotedStr(S, '''');
end;

function AnsiExtractQuotedStr(var Src: PChar; Quote: Char): string;
begin
  Result := '';
  if (Src = nil) or (Src^ <> Quote) then
    Exit;
  Inc(Src);
  while Src^ <> #0 do
  begin
    if Src^ = Quote then
    begin
      Inc(Src);
      if Src^ <> Quote then
        Exit;
    end;
    Result := Result + Src^;
    Inc(Src);
  end;
end;

function AnsiDequotedStr(const S: string; Quote: Char): string;
var
  Source: PChar;
begin
  Source := PChar(S);
  if Source^ = Quote then
    Result := AnsiExtractQuotedStr(Source, Quote)
  else
    Result := S;
end;

function AdjustLineBreaks(const S: string; Style: TTextLineBreakStyle): string;
const
  Endings: array[TTextLineBreakStyle] of string = (#10, #13#10, #13);
begin
  Result := StringReplace(S, #13#10, #10, [rfReplaceAll]);
  Result := StringReplace(Result, #13, #10, [rfReplaceAll]);
  Result := StringReplace(Result, #10, Endings[Style], [rfReplaceAll]);
end;

function WrapText(const Line, BreakStr: string; const BreakChars: TSysCharSet;
  MaxCol: Integer): string;
var
  Start, I: SizeInt;
  Quote: Char;
begin
  Result := '';
  Start := 1;
  Quote := #0;
  for I := 1 to Length(Line) - 1 do
    if (I - Length(BreakStr) + 1 >= Start)
      and (Copy(Line, I - Length(BreakStr) + 1, Length(BreakStr)) = BreakStr) then
    begin
      Result := Result + Copy(Line, Start, I - Start + 1);
      Start := I + 1;
    end
    else if (Quote = #0) and (Line[I] in ['''', '"']) then
      Quote := Line[I]
    else if Line[I] = Quote then
      Quote := #0
    else if (Quote = #0) and (Line[I] in BreakChars) and (I - Start + 1 >= MaxCol) then
    begin
      Result := Result + Copy(Line, Start, I - Start + 1) + BreakStr;
      Start := I + 1;
    end;
  Result := Result + Copy(Line, Start, Length(Line));
end;

function WrapText(const Line: string; MaxCol: Integer): string;
begin
  Result := WrapText(Line, LineEnding, [' ', '-', #9], MaxCol);
end;

function BytesOf(const S: string): TBytes;
begin
  Result := nil;
  SetLength(Result, Length(S));
  Move(Pointer(S)^, Pointer(Result)^, Length(S));
end;

function TextOf(const Bytes: TBytes): string;
begin
  SetString(Result, PChar(Pointer(Bytes)), Length(Bytes));
end;

function ByteType(const S: string; Index: SizeUInt): TMbcsByteType;
begin
  Result := mbSingleByte;
end;

function AllDigits(const S: string): Boolean;
var
  C: Char;
begin
  for C in S do
    if not (C in ['0'..'9']) then
      Exit(False);
  Result := S <> '';
end;

function ZeroPadded(const Digits: string; Width: SizeInt): string;
begin
  Result := Digits;
  if Length(Digits) < Width then
    Result := StringOfChar('0', Width - Length(Digits)) + Digits;
end;

function NewStr(const S: string): PString;
begin
  if S = '' then
    Exit(nil);
  New(Result);
  Result^ := S;
end;

procedure DisposeStr(S: PString);
begin
  if S <> nil then
    Dispose(S);
end;

procedure DisposeStr(S: PShortString);
begin
  FreeMem(S);
end;

procedure AssignStr(var Target: PString; const S: string);
var
  Old: PString;
begin
  Old := Target;
  Target := NewStr(S);
  DisposeStr(Old);
end;

generic function IfThen<T>(Test: Boolean; const IfTrue, IfFalse: T): T;
begin
  if Test then
    Result := IfTrue
  else
    Result := IfFalse;
end;
