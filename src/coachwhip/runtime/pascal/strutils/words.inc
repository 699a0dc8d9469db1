{ Words and fields. Any number of delimiters separate two words; each one ends a field. }

function StartsWord(const S: string; I: SizeInt; const Delimiters: TSysCharSet): Boolean;
begin
  Result := not (S[I] in Delimiters) and ((I = 1) or (S[I - 1] in Delimiters));
end;

function FieldAt(const S: string; Start: SizeInt; const Delimiters: TSysCharSet): string;
var
  Stop: SizeInt;
begin
  Stop := PosSetEx(Delimiters, S, Start);
  if Stop = 0 then
    Stop := Length(S) + 1;
  Result := Copy(S, Start, Stop - Start);
end;

function WordCount(const S: string; const Delimiters: TSysCharSet): SizeInt;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 1 to Length(S) do
    Inc(Result, Ord(StartsWord(S, I, Delimiters)));
end;

function WordPosition(N: Integer; const S: string; const Delimiters: TSysCharSet): SizeInt;
var
  I: SizeInt;
begin
  for I := 1 to Length(S) do
    if StartsWord(S, I, Delimiters) then
    begin
      Dec(N);
      if N = 0 then
        Exit(I);
    end;
  Result := 0;
end;

function ExtractWordPos(N: Integer; const S: string; const Delimiters: TSysCharSet;
  out Position: Integer): string;
begin
  Position := WordPosition(N, S, Delimiters);
  if Position = 0 then
    Result := ''
  else
    Result := FieldAt(S, Position, Delimiters);
end;

function ExtractWord(N: Integer; const S: string; const Delimiters: TSysCharSet): string;
var
  Position: Integer;
begin
  Result := ExtractWordPos(N, S, Delimiters, Position);
end;

function IsWordPresent(const Wanted, S: string; const Delimiters: TSysCharSet): Boolean;
var
  I: SizeInt;
begin
  for I := 1 to Length(S) do
    if StartsWord(S, I, Delimiters) and (FieldAt(S, I, Delimiters) = Wanted) then
      Exit(True);
  Result := False;
end;

function AnsiProperCase(const S: string; const Delimiters: TSysCharSet): string;
var
  I: SizeInt;
begin
  Result := LowerCase(S);
  for I := 1 to Length(Result) do
    if StartsWord(Result, I, Delimiters) then
      Result[I] := UpCase(Result[I]);
end;

function ExtractDelimited(N: Integer; const S: string; const Delimiters: TSysCharSet): string;
var
  Start: SizeInt;
begin
  Start := 1;
  while (N > 1) and (Start <= Length(S)) do
  begin
    Dec(N, Ord(S[Start] in Delimiters));
    Inc(Start);
  end;
  if N = 1 then
    Result := FieldAt(S, Start, Delimiters)
  else
    Result := '';
end;

function ExtractSubstr(const S: string; var Position: Integer;
  const Delimiters: TSysCharSet): string;
begin
  Result := FieldAt(S, Position, Delimiters);
  Inc(Position, Length(Result));
  while (Position <= Length(S)) and (S[Position] in Delimiters) do
    Inc(Position);
end;

function SplitString(const S, Delimiter: string): TStringArray;
var
  Fields: TStringArray;
  Start, Stop, Count: SizeInt;
begin
  Fields := nil;
  Count := 0;
  Start := 1;
  repeat
    Stop := Pos(Delimiter, S, Start);
    if Stop = 0 then
      Stop := Length(S) + 1;
    if Count = Length(Fields) then
      SetLength(Fields, 2 * Count + 4);
    Fields[Count] := Copy(S, Start, Stop - Start);
    Inc(Count);
    Start := Stop + Length(Delimiter);
  until Stop > Length(S);
  SetLength(Fields, Count);
  Result := Fields;
end;

function Copy2SymbDel(var S: string; Symbol: Char): string;
begin
  Result := Copy2Symb(S, Symbol);
  Delete(S, 1, Length(Result) + 1);
end;

function Copy2Symb(const S: string; Symbol: Char): string;
begin
  Result := FieldAt(S, 1, [Symbol]);
end;

function Copy2Space(const S: string): string;
begin
  Result := Copy2Symb(S, ' ');
end;

function Copy2SpaceDel(var S: string): string;
begin
  Result := Copy2SymbDel(S, ' ');
end;

function Soundex(const S: string; Size: Integer): string;
const
  { A vowel, 0, lets a sound be repeated; H, W and Y, marked -, do not. }
  Sounds: array['A'..'Z'] of Char = '0123012-02245501262301-2-2';
var
  Letter, Sound, Previous: Char;
  Code: string;
begin
  Code := '';
  Previous := '0';
  for Letter in UpperCase(S) do
  begin
    Sound := '0';
    if Letter in ['A'..'Z'] then
      Sound := Sounds[Letter];
    if Code = '' then
      Code := Letter
    else if (Sound > '0') and (Sound <> Previous) then
      Code := Code + Sound;
    if Sound <> '-' then
      Previous := Sound;
  end;
  Result := IfThen(S = '', '', Copy(AddCharR('0', Code, Size), 1, Size));
end;

function SoundexCompare(const A, B: string; Size: Integer): Integer;
begin
  Result := AnsiCompareStr(Soundex(A, Size), Soundex(B, Size));
end;

function SoundexSimilar(const A, B: string; Size: Integer): Boolean;
begin
  Result := SoundexCompare(A, B, Size) = 0;
end;

function ResemblesText(const A, B: string): Boolean;
begin
  Result := SoundexSimilar(A, B);
end;

function AnsiResemblesText(const A, B: string): Boolean;
begin
  Result := SoundexSimilar(A, B);
end;

function ExtractWordPos(N: Integer; const S: string; const Delimiters: TSysCharSet;
  out Position: SizeInt): string;
begin
  Position := WordPosition(N, S, Delimiters);
  Result := ExtractWord(N, S, Delimiters);
end;

function ExtractSubstr(const S: string; var Position: SizeInt;
  const Delimiters: TSysCharSet): string;
var
  Narrow: Integer;
begin
  Narrow := Position;
  Result := ExtractSubstr(S, Narrow, Delimiters);
  Position := Narrow;
end;

{ Either kind of quote holds a word together, and is left out. }
function SplitCommandLine(const Line: string): TRawByteStringArray;
var
  Argument: string = '';
  Quote: Char = #0;
  C: Char;
begin
  for C in Line do
    if C = Quote then
      Quote := #0
    else if (Quote = #0) and (C in ['"', '''']) then
      Quote := C
    else if (Quote <> #0) or not (C in [#9, #10, #13, ' ']) then
      Argument := Argument + C
    else if Argument <> '' then
    begin
      Insert(Argument, Result, Length(Result));
      Argument := '';
    end;
  if Argument <> '' then
    Insert(Argument, Result, Length(Result));
end;
