{ The report of -gh: the blocks that a program never freed. }

var
  ReportLeaks: TProcedure;

{ Whether a word points to a class's table. The kernel checks the address, by way of a path. }
function IsTable(Table: PTable): Boolean;
const
  BadAddress = -14;
begin
  Result := (PtrUInt(Table) and 7 = 0)
    and (SystemCall(SysFAccessAt, AtCurrentFolder, PtrInt(Table)) <> BadAddress)
    and (SystemCall(SysFAccessAt, AtCurrentFolder, PtrInt(@Table^.Name)) <> BadAddress)
    and (Table^.Size > 0) and (Table^.Size = -Table^.NegatedSize);
end;

function IsString(Header: PHeader; Room: SizeInt): Boolean;
begin
  Result := (Room > StringOverhead) and (Header^.References > 0) and (Header^.Count > 0)
    and (Header^.Count <= Room - StringOverhead)
    and (_Measure(PChar(Header + 1), Header^.Count + 1) = Header^.Count);
end;

procedure DescribeLeak(Contents: Pointer);
var
  Start: string[40];
begin
  Write(StdErr, '  ', OwnCapacity(Contents), ' bytes');
  if IsTable(PPointer(Contents)^) then
    Write(StdErr, ', an instance of ', PTable(Contents^)^.Name^)
  else if IsString(Contents, OwnCapacity(Contents)) then
  begin
    Start := PChar(Contents + SizeOf(THeader));
    Write(StdErr, ', the string ''', Start, '''');
  end;
  WriteLn(StdErr);
end;

procedure ListLeaks;
const
  MostListed = 20;
var
  Chunk: PChunk;
  Block: PBlock;
  Count: SizeInt;
begin
  MarkRun;
  Count := 0;
  Chunk := Chunks;
  while Chunk <> nil do
  begin
    Block := PBlock(Chunk + 1);
    while Block < EndOf(Chunk) do
    begin
      if not Odd(Block^.Size) then
      begin
        Inc(Count);
        if Count = 1 then
          WriteLn(StdErr, 'Never freed:');
        if Count <= MostListed then
          DescribeLeak(@Block^.NextFree);
      end;
      Block := After(Block);
    end;
    Chunk := Chunk^.Next;
  end;
  WriteLn(StdErr, Count, ' unfreed memory blocks : ', HeapUsed - Count * SizeField);
end;

procedure _ReportLeaksAtExit;
begin
  ReportLeaks := @ListLeaks;
end;
