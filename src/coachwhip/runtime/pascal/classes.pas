{ Lists, strings, streams, collections, components and threads. Components cannot be streamed. }
unit Classes;

{$mode objfpc}{$H+}{$R-}{$Q-}{$modeswitch nestedprocvars}

interface

uses
  SysUtils, Types;

const
  MaxListSize = MaxInt div 16;
  fmCreate = $FF00;
  soFromBeginning = 0;
  soFromCurrent = 1;
  soFromEnd = 2;
  dupIgnore = Types.dupIgnore;
  dupAccept = Types.dupAccept;
  dupError = Types.dupError;

type
  TNotifyEvent = procedure(Sender: TObject) of object;
  TDuplicates = Types.TDuplicates;
  TPoint = Types.TPoint;
  TRect = Types.TRect;
  TSeekOrigin = (soBeginning, soCurrent, soEnd);
  TAlignment = (taLeftJustify, taRightJustify, taCenter);

  EListError = class(Exception);
  EStringListError = class(Exception);
  EInvalidOperation = class(Exception);
  EStreamError = class(Exception);
  EFCreateError = class(EStreamError);
  EFOpenError = class(EStreamError);
  EReadError = class(EStreamError);
  EWriteError = class(EStreamError);
  EBitsError = class(Exception);
  EParserError = class(Exception);
  EComponentError = class(Exception);

{$M+}
  TPersistent = class
  protected
    procedure AssignTo(Target: TPersistent); virtual;
  public
    procedure Assign(Source: TPersistent); virtual;
  end;
{$M-}
  TPersistentClass = class of TPersistent;

{$i classes/interface_lists.inc}
{$i classes/interface_streams.inc}
{$i classes/interface_strings.inc}
{$i classes/interface_owners.inc}
{$i classes/interface_threads.inc}

function Point(X, Y: LongInt): TPoint;
function Rect(Left, Top, Right, Bottom: LongInt): TRect;
function ExtractStrings(Separators, Blanks: TSysCharSet; Text: PChar; Target: TStrings): Integer;

implementation

uses
  RtlConsts, WhipItems;

function Point(X, Y: LongInt): TPoint;
begin
  Result := Types.Point(X, Y);
end;

function Rect(Left, Top, Right, Bottom: LongInt): TRect;
begin
  Result := Types.Rect(Left, Top, Right, Bottom);
end;

{ The pieces that are not empty once the leading blanks are gone. }
function ExtractStrings(Separators, Blanks: TSysCharSet; Text: PChar; Target: TStrings): Integer;
var
  Start: PChar;
  Quote: Char;
  Piece: string;
begin
  Result := 0;
  Separators := Separators + [#10, #13];
  while (Text <> nil) and (Text^ <> #0) do
  begin
    while (Text^ <> #0) and (Text^ in Blanks + Separators) do
      Inc(Text);
    Start := Text;
    Quote := #0;
    while (Text^ <> #0) and ((Quote <> #0) or not (Text^ in Separators)) do
    begin
      if Text^ = Quote then
        Quote := #0
      else if (Quote = #0) and (Text^ in ['"', '''']) then
        Quote := Text^;
      Inc(Text);
    end;
    Inc(Result, Ord(Text > Start));
    if (Text > Start) and (Target <> nil) then
    begin
      SetString(Piece, Start, Text - Start);
      Target.Add(Piece);
    end;
  end;
end;

procedure TPersistent.AssignTo(Target: TPersistent);
begin
  raise EConvertError.CreateFmt(SAssignError, [ClassName, Target.ClassName]);
end;

procedure TPersistent.Assign(Source: TPersistent);
begin
  if Source = nil then
    raise EConvertError.CreateFmt(SAssignError, ['Nil', ClassName]);
  Source.AssignTo(Self);
end;

{$i classes/lists.inc}
{$i classes/streams.inc}
{$i classes/strings.inc}
{$i classes/string_lists.inc}
{$i classes/owners.inc}
{$i classes/threads.inc}

initialization
  MainThreadID := GetCurrentThreadId;
end.
