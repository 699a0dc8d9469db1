{ What the compiler records of types, and the published properties of classes. }
unit TypInfo;

{$mode objfpc}{$H+}{$R-}{$macro on}

interface

uses
  SysUtils, Variants;

type
  TTypeKind = System.TTypeKind;
  TTypeKinds = set of TTypeKind;
{$packenum 1}
  TOrdType = (otSByte, otUByte, otSWord, otUWord, otSLong, otULong, otSQWord, otUQWord);
  TFloatType = (ftSingle, ftDouble, ftExtended, ftComp, ftCurr);

  { The type's data follows the last character of its name. }
  PTypeInfo = ^TTypeInfo;
  PPTypeInfo = ^PTypeInfo;
  TTypeInfo = record
    Kind: TTypeKind;
    Name: ShortString;
  end;

  PPropInfo = ^TPropInfo;
  TPropInfo = record
    PropType: PTypeInfo;
    { An offset in the instance or the class, or code, or else a constant. }
    GetProc, SetProc, StoredProc: CodePointer;
    Index, Default: LongInt;
    NameIndex: SmallInt;
    PropProcs: Byte; { two bits for the kind of each, and bit 6 if they take the index }
    Name: ShortString;
  end;
  PPropList = ^TPropList;
  TPropList = array[0..65535] of PPropInfo;

  TArrayTypeData = record
    ElType: PTypeInfo;
    Unused, Size, ElCount, DimCount: SizeInt;
  end;

  PTypeData = ^TTypeData;
  TTypeData = record
    case Byte of
      0: (
        OrdType: TOrdType;
        Unused: array[1..7] of Byte;
        MinValue, MaxValue: LongInt;
        MinInt64Value, MaxInt64Value: Int64;
        BaseType: PTypeInfo;
        ClassType: TClass;
        ElSize, PropCount: SizeInt;
        Members: Pointer; { a class's properties, or an enumeration's values and names }
        Description: Pointer; { System's, of the managed parts }
        UnitName: ShortString);
      1: (FloatType: TFloatType);
      2: (MaxLength: Byte);
      3: (BeforeParent: array[1..4] of QWord; ParentInfo: PTypeInfo; Unused3, RecSize: SizeInt);
      4: (BeforeComp: array[1..4] of QWord; CompType: PTypeInfo);
      5: (BeforeElement: array[1..2] of QWord; MinQWordValue, MaxQWordValue: QWord;
        ElType2, ElType: PTypeInfo);
      6: (BeforeReferred: array[1..4] of QWord; RefType: PTypeInfo; Unused6, SetSize: SizeInt);
      7: (BeforeInstance: array[1..4] of QWord; InstanceType: PTypeInfo);
      8: (BeforeGuid: array[1..2] of QWord; GUID: TGuid; IntfParent: PTypeInfo);
      9: (BeforeHelper: array[1..4] of QWord; HelperParent, ExtendedInfo: PTypeInfo;
        Unused9, HelperProps: SizeInt);
      10: (BeforeArray: array[1..4] of QWord; ArrayData: TArrayTypeData);
  end;

  EPropertyError = class(Exception);
  EPropertyConvertError = class(Exception);

const
  ptField = 0;
  ptStatic = 1;
  ptVirtual = 2;
  ptConst = 3;
  tkString = tkSString;
  tkAny = [Low(TTypeKind)..High(TTypeKind)];
  tkMethods = [tkMethod];
  tkProperties = tkAny - tkMethods - [tkUnknown];
  BooleanIdents: array[Boolean] of string = ('False', 'True');
  DotSep: string = '.';

function GetTypeData(Info: PTypeInfo): PTypeData;
function GetEnumName(Info: PTypeInfo; Value: Integer): string;
function GetEnumValue(Info: PTypeInfo; const Name: string): Integer;
function GetEnumNameCount(Info: PTypeInfo): SizeInt;
function SetToString(Info: PTypeInfo; Value: Pointer; Brackets: Boolean = False): string;
function SetToString(Info: PTypeInfo; Value: Integer; Brackets: Boolean = False): string;
function SetToString(Prop: PPropInfo; Value: Integer; Brackets: Boolean = False): string;
procedure StringToSet(Info: PTypeInfo; const Value: string; Target: Pointer);
function StringToSet(Info: PTypeInfo; const Value: string): Integer;
function StringToSet(Prop: PPropInfo; const Value: string): Integer;

function GetPropInfo(Info: PTypeInfo; const Name: string; Kinds: TTypeKinds = tkAny): PPropInfo;
procedure GetPropInfos(Info: PTypeInfo; List: PPropList);
function GetPropList(Info: PTypeInfo; Kinds: TTypeKinds; List: PPropList;
  Sorted: Boolean = True): LongInt;
{ These allocate the list, which the caller frees. }
function GetPropList(Info: PTypeInfo; out List: PPropList): SizeInt;
function IsReadableProp(Prop: PPropInfo): Boolean;
function IsWriteableProp(Prop: PPropInfo): Boolean;
function IsStoredProp(Instance: TObject; Prop: PPropInfo): Boolean;
function IsStoredProp(Instance: TObject; const Name: string): Boolean;

{$define TOwner := TClass} {$i typinfo/interface_owners.inc}
{$define TOwner := TObject} {$i typinfo/interface_owners.inc}
{$i typinfo/each_accessor.inc}
function GetObjectProp(Instance: TObject; Prop: PPropInfo; Least: TClass): TObject;
function GetObjectProp(Instance: TObject; const Name: string; Least: TClass): TObject;
function GetSetProp(Instance: TObject; Prop: PPropInfo; Brackets: Boolean = False): string;
function GetSetProp(Instance: TObject; const Name: string; Brackets: Boolean = False): string;
procedure SetSetProp(Instance: TObject; Prop: PPropInfo; const Value: string);
procedure SetSetProp(Instance: TObject; const Name, Value: string);
function GetPropValue(Instance: TObject; Prop: PPropInfo; PreferStrings: Boolean = True): Variant;
function GetPropValue(Instance: TObject; const Name: string;
  PreferStrings: Boolean = True): Variant;
procedure SetPropValue(Instance: TObject; Prop: PPropInfo; const Value: Variant);
procedure SetPropValue(Instance: TObject; const Name: string; const Value: Variant);

implementation

{$i typinfo/names.inc}
{$i typinfo/finding.inc}
{$i typinfo/properties.inc}
{$i typinfo/values.inc}

{$define TOwner := TClass} {$i typinfo/owners.inc}
{$define TOwner := TObject} {$i typinfo/owners.inc}
{$define InBodies} {$i typinfo/each_accessor.inc}

end.
