{ Comparing and hashing a value, given only its shape and its size. }

var
  CrcTable: array[Byte] of UInt32;

procedure FillCrcTable;
const
  Polynomial = $82F63B78;
var
  Value, Bit: Integer;
begin
  for Value := 0 to 255 do
  begin
    CrcTable[Value] := Value;
    for Bit := 1 to 8 do
      CrcTable[Value] := (CrcTable[Value] shr 1) xor (CrcTable[Value] and 1) * Polynomial;
  end;
end;

{ Size is that of the type, and becomes that of an element for a dynamic array. }
function ShapeOf(Info: Pointer; var Size: SizeInt): TValueShape;
const
  Signs: array[Boolean] of TValueShape = (vsUnsigned, vsSigned);
begin
  case PTypeInfo(Info).Kind of
    tkInteger, tkEnumeration, tkBool, tkChar, tkWChar, tkUChar:
      Result := Signs[GetTypeData(Info).OrdType in [otSByte, otSWord, otSLong]];
    tkInt64: Result := vsSigned;
    tkQWord, tkPointer, tkClass, tkClassRef, tkInterface, tkProcVar: Result := vsUnsigned;
    tkFloat:
      if GetTypeData(Info).FloatType in [ftComp, ftCurr] then
        Result := vsSigned
      else
        Result := vsReal;
    tkSString: Result := vsShort;
    tkAString: Result := vsLong;
    tkWString, tkUString: Result := vsWide;
    tkVariant: Result := vsVariant;
    tkDynArray:
      begin
        Result := vsArray;
        Size := GetTypeData(Info).ElSize;
      end;
  else
    if Size in [1, 2, 4, 8] then
      Result := vsUnsigned
    else
      Result := vsBytes;
  end;
end;

{ Where the bytes that count are, and how many they are. }
function Contents(Shape: TValueShape; Value: PByte; var Size: SizeInt): PByte; inline;
begin
  Result := Value;
  if Shape = vsShort then
  begin
    Size := Value^;
    Inc(Result);
  end
  else if Shape in [vsLong, vsWide, vsArray] then
  begin
    Result := PPointer(Value)^;
    if Shape <> vsArray then
      Size := 1 + Ord(Shape = vsWide);
    Size := Size * Length(PAnsiString(Value)^);
  end;
end;

function AsInteger(Shape: TValueShape; Value: Pointer; Size: SizeInt): Int64; inline;
var
  Sign: Int64;
begin
  case Size of
    1: Result := PByte(Value)^;
    2: Result := PWord(Value)^;
    4: Result := PCardinal(Value)^;
  else
    Result := PInt64(Value)^;
  end;
  { In either case, the order of the results is that of the values. }
  Sign := Int64(Shape = vsSigned) shl (8 * Size - 1);
  Result := Result xor Sign xor Low(Int64);
end;

function AsReal(Value: Pointer; Size: SizeInt): Extended;
begin
  case Size of
    4: Result := PSingle(Value)^;
    8: Result := PDouble(Value)^;
  else
    Result := PExtended(Value)^;
  end;
end;

function CompareReals(Left, Right: Extended): Integer;
begin
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

{ Two that cannot be brought to one type are compared as text. }
function CompareVariants(const Left, Right: Variant): Integer;
begin
  try
    Result := Ord(Left > Right) - Ord(Left < Right);
  except
    on EVariantError do
      Result := CompareStr(VarToStr(Left), VarToStr(Right));
  end;
end;

function CompareShaped(Shape: TValueShape; const First, Second; Size: SizeInt): Integer;
var
  Left, Right: Pointer;
  A, B, RightSize: Int64;
begin
  Left := @First;
  Right := @Second;
  case Shape of
    vsSigned, vsUnsigned:
      begin
        A := AsInteger(Shape, Left, Size);
        B := AsInteger(Shape, Right, Size);
        if Size < SizeOf(Integer) then
          Exit(A - B);
      end;
    vsReal: Exit(CompareReals(AsReal(Left, Size), AsReal(Right, Size)));
    vsVariant: Exit(CompareVariants(PVariant(Left)^, PVariant(Right)^));
    vsWide:
      begin
        A := Ord(PUnicodeString(Left)^ > PUnicodeString(Right)^);
        B := Ord(PUnicodeString(Left)^ < PUnicodeString(Right)^);
      end;
  else
    RightSize := Size;
    Left := Contents(Shape, Left, Size);
    Right := Contents(Shape, Right, RightSize);
    A := Size;
    B := RightSize;
    if RightSize < Size then
      Size := RightSize;
    Result := CompareByte(Left^, Right^, Size);
    if Result <> 0 then
      Exit;
  end;
  Result := Ord(A > B) - Ord(A < B);
end;

{ CRC-32C, as Free Pascal uses, so that a dictionary lists its keys in the same order. }
function HashBytes(Bytes: PByte; Count: SizeInt; Seed: UInt32): UInt32;
var
  I: SizeInt;
begin
  Result := not Seed;
  for I := 0 to Count - 1 do
    Result := CrcTable[Byte(Result xor Bytes[I])] xor (Result shr 8);
  Result := not Result;
end;

{ Bob Jenkins's lookup3, which is seeded with four times the size as in Delphi. }
function BobJenkinsHash(const Data; Size, Seed: LongInt): LongInt;
const
  MixTurns: array[0..5] of Byte = (4, 6, 8, 16, 19, 4);
  FinalTurns: array[0..6] of Byte = (14, 11, 25, 16, 4, 14, 24);
var
  State, Block: array[0..2] of UInt32;
  Done, Taken, I: Integer;
begin
  FillDWord(State, Length(State), UInt32($DEADBEEF + 4 * Size + Seed));
  Done := 0;
  while Done < Size do
  begin
    if Done > 0 then
      for I := 0 to High(MixTurns) do
      begin
        Dec(State[I mod 3], State[(I + 2) mod 3]);
        State[I mod 3] := State[I mod 3] xor RolDWord(State[(I + 2) mod 3], MixTurns[I]);
        Inc(State[(I + 2) mod 3], State[(I + 1) mod 3]);
      end;
    Taken := Size - Done;
    if Taken > SizeOf(Block) then
      Taken := SizeOf(Block);
    FillDWord(Block, Length(Block), 0);
    Move(PByte(@Data)[Done], Block, Taken);
    for I := 0 to High(State) do
      Inc(State[I], Block[I]);
    Inc(Done, Taken);
  end;
  if Size > 0 then
    for I := 0 to High(FinalTurns) do
      State[(I + 2) mod 3] := (State[(I + 2) mod 3] xor State[(I + 1) mod 3])
        - RolDWord(State[(I + 1) mod 3], FinalTurns[I]);
  Result := LongInt(State[2]);
end;

function BinaryCompare(Left, Right: Pointer; Size: PtrUInt): Integer;
begin
  Result := CompareByte(Left^, Right^, Size);
end;

{ What Free Pascal hashes on x86-64: a fraction in [0.5, 1) as an Extended, and a power of two. }
function HashOfReal(Number: Double): UInt32;
var
  Bits: QWord absolute Number;
  Parts: packed record
    Mantissa: QWord;
    SignAndExponent: Word;
    Power: SmallInt;
  end;
begin
  FillChar(Parts, SizeOf(Parts), 0);
  if Number <> 0 then
  begin
    Parts.Mantissa := Bits shl 11 or QWord(1) shl 63;
    Parts.SignAndExponent := Bits shr 63 shl 15 + 16382;
    Parts.Power := Integer(Bits shr 52 and $7FF) - 1022;
  end;
  Result := HashBytes(@Parts, SizeOf(Parts));
end;

function HashOfVariant(const Value: Variant): UInt32;
var
  Text: string;
begin
  Text := VarToStr(Value);
  Result := HashBytes(Pointer(Text), Length(Text));
end;

function HashShaped(Shape: TValueShape; const Item; Size: SizeInt): UInt32;
var
  Bytes: Pointer;
begin
  if Shape = vsReal then
    Exit(HashOfReal(AsReal(@Item, Size)));
  if Shape = vsVariant then
    Exit(HashOfVariant(PVariant(@Item)^));
  Bytes := Contents(Shape, @Item, Size);
  Result := HashBytes(Bytes, Size);
end;
