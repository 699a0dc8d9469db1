{ A lock that many may hold to read, or one to write. A reader that asks to write lets go while it
  waits, so two of them cannot wait for each other. }

const
  FutexWait = 128;
  FutexWake = 129;

constructor TMultiReadExclusiveWriteSynchronizer.Create;
begin
  InitCriticalSection(FGuard);
end;

function TMultiReadExclusiveWriteSynchronizer.DropReader: Boolean;
var
  Index: SizeInt;
begin
  Index := IndexQWord(Pointer(FReaders)^, Length(FReaders), GetCurrentThreadId);
  Result := Index >= 0;
  if Result then
    Delete(FReaders, Index, 1);
end;

procedure TMultiReadExclusiveWriteSynchronizer.AwaitRelease;
var
  Seen: LongInt;
begin
  Seen := FReleases;
  LeaveCriticalSection(FGuard);
  SystemCall(SysFutex, PtrInt(@FReleases), FutexWait, Seen);
  EnterCriticalSection(FGuard);
end;

procedure TMultiReadExclusiveWriteSynchronizer.AnnounceRelease;
begin
  Inc(FReleases);
  SystemCall(SysFutex, PtrInt(@FReleases), FutexWake, MaxInt);
end;

procedure TMultiReadExclusiveWriteSynchronizer.BeginRead;
begin
  EnterCriticalSection(FGuard);
  while (FWriteDepth > 0) and (FWriter <> GetCurrentThreadId) do
    AwaitRelease;
  Insert(GetCurrentThreadId, FReaders, 0);
  LeaveCriticalSection(FGuard);
end;

procedure TMultiReadExclusiveWriteSynchronizer.EndRead;
var
  WasHeld: Boolean;
begin
  EnterCriticalSection(FGuard);
  WasHeld := DropReader;
  if WasHeld and (FReaders = nil) then
    AnnounceRelease;
  LeaveCriticalSection(FGuard);
  if not WasHeld then
    raise TMREWException.Create('EndRead without BeginRead');
end;

function TMultiReadExclusiveWriteSynchronizer.BeginWrite: Boolean;
var
  Reads: Integer;
  Before: Cardinal;
begin
  EnterCriticalSection(FGuard);
  Before := FRevisionLevel;
  Reads := 0;
  while DropReader do
    Inc(Reads);
  while (FReaders <> nil) or (FWriteDepth > 0) and (FWriter <> GetCurrentThreadId) do
    AwaitRelease;
  for Reads := Reads downto 1 do
    Insert(GetCurrentThreadId, FReaders, 0);
  Result := FRevisionLevel = Before;
  FWriter := GetCurrentThreadId;
  Inc(FWriteDepth);
  LeaveCriticalSection(FGuard);
end;

procedure TMultiReadExclusiveWriteSynchronizer.EndWrite;
begin
  EnterCriticalSection(FGuard);
  if (FWriteDepth = 0) or (FWriter <> GetCurrentThreadId) then
  begin
    LeaveCriticalSection(FGuard);
    raise TMREWException.Create('EndWrite without BeginWrite');
  end;
  Dec(FWriteDepth);
  if FWriteDepth = 0 then
  begin
    Inc(FRevisionLevel);
    AnnounceRelease;
  end;
  LeaveCriticalSection(FGuard);
end;

constructor TSimpleRWSync.Create;
begin
  InitCriticalSection(FSection);
end;

procedure TSimpleRWSync.BeginRead;
begin
  EnterCriticalSection(FSection);
end;

procedure TSimpleRWSync.EndRead;
begin
  LeaveCriticalSection(FSection);
end;

function TSimpleRWSync.BeginWrite: Boolean;
begin
  EnterCriticalSection(FSection);
  Result := True;
end;

procedure TSimpleRWSync.EndWrite;
begin
  LeaveCriticalSection(FSection);
end;
