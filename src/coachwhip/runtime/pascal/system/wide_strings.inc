{ Counted strings of UTF-16 units. Their headers are those of the strings of bytes. }

procedure _ResizeWide(var Target: Pointer; Count: SizeInt);
var
  Header: PHeader;
  Size: SizeInt;
begin
  Size := SizeOf(THeader) + 2 * (Count + 1);
  if Count <= 0 then
  begin
    _ClearString(Target);
    Exit;
  end;
  if (Target <> nil) and (HeaderOf(Target)^.References = 1) then
  begin
    Header := Resized(HeaderOf(Target), Size);
    Target := Header + 1;
  end
  else
  begin
    Header := GetMem(Size);
    Header^.References := 1;
    Move(Target^, Header[1], 2 * Least(Count, CountOf(Target)));
    ReplaceString(Target, Header + 1);
  end;
  Header^.Count := Count;
  PWord(Target)[Count] := 0;
end;

procedure _SetStringWide(var Target: Pointer; Units: PWord; Count: SizeInt);
var
  Fresh: Pointer;
begin
  Fresh := nil;
  _ResizeWide(Fresh, Count);
  if Units <> nil then
    Move(Units^, Fresh^, 2 * Count);
  _TakeString(Target, Fresh);
end;

procedure _SetTerminatedWide(var Target: Pointer; Units: PWord; Limit: SizeInt);
var
  Count: SizeInt;
begin
  Count := 0;
  while (Units <> nil) and (Count <> Limit) and (Units[Count] <> 0) do
    Inc(Count);
  _SetStringWide(Target, Units, Count);
end;

function _UniqueWide(var Target: Pointer): PWord;
begin
  if (Target <> nil) and (HeaderOf(Target)^.References <> 1) then
    _ResizeWide(Target, CountOf(Target));
  Result := Target;
end;

function ConvertsUtf8: Boolean;
begin
  Result := (_InCase <> nil) and (DefaultSystemCodePage = CP_UTF8);
end;

procedure _Widen(var Target: Pointer; Text: PByte; Count: SizeInt);
var
  I: SizeInt;
  Bytes: AnsiString;
begin
  if ConvertsUtf8 then
  begin
    SetString(Bytes, PChar(Text), Count);
    UnicodeString(Target) := UTF8Decode(Bytes);
    Exit;
  end;
  _ResizeWide(Target, Count);
  for I := 0 to Count - 1 do
    PWord(Target)[I] := Text[I];
end;

procedure _Narrow(var Target: Pointer; Units: PWord);
var
  I: SizeInt;
begin
  if ConvertsUtf8 then
  begin
    AnsiString(Target) := UTF8Encode(UnicodeString(Pointer(Units)));
    Exit;
  end;
  _ResizeLong(Target, CountOf(Units));
  for I := 0 to CountOf(Units) - 1 do
    if Units[I] > 255 then
      PChar(Target)[I] := '?'
    else
      PByte(Target)[I] := Units[I];
end;

procedure _PadWide(Target: PChar; Size: SizeInt; Units: Pointer);
begin
  _Pad(Target, Size, Units, 2 * CountOf(Units));
end;

procedure _InsertWide(var Target: Pointer; Units: Pointer; Start: SizeInt);
var
  Old, Count: SizeInt;
  Kept: Pointer;
  Gap: PWord;
begin
  Old := CountOf(Target);
  Count := CountOf(Units);
  Start := Least(Most(Start, 1) - 1, Old);
  Kept := nil;
  _AssignString(Kept, Units);
  _ResizeWide(Target, Old + Count);
  Gap := PWord(Target) + Start;
  Move(Gap^, Gap[Count], 2 * (Old - Start));
  Move(Units^, Gap^, 2 * Count);
  _ClearString(Kept);
end;

procedure _JoinWide(var Target: Pointer; Left, Right: Pointer);
var
  Kept: Pointer;
begin
  Kept := nil;
  _AssignString(Kept, Right);
  _AssignString(Target, Left);
  _InsertWide(Target, Right, High(SizeInt));
  _ClearString(Kept);
end;

procedure _CopyWide(var Target: Pointer; Units: PWord; Start, Count: SizeInt);
begin
  Start := Most(Start, 1);
  _SetStringWide(Target, Units + Start - 1, Available(CountOf(Units), Start, Count));
end;

procedure _DeleteWide(var Target: Pointer; Start, Count: SizeInt);
var
  Length: SizeInt;
  Gap: PWord;
begin
  Length := CountOf(Target);
  Count := Available(Length, Start, Count);
  if (Start < 1) or (Count = 0) then
    Exit;
  Gap := _UniqueWide(Target) + Start - 1;
  Move(Gap[Count], Gap^, 2 * (Length - Count - Start + 1));
  _ResizeWide(Target, Length - Count);
end;

function _OrderWide(Left, Right: Pointer): SizeInt;
begin
  Result := CompareWord(Left^, Right^, Least(CountOf(Left), CountOf(Right)));
  if Result = 0 then
    Result := CountOf(Left) - CountOf(Right);
end;

function Pos(const Part, Whole: UnicodeString; Offset: SizeInt): SizeInt;
begin
  if (Part <> '') and (Offset >= 1) then
    for Result := Offset to Length(Whole) - Length(Part) + 1 do
      if CompareWord(Part[1], Whole[Result], Length(Part)) = 0 then
        Exit;
  Result := 0;
end;

function UpCase(C: WideChar): WideChar;
begin
  Result := C;
  if C <= 'z' then
    Result := UpCase(Char(C));
end;

function UpCase(const S: UnicodeString): UnicodeString;
var
  I: SizeInt;
begin
  if _InCase <> nil then
    Exit(_InCase(S, True));
  Result := S;
  for I := 1 to Length(S) do
    Result[I] := UpCase(S[I]);
end;

function LowerCase(C: WideChar): WideChar; overload;
begin
  Result := C;
  if C <= 'Z' then
    Result := LowerCase(Char(C));
end;

procedure UniqueString(var S: UnicodeString);
begin
  _UniqueWide(Pointer(S));
end;

function WideCharToString(Units: PWideChar): AnsiString;
begin
  Result := Units;
end;

function WideCharLenToString(Units: PWideChar; Count: SizeInt): AnsiString;
var
  Wide: UnicodeString;
begin
  SetString(Wide, Units, Count);
  Result := Wide;
end;

function StringToWideChar(const S: AnsiString; Target: PWideChar; Size: SizeInt): PWideChar;
var
  Wide: UnicodeString;
begin
  Wide := Copy(UnicodeString(S), 1, Size - 1);
  Move(PWideChar(Wide)^, Target^, 2 * Least(Length(Wide) + 1, Size));
  Result := Target;
end;

procedure SetMultiByteConversionCodePage(CodePage: TSystemCodePage);
begin
  DefaultSystemCodePage := CodePage;
end;
