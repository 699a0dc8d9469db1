{ What Write, Str and WriteStr become. The last two write to a text file that fills a string. }

const
  fmString = fmAppend + 1;

function IsWritable(var F: TextRec): Boolean; inline;
begin
  Result := (F.Mode = fmOutput) and (InOutRes = 0) or (F.Mode = fmString)
    or IsOpenFor(F, fmOutput);
end;

procedure Put(var F: TextRec; Text: PChar; Count: SizeInt);
var
  Room: SizeInt;
begin
  repeat
    Room := Least(F.BufSize - F.BufPos, Count);
    Move(Text^, PChar(F.BufPtr)[F.BufPos], Room);
    Inc(F.BufPos, Room);
    if Room = Count then
      Exit;
    Perform(F.InOutFunc, F);
    Inc(Text, Room);
    Dec(Count, Room);
  until False;
end;

procedure PutSpaces(var F: TextRec; Count: SizeInt);
const
  Spaces = '                                ';
begin
  while Count > 0 do
  begin
    Put(F, Spaces, Least(Count, Length(Spaces)));
    Dec(Count, Length(Spaces));
  end;
end;

procedure _WriteText(var F: TextRec; Text: PChar; Count, Width: SizeInt);
begin
  if not IsWritable(F) then
    Exit;
  if Width > Count then
    PutSpaces(F, Width - Count);
  Put(F, Text, Count);
end;

procedure _EndWrite(var F: TextRec);
begin
  if IsWritable(F) then
    Perform(F.FlushFunc, F);
end;

procedure _WriteLine(var F: TextRec);
begin
  _WriteText(F, @F.LineEnd[1], Length(F.LineEnd), 0);
  _EndWrite(F);
end;

procedure WriteNumber(var F: TextRec; Magnitude: QWord; IsNegative: Boolean; Width: SizeInt);
var
  Buffer: array[0..23] of Char;
  Start, Stop: PChar;
begin
  Stop := PChar(@Buffer) + SizeOf(Buffer);
  Start := PutDigits(Magnitude, Stop);
  Start[-1] := '-';
  Dec(Start, Ord(IsNegative));
  _WriteText(F, Start, Stop - Start, Width);
end;

procedure _WriteInteger(var F: TextRec; Value: Int64; Width: SizeInt);
begin
  WriteNumber(F, Abs(Value), Value < 0, Width);
end;

procedure _WriteUnsigned(var F: TextRec; Value: QWord; Width: SizeInt);
begin
  WriteNumber(F, Value, False, Width);
end;

procedure _WriteReal(var F: TextRec; Value: Extended; Size, Width, Decimals: SizeInt);
var
  Text: ShortString;
begin
  FormatReal(Text, Value, Size, Width, Decimals);
  _WriteText(F, @Text[1], Length(Text), Width);
end;

procedure _WriteFixedPoint(var F: TextRec; Count, Scale, Width, Decimals: SizeInt);
var
  Text: ShortString;
begin
  FormatFixedPoint(Text, Count, Scale, Width, Decimals);
  _WriteText(F, @Text[1], Length(Text), Width);
end;

procedure _WriteBoolean(var F: TextRec; Value, Width: SizeInt);
begin
  if Value <> 0 then
    _WriteText(F, 'TRUE', 4, Width)
  else
    _WriteText(F, 'FALSE', 5, Width);
end;

{ Unlike anything else, a name is padded on the right. }
procedure _WriteName(var F: TextRec; Value: Int64; Names: PSizeInt; Width: SizeInt);
const
  NoSuchMember = 107;
var
  Member: PMember;
  I: SizeInt;
begin
  if not IsWritable(F) then
    Exit;
  Member := PMember(Names + 1);
  for I := 1 to Names^ do
  begin
    if Member^.Value = Value then
    begin
      Put(F, @Member^.Name[1], Length(Member^.Name));
      PutSpaces(F, Width - Length(Member^.Name));
      Exit;
    end;
    Member := NextMember(Member);
  end;
  if F.Mode = fmString then
    _RunError(NoSuchMember, nil);
  InOutRes := NoSuchMember;
end;

procedure DrainToLong(var F: TextRec);
begin
  _Append(PPointer(F._Private)^, @F.Buffer, F.BufPos);
  F.BufPos := 0;
end;

procedure DrainToShort(var F: TextRec);
var
  Target: PByte;
begin
  Target := PByte(F._Private);
  _InsertShort(Target, High(ShortString), @F.Buffer, F.BufPos, Target^ + 1);
  F.BufPos := 0;
end;

procedure WriteToString(out F: TextRec; Target: Pointer; Drain: TTextRoutine); inline;
begin
  F.Mode := fmString;
  F._Private := PtrInt(Target);
  F.BufPtr := @F.Buffer;
  F.BufSize := SizeOf(F.Buffer);
  F.BufPos := 0;
  F.InOutFunc := Drain;
  F.FlushFunc := Drain;
end;

procedure _WriteToLong(out F: TextRec; var Target: Pointer);
begin
  _ClearString(Target);
  WriteToString(F, @Target, @DrainToLong);
end;

procedure _WriteToShort(out F: TextRec; var Target: Byte);
begin
  Target := 0;
  WriteToString(F, @Target, @DrainToShort);
end;
