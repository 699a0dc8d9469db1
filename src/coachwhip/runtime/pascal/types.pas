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
  TPointerDynArray = array of Pointer;
  TWideStringDynArray = array of WideString;
  TStringDynArray = array of AnsiString;
  TObjectDynArray = array of TObject;
  TClassDynArray = array of TClass;

  TSize = record
    cx, cy: LongInt;
  end;

  PPoint = ^TPoint;
  TPoint = record
    X, Y: LongInt;
    constructor Create(AX, AY: LongInt);
    class function Zero: TPoint; static;
    class operator = (const A, B: TPoint): Boolean;
    class operator + (const A, B: TPoint): TPoint;
    class operator - (const A, B: TPoint): TPoint;
    function Add(const Other: TPoint): TPoint;
    function Subtract(const Other: TPoint): TPoint;
    function Distance(const Other: TPoint): ValReal;
    function IsZero: Boolean;
    procedure Offset(DX, DY: LongInt);
    procedure SetLocation(AX, AY: LongInt);
  end;

  TPointF = record
    X, Y: Single;
  end;

  PRect = ^TRect;
  TRect = record
    constructor Create(ALeft, ATop, ARight, ABottom: LongInt);
    class operator = (const A, B: TRect): Boolean;
    function Width: LongInt;
    function Height: LongInt;
    function IsEmpty: Boolean;
    function Contains(const Where: TPoint): Boolean;
    function IntersectsWith(const Other: TRect): Boolean;
    function CenterPoint: TPoint;
    procedure Offset(DX, DY: LongInt);
    procedure Inflate(DX, DY: LongInt);
    case Boolean of
      False: (Left, Top, Right, Bottom: LongInt);
      True: (TopLeft, BottomRight: TPoint);
  end;

function Point(X, Y: LongInt): TPoint;
function PointF(X, Y: Single): TPointF;
function Size(Width, Height: LongInt): TSize;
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
  Result := Area.CenterPoint;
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

constructor TPoint.Create(AX, AY: LongInt);
begin
  SetLocation(AX, AY);
end;

class function TPoint.Zero: TPoint;
begin
  Result := Point(0, 0);
end;

class operator TPoint.= (const A, B: TPoint): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

class operator TPoint.+ (const A, B: TPoint): TPoint;
begin
  Result := Point(A.X + B.X, A.Y + B.Y);
end;

class operator TPoint.- (const A, B: TPoint): TPoint;
begin
  Result := Point(A.X - B.X, A.Y - B.Y);
end;

function TPoint.Add(const Other: TPoint): TPoint;
begin
  Result := Self + Other;
end;

function TPoint.Subtract(const Other: TPoint): TPoint;
begin
  Result := Self - Other;
end;

function TPoint.Distance(const Other: TPoint): ValReal;
begin
  Result := Sqrt(Sqr(ValReal(X) - Other.X) + Sqr(ValReal(Y) - Other.Y));
end;

function TPoint.IsZero: Boolean;
begin
  Result := Self = Zero;
end;

procedure TPoint.Offset(DX, DY: LongInt);
begin
  SetLocation(X + DX, Y + DY);
end;

procedure TPoint.SetLocation(AX, AY: LongInt);
begin
  Self := Point(AX, AY);
end;

constructor TRect.Create(ALeft, ATop, ARight, ABottom: LongInt);
begin
  Self := Rect(ALeft, ATop, ARight, ABottom);
end;

class operator TRect.= (const A, B: TRect): Boolean;
begin
  Result := (A.TopLeft = B.TopLeft) and (A.BottomRight = B.BottomRight);
end;

function TRect.Width: LongInt;
begin
  Result := Right - Left;
end;

function TRect.Height: LongInt;
begin
  Result := Bottom - Top;
end;

function TRect.IsEmpty: Boolean;
begin
  Result := (Right <= Left) or (Bottom <= Top);
end;

function TRect.Contains(const Where: TPoint): Boolean;
begin
  Result := (Where.X >= Left) and (Where.X < Right) and (Where.Y >= Top) and (Where.Y < Bottom);
end;

function TRect.IntersectsWith(const Other: TRect): Boolean;
var
  Shared: TRect;
begin
  Result := IntersectRect(Shared, Self, Other);
end;

function TRect.CenterPoint: TPoint;
begin
  Result := Point(Left + Width div 2, Top + Height div 2);
end;

procedure TRect.Offset(DX, DY: LongInt);
begin
  Self := Rect(Left + DX, Top + DY, Right + DX, Bottom + DY);
end;

procedure TRect.Inflate(DX, DY: LongInt);
begin
  Self := Rect(Left - DX, Top - DY, Right + DX, Bottom + DY);
end;

end.
