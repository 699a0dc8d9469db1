{ Values whose type is known only at run time. The compiler brings this unit in where a program
  names Variant. Arrays of variants have one dimension. }
unit Variants;

{$mode objfpc}{$H+}{$R-}{$Q-}{$modeswitch advancedrecords}

interface

uses
  SysUtils;

type
  TVarType = Word;
  TVariantRelationship = (vrEqual, vrLessThan, vrGreaterThan, vrNotEqual);

  EVariantTypeCastError = class(EVariantError);
  EVariantBadIndexError = class(EVariantError);
  EVariantInvalidOpError = class(EVariantError);

  PVariant = ^Variant;
  Variant = record
  private
    FType: TVarType;
    FBits: Int64; { a number, or the first index of an array }
    FText: AnsiString;
    FItems: array of Variant;
    function Offset(Index: SizeInt): SizeInt;
    function GetItem(Index: SizeInt): Variant;
    procedure SetItem(Index: SizeInt; const Item: Variant);
  public
    class operator := (Value: ShortInt): Variant;
    class operator := (Value: Byte): Variant;
    class operator := (Value: SmallInt): Variant;
    class operator := (Value: Word): Variant;
    class operator := (Value: LongInt): Variant;
    class operator := (Value: LongWord): Variant;
    class operator := (Value: Int64): Variant;
    class operator := (Value: QWord): Variant;
    class operator := (Value: Boolean): Variant;
    class operator := (Value: Double): Variant;
    class operator := (Value: TDateTime): Variant;
    class operator := (Value: Currency): Variant;
    class operator := (const Value: AnsiString): Variant;
    class operator := (const Value: UnicodeString): Variant;
    class operator := (const Value: Variant): ShortInt;
    class operator := (const Value: Variant): Byte;
    class operator := (const Value: Variant): SmallInt;
    class operator := (const Value: Variant): Word;
    class operator := (const Value: Variant): LongInt;
    class operator := (const Value: Variant): LongWord;
    class operator := (const Value: Variant): Int64;
    class operator := (const Value: Variant): QWord;
    class operator := (const Value: Variant): Boolean;
    class operator := (const Value: Variant): Single;
    class operator := (const Value: Variant): Double;
  {$ifdef FPC_HAS_TYPE_EXTENDED}
    class operator := (const Value: Variant): Extended;
  {$endif}
    class operator := (const Value: Variant): Currency;
    class operator := (const Value: Variant): AnsiString;
    class operator := (const Value: Variant): ShortString;
    class operator := (const Value: Variant): Char;
    class operator := (const Value: Variant): UnicodeString;
    class operator + (const A, B: Variant): Variant;
    class operator - (const A, B: Variant): Variant;
    class operator * (const A, B: Variant): Variant;
    class operator / (const A, B: Variant): Variant;
    class operator div (const A, B: Variant): Variant;
    class operator mod (const A, B: Variant): Variant;
    class operator and (const A, B: Variant): Variant;
    class operator or (const A, B: Variant): Variant;
    class operator xor (const A, B: Variant): Variant;
    class operator shl (const A, B: Variant): Variant;
    class operator shr (const A, B: Variant): Variant;
    class operator - (const A: Variant): Variant;
    class operator not (const A: Variant): Variant;
    class operator = (const A, B: Variant): Boolean;
    class operator < (const A, B: Variant): Boolean;
    class operator > (const A, B: Variant): Boolean;
    class operator <= (const A, B: Variant): Boolean;
    class operator >= (const A, B: Variant): Boolean;
    property Items[Index: SizeInt]: Variant read GetItem write SetItem; default;
  end;
  OleVariant = Variant;

  { A view of a variant. }
  TVarData = record
    VType: TVarType;
    case Byte of
      0: (VInteger: LongInt);
      1: (VInt64: Int64; VString, VArray: Pointer);
      2: (VDouble: Double);
      3: (VDate: TDateTime);
      4: (VCurrency: Currency);
      5: (VBoolean: WordBool);
      6: (VSmallInt: SmallInt);
      7: (VShortInt: ShortInt);
      8: (VByte: Byte);
      9: (VWord: Word);
      10: (VLongWord: LongWord);
      11: (VQWord: QWord);
  end;

var
  NullStrictConvert: Boolean = True;

function Unassigned: Variant;
function Null: Variant;
function VarType(const V: Variant): TVarType;
function VarIsType(const V: Variant; Kind: TVarType): Boolean;
function VarIsEmpty(const V: Variant): Boolean;
function VarIsClear(const V: Variant): Boolean;
function VarIsNull(const V: Variant): Boolean;
function VarIsBool(const V: Variant): Boolean;
function VarIsOrdinal(const V: Variant): Boolean;
function VarIsFloat(const V: Variant): Boolean;
function VarIsNumeric(const V: Variant): Boolean;
function VarIsStr(const V: Variant): Boolean;
function VarIsArray(const V: Variant): Boolean;
procedure VarClear(var V: Variant);
function VarTypeAsText(Kind: TVarType): string;
function VarToStrDef(const V: Variant; const Default: string): string;
function VarToStr(const V: Variant): string;
function VarToDateTime(const V: Variant): TDateTime;
function VarFromDateTime(Moment: TDateTime): Variant;
function VarAsType(const V: Variant; Kind: TVarType): Variant;
function VarCompareValue(const A, B: Variant): TVariantRelationship;
function VarSameValue(const A, B: Variant): Boolean;
function VarArrayCreate(const Bounds: array of SizeInt; Kind: TVarType): Variant;
function VarArrayOf(const Values: array of Variant): Variant;
function VarArrayDimCount(const V: Variant): LongInt;
function VarArrayLowBound(const V: Variant; Dimension: LongInt): LongInt;
function VarArrayHighBound(const V: Variant; Dimension: LongInt): LongInt;
procedure VarArrayRedim(var V: Variant; HighBound: SizeInt);

implementation

type
  TOperation = (opAdd, opSubtract, opMultiply, opDivide, opQuotient, opRemainder, opAnd, opOr,
    opXor, opLeft, opRight);

function Whole(Kind: TVarType; Bits: Int64): Variant;
begin
  Result.FType := Kind;
  Result.FBits := Bits;
end;

function Fraction(Kind: TVarType; Value: Double): Variant;
begin
  Result := Whole(Kind, PInt64(@Value)^);
end;

function Unassigned: Variant;
begin
  Result := Whole(varEmpty, 0);
end;

function Null: Variant;
begin
  Result := Whole(varNull, 0);
end;

function VarType(const V: Variant): TVarType;
begin
  Result := V.FType;
end;

function VarIsType(const V: Variant; Kind: TVarType): Boolean;
begin
  Result := V.FType = Kind;
end;

function VarIsEmpty(const V: Variant): Boolean;
begin
  Result := V.FType = varEmpty;
end;

function VarIsClear(const V: Variant): Boolean;
begin
  Result := VarIsEmpty(V);
end;

function VarIsNull(const V: Variant): Boolean;
begin
  Result := V.FType = varNull;
end;

function VarIsBool(const V: Variant): Boolean;
begin
  Result := V.FType = varBoolean;
end;

function VarIsOrdinal(const V: Variant): Boolean;
begin
  Result := V.FType in [varSmallInt, varInteger, varBoolean, varShortInt..varQWord];
end;

function VarIsFloat(const V: Variant): Boolean;
begin
  Result := V.FType in [varSingle, varDouble, varCurrency];
end;

function VarIsNumeric(const V: Variant): Boolean;
begin
  Result := VarIsOrdinal(V) or VarIsFloat(V);
end;

function VarIsStr(const V: Variant): Boolean;
begin
  Result := (V.FType = varString) or (V.FType = varOleStr);
end;

function VarIsArray(const V: Variant): Boolean;
begin
  Result := V.FType and varArray <> 0;
end;

procedure VarClear(var V: Variant);
begin
  V := Unassigned;
end;

function VarTypeAsText(Kind: TVarType): string;
const
  Names: array[varEmpty..varQWord] of PChar = ('Empty', 'Null', 'Smallint', 'Integer', 'Single',
    'Double', 'Currency', 'Date', 'OleStr', 'Dispatch', 'Error', 'Boolean', 'Variant', 'Unknown',
    'Decimal', '???', 'ShortInt', 'Byte', 'Word', 'DWord', 'Int64', 'QWord');
begin
  if Kind and varArray <> 0 then
    Result := 'Array of ' + VarTypeAsText(Kind and varTypeMask)
  else if Kind <= varQWord then
    Result := Names[Kind]
  else
    Result := 'String';
end;

procedure RefuseCast(const V: Variant; Wanted: TVarType);
begin
  raise EVariantTypeCastError.CreateFmt('Could not convert variant of type (%s) into type (%s)',
    [VarTypeAsText(V.FType), VarTypeAsText(Wanted)]);
end;

procedure RequireScalar(const V: Variant; Wanted: TVarType);
begin
  if VarIsArray(V) or VarIsNull(V) and NullStrictConvert then
    RefuseCast(V, Wanted);
end;

procedure RefuseText;
begin
  raise EVariantError.Create('Invalid variant type cast');
end;

function AsFraction(const V: Variant): Double;
begin
  RequireScalar(V, varDouble);
  case V.FType of
    varSingle, varDouble, varDate: Result := TVarData(V).VDouble;
    varCurrency: Result := TVarData(V).VCurrency;
    varQWord: Result := TVarData(V).VQWord;
    varString, varOleStr:
      if not TryStrToFloat(V.FText, Result) then
        RefuseText;
  else
    Result := V.FBits;
  end;
end;

function AsWhole(const V: Variant): Int64;
begin
  RequireScalar(V, varInteger);
  Result := V.FBits;
  if VarIsFloat(V) or (V.FType = varDate) then
    Result := Round(AsFraction(V))
  else if VarIsStr(V) and not TryStrToInt64(V.FText, Result) then
    RefuseText;
end;

function AsCurrency(const V: Variant): Currency;
begin
  if V.FType = varCurrency then
    Exit(TVarData(V).VCurrency);
  Result := AsFraction(V);
end;

function AsTruth(const V: Variant): Boolean;
begin
  RequireScalar(V, varBoolean);
  if not VarIsStr(V) then
    Result := AsFraction(V) <> 0
  else if not TryStrToBool(V.FText, Result) then
    RefuseText;
end;

function AsText(const V: Variant): string;
begin
  RequireScalar(V, varString);
  case V.FType of
    varEmpty, varNull, varString, varOleStr: Result := V.FText;
    varSingle, varDouble: Result := FloatToStr(AsFraction(V));
    varCurrency: Result := CurrToStr(AsCurrency(V));
    varDate: Result := DateTimeToStr(AsFraction(V));
    varBoolean: Result := BoolToStr(AsTruth(V), True);
    varQWord: Result := IntToStr(TVarData(V).VQWord);
  else
    Result := IntToStr(V.FBits);
  end;
end;

function VarToStrDef(const V: Variant; const Default: string): string;
begin
  if VarIsNull(V) then
    Exit(Default);
  Result := AsText(V);
end;

function VarToStr(const V: Variant): string;
begin
  Result := VarToStrDef(V, '');
end;

function VarToDateTime(const V: Variant): TDateTime;
begin
  Result := AsFraction(V);
end;

function VarFromDateTime(Moment: TDateTime): Variant;
begin
  Result := Fraction(varDate, Moment);
end;

function VarAsType(const V: Variant; Kind: TVarType): Variant;
begin
  case Kind of
    varVariant: Result := V;
    varEmpty, varNull: Result := Whole(Kind, 0);
    varSingle, varDouble, varDate: Result := Fraction(Kind, AsFraction(V));
    varCurrency: Result := AsCurrency(V);
    varBoolean: Result := AsTruth(V);
    varString, varOleStr, varUString: Result := AsText(V);
  else
    Result := Whole(Kind, AsWhole(V));
  end;
end;

function IsWhole(const V: Variant): Boolean;
begin
  Result := VarIsOrdinal(V) or VarIsEmpty(V);
end;

function Narrowest(Value: Int64): Variant;
begin
  Result := Whole(varInt64, Value);
  if Value = LongInt(Value) then
    Result.FType := varInteger;
end;

function CombinedWhole(Operation: TOperation; A, B: Int64): Int64;
begin
  case Operation of
    opAdd: Result := A + B;
    opSubtract: Result := A - B;
    opMultiply: Result := A * B;
    opQuotient: Result := A div B;
    opRemainder: Result := A mod B;
    opAnd: Result := A and B;
    opOr: Result := A or B;
    opXor: Result := A xor B;
    opLeft: Result := A shl B;
    opRight: Result := A shr B;
  end;
end;

function Combined(Operation: TOperation; const A, B: Variant): Variant;
var
  Value: Double;
begin
  if VarIsNull(A) or VarIsNull(B) then
    Exit(Null);
  if (Operation = opAdd) and (VarIsStr(A) or VarIsEmpty(A)) and VarIsStr(B) then
    Exit(A.FText + B.FText);
  if (Operation in [opAnd..opXor]) and VarIsBool(A) and VarIsBool(B) then
    Exit(CombinedWhole(Operation, A.FBits, B.FBits) <> 0);
  if Operation > opDivide then
    Exit(Narrowest(CombinedWhole(Operation, AsWhole(A), AsWhole(B))));
  case Operation of
    opAdd: Value := AsFraction(A) + AsFraction(B);
    opSubtract: Value := AsFraction(A) - AsFraction(B);
    opMultiply: Value := AsFraction(A) * AsFraction(B);
    opDivide: Value := AsFraction(A) / AsFraction(B);
  end;
  if (Operation <> opDivide) and IsWhole(A) and IsWhole(B) and (Abs(Value) < High(Int64)) then
    Result := Narrowest(CombinedWhole(Operation, A.FBits, B.FBits))
  else if (A.FType = varCurrency) or (B.FType = varCurrency) then
    Result := Currency(Value)
  else if (Operation <= opSubtract) and ((A.FType = varDate) <> (B.FType = varDate)) then
    Result := Fraction(varDate, Value)
  else
    Result := Fraction(varDouble, Value);
end;

function VarCompareValue(const A, B: Variant): TVariantRelationship;
const
  Relations: array[-1..1] of TVariantRelationship = (vrLessThan, vrEqual, vrGreaterThan);
begin
  if (A.FType <= varNull) and (A.FType = B.FType) then
    Result := vrEqual
  else if VarIsNull(A) or VarIsNull(B) then
    Result := vrNotEqual
  else if (VarIsStr(A) or VarIsEmpty(A)) and (VarIsStr(B) or VarIsEmpty(B)) then
    Result := Relations[Ord(A.FText > B.FText) - Ord(A.FText < B.FText)]
  else if IsWhole(A) and IsWhole(B) then
    Result := Relations[Ord(A.FBits > B.FBits) - Ord(A.FBits < B.FBits)]
  else
    Result := Relations[Ord(AsFraction(A) > AsFraction(B)) - Ord(AsFraction(A) < AsFraction(B))];
end;

function VarSameValue(const A, B: Variant): Boolean;
begin
  Result := VarCompareValue(A, B) = vrEqual;
end;

function VarArrayCreate(const Bounds: array of SizeInt; Kind: TVarType): Variant;
var
  I: SizeInt;
begin
  if Length(Bounds) <> 2 then
    raise EVariantError.Create('Only arrays of variants with one dimension are supported');
  Result := Whole(varArray or Kind, Bounds[0]);
  SetLength(Result.FItems, Bounds[1] - Bounds[0] + 1);
  for I := Bounds[0] to Bounds[1] do
    Result[I] := Unassigned;
end;

function VarArrayOf(const Values: array of Variant): Variant;
begin
  Result := Whole(varArray or varVariant, 0);
  Insert(Values, Result.FItems, 0);
end;

function VarArrayDimCount(const V: Variant): LongInt;
begin
  Result := Ord(VarIsArray(V));
end;

function VarArrayLowBound(const V: Variant; Dimension: LongInt): LongInt;
begin
  Result := V.FBits;
end;

function VarArrayHighBound(const V: Variant; Dimension: LongInt): LongInt;
begin
  Result := V.FBits + High(V.FItems);
end;

procedure VarArrayRedim(var V: Variant; HighBound: SizeInt);
begin
  SetLength(V.FItems, HighBound - V.FBits + 1);
end;

function Variant.Offset(Index: SizeInt): SizeInt;
begin
  Result := Index - FBits;
  if (Result < 0) or (Result > High(FItems)) then
    raise EVariantBadIndexError.Create('Variant array bounds error');
end;

function Variant.GetItem(Index: SizeInt): Variant;
begin
  Result := FItems[Offset(Index)];
end;

{ Setting the length parts the array from any copy of the variant. }
procedure Variant.SetItem(Index: SizeInt; const Item: Variant);
begin
  SetLength(FItems, Length(FItems));
  FItems[Offset(Index)] := VarAsType(Item, FType and varTypeMask);
end;

{$i variants/operators.inc}

function TextAt(Value: Pointer): string;
begin
  Result := AsText(PVariant(Value)^);
end;

initialization
  VariantToText := @TextAt;
end.
