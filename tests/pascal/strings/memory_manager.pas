{ A program's own memory manager serves strings, arrays and instances too. }
{$mode objfpc}{$H+}
var
  Before, Counting: TMemoryManager;
  Live, Calls: Integer;

function CountedGet(Size: PtrUInt): Pointer;
begin
  Inc(Live);
  Inc(Calls);
  Result := Before.GetMem(Size);
end;

function CountedFree(Block: Pointer): PtrUInt;
begin
  Dec(Live);
  Result := Before.FreeMem(Block);
end;

procedure Work;
var
  Text: string;
  Numbers: array of Integer;
  Thing: TObject;
  Block: PInt64;
  I: Integer;
begin
  Text := StringOfChar('a', 3);
  for I := 1 to 500 do
    Text := Text + 'b';
  SetLength(Numbers, 3);
  Thing := TObject.Create;
  New(Block);
  WriteLn(Live, ' ', Length(Text), ' ', Numbers[2]);
  Dispose(Block);
  Thing.Free;
end;

begin
  GetMemoryManager(Before);
  Counting := Before;
  Counting.GetMem := @CountedGet;
  Counting.FreeMem := @CountedFree;
  SetMemoryManager(Counting);
  Work;
  WriteLn(Live, ' ', Calls >= 4, ' ', IsMemoryManagerSet);
  SetMemoryManager(Before);
  WriteLn(IsMemoryManagerSet);
end.
