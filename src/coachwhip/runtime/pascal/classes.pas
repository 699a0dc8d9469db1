{ Lists, strings, streams, collections, components and threads. Components cannot be streamed. }
unit Classes;

{$mode objfpc}{$H+}{$R-}{$Q-}{$modeswitch nestedprocvars}

interface

uses
  SysUtils, Types;

const
  dupIgnore = Types.dupIgnore;
  dupAccept = Types.dupAccept;
  dupError = Types.dupError;

type
  TNotifyEvent = procedure(Sender: TObject) of object;
  TGetStrProc = procedure(const S: string) of object;
  TDuplicates = Types.TDuplicates;
  THandle = System.THandle;
  TPoint = Types.TPoint;
  TRect = Types.TRect;
  TSmallPoint = Types.TSmallPoint;
  TAlignment = (taLeftJustify, taRightJustify, taCenter);
  TLeftRight = taLeftJustify..taRightJustify;
  TVerticalAlignment = (taAlignTop, taAlignBottom, taVerticalCenter);
  TShiftStateEnum = (ssShift, ssAlt, ssCtrl, ssLeft, ssRight, ssMiddle, ssDouble, ssMeta, ssSuper,
    ssHyper, ssAltGr, ssCaps, ssNum, ssScroll, ssTriple, ssQuad, ssExtra1, ssExtra2);
  TShiftState = set of TShiftStateEnum;
  THelpContext = -MaxLongInt..MaxLongInt;
  TExceptionClass = class of Exception;

  EListError = class(Exception);
  EStringListError = class(Exception);
  EInvalidOperation = class(Exception);
  EStreamError = class(Exception);
  EFCreateError = class(EStreamError);
  EFOpenError = class(EStreamError);
  EFilerError = class(EStreamError);
  EReadError = class(EFilerError);
  EWriteError = class(EFilerError);
  EClassNotFound = class(EFilerError);
  EMethodNotFound = class(EFilerError);
  EInvalidImage = class(EFilerError);
  EResNotFound = class(Exception);
  EOutOfResources = class(EOutOfMemory);
  EBitsError = class(Exception);
  EParserError = class(Exception);
  EComponentError = class(Exception);
  EObserver = class(Exception);

{$i classes/interface_persistent.inc}
{$i classes/interface_lists.inc}
{$i classes/interface_streams.inc}
{$i classes/interface_strings.inc}
{$i classes/interface_owners.inc}
{$i classes/interface_threads.inc}

function Point(X, Y: LongInt): TPoint;
function SmallPoint(X, Y: SmallInt): TSmallPoint;
function Rect(Left, Top, Right, Bottom: LongInt): TRect;
function Bounds(Left, Top, Width, Height: LongInt): TRect;
function PointsEqual(const A, B: TPoint): Boolean;
procedure BinToHex(Bytes, Digits: PChar; Count: Integer);
function HexToBin(Digits, Bytes: PChar; Count: Integer): Integer;

implementation

uses
  RtlConsts, WhipItems;

function Point(X, Y: LongInt): TPoint;
begin
  Result := Types.Point(X, Y);
end;

function SmallPoint(X, Y: SmallInt): TSmallPoint;
begin
  Result.X := X;
  Result.Y := Y;
end;

function Rect(Left, Top, Right, Bottom: LongInt): TRect;
begin
  Result := Types.Rect(Left, Top, Right, Bottom);
end;

function Bounds(Left, Top, Width, Height: LongInt): TRect;
begin
  Result := Rect(Left, Top, Left + Width, Top + Height);
end;

function PointsEqual(const A, B: TPoint): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

const
  HexDigits = '0123456789ABCDEF';

procedure BinToHex(Bytes, Digits: PChar; Count: Integer);
var
  I: Integer;
begin
  for I := 0 to Count - 1 do
  begin
    Digits[2 * I] := HexDigits[Ord(Bytes[I]) div 16 + 1];
    Digits[2 * I + 1] := HexDigits[Ord(Bytes[I]) mod 16 + 1];
  end;
end;

{ Gives the number of bytes made, which is less than Count if the digits end. }
function HexToBin(Digits, Bytes: PChar; Count: Integer): Integer;

  function ValueAt(Index: Integer): Integer;
  begin
    Result := Pos(UpCase(Digits[Index]), HexDigits) - 1;
  end;

begin
  Result := 0;
  while (Result < Count) and (ValueAt(2 * Result) >= 0) and (ValueAt(2 * Result + 1) >= 0) do
  begin
    Bytes[Result] := Chr(16 * ValueAt(2 * Result) + ValueAt(2 * Result + 1));
    Inc(Result);
  end;
end;

{$i classes/persistent.inc}
{$i classes/lists.inc}
{$i classes/locked_lists.inc}
{$i classes/bits.inc}
{$i classes/streams.inc}
{$i classes/memory_streams.inc}
{$i classes/strings.inc}
{$i classes/string_text.inc}
{$i classes/string_lists.inc}
{$i classes/collections.inc}
{$i classes/components.inc}
{$i classes/threads.inc}

initialization
  MainThreadID := GetCurrentThreadId;
finalization
  FreeStandIns;
end.
