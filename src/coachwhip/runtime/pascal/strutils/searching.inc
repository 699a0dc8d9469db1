{ Searching in strings, and among them. Text routines ignore letter case; Str routines do not. }

function PosEx(const Substr, S: string; Offset: SizeInt): SizeInt;
begin
  Result := Pos(Substr, S, Offset);
end;

function RPosEx(const Substr, S: string; Offset: SizeInt): SizeInt;
begin
  if (Substr = '') or (Offset > Length(S)) then
    Exit(0);
  Result := Offset - Length(Substr) + 1;
  while (Result > 0) and not CompareMem(@S[Result], Pointer(Substr), Length(Substr)) do
    Dec(Result);
  if Result < 0 then
    Result := 0;
end;

function NPos(const Substr, S: string; N: Integer): SizeInt;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to N do
  begin
    Result := Pos(UpperCase(Substr), UpperCase(S), Result + 1);
    if Result = 0 then
      Exit;
  end;
end;

function PosSetEx(const Chars: TSysCharSet; const S: string; Offset: SizeInt): SizeInt;
var
  I: SizeInt;
begin
  if Offset > 0 then
    for I := Offset to Length(S) do
      if S[I] in Chars then
        Exit(I);
  Result := 0;
end;

function SetOfChars(const Chars: string): TSysCharSet;
var
  C: Char;
begin
  Result := [];
  for C in Chars do
    Include(Result, C);
end;

function RPos(const Substr, S: string): SizeInt;
begin
  Result := RPosEx(Substr, S, Length(S));
end;

function PosSetEx(const Chars, S: string; Offset: SizeInt): SizeInt;
begin
  Result := PosSetEx(SetOfChars(Chars), S, Offset);
end;

function PosSet(const Chars: TSysCharSet; const S: string): SizeInt;
begin
  Result := PosSetEx(Chars, S, 1);
end;

function PosSet(const Chars, S: string): SizeInt;
begin
  Result := PosSetEx(Chars, S, 1);
end;

function ContainsStr(const S, Part: string): Boolean;
begin
  Result := Pos(Part, S) > 0;
end;

function ContainsText(const S, Part: string): Boolean;
begin
  Result := Pos(AnsiUpperCase(Part), AnsiUpperCase(S)) > 0;
end;

function StartsStr(const Part, S: string): Boolean;
begin
  Result := LeftStr(S, Length(Part)) = Part;
end;

function StartsText(const Part, S: string): Boolean;
begin
  Result := AnsiSameText(LeftStr(S, Length(Part)), Part);
end;

function EndsStr(const Part, S: string): Boolean;
begin
  Result := RightStr(S, Length(Part)) = Part;
end;

function EndsText(const Part, S: string): Boolean;
begin
  Result := AnsiSameText(RightStr(S, Length(Part)), Part);
end;

function ReplaceStr(const S, Old, New: string): string;
begin
  Result := StringReplace(S, Old, New, [rfReplaceAll]);
end;

function ReplaceText(const S, Old, New: string): string;
begin
  Result := StringReplace(S, Old, New, [rfReplaceAll, rfIgnoreCase]);
end;

function IndexStr(const S: string; const Values: array of string): Integer;
var
  I: Integer;
begin
  for I := 0 to High(Values) do
    if SameStr(S, Values[I]) then
      Exit(I);
  Result := -1;
end;

function MatchStr(const S: string; const Values: array of string): Boolean;
begin
  Result := IndexStr(S, Values) >= 0;
end;

function IndexText(const S: string; const Values: array of string): Integer;
var
  I: Integer;
begin
  for I := 0 to High(Values) do
    if AnsiSameText(S, Values[I]) then
      Exit(I);
  Result := -1;
end;

function MatchText(const S: string; const Values: array of string): Boolean;
begin
  Result := IndexText(S, Values) >= 0;
end;

function AnsiContainsStr(const S, Part: string): Boolean;
begin
  Result := ContainsStr(S, Part);
end;

function AnsiStartsStr(const Part, S: string): Boolean;
begin
  Result := StartsStr(Part, S);
end;

function AnsiEndsStr(const Part, S: string): Boolean;
begin
  Result := EndsStr(Part, S);
end;

function AnsiReplaceStr(const S, Old, New: string): string;
begin
  Result := ReplaceStr(S, Old, New);
end;

function AnsiIndexStr(const S: string; const Values: array of string): Integer;
begin
  Result := IndexStr(S, Values);
end;

function AnsiMatchStr(const S: string; const Values: array of string): Boolean;
begin
  Result := MatchStr(S, Values);
end;

function AnsiContainsText(const S, Part: string): Boolean;
begin
  Result := ContainsText(S, Part);
end;

function AnsiStartsText(const Part, S: string): Boolean;
begin
  Result := StartsText(Part, S);
end;

function AnsiEndsText(const Part, S: string): Boolean;
begin
  Result := EndsText(Part, S);
end;

function AnsiReplaceText(const S, Old, New: string): string;
begin
  Result := ReplaceText(S, Old, New);
end;

function AnsiIndexText(const S: string; const Values: array of string): Integer;
begin
  Result := IndexText(S, Values);
end;

function AnsiMatchText(const S: string; const Values: array of string): Boolean;
begin
  Result := MatchText(S, Values);
end;

function StringsReplace(const S: string; const Old, New: array of string;
  Flags: TReplaceFlags): string;
var
  Replaced: string;
  Position, Which: SizeInt;
begin
  if Length(Old) <> Length(New) then
    raise Exception.Create('Amount of search and replace strings don''t match');
  Replaced := '';
  Position := 1;
  while Position <= Length(S) do
  begin
    Which := 0;
    while (Which <= High(Old)) and ((Old[Which] = '')
      or not (SameStr(Copy(S, Position, Length(Old[Which])), Old[Which]) or (rfIgnoreCase in Flags)
      and SameText(Copy(S, Position, Length(Old[Which])), Old[Which]))) do
      Inc(Which);
    if Which > High(Old) then
    begin
      Replaced := Replaced + S[Position];
      Inc(Position);
      Continue;
    end;
    Replaced := Replaced + New[Which];
    Inc(Position, Length(Old[Which]));
    if not (rfReplaceAll in Flags) then
      Break;
  end;
  Result := Replaced + Copy(S, Position, Length(S));
end;

function IsWild(const S, Pattern: string; IgnoreCase: Boolean): Boolean;
begin
  if IgnoreCase then
    Result := IsWild(UpperCase(S), UpperCase(Pattern), False)
  else
    Result := Matches(PChar(S), PChar(Pattern));
end;

{ Where the pattern starts, in which ? stands for any character. }
function FindPart(const Pattern, S: string): SizeInt;
var
  Matched: SizeInt;
begin
  for Result := 1 to Length(S) - Length(Pattern) + 1 do
  begin
    Matched := 0;
    while (Matched < Length(Pattern)) and (Pattern[Matched + 1] in ['?', S[Result + Matched]]) do
      Inc(Matched);
    if (Matched > 0) and (Matched = Length(Pattern)) then
      Exit;
  end;
  Result := 0;
end;

{ Remove and give the digits, or the other characters, with which the text starts. }
function TakeRun(var S: string): string;
var
  Count: SizeInt;
begin
  Count := 0;
  while (Count < Length(S)) and ((S[Count + 1] in DigitChars) = (S[1] in DigitChars)) do
    Inc(Count);
  Result := Copy(S, 1, Count);
  Delete(S, 1, Count);
end;

{ Runs of digits compare as numbers. }
function NaturalCompareText(const S1, S2: string): Integer;
var
  Rest1, Rest2, Run1, Run2: string;
begin
  Rest1 := S1;
  Rest2 := S2;
  repeat
    Run1 := TakeRun(Rest1);
    Run2 := TakeRun(Rest2);
    if (PChar(Run1)^ in DigitChars) and (PChar(Run2)^ in DigitChars) then
    begin
      Result := CompareStr(AddChar('0', Run1, Length(Run2)), AddChar('0', Run2, Length(Run1)));
      if Result = 0 then
        Result := Length(Run1) - Length(Run2);
    end
    else
      Result := CompareText(Run1, Run2);
  until (Result <> 0) or (Run1 = '');
  Result := Ord(Result > 0) - Ord(Result < 0);
end;

operator in (const S: string; const Values: array of string): Boolean;
begin
  Result := MatchStr(S, Values);
end;

{ Downwards from the selection's end, or else upwards, for a match that ends there or before. }
function SearchBuf(Text: PChar; Size, SelStart, SelLength: SizeInt; const Wanted: string;
  Options: TStringSearchOptions): PChar;

  function IsInWord(Index: SizeInt): Boolean;
  begin
    Result := (Index >= 0) and (Index < Size) and not (Text[Index] in WordDelimiters);
  end;

  function IsAt(Index: SizeInt): Boolean;
  begin
    if soMatchCase in Options then
      Result := CompareMem(Text + Index, Pointer(Wanted), Length(Wanted))
    else
      Result := StrLIComp(Text + Index, PChar(Wanted), Length(Wanted)) = 0;
    if Result and (soWholeWord in Options) then
      Result := not IsInWord(Index - 1) and not IsInWord(Index + Length(Wanted));
  end;

var
  Index: SizeInt;
begin
  Index := SelStart + SelLength;
  if not (soDown in Options) then
    Dec(Index, Length(Wanted));
  while (Wanted <> '') and (Index >= 0) and (Index + Length(Wanted) <= Size) do
    if IsAt(Index) then
      Exit(Text + Index)
    else if soDown in Options then
      Inc(Index)
    else
      Dec(Index);
  Result := nil;
end;

{ Matches may overlap. The name is fpc's; the search is that of Pos. }
function FindMatchesBoyerMooreCaseSensitive(const S, Pattern: string; out Matches: SizeIntArray;
  MatchAll: Boolean): Boolean;
var
  Place: SizeInt;
begin
  Place := Pos(Pattern, S);
  Result := Place > 0;
  while (Place > 0) and (MatchAll or (Matches = nil)) do
  begin
    Insert(Place, Matches, Length(Matches));
    Place := Pos(Pattern, S, Place + 1);
  end;
end;

function FindMatchesBoyerMooreCaseInSensitive(const S, Pattern: string; out Matches: SizeIntArray;
  MatchAll: Boolean): Boolean;
begin
  Result := FindMatchesBoyerMooreCaseSensitive(LowerCase(S), LowerCase(Pattern), Matches, MatchAll);
end;
