{ The report of -gh: the blocks that a program never freed. }

var
  { HeapTrc sets it. }
  ReportLeaks: TProcedure; public name 'system._reportleaks';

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

procedure DescribeLeak(var Report: Text; Contents: Pointer);
var
  Start: string[40];
begin
  Write(Report, '  ', OwnCapacity(Contents), ' bytes');
  if IsTable(PPointer(Contents)^) then
    Write(Report, ', an instance of ', PTable(Contents^)^.Name^)
  else if IsString(Contents, OwnCapacity(Contents)) then
  begin
    Start := PChar(Contents + SizeOf(THeader));
    Write(Report, ', the string ''', Start, '''');
  end;
  WriteLn(Report);
end;

procedure _ListLeaks(var Report: Text);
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
          WriteLn(Report, 'Never freed:');
        if Count <= MostListed then
          DescribeLeak(Report, @Block^.NextFree);
      end;
      Block := After(Block);
    end;
    Chunk := Chunk^.Next;
  end;
  WriteLn(Report, Count, ' unfreed memory blocks : ', HeapUsed - Count * SizeField);
end;
