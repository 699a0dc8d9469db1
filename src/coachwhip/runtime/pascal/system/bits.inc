{ Halves, rotations and the counting of bits. }

function Rotated(Value: QWord; Left, Width: SizeInt): QWord; inline;
begin
  Result := Value shl (Left and (Width - 1)) or Value shr (-Left and (Width - 1));
end;

function Reversed(Value: QWord; Size: SizeInt): QWord;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 0 to Size - 1 do
    Result := Result shl 8 or Byte(Value shr (8 * I));
end;

function BitCount(Value: QWord): SizeInt;
const
  EachByte = QWord($0101010101010101);
begin
  Value := Value - Value shr 1 and ($55 * EachByte);
  Value := Value and ($33 * EachByte) + Value shr 2 and ($33 * EachByte);
  Result := (Value + Value shr 4) and ($0F * EachByte) * EachByte shr 56;
end;

function BsfQWord(Value: QWord): Cardinal;
begin
  if Value = 0 then
    Exit(255);
  Result := BitCount(not Value and (Value - 1));
end;

function BsrQWord(Value: QWord): Cardinal;
var
  Step: SizeInt;
begin
  if Value = 0 then
    Exit(255);
  Result := 0;
  Step := 32;
  repeat
    if Value shr (Result + Step) <> 0 then
      Inc(Result, Step);
    Step := Step shr 1;
  until Step = 0;
end;

function SarInt64(Value: Int64; Count: Byte): Int64;
var
  Sign: Int64;
begin
  Sign := -(Value shr 63);
  Result := (Value xor Sign) shr (Count and 63) xor Sign;
end;

{$define Signed := SmallInt} {$define Unsigned := Word}
{$i bits_by_width.inc}
{$define Signed := LongInt} {$define Unsigned := DWord}
{$i bits_by_width.inc}
{$define Signed := Int64} {$define Unsigned := QWord}
{$i bits_by_width.inc}

function PopCnt(Value: Byte): Byte;
begin
  Result := BitCount(Value);
end;

function Lo(Value: Byte): Byte;
begin
  Result := Value and 15;
end;

function Hi(Value: Byte): Byte;
begin
  Result := Value shr 4;
end;

function Lo(Value: SmallInt): Byte;
begin
  Result := Value;
end;

function Hi(Value: SmallInt): Byte;
begin
  Result := Value shr 8;
end;

function Lo(Value: Word): Byte;
begin
  Result := Value;
end;

function Hi(Value: Word): Byte;
begin
  Result := Value shr 8;
end;

function Lo(Value: LongInt): Word;
begin
  Result := Value;
end;

function Hi(Value: LongInt): Word;
begin
  Result := Value shr 16;
end;

function Lo(Value: DWord): Word;
begin
  Result := Value;
end;

function Hi(Value: DWord): Word;
begin
  Result := Value shr 16;
end;

function Lo(Value: Int64): DWord;
begin
  Result := Value;
end;

function Hi(Value: Int64): DWord;
begin
  Result := Value shr 32;
end;

function Lo(Value: QWord): DWord;
begin
  Result := Value;
end;

function Hi(Value: QWord): DWord;
begin
  Result := Value shr 32;
end;

function RolByte(Value: Byte; Count: Byte): Byte;
begin
  Result := Rotated(Value, Count, 8);
end;

function RorByte(Value: Byte; Count: Byte): Byte;
begin
  Result := Rotated(Value, -Count, 8);
end;

function RolWord(Value: Word; Count: Byte): Word;
begin
  Result := Rotated(Value, Count, 16);
end;

function RorWord(Value: Word; Count: Byte): Word;
begin
  Result := Rotated(Value, -Count, 16);
end;

function RolDWord(Value: DWord; Count: Byte): DWord;
begin
  Result := Rotated(Value, Count, 32);
end;

function RorDWord(Value: DWord; Count: Byte): DWord;
begin
  Result := Rotated(Value, -Count, 32);
end;

function RolQWord(Value: QWord; Count: Byte): QWord;
begin
  Result := Rotated(Value, Count, 64);
end;

function RorQWord(Value: QWord; Count: Byte): QWord;
begin
  Result := Rotated(Value, -Count, 64);
end;

function SarShortInt(Value: ShortInt; Count: Byte): ShortInt;
begin
  Result := SarInt64(Value, Count and 7);
end;

function SarSmallInt(Value: SmallInt; Count: Byte): SmallInt;
begin
  Result := SarInt64(Value, Count and 15);
end;

function SarLongInt(Value: LongInt; Count: Byte): LongInt;
begin
  Result := SarInt64(Value, Count and 31);
end;

function BsfByte(Value: Byte): Byte;
begin
  Result := BsfQWord(Value);
end;

function BsrByte(Value: Byte): Byte;
begin
  Result := BsrQWord(Value);
end;

function BsfWord(Value: Word): Cardinal;
begin
  Result := BsfQWord(Value);
end;

function BsrWord(Value: Word): Cardinal;
begin
  Result := BsrQWord(Value);
end;

function BsfDWord(Value: DWord): Cardinal;
begin
  Result := BsfQWord(Value);
end;

function BsrDWord(Value: DWord): Cardinal;
begin
  Result := BsrQWord(Value);
end;
