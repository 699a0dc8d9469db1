{ The heap. A block is a multiple of 16 bytes, and starts with a word that holds its size.

  A freed block waits in the list for its size, so most calls touch only that list. New blocks
  are cut from a run of free memory. When the runs are used up and much lies idle in the lists,
  a sweep joins neighbours into new runs. A huge block is a mapping of its own. }

const
  SizeField = SizeOf(SizeInt);
  Granule = 16;
  FreeMark = 1;
  { Below this every size has a list. Above it there are four for each power of two. }
  SmallLimit = 1024;
  HugeLimit = 1024 * 1024;
  ChunkSize = 4 * HugeLimit;
  PageSize = 4096;

type
  PBlock = ^TBlock;
  TBlock = record
    Size: SizeInt;
    NextFree: PBlock;
  end;

  { The start of a mapping. Blocks follow, at addresses that align their contents. }
  PChunk = ^TChunk;
  TChunk = record
    Next, Previous: PChunk;
    Size: SizeInt;
  end;

var
  FreeLists: array[0..SmallLimit div Granule + 4 * 11] of PBlock;
  Runs: PBlock;
  RunStart, RunEnd: PByte;
  Chunks: PChunk;
  HeapUsed, HeapSize, MostUsed, MostSize, CutSinceSweep: SizeInt;
  HeapLock: LongInt;

procedure LockHeap; inline;
begin
  if _HasThreads then
    Lock(HeapLock);
end;

procedure UnlockHeap; inline;
begin
  if _HasThreads then
    Unlock(HeapLock);
end;

function BlockOf(Contents: Pointer): PBlock; inline;
begin
  Result := Contents - SizeField;
end;

{ Round a size up to one that has a list, and say which list. }
function ListFor(var Size: SizeInt): SizeInt;
var
  Shift, Quarters: SizeInt;
begin
  if Size <= SmallLimit then
    Exit(Size shr 4);
  Shift := 8;
  while (Size - 1) shr Shift >= 8 do
    Inc(Shift);
  Quarters := (Size - 1) shr Shift + 1;
  Size := Quarters shl Shift;
  Result := SmallLimit div Granule + 4 * (Shift - 8) + Quarters - 4;
end;

function NoMemory: Pointer;
begin
  if not ReturnNilIfGrowHeapFails then
    _RunError(OutOfMemory, nil);
  Result := nil;
end;

{ Enter what a system call has mapped in the list, as one block. }
function AddChunk(Chunk: PChunk; Size: SizeInt): PBlock;
begin
  Chunk^.Size := Size;
  Chunk^.Previous := nil;
  Chunk^.Next := Chunks;
  if Chunks <> nil then
    Chunks^.Previous := Chunk;
  Chunks := Chunk;
  Inc(HeapSize, Size);
  MostSize := Most(MostSize, HeapSize);
  Result := PBlock(Chunk + 1);
  Result^.Size := Size - SizeOf(TChunk) - SizeField;
end;

procedure RemoveChunk(Chunk: PChunk);
begin
  if Chunk^.Next <> nil then
    Chunk^.Next^.Previous := Chunk^.Previous;
  if Chunk^.Previous <> nil then
    Chunk^.Previous^.Next := Chunk^.Next
  else
    Chunks := Chunk^.Next;
  Dec(HeapSize, Chunk^.Size);
end;

function MappingFor(BlockSize: SizeInt): SizeInt;
begin
  Result := (BlockSize + SizeOf(TChunk) + SizeField + PageSize - 1) and -PageSize;
end;

function MapChunk(Size: SizeInt): PBlock;
const
  ReadAndWrite = 3;
  PrivateAndAnonymous = $22;
var
  Address: PtrInt;
begin
  Address := SystemCall(SysMmap, 0, Size, ReadAndWrite, PrivateAndAnonymous, -1);
  if Address < 0 then
    Exit(nil);
  Result := AddChunk(PChunk(Address), Size);
end;

procedure UnmapChunk(Chunk: PChunk);
begin
  RemoveChunk(Chunk);
  SystemCall(SysMunmap, PtrInt(Chunk), Chunk^.Size);
end;

function EndOf(Chunk: PChunk): PBlock;
begin
  Result := Pointer(Chunk) + Chunk^.Size - SizeField;
end;

function After(Block: PBlock): PBlock; inline;
begin
  Result := Pointer(Block) + Block^.Size and not FreeMark;
end;

{ Make what is left of the current run a free block, so that a walk can step over it. }
procedure MarkRun;
begin
  if RunStart < RunEnd then
    PBlock(RunStart)^.Size := RunEnd - RunStart + FreeMark;
end;

procedure Sweep;
var
  Chunk, Next: PChunk;
  Block, Start, Stop: PBlock;
begin
  FillByte(FreeLists, SizeOf(FreeLists), 0);
  CutSinceSweep := 0;
  Chunk := Chunks;
  while Chunk <> nil do
  begin
    Next := Chunk^.Next;
    Block := PBlock(Chunk + 1);
    Stop := EndOf(Chunk);
    while Block < Stop do
    begin
      Start := Block;
      while (Block < Stop) and Odd(Block^.Size) do
        Block := After(Block);
      if Block = Start then
        Block := After(Block)
      else
      begin
        Start^.Size := PByte(Block) - PByte(Start) + FreeMark;
        Start^.NextFree := Runs;
        Runs := Start;
      end;
    end;
    Chunk := Next;
  end;
end;

{ A run that is too short is passed over, until the next sweep finds it again. }
function FindRun(Size: SizeInt): Boolean;
var
  Run: PBlock;
begin
  MarkRun;
  RunEnd := RunStart;
  repeat
    if (Runs = nil) and (Least(CutSinceSweep, HeapSize - HeapUsed) > HeapSize shr 2) then
      Sweep;
    Run := Runs;
    if Run <> nil then
      Runs := Run^.NextFree
    else
      Run := MapChunk(ChunkSize);
    if Run = nil then
      Exit(False);
  until Run^.Size >= Size;
  RunStart := PByte(Run);
  RunEnd := PByte(After(Run));
  Inc(CutSinceSweep, RunEnd - RunStart);
  Result := True;
end;

function Allocate(Wanted: PtrUInt): Pointer;
var
  Size, List: SizeInt;
  Block: PBlock;
begin
  if Wanted > High(SizeInt) div 2 then
    Exit(nil);
  Size := (Wanted + SizeField + Granule - 1) and -Granule;
  if Size > HugeLimit then
  begin
    Block := MapChunk(MappingFor(Size));
    if Block = nil then
      Exit(nil);
    Size := Block^.Size;
  end
  else
  begin
    List := ListFor(Size);
    Block := FreeLists[List];
    if Block <> nil then
      FreeLists[List] := Block^.NextFree
    else
    begin
      if (RunEnd - RunStart < Size) and not FindRun(Size) then
        Exit(nil);
      Block := PBlock(RunStart);
      Inc(RunStart, Size);
    end;
  end;
  Block^.Size := Size;
  Inc(HeapUsed, Size);
  MostUsed := Most(MostUsed, HeapUsed);
  Result := @Block^.NextFree;
end;

{ It is called with the heap locked. }
function AllocateSlowly(Wanted: PtrUInt): Pointer; noinline;
begin
  Result := Allocate(Wanted);
  UnlockHeap;
  if Result = nil then
    Result := NoMemory;
end;

function OwnNew(Wanted: PtrUInt): Pointer; inline;
var
  List: PtrUInt;
  Block: PBlock;
begin
  LockHeap;
  if Wanted <= SmallLimit - SizeField then
  begin
    List := (Wanted + SizeField + Granule - 1) shr 4;
    Block := FreeLists[List];
    if Block <> nil then
    begin
      FreeLists[List] := Block^.NextFree;
      Block^.Size := List * Granule;
      Inc(HeapUsed, List * Granule);
      UnlockHeap;
      Exit(@Block^.NextFree);
    end;
  end;
  Result := AllocateSlowly(Wanted);
end;

procedure ReleaseSlowly(Block: PBlock); noinline;
var
  Size, List: SizeInt;
begin
  Size := Block^.Size;
  if (Size and (Granule - 1) <> 0) or (Size <= 0) or (Size > HeapUsed) then
  begin
    UnlockHeap;
    _RunError(InvalidPointer, nil);
  end;
  Dec(HeapUsed, Size);
  if Size > HugeLimit then
    UnmapChunk(PChunk(Block) - 1)
  else
  begin
    List := ListFor(Size);
    Inc(Block^.Size, FreeMark);
    Block^.NextFree := FreeLists[List];
    FreeLists[List] := Block;
  end;
end;

procedure OwnRelease(Contents: Pointer); inline;
var
  Block: PBlock;
  Size: SizeInt;
begin
  LockHeap;
  Block := BlockOf(Contents);
  Size := Block^.Size;
  if (Size - Granule) and not (SmallLimit - Granule) <> 0 then
    ReleaseSlowly(Block)
  else
  begin
    Dec(HeapUsed, Size);
    Block^.Size := Size + FreeMark;
    Block^.NextFree := FreeLists[Size shr 4];
    FreeLists[Size shr 4] := Block;
  end;
  UnlockHeap;
end;

function OwnCapacity(Contents: Pointer): SizeInt; inline;
begin
  Result := BlockOf(Contents)^.Size - SizeField;
end;

{ A new mapping holds zeros already, and costs nothing until it is touched. }
function OwnAllocMem(Wanted: PtrUInt): Pointer;
begin
  Result := OwnNew(Wanted);
  if (Result <> nil) and (Wanted <= HugeLimit) then
    FillByte(Result^, (Wanted + 7) and -8, 0);
end;

function Remapped(Block: PBlock; Wanted: SizeInt): Pointer;
const
  MayMove = 1;
var
  Chunk: PChunk;
  Size, Address: PtrInt;
begin
  Chunk := PChunk(Block) - 1;
  Size := MappingFor(Wanted + SizeField);
  LockHeap;
  Dec(HeapUsed, Block^.Size);
  RemoveChunk(Chunk);
  Address := SystemCall(SysMremap, PtrInt(Chunk), Chunk^.Size, Size, MayMove);
  if Address < 0 then
    Block := AddChunk(Chunk, Chunk^.Size)
  else
    Block := AddChunk(PChunk(Address), Size);
  Inc(HeapUsed, Block^.Size);
  UnlockHeap;
  Result := @Block^.NextFree;
  if Address < 0 then
    Result := NoMemory;
end;

{ A block that grows gains a quarter at least, so that growing by steps takes linear time. }
function OwnResized(Contents: Pointer; Wanted: PtrUInt): Pointer;
var
  Room: PtrUInt;
begin
  Room := OwnCapacity(Contents);
  if (Wanted <= Room) and (2 * Wanted + 64 >= Room) then
    Exit(Contents);
  if Wanted > High(SizeInt) div 2 then
    Exit(NoMemory);
  if Wanted > Room then
    Wanted := Most(Wanted, Room + Room shr 2);
  if (Room > HugeLimit) and (Wanted > HugeLimit) then
    Exit(Remapped(BlockOf(Contents), Wanted));
  Result := OwnNew(Wanted);
  if Result = nil then
    Exit;
  Move(Contents^, Result^, Least(Room, Wanted));
  OwnRelease(Contents);
end;

function OwnGetMem(Size: PtrUInt): Pointer;
begin
  Result := OwnNew(Size);
end;

function OwnMemSize(Block: Pointer): PtrUInt;
begin
  Result := 0;
  if Block <> nil then
    Result := OwnCapacity(Block);
end;

function OwnFreeMem(Block: Pointer): PtrUInt;
begin
  Result := OwnMemSize(Block);
  if Block <> nil then
    OwnRelease(Block);
end;

function OwnFreeMemSize(Block: Pointer; Size: PtrUInt): PtrUInt;
begin
  Result := OwnFreeMem(Block);
end;

function OwnReAllocMem(var Block: Pointer; Size: PtrUInt): Pointer;
begin
  Result := nil;
  if Size = 0 then
    OwnFreeMem(Block)
  else if Block = nil then
    Result := OwnGetMem(Size)
  else
    Result := OwnResized(Block, Size);
  Block := Result;
end;

function OwnFPCHeapStatus: TFPCHeapStatus;
begin
  Result.MaxHeapSize := MostSize;
  Result.MaxHeapUsed := Most(MostUsed, HeapUsed);
  Result.CurrHeapSize := HeapSize;
  Result.CurrHeapUsed := HeapUsed;
  Result.CurrHeapFree := HeapSize - HeapUsed;
end;

function OwnHeapStatus: THeapStatus;
begin
  FillByte(Result, SizeOf(Result), 0);
  Result.TotalAddrSpace := HeapSize;
  Result.TotalAllocated := HeapUsed;
  Result.TotalFree := HeapSize - HeapUsed;
end;
