{ A thread that C starts has its own threadvars, exceptions and standard files. }
program ThreadsOfC;
{$mode objfpc}{$H+}
uses CThreads, SysUtils;

function pthread_create(out Id: PtrUInt; Attributes, Routine, Argument: Pointer): LongInt; cdecl;
  external 'c';
function pthread_join(Id: PtrUInt; Outcome: Pointer): LongInt; cdecl; external 'c';

threadvar
  Count: Integer;

function Work(Argument: Pointer): Pointer; cdecl;
begin
  Inc(Count);
  try
    StrToInt('x');
  except
    WriteLn(Count, ' ', ExceptObject.ClassName);
  end;
  Flush(Output);
  Result := nil;
end;

function Nothing(Argument: Pointer): PtrInt;
begin
  Result := 0;
end;

var
  Id: PtrUInt;
begin
  { fpc is ready for other threads once it has started one itself }
  WaitForThreadTerminate(BeginThread(@Nothing), 0);
  Count := 10;
  pthread_create(Id, nil, @Work, nil);
  pthread_join(Id, nil);
  WriteLn(Count);
end.
