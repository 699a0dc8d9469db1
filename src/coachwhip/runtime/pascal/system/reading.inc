{ What Read and ReadStr become. A line ends with LF, CR or both. }

const
  EndOfText = -1;

function Refill(var F: TextRec): Boolean; noinline;
begin
  Perform(F.InOutFunc, F);
  Result := F.BufPos < F.BufEnd;
end;

function IsReadable(var F: TextRec): Boolean; inline;
begin
  Result := (F.Mode = fmInput) and (InOutRes = 0) or IsOpenFor(F, fmInput);
end;

function Peek(var F: TextRec): SizeInt; inline;
begin
  if (F.BufPos >= F.BufEnd) and not Refill(F) then
    Exit(EndOfText);
  Result := PByte(F.BufPtr)[F.BufPos];
end;

function EndsLine(C: SizeInt): Boolean; inline;
begin
  Result := (C = 10) or (C = 13) or (C = EndOfText);
end;

{ Take up to Limit characters that the buffer holds of the current line; none at its end. }
function TakeOfLine(var F: TextRec; Limit: SizeInt; out Start: PChar): SizeInt;
begin
  Result := 0;
  if (Limit = 0) or (Peek(F) = EndOfText) then
    Exit;
  Start := PChar(F.BufPtr) + F.BufPos;
  Limit := Least(Limit, F.BufEnd - F.BufPos);
  while (Result < Limit) and (Start[Result] <> #10) and (Start[Result] <> #13) do
    Inc(Result);
  Inc(F.BufPos, Result);
end;

function ReadInto(var F: TextRec; Target: PChar; Room: SizeInt): SizeInt;
var
  Start: PChar;
  Count: SizeInt;
begin
  Result := 0;
  if IsReadable(F) then
    repeat
      Count := TakeOfLine(F, Room - Result, Start);
      Move(Start^, Target[Result], Count);
      Inc(Result, Count);
    until Count = 0;
end;

procedure _ReadShort(var F: TextRec; Target: PChar; Room: SizeInt);
begin
  Target^ := Chr(ReadInto(F, Target + 1, Room));
end;

procedure _ReadArray(var F: TextRec; Target: PChar; Room, Size: SizeInt);
var
  Count: SizeInt;
begin
  Count := ReadInto(F, Target, Room);
  if Count < Size then
    Target[Count] := #0;
end;

procedure _ReadLong(var F: TextRec; var Target: Pointer);
var
  Start: PChar;
  Count: SizeInt;
begin
  _ClearString(Target);
  if IsReadable(F) then
    repeat
      Count := TakeOfLine(F, High(SizeInt), Start);
      if Count > 0 then
        _Append(Target, Start, Count);
    until Count = 0;
end;

function _ReadCharacter(var F: TextRec): Char;
begin
  if not IsReadable(F) then
    Exit(#0);
  if Peek(F) = EndOfText then
    Exit(#26);
  Result := PChar(F.BufPtr)[F.BufPos];
  Inc(F.BufPos);
end;

procedure _ReadLine(var F: TextRec);
var
  C: SizeInt;
begin
  if not IsReadable(F) then
    Exit;
  repeat
    C := Peek(F);
    if C = EndOfText then
      Exit;
    Inc(F.BufPos);
  until EndsLine(C);
  if (C = 13) and (Peek(F) = 10) then
    Inc(F.BufPos);
end;

{ The characters up to the next blank. False if there are none. }
function ReadWord(var F: TextRec; out Word: ShortString): Boolean;
var
  C, Count: SizeInt;
begin
  if not IsReadable(F) then
    Exit(False);
  C := Peek(F);
  while (C >= 0) and (C <= 32) do
  begin
    Inc(F.BufPos);
    C := Peek(F);
  end;
  Count := 0;
  while (C > 32) and (Count < High(ShortString)) do
  begin
    Inc(Count);
    Word[Count] := Chr(C);
    Inc(F.BufPos);
    C := Peek(F);
  end;
  Word[0] := Chr(Count);
  Result := Count > 0;
end;

procedure CheckNumber(Code: SizeInt); inline;
begin
  if Code <> 0 then
    InOutRes := InvalidNumber;
end;

function ReadWhole(var F: TextRec; Size: SizeInt): QWord;
var
  Word: ShortString;
  Code: SizeInt;
begin
  if not ReadWord(F, Word) then
    Exit(0);
  Result := ParseInteger(@Word[1], Length(Word), Code, Size);
  CheckNumber(Code);
end;

function _ReadInteger(var F: TextRec): Int64;
begin
  Result := ReadWhole(F, SizeOf(Int64));
end;

function _ReadUnsigned(var F: TextRec): QWord;
begin
  Result := ReadWhole(F, 0);
end;

function _ReadWideCharacter(var F: TextRec): WideChar;
var
  Bytes: ShortString;
begin
  Bytes := _ReadCharacter(F);
  if not ConvertsUtf8 or (Bytes[1] < #$C0) then
    Exit(WideChar(Ord(Bytes[1])));
  while (Length(Bytes) < 4) and (Peek(F) shr 6 = 2) do
    Bytes := Bytes + _ReadCharacter(F);
  Result := UTF8Decode(Bytes)[1];
end;

function _ReadReal(var F: TextRec): Extended;
var
  Word: ShortString;
  Code: SizeInt;
begin
  { As with Free Pascal, it is an error only if not even blanks are left. }
  CheckNumber(Ord(IsReadable(F) and (Peek(F) = EndOfText)));
  if not ReadWord(F, Word) then
    Exit(0);
  Result := _ValReal(@Word[1], Length(Word), Code, SizeOf(Result));
  CheckNumber(Code);
end;

function _ReadName(var F: TextRec; Names: PSizeInt): Int64;
var
  Word: ShortString;
  Code: SizeInt;
begin
  if not ReadWord(F, Word) then
    Exit(0);
  Result := _ValName(@Word[1], Length(Word), Code, Names);
  CheckNumber(Code);
end;

procedure _ReadFrom(out F: TextRec; Text: Pointer; Count: SizeInt);
begin
  F.Mode := fmInput;
  F.BufPtr := Text;
  F.BufPos := 0;
  F.BufEnd := Count;
  F.InOutFunc := nil;
end;

function Eof(var F: Text): Boolean;
begin
  Result := not IsReadable(TextRec(F)) or (Peek(TextRec(F)) = EndOfText);
end;

function Eoln(var F: Text): Boolean;
begin
  Result := not IsReadable(TextRec(F)) or EndsLine(Peek(TextRec(F)));
end;

function SeekEof(var F: Text): Boolean;
begin
  while not Eof(F) and (Peek(TextRec(F)) in [9, 10, 13, 26, 32]) do
    Inc(TextRec(F).BufPos);
  Result := Eof(F);
end;

function SeekEoln(var F: Text): Boolean;
begin
  while not Eof(F) and (Peek(TextRec(F)) in [9, 32]) do
    Inc(TextRec(F).BufPos);
  Result := Eoln(F);
end;

function Eof: Boolean;
begin
  Result := Eof(Input);
end;

function Eoln: Boolean;
begin
  Result := Eoln(Input);
end;

function SeekEof: Boolean;
begin
  Result := SeekEof(Input);
end;

function SeekEoln: Boolean;
begin
  Result := SeekEoln(Input);
end;
