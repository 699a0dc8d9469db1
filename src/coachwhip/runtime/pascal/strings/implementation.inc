{ Zero-terminated strings, for both Strings and SysUtils. }

function StrEnd(P: PChar): PChar;
begin
  Result := P + StrLen(P);
end;

function StrMove(Dest, Source: PChar; Count: SizeInt): PChar;
begin
  Move(Source^, Dest^, Count);
  Result := Dest;
end;

function StrECopy(Dest, Source: PChar): PChar;
begin
  Result := Dest + StrLen(Source);
  Move(Source^, Dest^, Result - Dest);
  Result^ := #0;
end;

function StrCopy(Dest, Source: PChar): PChar;
begin
  StrECopy(Dest, Source);
  Result := Dest;
end;

function StrLCopy(Dest, Source: PChar; MaxLen: SizeInt): PChar;
var
  Count: SizeInt;
begin
  Count := 0;
  while (Count < MaxLen) and (Source[Count] <> #0) do
    Inc(Count);
  Result := StrMove(Dest, Source, Count);
  Dest[Count] := #0;
end;

function StrPCopy(Dest: PChar; const Source: AnsiString): PChar;
begin
  Result := StrMove(Dest, PChar(Source), Length(Source) + 1);
end;

function StrCat(Dest, Source: PChar): PChar;
begin
  StrECopy(StrEnd(Dest), Source);
  Result := Dest;
end;

function StrLCat(Dest, Source: PChar; MaxLen: SizeInt): PChar;
begin
  StrLCopy(StrEnd(Dest), Source, MaxLen - StrLen(Dest));
  Result := Dest;
end;

function StrLComp(S1, S2: PChar; MaxLen: SizeInt): SizeInt;
var
  I: SizeInt;
begin
  for I := 0 to MaxLen - 1 do
    if (S1[I] <> S2[I]) or (S1[I] = #0) then
      Exit(Ord(S1[I]) - Ord(S2[I]));
  Result := 0;
end;

function StrLIComp(S1, S2: PChar; MaxLen: SizeInt): SizeInt;
var
  I: SizeInt;
begin
  for I := 0 to MaxLen - 1 do
    if (UpCase(S1[I]) <> UpCase(S2[I])) or (S1[I] = #0) then
      Exit(Ord(UpCase(S1[I])) - Ord(UpCase(S2[I])));
  Result := 0;
end;

function StrComp(S1, S2: PChar): SizeInt;
begin
  Result := StrLComp(S1, S2, High(SizeInt));
end;

function StrIComp(S1, S2: PChar): SizeInt;
begin
  Result := StrLIComp(S1, S2, High(SizeInt));
end;

function StrScan(P: PChar; C: Char): PChar;
begin
  Result := P;
  while Result^ <> C do
    if Result^ = #0 then
      Exit(nil)
    else
      Inc(Result);
end;

function StrRScan(P: PChar; C: Char): PChar;
begin
  Result := StrEnd(P);
  while Result^ <> C do
    if Result = P then
      Exit(nil)
    else
      Dec(Result);
end;

function StrPos(Text, Pattern: PChar): PChar;
var
  Size: SizeInt;
begin
  if (Text = nil) or (Pattern = nil) then
    Exit(nil);
  Size := StrLen(Pattern);
  Result := StrScan(Text, Pattern^);
  while (Result <> nil) and (StrLComp(Result, Pattern, Size) <> 0) do
    Result := StrScan(Result + 1, Pattern^);
end;

function StrUpper(P: PChar): PChar;
var
  I: SizeInt;
begin
  for I := 0 to StrLen(P) - 1 do
    P[I] := UpCase(P[I]);
  Result := P;
end;

function StrLower(P: PChar): PChar;
var
  I: SizeInt;
begin
  for I := 0 to StrLen(P) - 1 do
    P[I] := System.LowerCase(P[I]);
  Result := P;
end;

function StrNew(P: PChar): PChar;
begin
  if (P = nil) or (P^ = #0) then
    Result := nil
  else
    Result := StrCopy(StrAlloc(StrLen(P) + 1), P);
end;

{ A buffer's size is kept in front of it. }
function StrAlloc(Size: SizeInt): PChar;
var
  Header: PSizeInt;
begin
  Header := GetMem(SizeOf(SizeInt) + Size);
  Header^ := Size;
  Result := PChar(Header + 1);
end;

function StrBufSize(P: PChar): SizeInt;
begin
  if P = nil then
    Result := 0
  else
    Result := PSizeInt(P)[-1];
end;

procedure StrDispose(P: PChar);
begin
  if P <> nil then
    FreeMem(P - SizeOf(SizeInt));
end;
