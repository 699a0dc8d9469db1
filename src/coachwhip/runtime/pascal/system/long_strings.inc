{ Counted strings, and what all kinds of string share. The compiler passes any text as its address
  and its length, and that text may be a part of the string that is being changed. }

type
  PPiece = ^TPiece;
  TPiece = record
    Text: PChar;
    Count: SizeInt;
  end;

const
  StringOverhead = SizeOf(THeader) + 1;

procedure EndString(Text: PChar; Count: SizeInt); inline;
begin
  HeaderOf(Text)^.Count := Count;
  Text[Count] := #0;
end;

function NewString(Count: SizeInt): PChar;
var
  Header: PHeader;
begin
  if Count <= 0 then
    Exit(nil);
  Header := _New(Count + StringOverhead);
  Header^.References := 1;
  Result := PChar(Header + 1);
  EndString(Result, Count);
end;

{ Whether a string is the only reference to a block with room for so many characters. }
function HasRoom(Text: Pointer; Count: SizeInt): Boolean; inline;
begin
  Result := (Text <> nil) and (HeaderOf(Text)^.References = 1)
    and (Count + StringOverhead <= Capacity(HeaderOf(Text)));
end;

procedure _SetLong(var Target: Pointer; Text: PChar; Count: SizeInt);
var
  Fresh: PChar;
begin
  Fresh := NewString(Count);
  Move(Text^, Fresh^, Count);
  ReplaceString(Target, Fresh);
end;

procedure _ResizeLong(var Target: Pointer; Count: SizeInt);
var
  Fresh: PChar;
begin
  if (Count > 0) and (Target <> nil) and (HeaderOf(Target)^.References = 1) then
  begin
    Target := Resized(HeaderOf(Target), Count + StringOverhead) + SizeOf(THeader);
    EndString(Target, Count);
    Exit;
  end;
  Fresh := NewString(Count);
  Move(Target^, Fresh^, Least(Count, CountOf(Target)));
  ReplaceString(Target, Fresh);
end;

procedure _SetStringLong(var Target: Pointer; Text: PChar; Count: SizeInt);
begin
  if Text = nil then
    _ResizeLong(Target, Count)
  else
    _SetLong(Target, Text, Count);
end;

function _Unique(var Target: Pointer): PChar;
begin
  if (Target <> nil) and (HeaderOf(Target)^.References <> 1) then
    _SetLong(Target, Target, HeaderOf(Target)^.Count);
  Result := Target;
end;

function _PChar(Text: Pointer): Pointer;
const
  Empty: WideChar = #0;
begin
  Result := Text;
  if Text = nil then
    Result := @Empty;
end;

procedure _Append(var Target: Pointer; Text: PChar; Count: SizeInt);
var
  Old: PChar;
  Kept: SizeInt;
begin
  Old := Target;
  Kept := CountOf(Old);
  if HasRoom(Old, Kept + Count) then
    EndString(Old, Kept + Count)
  else
  begin
    _ResizeLong(Target, Kept + Count);
    if PtrUInt(Text - Old) < PtrUInt(Kept) then
      Text := PChar(Target) + (Text - Old);
  end;
  Move(Text^, PChar(Target)[Kept], Count);
end;

procedure _AppendCharacter(var Target: Pointer; C: Char);
var
  Kept: SizeInt;
begin
  Kept := CountOf(Target);
  if HasRoom(Target, Kept + 1) then
    EndString(Target, Kept + 1)
  else
    _ResizeLong(Target, Kept + 1);
  PChar(Target)[Kept] := C;
end;

procedure _Join(var Target: Pointer; Pieces: PPiece; Count: SizeInt);
var
  Total, I: SizeInt;
  Old, Fresh, Next: PChar;
begin
  Total := 0;
  for I := 0 to Count - 1 do
    Inc(Total, Pieces[I].Count);
  Old := Target;
  Fresh := Old;
  I := 0;
  if (Old = nil) or (Pieces^.Text <> Old) or (Pieces^.Count <> HeaderOf(Old)^.Count) then
    Fresh := NewString(Total)
  else if HasRoom(Old, Total) then
    I := 1
  else
    Fresh := NewString(Total + Total shr 2);
  Next := Fresh + I * Pieces^.Count;
  for I := I to Count - 1 do
  begin
    Move(Pieces[I].Text^, Next^, Pieces[I].Count);
    Inc(Next, Pieces[I].Count);
  end;
  if Fresh <> nil then
    EndString(Fresh, Total);
  if Fresh <> Old then
    ReplaceString(Target, Fresh);
end;

{ How many of Count characters from Start on there are in a string. }
function Available(Length, Start, Count: SizeInt): SizeInt; inline;
begin
  Result := Most(Least(Count, Length - Start + 1), 0);
end;

procedure _CopyLong(var Target: Pointer; Text: PChar; Length, Start, Count: SizeInt);
begin
  Start := Most(Start, 1);
  _SetLong(Target, Text + Start - 1, Available(Length, Start, Count));
end;

procedure _DeleteLong(var Target: Pointer; Start, Count: SizeInt);
var
  Length: SizeInt;
  Gap: PChar;
begin
  Length := CountOf(Target);
  Count := Available(Length, Start, Count);
  if (Start < 1) or (Count = 0) then
    Exit;
  Gap := _Unique(Target) + Start - 1;
  Move(Gap[Count], Gap^, Length - Count - Start + 1);
  _ResizeLong(Target, Length - Count);
end;

procedure SplitAround(out Pieces: array of TPiece; Whole: PChar; Length: SizeInt; Text: PChar;
  Count, Start: SizeInt);
begin
  Pieces[0].Text := Whole;
  Pieces[0].Count := Least(Most(Start, 1) - 1, Length);
  Pieces[1].Text := Text;
  Pieces[1].Count := Count;
  Pieces[2].Text := Whole + Pieces[0].Count;
  Pieces[2].Count := Length - Pieces[0].Count;
end;

procedure _InsertLong(var Target: Pointer; Text: PChar; Count, Start: SizeInt);
var
  Pieces: array[0..2] of TPiece;
begin
  SplitAround(Pieces, Target, CountOf(Target), Text, Count, Start);
  _Join(Target, @Pieces, 3);
end;

function _Differ(Left: PByte; LeftCount: SizeInt; Right: PByte; RightCount: SizeInt): SizeInt;
begin
  Result := Ord((LeftCount <> RightCount) or (CommonLength(Left, Right, LeftCount) < LeftCount));
end;

function _Order(Left: PByte; LeftCount: SizeInt; Right: PByte; RightCount: SizeInt): SizeInt;
var
  Shared, Same: SizeInt;
begin
  Shared := Least(LeftCount, RightCount);
  Same := CommonLength(Left, Right, Shared);
  if Same < Shared then
    Result := Left[Same] - Right[Same]
  else
    Result := LeftCount - RightCount;
end;

{ The characters before a zero, of at most Limit if that is not negative. }
function _Measure(Text: PChar; Limit: SizeInt): SizeInt;
begin
  if Text = nil then
    Exit(0);
  Result := IndexByte(Text^, Limit, 0);
  if Result < 0 then
    Result := Limit;
end;

procedure _Pad(Target: PChar; Size: SizeInt; Text: PChar; Count: SizeInt);
begin
  Move(Text^, Target^, Least(Count, Size));
  FillByte(Target[Count], Size - Count, 0);
end;

function Search(Part: PByte; PartCount: SizeInt; Whole: PByte; Count, Offset: SizeInt): SizeInt;
var
  Skipped: SizeInt;
begin
  Result := Offset;
  Dec(Count, PartCount - 1);
  while (PartCount > 0) and (Result >= 1) and (Result <= Count) do
  begin
    Skipped := IndexByte(Whole[Result - 1], Count - Result + 1, Part^);
    if Skipped < 0 then
      Break;
    Inc(Result, Skipped);
    if CommonLength(Part, Whole + Result - 1, PartCount) = PartCount then
      Exit;
    Inc(Result);
  end;
  Result := 0;
end;

function Pos(const Part, Whole: AnsiString; Offset: SizeInt): SizeInt;
begin
  Result := Search(Pointer(Part), Length(Part), Pointer(Whole), Length(Whole), Offset);
end;

function Pos(Part: Char; const Whole: AnsiString; Offset: SizeInt): SizeInt;
begin
  Result := Search(@Part, 1, Pointer(Whole), Length(Whole), Offset);
end;

function UpCase(C: Char): Char;
begin
  Result := C;
  if C in ['a'..'z'] then
    Dec(Result, 32);
end;

function LowerCase(C: Char): Char;
begin
  Result := C;
  if C in ['A'..'Z'] then
    Inc(Result, 32);
end;

function UpCase(const S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  SetLength(Result, Length(S));
  for I := 1 to Length(S) do
    PChar(Pointer(Result))[I - 1] := UpCase(S[I]);
end;

function LowerCase(const S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  SetLength(Result, Length(S));
  for I := 1 to Length(S) do
    PChar(Pointer(Result))[I - 1] := LowerCase(S[I]);
end;

function StringOfChar(C: Char; Count: SizeInt): AnsiString;
begin
  SetLength(Result, Count);
  FillChar(Pointer(Result)^, Count, C);
end;

procedure UniqueString(var S: AnsiString);
begin
  _Unique(Pointer(S));
end;

function StringRefCount(const S: AnsiString): SizeInt;
begin
  Result := 0;
  if S <> '' then
    Result := HeaderOf(Pointer(S))^.References;
end;

function StrLen(Text: PChar): SizeInt;
begin
  Result := _Measure(Text, -1);
end;
