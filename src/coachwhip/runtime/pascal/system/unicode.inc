{ UTF-8 and UCS-4. }

function StartsPair(const S: UnicodeString; Index: SizeInt): Boolean;
begin
  Result := (Ord(S[Index]) shr 10 = $D800 shr 10) and (Ord(S[Index + 1]) shr 10 = $DC00 shr 10);
end;

function CodeOfPair(const S: UnicodeString; Index: SizeInt): SizeInt;
begin
  Result := $10000 + (Ord(S[Index]) and $3FF) shl 10 + Ord(S[Index + 1]) and $3FF;
end;

procedure PutCode(var Target: PWord; Code: SizeInt); inline;
begin
  if Code > $10FFFF then
    Code := Ord('?');
  if Code > $FFFF then
  begin
    Target^ := $D800 + (Code - $10000) shr 10;
    Inc(Target);
    Code := $DC00 + Code and $3FF;
  end;
  Target^ := Code;
  Inc(Target);
end;

{ Half of a surrogate pair is left out. }
function UTF8Encode(const S: UnicodeString): AnsiString;
const
  Leads: array[1..3] of Byte = ($C0, $E0, $F0);
var
  I, Code, Followers: SizeInt;
  Target: PByte;
begin
  SetLength(Result, 3 * Length(S));
  Target := Pointer(Result);
  for I := 1 to Length(S) do
  begin
    Code := Ord(S[I]);
    if Code < $80 then
    begin
      Target^ := Code;
      Inc(Target);
      Continue;
    end;
    if StartsPair(S, I) then
      Code := CodeOfPair(S, I)
    else if Code shr 11 = $D800 shr 11 then
      Continue;
    Followers := 1 + Ord(Code > $7FF) + Ord(Code > $FFFF);
    Target^ := Leads[Followers] + Code shr (6 * Followers);
    for Followers := Followers - 1 downto 0 do
    begin
      Inc(Target);
      Target^ := $80 + Code shr (6 * Followers) and $3F;
    end;
    Inc(Target);
  end;
  SetLength(Result, Target - PByte(Pointer(Result)));
end;

function UTF8Encode(const S: AnsiString): AnsiString;
begin
  Result := S;
end;

{ What is not UTF-8 becomes a question mark. }
function UTF8Decode(const S: AnsiString): UnicodeString;
const
  Smallest: array[0..5] of LongInt = (0, $80, $800, $10000, MaxLongInt, MaxLongInt);
var
  Next, Code, Followers, Taken: SizeInt;
  Target: PWord;
begin
  SetLength(Result, Length(S));
  Target := Pointer(Result);
  Next := 1;
  while Next <= Length(S) do
  begin
    Code := Ord(S[Next]);
    Inc(Next);
    if Code < $80 then
    begin
      Target^ := Code;
      Inc(Target);
      Continue;
    end;
    Followers := Ord(Code >= $C0) + Ord(Code >= $E0) + Ord(Code >= $F0) + Ord(Code >= $F8)
      + Ord(Code >= $FC);
    if Code >= $FE then
      Followers := 0;
    if Followers > 0 then
      Code := Code and ($7F shr Followers)
    else
      Code := Ord('?');
    Taken := 0;
    while (Taken < Followers) and (Ord(S[Next]) shr 6 = 2) do
    begin
      Code := Code shl 6 + Ord(S[Next]) and $3F;
      Inc(Taken);
      Inc(Next);
    end;
    if (Taken < Followers) or (Code < Smallest[Followers]) or (Code shr 11 = $D800 shr 11) then
      Code := Ord('?');
    PutCode(Target, Code);
  end;
  SetLength(Result, Target - PWord(Pointer(Result)));
end;

function UTF8ToString(const S: AnsiString): UnicodeString;
begin
  Result := UTF8Decode(S);
end;

function AnsiToUtf8(const S: AnsiString): AnsiString;
begin
  Result := S;
end;

function Utf8ToAnsi(const S: AnsiString): AnsiString;
begin
  Result := S;
end;

{ These two give the length with its final zero, and only measure if there is no target. }
function UnicodeToUtf8(Target: PChar; Size: SizeInt; Units: PWideChar; Count: SizeInt): SizeInt;
var
  Wide: UnicodeString;
  Bytes: AnsiString;
begin
  SetString(Wide, Units, Count);
  Bytes := UTF8Encode(Wide);
  Result := Length(Bytes);
  if (Target <> nil) and (Size > 0) then
  begin
    Result := Least(Result, Size - 1);
    while Ord(PChar(Bytes)[Result]) shr 6 = 2 do
      Dec(Result);
    Move(Pointer(Bytes)^, Target^, Result);
    Target[Result] := #0;
  end;
  Inc(Result);
end;

function Utf8ToUnicode(Target: PWideChar; Size: SizeInt; Text: PChar; Count: SizeInt): SizeInt;
var
  Wide: UnicodeString;
  Bytes: AnsiString;
begin
  SetString(Bytes, Text, Count);
  Wide := UTF8Decode(Bytes);
  Result := Length(Wide) + 1;
  if Target = nil then
    Exit;
  Move(PWideChar(Wide)^, Target^, 2 * Least(Result, Size));
  Result := Least(Result, Size + 1);
end;

function UnicodeToUtf8(Target: PChar; Units: PWideChar; Size: SizeInt): SizeInt;
begin
  Result := UnicodeToUtf8(Target, Size, Units, Length(UnicodeString(Units)));
end;

function Utf8ToUnicode(Target: PWideChar; Text: PChar; Size: SizeInt): SizeInt;
begin
  Result := Utf8ToUnicode(Target, Size, Text, StrLen(Text));
end;

function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
var
  Next, Count: SizeInt;
begin
  SetLength(Result, Length(S) + 1);
  Count := 0;
  Next := 1;
  while Next <= Length(S) do
  begin
    Result[Count] := Ord(S[Next]);
    if StartsPair(S, Next) then
      Result[Count] := CodeOfPair(S, Next);
    Inc(Next, 1 + Ord(Result[Count] > $FFFF));
    Inc(Count);
  end;
  SetLength(Result, Count + 1);
end;

function UCS4StringToUnicodeString(const Codes: UCS4String): UnicodeString;
var
  I: SizeInt;
  Target: PWord;
begin
  SetLength(Result, 2 * Length(Codes));
  Target := Pointer(Result);
  for I := 0 to High(Codes) - 1 do
    PutCode(Target, Codes[I]);
  SetLength(Result, Target - PWord(Pointer(Result)));
end;

function WideStringToUCS4String(const S: UnicodeString): UCS4String;
begin
  Result := UnicodeStringToUCS4String(S);
end;

function UCS4StringToWideString(const Codes: UCS4String): UnicodeString;
begin
  Result := UCS4StringToUnicodeString(Codes);
end;
