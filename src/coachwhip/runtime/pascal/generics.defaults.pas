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
  TOnEqualityComparison<T> = function(constref Left, Right: T): Boolean of object;
  TOnHasher<T> = function(constref Value: T): UInt32 of object;
  THasherFunc<T> = function(constref Value: T): UInt32;

  { What the defaults look at in a value. }
  TValueShape = (vsBytes, vsSigned, vsUnsigned, vsReal, vsShort, vsLong, vsWide, vsArray,
    vsVariant);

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

  TDelegatedComparerFunc<T> = class(TComparer<T>)
    constructor Create(Comparison: TComparisonFunc<T>);
  end;

  TDelegatedComparerEvents<T> = class(TComparer<T>)
    constructor Create(Comparison: TOnComparison<T>);
  end;

  TEqualityComparer<T> = class(TInterfacedObject, IEqualityComparer<T>)
  private
    FShape: TValueShape;
    FSize: SizeInt;
  public
    class function Default: IEqualityComparer<T>; static;
    class function Construct(const Equality: TEqualityComparisonFunc<T>;
      const Hasher: THasherFunc<T>): IEqualityComparer<T>; overload; static;
    class function Construct(const Equality: TOnEqualityComparison<T>;
      const Hasher: TOnHasher<T>): IEqualityComparer<T>; overload; static;
    function Equals(constref Left, Right: T): Boolean; reintroduce; virtual;
    function GetHashCode(constref Value: T): UInt32; reintroduce; virtual;
  end;

  TDelegatedEqualityComparerFunc<T> = class(TEqualityComparer<T>)
  private
    FEquality: TEqualityComparisonFunc<T>;
    FHasher: THasherFunc<T>;
  public
    constructor Create(Equality: TEqualityComparisonFunc<T>; Hasher: THasherFunc<T>);
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

  TDelegatedEqualityComparerEvents<T> = class(TEqualityComparer<T>)
  private
    FEquality: TOnEqualityComparison<T>;
    FHasher: TOnHasher<T>;
  public
    constructor Create(Equality: TOnEqualityComparison<T>; Hasher: TOnHasher<T>);
    function Equals(constref Left, Right: T): Boolean; override;
    function GetHashCode(constref Value: T): UInt32; override;
  end;

  { As an interface, it does not count its references. }
  TSingletonImplementation = class(TObject, IUnknown)
    function QueryInterface(constref Guid: TGuid; out Obj): HResult; cdecl;
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  end;

  TStringComparer = class(TSingletonImplementation, IComparer<string>, IEqualityComparer<string>)
  protected
    function Folded(const S: string): string; virtual;
  public
    class function Ordinal: TStringComparer;
    function Compare(constref Left, Right: string): Integer;
    function Equals(constref Left, Right: string): Boolean; reintroduce;
    function GetHashCode(constref Value: string): UInt32; reintroduce;
  end;

  { Ignores the case of letters. }
  TIStringComparer = class(TStringComparer)
  protected
    function Folded(const S: string): string; override;
  end;

function BobJenkinsHash(const Data; Size, Seed: LongInt): LongInt;
function BinaryCompare(Left, Right: Pointer; Size: PtrUInt): Integer;
function ShapeOf(Info: Pointer; var Size: SizeInt): TValueShape;
{ These take the values themselves, since in this mode @ of a method pointer gives its code. }
function CompareShaped(Shape: TValueShape; const First, Second; Size: SizeInt): Integer;
function HashBytes(Bytes: PByte; Count: SizeInt; Seed: UInt32 = 0): UInt32;
function HashShaped(Shape: TValueShape; const Item; Size: SizeInt): UInt32;

implementation

uses
  SysUtils, TypInfo, Variants;

{$i generics/values.inc}
{$i generics/comparers.inc}

initialization
  FillCrcTable;
  StringComparers[False] := TStringComparer.Create;
  StringComparers[True] := TIStringComparer.Create;
finalization
  StringComparers[False].Free;
  StringComparers[True].Free;
end.
