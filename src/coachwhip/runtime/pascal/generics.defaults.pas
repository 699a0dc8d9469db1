{ Comparers and hashes, with a default for every type. }
unit Generics.Defaults;

{$mode delphi}{$H+}{$R-}{$Q-}

interface

type
  IComparer<T> = interface
    function Compare(constref Left, Right: T): Integer;
  end;

  IEqualityComparer<T> = interface
    function Equals(constref Left, Right: T): Boolean;
    function GetHashCode(constref Value: T): UInt32;
  end;

  TOnComparison<T> = function(constref Left, Right: T): Integer of object;
  TComparisonFunc<T> = function(constref Left, Right: T): Integer;
  TEqualityComparisonFunc<T> = function(constref Left, Right: T): Boolean;
  THasherFunc<T> = function(constref Value: T): UInt32;

  { What the defaults look at in a value. }
  TValueShape = (vsBytes, vsSigned, vsUnsigned, vsReal, vsShort, vsLong, vsWide, vsArray, vsObject);

  TComparer<T> = class(TInterfacedObject, IComparer<T>)
  private
    FShape: TValueShape;
    FSize: SizeInt;
    FFunction: TComparisonFunc<T>;
    FMethod: TOnComparison<T>;
  public
    class function Default: IComparer<T>; static;
    class function Construct(const Comparison: TComparisonFunc<T>): IComparer<T>; overload; static;
    class function Construct(const Comparison: TOnComparison<T>): IComparer<T>; overload; static;
    function Compare(constref Left, Right: T): Integer; virtual;
  end;

  TEqualityComparer<T> = class(TInterfacedObject, IEqualityComparer<T>)
  private
    FShape: TValueShape;
    FSize: SizeInt;
    FEquality: TEqualityComparisonFunc<T>;
    FHasher: THasherFunc<T>;
  public
    class function Default: IEqualityComparer<T>; static;
    class function Construct(const Equality: TEqualityComparisonFunc<T>;
      const Hasher: THasherFunc<T>): IEqualityComparer<T>; static;
    function Equals(constref Left, Right: T): Boolean; reintroduce; virtual;
    function GetHashCode(constref Value: T): UInt32; reintroduce; virtual;
  end;

function ShapeOf(Info: Pointer; var Size: SizeInt): TValueShape;
function CompareShaped(Shape: TValueShape; Left, Right: Pointer; Size: SizeInt): Integer;
function HashBytes(Bytes: PByte; Count: SizeInt; Seed: UInt32 = 0): UInt32;
function HashShaped(Shape: TValueShape; Value: Pointer; Size: SizeInt): UInt32;

implementation

uses
  TypInfo;

var
  CrcTable: array[Byte] of UInt32;

{ Size is that of the type, and becomes that of an element for a dynamic array. }
function ShapeOf(Info: Pointer; var Size: SizeInt): TValueShape;
const
  Signs: array[Boolean] of TValueShape = (vsUnsigned, vsSigned);
begin
  case PTypeInfo(Info).Kind of
    tkInteger, tkEnumeration, tkBool, tkChar, tkWChar, tkUChar:
      Result := Signs[GetTypeData(Info).OrdType in [otSByte, otSWord, otSLong]];
    tkInt64: Result := vsSigned;
    tkQWord, tkPointer, tkClassRef, tkInterface, tkProcVar: Result := vsUnsigned;
    tkFloat:
      if GetTypeData(Info).FloatType in [ftComp, ftCurr] then
        Result := vsSigned
      else
        Result := vsReal;
    tkSString: Result := vsShort;
    tkAString: Result := vsLong;
    tkWString, tkUString: Result := vsWide;
    tkClass: Result := vsObject;
    tkDynArray:
      begin
        Result := vsArray;
        Size := GetTypeData(Info).ElSize;
      end;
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

function CompareShaped(Shape: TValueShape; Left, Right: Pointer; Size: SizeInt): Integer;
var
  A, B, RightSize: Int64;
begin
  case Shape of
    vsSigned, vsUnsigned, vsObject:
      begin
        A := AsInteger(Shape, Left, Size);
        B := AsInteger(Shape, Right, Size);
      end;
    vsReal: Exit(CompareReals(AsReal(Left, Size), AsReal(Right, Size)));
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

function HashOfInstance(Instance: TObject): UInt32;
var
  Code: PtrInt;
begin
  Code := Instance.GetHashCode;
  Result := HashBytes(@Code, SizeOf(Code));
end;

function HashShaped(Shape: TValueShape; Value: Pointer; Size: SizeInt): UInt32;
var
  Number: Double;
begin
  if (Shape = vsObject) and (PPointer(Value)^ <> nil) then
    Exit(HashOfInstance(TObject(Value^)));
  if Shape = vsReal then
  begin
    Number := AsReal(Value, Size) + 0; { which makes the two zeros one }
    Exit(HashBytes(@Number, SizeOf(Number)));
  end;
  Value := Contents(Shape, Value, Size);
  Result := HashBytes(Value, Size);
end;

class function TComparer<T>.Default: IComparer<T>;
var
  Made: TComparer<T>;
begin
  Made := TComparer<T>.Create;
  Made.FSize := SizeOf(T);
  Made.FShape := ShapeOf(TypeInfo(T), Made.FSize);
  Result := Made;
end;

class function TComparer<T>.Construct(const Comparison: TComparisonFunc<T>): IComparer<T>;
var
  Made: TComparer<T>;
begin
  Made := TComparer<T>.Create;
  Made.FFunction := Comparison;
  Result := Made;
end;

class function TComparer<T>.Construct(const Comparison: TOnComparison<T>): IComparer<T>;
var
  Made: TComparer<T>;
begin
  Made := TComparer<T>.Create;
  Made.FMethod := Comparison;
  Result := Made;
end;

function TComparer<T>.Compare(constref Left, Right: T): Integer;
begin
  if Assigned(FFunction) then
    Result := FFunction(Left, Right)
  else if Assigned(FMethod) then
    Result := FMethod(Left, Right)
  else if (SizeOf(T) = SizeOf(LongInt)) and (FShape = vsSigned) then
    Result := Ord(PLongInt(@Left)^ > PLongInt(@Right)^) - Ord(PLongInt(@Left)^ < PLongInt(@Right)^)
  else
    Result := CompareShaped(FShape, @Left, @Right, FSize);
end;

class function TEqualityComparer<T>.Default: IEqualityComparer<T>;
begin
  Result := Construct(nil, nil);
end;

class function TEqualityComparer<T>.Construct(const Equality: TEqualityComparisonFunc<T>;
  const Hasher: THasherFunc<T>): IEqualityComparer<T>;
var
  Made: TEqualityComparer<T>;
begin
  Made := TEqualityComparer<T>.Create;
  Made.FSize := SizeOf(T);
  Made.FShape := ShapeOf(TypeInfo(T), Made.FSize);
  Made.FEquality := Equality;
  Made.FHasher := Hasher;
  Result := Made;
end;

function TEqualityComparer<T>.Equals(constref Left, Right: T): Boolean;
begin
  if Assigned(FEquality) then
    Result := FEquality(Left, Right)
  else if (FShape = vsObject) and (PPointer(@Left)^ <> nil) then
    Result := TObject(PPointer(@Left)^).Equals(PPointer(@Right)^)
  else
    Result := CompareShaped(FShape, @Left, @Right, FSize) = 0;
end;

function TEqualityComparer<T>.GetHashCode(constref Value: T): UInt32;
begin
  if Assigned(FHasher) then
    Result := FHasher(Value)
  else
    Result := HashShaped(FShape, @Value, FSize);
end;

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

initialization
  FillCrcTable;
end.
