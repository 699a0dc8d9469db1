{ Puts the C library's heap in the place of System's. It must come first among a program's units. }
unit CMem;

{$mode objfpc}

interface

function Malloc(Size: PtrUInt): Pointer; cdecl; external 'c' name 'malloc';
procedure Free(Block: Pointer); cdecl; external 'c' name 'free';
function ReAlloc(Block: Pointer; Size: PtrUInt): Pointer; cdecl; external 'c' name 'realloc';
function CAlloc(Count, Size: PtrUInt): Pointer; cdecl; external 'c' name 'calloc';

implementation

function UsableSize(Block: Pointer): PtrUInt; cdecl; external 'c' name 'malloc_usable_size';

function CGetMem(Size: PtrUInt): Pointer;
begin
  Result := Malloc(Size);
end;

function CMemSize(Block: Pointer): PtrUInt;
begin
  Result := UsableSize(Block);
end;

function CFreeMem(Block: Pointer): PtrUInt;
begin
  Result := 0;
  Free(Block);
end;

function CFreeMemSize(Block: Pointer; Size: PtrUInt): PtrUInt;
begin
  Result := CFreeMem(Block);
end;

function CAllocMem(Size: PtrUInt): Pointer;
begin
  Result := CAlloc(1, Size);
end;

function CReAllocMem(var Block: Pointer; Size: PtrUInt): Pointer;
begin
  Result := nil;
  if Size = 0 then
    Free(Block)
  else
    Result := ReAlloc(Block, Size);
  Block := Result;
end;

var
  Before, Manager: TMemoryManager;

initialization
  GetMemoryManager(Before);
  Manager := Before;
  Manager.GetMem := @CGetMem;
  Manager.FreeMem := @CFreeMem;
  Manager.FreeMemSize := @CFreeMemSize;
  Manager.AllocMem := @CAllocMem;
  Manager.ReAllocMem := @CReAllocMem;
  Manager.MemSize := @CMemSize;
  SetMemoryManager(Manager);
finalization
  SetMemoryManager(Before);
end.
