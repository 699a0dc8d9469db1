type TEntry = record Id: LongInt; Name: string[7] end;
var
  Entries: file of TEntry;
  Entry: TEntry;
  Raw: file;
  Buffer: array[0..99] of Byte;
  I, Count: LongInt;
begin
  Assign(Entries, 'entries.dat');
  Rewrite(Entries);
  for I := 1 to 5 do
  begin
    Entry.Id := I * I;
    Entry.Name := 'entry' + Chr(Ord('0') + I);
    Write(Entries, Entry);
  end;
  Close(Entries);
  Reset(Entries);
  Seek(Entries, 1);
  Write(Entries, Entry);
  Seek(Entries, 4);
  Truncate(Entries);
  Seek(Entries, 0);
  while not Eof(Entries) do
  begin
    Read(Entries, Entry);
    WriteLn(FilePos(Entries), '/', FileSize(Entries), ' ', Entry.Id, ' ', Entry.Name);
  end;
  {$I-} Read(Entries, Entry); {$I+}
  I := IOResult;
  Close(Entries);
  Assign(Raw, 'entries.dat');
  Reset(Raw, 1);
  BlockRead(Raw, Buffer, SizeOf(Buffer), Count);
  WriteLn(I, ' ', Count, ' ', Buffer[12], ' ', Buffer[4]);
  BlockWrite(Raw, Buffer, 80);
  Close(Raw);
  Reset(Raw);
  WriteLn(FileSize(Raw));
  Close(Raw);
  Erase(Raw);
end.
