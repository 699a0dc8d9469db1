{ Short strings: a byte for the length, and then room for up to Room characters. }

procedure _SetShort(Target: PByte; Room: SizeInt; Text: PChar; Count: SizeInt);
begin
  Count := Least(Count, Room);
  Move(Text^, Target[1], Count);
  Target^ := Count;
end;

procedure _ResizeShort(Target: PByte; Room, Count: SizeInt);
begin
  Target^ := Most(Least(Count, Room), 0);
end;

procedure _SetStringShort(Target: PByte; Room: SizeInt; Text: PChar; Count: SizeInt);
begin
  _ResizeShort(Target, Room, Count);
  if Text <> nil then
    Move(Text^, Target[1], Target^);
end;

procedure _AppendToShort(Target: PByte; Room: SizeInt; C: Byte);
begin
  if Target^ >= Room then
    Exit;
  Inc(Target^);
  Target[Target^] := C;
end;

procedure _JoinShort(Target: PByte; Pieces: PPiece; Count, Room: SizeInt);
var
  Buffer: array[0..255] of Byte;
  Into: PByte;
  Total, Taken, I: SizeInt;
begin
  Into := @Buffer;
  Total := 0;
  I := 0;
  if (PByte(Pieces^.Text) = Target + 1) and (Pieces^.Count = Target^) and (Target^ <= Room) then
  begin
    Into := Target + 1;
    Total := Target^;
    I := 1;
  end;
  for I := I to Count - 1 do
  begin
    Taken := Least(Pieces[I].Count, Room - Total);
    Move(Pieces[I].Text^, Into[Total], Taken);
    Inc(Total, Taken);
  end;
  if Into <> Target + 1 then
    Move(Buffer, Target[1], Total);
  Target^ := Total;
end;

procedure _CopyShort(Target: PByte; Room: SizeInt; Text: PChar; Length, Start, Count: SizeInt);
begin
  Start := Most(Start, 1);
  _SetShort(Target, Room, Text + Start - 1, Available(Length, Start, Count));
end;

procedure _DeleteShort(Target: PByte; Room, Start, Count: SizeInt);
begin
  Count := Available(Target^, Start, Count);
  if (Start < 1) or (Count = 0) then
    Exit;
  Dec(Target^, Count);
  Move(Target[Start + Count], Target[Start], Target^ - Start + 1);
end;

procedure _InsertShort(Target: PByte; Room: SizeInt; Text: PChar; Count, Start: SizeInt);
var
  Pieces: array[0..2] of TPiece;
begin
  SplitAround(Pieces, PChar(Target + 1), Target^, Text, Count, Start);
  _JoinShort(Target, @Pieces, 3, Room);
end;

function Pos(const Part, Whole: ShortString; Offset: SizeInt): SizeInt;
begin
  Result := Search(@Part[1], Length(Part), @Whole[1], Length(Whole), Offset);
end;

function Pos(Part: Char; const Whole: ShortString; Offset: SizeInt): SizeInt;
begin
  Result := Search(@Part, 1, @Whole[1], Length(Whole), Offset);
end;

function UpCase(const S: ShortString): ShortString;
var
  I: SizeInt;
begin
  Result[0] := S[0];
  for I := 1 to Length(S) do
    Result[I] := UpCase(S[I]);
end;

function LowerCase(const S: ShortString): ShortString;
var
  I: SizeInt;
begin
  Result[0] := S[0];
  for I := 1 to Length(S) do
    Result[I] := LowerCase(S[I]);
end;

function Space(Count: Byte): ShortString;
begin
  Result[0] := Chr(Count);
  FillChar(Result[1], Count, ' ');
end;

function StrPas(Text: PChar): ShortString;
begin
  Result := Text;
end;
