{ Zero-terminated strings, for both Strings and SysUtils. The macro TUnit is the type of a
  character, PUnit points to one, and TText is a counted string of them. }

function StrEnd(P: PUnit): PUnit;
begin
  Result := P + StrLen(P);
end;

function StrMove(Dest, Source: PUnit; Count: SizeInt): PUnit;
begin
  Move(Source^, Dest^, Count * SizeOf(TUnit));
  Result := Dest;
end;

function StrECopy(Dest, Source: PUnit): PUnit;
begin
  Result := Dest + StrLen(Source);
  StrMove(Dest, Source, Result - Dest);
  Result^ := #0;
end;

function StrCopy(Dest, Source: PUnit): PUnit;
begin
  StrECopy(Dest, Source);
  Result := Dest;
end;

function StrLCopy(Dest, Source: PUnit; MaxLen: SizeInt): PUnit;
var
  Count: SizeInt;
begin
  Count := 0;
  while (Count < MaxLen) and (Source[Count] <> #0) do
    Inc(Count);
  Result := StrMove(Dest, Source, Count);
  Dest[Count] := #0;
end;

function StrPCopy(Dest: PUnit; const Source: TText): PUnit;
begin
  Result := StrMove(Dest, PUnit(Source), Length(Source) + 1);
end;

function StrPLCopy(Dest: PUnit; const Source: TText; MaxLen: SizeInt): PUnit;
begin
  Result := StrLCopy(Dest, PUnit(Source), MaxLen);
end;

function StrCat(Dest, Source: PUnit): PUnit;
begin
  StrECopy(StrEnd(Dest), Source);
  Result := Dest;
end;

function StrLCat(Dest, Source: PUnit; MaxLen: SizeInt): PUnit;
begin
  StrLCopy(StrEnd(Dest), Source, MaxLen - StrLen(Dest));
  Result := Dest;
end;

function StrLComp(S1, S2: PUnit; MaxLen: SizeInt): SizeInt;
var
  I: SizeInt;
begin
  for I := 0 to MaxLen - 1 do
    if (S1[I] <> S2[I]) or (S1[I] = #0) then
      Exit(Ord(S1[I]) - Ord(S2[I]));
  Result := 0;
end;

function StrLIComp(S1, S2: PUnit; MaxLen: SizeInt): SizeInt;
var
  I: SizeInt;
begin
  for I := 0 to MaxLen - 1 do
    if (UpCase(S1[I]) <> UpCase(S2[I])) or (S1[I] = #0) then
      Exit(Ord(UpCase(S1[I])) - Ord(UpCase(S2[I])));
  Result := 0;
end;

function StrComp(S1, S2: PUnit): SizeInt;
begin
  Result := StrLComp(S1, S2, High(SizeInt));
  Result := Ord(Result > 0) - Ord(Result < 0);
end;

function StrIComp(S1, S2: PUnit): SizeInt;
begin
  Result := StrLIComp(S1, S2, High(SizeInt));
end;

function StrScan(P: PUnit; C: TUnit): PUnit;
begin
  Result := P;
  while Result^ <> C do
    if Result^ = #0 then
      Exit(nil)
    else
      Inc(Result);
end;

function StrRScan(P: PUnit; C: TUnit): PUnit;
begin
  Result := StrEnd(P);
  while Result^ <> C do
    if Result = P then
      Exit(nil)
    else
      Dec(Result);
end;

function StrPos(Text, Pattern: PUnit): PUnit;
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

function StrUpper(P: PUnit): PUnit;
var
  I: SizeInt;
begin
  for I := 0 to StrLen(P) - 1 do
    P[I] := UpCase(P[I]);
  Result := P;
end;

function StrLower(P: PUnit): PUnit;
var
  I: SizeInt;
begin
  for I := 0 to StrLen(P) - 1 do
    P[I] := System.LowerCase(P[I]);
  Result := P;
end;

function StrNew(P: PUnit): PUnit;
begin
  if (P = nil) or (P^ = #0) then
    Result := nil
  else
    Result := StrCopy(NewBuffer((StrLen(P) + 1) * SizeOf(TUnit)), P);
end;

function StrBufSize(P: PUnit): SizeInt;
begin
  if P = nil then
    Result := 0
  else
    Result := PSizeInt(P)[-1];
end;

procedure StrDispose(P: PUnit);
begin
  if P <> nil then
    FreeMem(PSizeInt(P) - 1);
end;
