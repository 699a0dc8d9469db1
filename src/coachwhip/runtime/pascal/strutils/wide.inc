{ The routines that wide strings have too. }

function LeftStr(const S: UnicodeString; Count: SizeInt): UnicodeString;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: UnicodeString; Count: SizeInt): UnicodeString;
begin
  Result := Copy(S, Length(S) - Count + 1, Count);
end;

function MidStr(const S: UnicodeString; Start, Count: SizeInt): UnicodeString;
begin
  Result := Copy(S, Start, Count);
end;

function PosEx(const Substr, S: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(Substr, S, Offset);
end;

function RPos(const Substr, S: UnicodeString): SizeInt;
begin
  if Substr <> '' then
    for Result := Length(S) - Length(Substr) + 1 downto 1 do
      if CompareWord(Substr[1], S[Result], Length(Substr)) = 0 then
        Exit;
  Result := 0;
end;
