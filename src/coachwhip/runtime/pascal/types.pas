{ Arrays, points and rectangles that other units share. }
unit Types;

{$mode objfpc}{$H+}{$R-}{$Q-}{$modeswitch advancedrecords}

interface

const
  LessThanValue = -1;
  EqualsValue = 0;
  GreaterThanValue = 1;

type
  DWord = LongWord;
  PDWord = ^DWord;
  LargeInt = Int64;
  TValueRelationship = -1..1;
  TDuplicates = (dupIgnore, dupAccept, dupError);
  TDirection = (FromBeginning, FromEnd);

  TBooleanDynArray = array of Boolean;
  TByteDynArray = array of Byte;
  TShortIntDynArray = array of ShortInt;
  TSmallIntDynArray = array of SmallInt;
  TWordDynArray = array of Word;
  TIntegerDynArray = array of Integer;
  TCardinalDynArray = array of Cardinal;
  TLongWordDynArray = array of LongWord;
  TInt64DynArray = array of Int64;
  TQWordDynArray = array of QWord;
  TSingleDynArray = array of Single;
  TDoubleDynArray = array of Double;
  TExtendedDynArray = array of Extended;
  TCurrencyDynArray = array of Currency;
  TCurrencyArray = TCurrencyDynArray;
  TPointerDynArray = array of Pointer;
  TWideStringDynArray = array of WideString;
  TStringDynArray = array of AnsiString;
  TObjectDynArray = array of TObject;
  TListCallback = procedure(Data, Argument: Pointer) of object;
  TListStaticCallback = procedure(Data, Argument: Pointer);
  TClassDynArray = array of TClass;

  PSize = ^TSize;
  TSize = record
    cx, cy: LongInt;
    constructor Create(AWidth, AHeight: LongInt);
    class operator = (const A, B: TSize): Boolean;
    class operator + (const A, B: TSize): TSize;
    class operator - (const A, B: TSize): TSize;
    function IsZero: Boolean;
    property Width: LongInt read cx write cx;
    property Height: LongInt read cy write cy;
  end;

  TSmallPoint = record
    X, Y: SmallInt;
  end;

  PPoint = ^TPoint;
  TPoint = record
    X, Y: LongInt;
    constructor Create(AX, AY: LongInt);
    constructor Create(const Other: TPoint);
    class function Zero: TPoint; static;
    class function PointInCircle(const Where, Centre: TPoint; Radius: LongInt): Boolean; static;
    class operator = (const A, B: TPoint): Boolean;
    class operator + (const A, B: TPoint): TPoint;
    class operator - (const A, B: TPoint): TPoint;
    function Add(const Other: TPoint): TPoint;
    function Subtract(const Other: TPoint): TPoint;
    function Distance(const Other: TPoint): ValReal;
    function IsZero: Boolean;
    procedure Offset(DX, DY: LongInt);
    procedure Offset(const Step: TPoint);
    procedure SetLocation(AX, AY: LongInt);
    procedure SetLocation(const Other: TPoint);
  end;

  PRect = ^TRect;
  TRect = record
  private
    function GetWidth: LongInt;
    function GetHeight: LongInt;
    function GetSize: TSize;
    function GetLocation: TPoint;
    procedure SetWidth(Value: LongInt);
    procedure SetHeight(Value: LongInt);
    procedure SetSize(const Value: TSize);
  public
    constructor Create(ALeft, ATop, ARight, ABottom: LongInt);
    constructor Create(const Origin: TPoint; AWidth: LongInt = 0; AHeight: LongInt = 0);
    constructor Create(const Corner, Opposite: TPoint; Normalize: Boolean = False);
    constructor Create(const Other: TRect; Normalize: Boolean = False);
    class function Empty: TRect; static;
    class function Intersect(const A, B: TRect): TRect; static;
    class function Union(const A, B: TRect): TRect; static;
    class function Union(const Points: array of TPoint): TRect; static;
    class operator = (const A, B: TRect): Boolean;
    class operator + (const A, B: TRect): TRect;
    class operator * (const A, B: TRect): TRect;
    function IsEmpty: Boolean;
    function Contains(const Where: TPoint): Boolean;
    function Contains(const Other: TRect): Boolean;
    function IntersectsWith(const Other: TRect): Boolean;
    function CenterPoint: TPoint;
    procedure Intersect(const Other: TRect);
    procedure Union(const Other: TRect);
    procedure NormalizeRect;
    procedure SetLocation(const Where: TPoint);
    procedure SetLocation(X, Y: LongInt);
    procedure Offset(DX, DY: LongInt);
    procedure Offset(const Step: TPoint);
    procedure Inflate(DX, DY: LongInt);
    procedure Inflate(DLeft, DTop, DRight, DBottom: LongInt);
    property Width: LongInt read GetWidth write SetWidth;
    property Height: LongInt read GetHeight write SetHeight;
    property Size: TSize read GetSize write SetSize;
    property Location: TPoint read GetLocation write SetLocation;
    case Boolean of
      False: (Left, Top, Right, Bottom: LongInt);
      True: (TopLeft, BottomRight: TPoint);
  end;

  TPointF = record
    X, Y: Single;
    class function Create(AX, AY: Single): TPointF; static;
    class function Create(const Whole: TPoint): TPointF; static;
    class operator = (const A, B: TPointF): Boolean;
    class operator + (const A, B: TPointF): TPointF;
    class operator - (const A, B: TPointF): TPointF;
    class operator - (const A: TPointF): TPointF;
    class operator * (const A, B: TPointF): Single;
    class operator * (const A: TPointF; Factor: Single): TPointF;
    class operator * (Factor: Single; const A: TPointF): TPointF;
    function Add(const Other: TPointF): TPointF;
    function Subtract(const Other: TPointF): TPointF;
    function Scale(Factor: Single): TPointF;
    function DotProduct(const Other: TPointF): Single;
    function Distance(const Other: TPointF): Single;
    function Length: Single;
    function IsZero: Boolean;
    function Ceiling: TPoint;
    function Floor: TPoint;
    function Round: TPoint;
    function Truncate: TPoint;
  end;

  TRectF = record
    function Width: Single;
    function Height: Single;
    procedure Offset(DX, DY: Single);
    case Boolean of
      False: (Left, Top, Right, Bottom: Single);
      True: (TopLeft, BottomRight: TPointF);
  end;

function Point(X, Y: LongInt): TPoint;
function PointF(X, Y: Single): TPointF;
function Size(Width, Height: LongInt): TSize;
function Size(const Area: TRect): TSize;
function Rect(Left, Top, Right, Bottom: LongInt): TRect;
function Bounds(Left, Top, Width, Height: LongInt): TRect;
function PtInRect(const Area: TRect; const Where: TPoint): Boolean;
function EqualRect(const A, B: TRect): Boolean;
function IsRectEmpty(const Area: TRect): Boolean;
function CenterPoint(const Area: TRect): TPoint;
function OffsetRect(var Area: TRect; DX, DY: LongInt): Boolean;
function InflateRect(var Area: TRect; DX, DY: LongInt): Boolean;
function IntersectRect(var Area: TRect; const A, B: TRect): Boolean;
function UnionRect(var Area: TRect; const A, B: TRect): Boolean;

type
  { Values as bytes, in the machine's order. }
  TBitConverter = class
  private
    class procedure Require(Size, Offset, Room: SizeInt; IsManaged: Boolean); static;
  public
    generic class procedure UnsafeFrom<T>(const Value: T; var Bytes: array of Byte;
      Offset: Integer = 0); static;
    generic class procedure From<T>(const Value: T; var Bytes: array of Byte;
      Offset: Integer = 0); static;
    generic class function UnsafeInTo<T>(const Bytes: array of Byte;
      Offset: Integer = 0): T; static;
    generic class function InTo<T>(const Bytes: array of Byte; Offset: Integer = 0): T; static;
  end;

implementation

function Least(A, B: LongInt): LongInt;
begin
  Result := A;
  if B < A then
    Result := B;
end;

function Most(A, B: LongInt): LongInt;
begin
  Result := Int64(A) + B - Least(A, B);
end;

function Point(X, Y: LongInt): TPoint;
begin
  Result.X := X;
  Result.Y := Y;
end;

function PointF(X, Y: Single): TPointF;
begin
  Result.X := X;
  Result.Y := Y;
end;

function Size(Width, Height: LongInt): TSize;
begin
  Result.cx := Width;
  Result.cy := Height;
end;

function Size(const Area: TRect): TSize;
begin
  Result := Area.Size;
end;

function Rect(Left, Top, Right, Bottom: LongInt): TRect;
begin
  Result.TopLeft := Point(Left, Top);
  Result.BottomRight := Point(Right, Bottom);
end;

function Bounds(Left, Top, Width, Height: LongInt): TRect;
begin
  Result := Rect(Left, Top, Left + Width, Top + Height);
end;

function PtInRect(const Area: TRect; const Where: TPoint): Boolean;
begin
  Result := Area.Contains(Where);
end;

function EqualRect(const A, B: TRect): Boolean;
begin
  Result := A = B;
end;

function IsRectEmpty(const Area: TRect): Boolean;
begin
  Result := Area.IsEmpty;
end;

function CenterPoint(const Area: TRect): TPoint;
begin
  Result.X := SarInt64(Int64(Area.Left) + Area.Right);
  Result.Y := SarInt64(Int64(Area.Top) + Area.Bottom);
end;

function OffsetRect(var Area: TRect; DX, DY: LongInt): Boolean;
begin
  Area.Offset(DX, DY);
  Result := True;
end;

function InflateRect(var Area: TRect; DX, DY: LongInt): Boolean;
begin
  Area.Inflate(DX, DY);
  Result := True;
end;

function Settle(out Area: TRect; const Found: TRect): Boolean;
begin
  Area := Found;
  Result := not Area.IsEmpty;
  if not Result then
    Area := Default(TRect);
end;

function IntersectRect(var Area: TRect; const A, B: TRect): Boolean;
begin
  Result := Settle(Area, Rect(Most(A.Left, B.Left), Most(A.Top, B.Top), Least(A.Right, B.Right),
    Least(A.Bottom, B.Bottom)));
end;

function UnionRect(var Area: TRect; const A, B: TRect): Boolean;
begin
  Result := Settle(Area, Rect(Least(A.Left, B.Left), Least(A.Top, B.Top), Most(A.Right, B.Right),
    Most(A.Bottom, B.Bottom)));
end;

{$i types/points.inc}
{$i types/rectangles.inc}
{$i types/fractions.inc}
{$i types/bytes.inc}

end.
