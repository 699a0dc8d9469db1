{ Critical sections and events, as objects. }
unit SyncObjs;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils;

const
  Infinite = High(Cardinal);

type
  TWaitResult = (wrSignaled, wrTimeout, wrAbandoned, wrError);
  ESyncObjectException = class(Exception);
  ELockException = class(ESyncObjectException);
  ELockRecursionException = class(ELockException);
  PSecurityAttributes = Pointer;
  TEventHandle = Pointer;

  TSynchroObject = class
    procedure Acquire; virtual;
    procedure Release; virtual;
  end;

  TCriticalSection = class(TSynchroObject)
  private
    FSection: TRTLCriticalSection;
  public
    procedure Acquire; override;
    procedure Release; override;
    procedure Enter;
    function TryEnter: Boolean;
    procedure Leave;
  end;

  THandleObject = class(TSynchroObject)
  protected
    FHandle: TEventHandle;
  public
    property Handle: TEventHandle read FHandle;
  end;

  TEventObject = class(THandleObject)
  private
    FState: TEventState;
  public
    constructor Create(Attributes: Pointer; IsManual, IsSet: Boolean; const Name: string);
    procedure SetEvent;
    procedure ResetEvent;
    function WaitFor(MilliSeconds: Cardinal = Infinite): TWaitResult;
    property ManualReset: Boolean read FState.IsManual;
  end;
  TEvent = TEventObject;

  TSimpleEvent = class(TEventObject)
    constructor Create;
  end;

implementation

procedure TSynchroObject.Acquire;
begin
end;

procedure TSynchroObject.Release;
begin
end;

procedure TCriticalSection.Acquire;
begin
  EnterCriticalSection(FSection);
end;

procedure TCriticalSection.Release;
begin
  LeaveCriticalSection(FSection);
end;

procedure TCriticalSection.Enter;
begin
  Acquire;
end;

function TCriticalSection.TryEnter: Boolean;
begin
  Result := TryEnterCriticalSection(FSection) <> 0;
end;

procedure TCriticalSection.Leave;
begin
  Release;
end;

constructor TEventObject.Create(Attributes: Pointer; IsManual, IsSet: Boolean; const Name: string);
begin
  FHandle := @FState;
  FState.IsManual := IsManual;
  FState.IsSet := Ord(IsSet);
end;

procedure TEventObject.SetEvent;
begin
  BasicEventSetEvent(@FState);
end;

procedure TEventObject.ResetEvent;
begin
  BasicEventResetEvent(@FState);
end;

function TEventObject.WaitFor(MilliSeconds: Cardinal): TWaitResult;
begin
  Result := TWaitResult(BasicEventWaitFor(MilliSeconds, @FState));
end;

constructor TSimpleEvent.Create;
begin
  inherited Create(nil, True, False, '');
end;

end.
