{ Gives a program threads, through the C library. It must be the first unit that the program
  uses. }
unit CThreads;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

implementation

{$linklib c}

type
  TAttributes = array[1..8] of QWord;

function pthread_attr_init(out Attributes: TAttributes): LongInt; cdecl; external;

function pthread_attr_setstacksize(var Attributes: TAttributes; Size: SizeUInt): LongInt; cdecl;
  external;

function pthread_attr_destroy(var Attributes: TAttributes): LongInt; cdecl; external;

function pthread_create(var Id: TThreadID; var Attributes: TAttributes; Routine: CodePointer;
  Argument: Pointer): LongInt; cdecl; external;

function pthread_join(Id: TThreadID; out Outcome: PtrInt): LongInt; cdecl; external;

function pthread_detach(Id: TThreadID): LongInt; cdecl; external;

function pthread_self: TThreadID; cdecl; external;

function Start(Routine: CodePointer; Argument: Pointer; var Id: TThreadID;
  StackSize: SizeUInt): TThreadID;
var
  Attributes: TAttributes;
begin
  pthread_attr_init(Attributes);
  pthread_attr_setstacksize(Attributes, StackSize);
  if pthread_create(Id, Attributes, Routine, Argument) <> 0 then
    Id := 0;
  Result := Id;
  pthread_attr_destroy(Attributes);
end;

function Join(Id: TThreadID): PtrInt;
begin
  Result := 0;
  pthread_join(Id, Result);
end;

function Current: TThreadID;
begin
  Result := pthread_self;
end;

procedure Detach(Id: TThreadID);
begin
  pthread_detach(Id);
end;

initialization
  _Threads.Start := @Start;
  _Threads.Join := @Join;
  _Threads.Current := @Current;
  _Threads.Detach := @Detach;
end.
