{ Every allocation comes through here, and goes to our own heap unless a program replaces that. }

const
  OwnManager: TMemoryManager = (NeedLock: False; GetMem: @OwnGetMem; FreeMem: @OwnFreeMem;
    FreeMemSize: @OwnFreeMemSize; AllocMem: @OwnAllocMem; ReAllocMem: @OwnReAllocMem;
    MemSize: @OwnMemSize; InitThread: nil; DoneThread: nil; RelocateHeap: nil;
    GetHeapStatus: @OwnHeapStatus; GetFPCHeapStatus: @OwnFPCHeapStatus);

var
  IsReplaced: Boolean;
  Manager: TMemoryManager;

procedure GetMemoryManager(out Current: TMemoryManager);
begin
  if IsReplaced then
    Current := Manager
  else
    Current := OwnManager;
end;

procedure SetMemoryManager(const Fresh: TMemoryManager);
begin
  Manager := Fresh;
  IsReplaced := True;
end;

function IsMemoryManagerSet: Boolean;
begin
  Result := IsReplaced and ((Manager.GetMem <> @OwnGetMem) or (Manager.FreeMem <> @OwnFreeMem));
end;

function _New(Wanted: PtrUInt): Pointer; inline;
begin
  if IsReplaced then
    Exit(Manager.GetMem(Wanted));
  Result := OwnNew(Wanted);
end;

function _NewZeroed(Wanted: PtrUInt): Pointer; inline;
begin
  if not IsReplaced then
    Exit(OwnAllocMem(Wanted));
  Result := Manager.GetMem(Wanted);
  if Result <> nil then
    FillByte(Result^, Wanted, 0);
end;

procedure Release(Contents: Pointer); inline;
begin
  if IsReplaced then
    Manager.FreeMem(Contents)
  else
    OwnRelease(Contents);
end;

procedure _Dispose(Contents: Pointer);
begin
  if Contents <> nil then
    Release(Contents);
end;

function Capacity(Contents: Pointer): SizeInt; inline;
begin
  if IsReplaced then
    Exit(Manager.MemSize(Contents));
  Result := OwnCapacity(Contents);
end;

function ResizedByManager(Contents: Pointer; Wanted: PtrUInt): Pointer; noinline;
begin
  Result := Manager.ReAllocMem(Contents, Wanted);
end;

function Resized(Contents: Pointer; Wanted: PtrUInt): Pointer; inline;
begin
  if IsReplaced then
    Exit(ResizedByManager(Contents, Wanted));
  Result := OwnResized(Contents, Wanted);
end;

function GetMem(Size: PtrUInt): Pointer;
begin
  Result := _New(Size);
end;

procedure GetMem(out Block: Pointer; Size: PtrUInt);
begin
  Block := _New(Size);
end;

function AllocMem(Size: PtrUInt): Pointer;
begin
  if IsReplaced then
    Exit(Manager.AllocMem(Size));
  Result := OwnAllocMem(Size);
end;

function ReAllocMem(var Block: Pointer; Size: PtrUInt): Pointer;
begin
  if IsReplaced then
    Exit(Manager.ReAllocMem(Block, Size));
  Result := OwnReAllocMem(Block, Size);
end;

function FreeMem(Block: Pointer): PtrUInt;
begin
  if IsReplaced then
    Exit(Manager.FreeMem(Block));
  Result := OwnFreeMem(Block);
end;

procedure FreeMem(Block: Pointer; Size: PtrUInt);
begin
  if IsReplaced then
    Manager.FreeMemSize(Block, Size)
  else
    _Dispose(Block);
end;

function MemSize(Block: Pointer): PtrUInt;
begin
  Result := 0;
  if Block <> nil then
    Result := Capacity(Block);
end;

function GetMemory(Size: PtrUInt): Pointer;
begin
  Result := GetMem(Size);
end;

function ReAllocMemory(Block: Pointer; Size: PtrUInt): Pointer;
begin
  Result := ReAllocMem(Block, Size);
end;

function FreeMemory(Block: Pointer): PtrUInt;
begin
  Result := FreeMem(Block);
end;

function GetFPCHeapStatus: TFPCHeapStatus;
begin
  if IsReplaced then
    Exit(Manager.GetFPCHeapStatus());
  Result := OwnFPCHeapStatus;
end;

function GetHeapStatus: THeapStatus;
begin
  if IsReplaced then
    Exit(Manager.GetHeapStatus());
  Result := OwnHeapStatus;
end;
