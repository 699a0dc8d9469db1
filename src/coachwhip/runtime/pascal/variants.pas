{ Values whose type is known only at run time. The compiler brings this unit in where a program
  names Variant. }
unit Variants;

{$mode objfpc}{$H+}{$R-}{$Q-}{$modeswitch advancedrecords}

interface

uses
  SysUtils;

type
  TVarType = Word;
  TVariantRelationship = (vrEqual, vrLessThan, vrGreaterThan, vrNotEqual);
  TNullCompareRule = (ncrError, ncrStrict, ncrLoose);

  EVariantTypeCastError = class(EVariantError);
  EVariantBadIndexError = class(EVariantError);
  EVariantInvalidOpError = class(EVariantError);
  EVariantInvalidArgError = class(EVariantError);
  EVariantBadVarTypeError = class(EVariantError);
  EVariantOverflowError = class(EVariantError);
  EVariantArrayCreateError = class(EVariantError);
  EVariantNotAnArrayError = class(EVariantError);

  PVariant = ^Variant;
  Variant = record
  private
    FType: TVarType;
    FDimensions: Word;
    FBits: Int64; { a number, or the first index of an array }
    FText: AnsiString;
    FItems: array of Variant;
    FInterface: IUnknown;
    function Offset(const Indexes: array of LongInt): SizeInt;
    function GetItem(const Indexes: array of LongInt): Variant;
    procedure SetItem(const Indexes: array of LongInt; const Item: Variant);
    class function FromArray(Items, Info: Pointer): Variant; static;
    procedure ToArray(var Items: Pointer; Info: Pointer);
    class function FromInterface(const Value: IUnknown): Variant; static;
    function ToInterface: IUnknown;
    class function ForOle(const Value: Variant): Variant; static;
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
    class operator := (const Value: Variant): TDateTime;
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
    property Items[const Indexes: array of LongInt]: Variant read GetItem write SetItem; default;
  end;
  OleVariant = type Variant;

  { A view of a variant. }
  PVarData = ^TVarData;
  TVarData = record
    VType: TVarType;
    case Byte of
      0: (VInteger: LongInt);
      1: (VInt64: Int64; VString, VArray, VUnknown: Pointer);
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
      12: (VError: HResult);
  end;

const
  OrdinalVarTypes = [varSmallInt, varInteger, varBoolean, varShortInt..varQWord];
  FloatVarTypes = [varSingle, varDouble, varCurrency];

var
  NullStrictConvert: Boolean = True;
  NullAsStringValue: string;
  NullEqualityRule: TNullCompareRule = ncrLoose;
  NullMagnitudeRule: TNullCompareRule = ncrLoose;

function Unassigned: Variant;
function Null: Variant;
function VarAsError(Code: HResult): Variant;
function EmptyParam: Variant;
function VarType(const V: Variant): TVarType;
function VarIsType(const V: Variant; Kind: TVarType): Boolean;
function VarIsType(const V: Variant; const Kinds: array of TVarType): Boolean;
function FindVarData(constref V: Variant): PVarData;
function VarIsEmpty(const V: Variant): Boolean;
function VarIsClear(const V: Variant): Boolean;
function VarIsNull(const V: Variant): Boolean;
function VarIsBool(const V: Variant): Boolean;
function VarIsOrdinal(const V: Variant): Boolean;
function VarIsFloat(const V: Variant): Boolean;
function VarIsNumeric(const V: Variant): Boolean;
function VarIsStr(const V: Variant): Boolean;
function VarIsArray(const V: Variant): Boolean;
function VarIsError(const V: Variant): Boolean;
function VarIsError(const V: Variant; out Code: HResult): Boolean;
function VarIsEmptyParam(const V: Variant): Boolean;
procedure VarCheckEmpty(const V: Variant);
function VarSupports(const V: Variant; const IID: TGuid; out Found): Boolean;
function VarSupports(const V: Variant; const IID: TGuid): Boolean;
procedure VarClear(var V: Variant);
function VarTypeAsText(Kind: TVarType): string;
function VarToStrDef(const V: Variant; const Default: string): string;
function VarToStr(const V: Variant): string;
function VarToUnicodeStrDef(const V: Variant; const Default: UnicodeString): UnicodeString;
function VarToUnicodeStr(const V: Variant): UnicodeString;
function VarToWideStrDef(const V: Variant; const Default: UnicodeString): UnicodeString;
function VarToWideStr(const V: Variant): UnicodeString;
function VarToDateTime(const V: Variant): TDateTime;
function VarFromDateTime(Moment: TDateTime): Variant;
function VarAsType(const V: Variant; Kind: TVarType): Variant;
procedure VarCast(var Target: Variant; const Source: Variant; Kind: TVarType);
function VarCompareValue(const A, B: Variant): TVariantRelationship;
function VarSameValue(const A, B: Variant): Boolean;
function VarInRange(const V, Least, Most: Variant): Boolean;
function VarEnsureRange(const V, Least, Most: Variant): Variant;
function VarArrayCreate(const Bounds: array of SizeInt; Kind: TVarType): Variant;
function VarArrayOf(const Values: array of Variant): Variant;
function VarArrayDimCount(const V: Variant): LongInt;
function VarArrayLowBound(const V: Variant; Dimension: LongInt): LongInt;
function VarArrayHighBound(const V: Variant; Dimension: LongInt): LongInt;
procedure VarArrayRedim(var V: Variant; HighBound: SizeInt);
function VarArrayGet(const V: Variant; const Indexes: array of LongInt): Variant;
procedure VarArrayPut(var V: Variant; const Item: Variant; const Indexes: array of LongInt);
procedure DynArrayToVariant(var V: Variant; Items, Info: Pointer);
procedure DynArrayFromVariant(var Items: Pointer; const V: Variant; Info: Pointer);

implementation

uses
  TypInfo;

{$i variants/kinds.inc}
{$i variants/conversions.inc}
{$i variants/arithmetic.inc}
{$i variants/comparisons.inc}
{$i variants/arrays.inc}
{$i variants/by_type.inc}
{$i variants/operators.inc}

function TextAt(Value: Pointer): string;
begin
  Result := AsText(PVariant(Value)^);
end;

initialization
  VariantToText := @TextAt;
end.
