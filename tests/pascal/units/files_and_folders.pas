{$mode objfpc}{$H+}
uses SysUtils;

procedure Make(const Name, Contents: string);
var Handle: THandle;
begin
  Handle := FileCreate(Name);
  FileWrite(Handle, Contents[1], Length(Contents));
  FileClose(Handle);
end;

procedure List(const Pattern: string; Attributes: LongInt);
var
  Found: TSearchRec;
  Count, Folders, Bytes: Integer;
begin
  Count := 0;
  Folders := 0;
  Bytes := 0;
  if FindFirst(Pattern, Attributes, Found) = 0 then
    repeat
      Inc(Count);
      if Found.Attr and faDirectory <> 0 then
        Inc(Folders)
      else
        Inc(Bytes, Found.Size);
    until FindNext(Found) <> 0;
  FindClose(Found);
  WriteLn(Pattern, ': ', Count, ' names, ', Folders, ' folders, ', Bytes, ' bytes');
end;

var
  Handle: THandle;
  Buffer: string = '...';
begin
  WriteLn(ForceDirectories('top/deep/er'), CreateDir('top'), DirectoryExists('top/deep'),
    FileExists('top'));
  WriteLn(SysErrorMessage(17));
  Make('top/a.txt', 'alphabet');
  Make('top/b.txt', 'be');
  Make('top/.c', 'c');
  List('top/*', faAnyFile);
  List('top/*', 0);
  List('top/*', faDirectory);
  List('top/?.t*', faAnyFile);
  List('top/a.txt', faAnyFile);
  List('none/*', faAnyFile);
  Handle := FileOpen('top/a.txt', fmOpenReadWrite or fmShareDenyNone);
  WriteLn(FileSeek(Handle, -3, fsFromEnd));
  UniqueString(Buffer);
  WriteLn(FileRead(Handle, Buffer[1], 3), Buffer);
  WriteLn(FileTruncate(Handle, 2), FileSeek(Handle, 0, fsFromEnd));
  FileClose(Handle);
  WriteLn(FileOpen('missing', fmOpenRead), ' ', GetLastOSError, ' ', FileAge('missing'));
  WriteLn(FileSetDate('top/a.txt', 1000000000), ' ', FileAge('top/a.txt'));
  WriteLn(FileGetAttr('top'), ' ', FileGetAttr('top/.c'), ' ', FileGetAttr('missing'));
  WriteLn(FileSearch('b.txt', 'none:top'), '|', FileSearch('z', 'top'), '|', GetTempFileName('top', 't'));
  WriteLn(SetCurrentDir('top'), ExtractFileName(GetCurrentDir), RenameFile('a.txt', 'z'), FileExists('z'));
  WriteLn(DeleteFile('z'), DeleteFile('z'), RemoveDir('deep'), RemoveDir('deep/er'));
  WriteLn(GetEnvironmentVariable('PATH') <> '', GetEnvironmentVariable('NO SUCH') = '');
  Flush(Output);
  WriteLn(ExecuteProcess('/bin/sh', ['-c', 'exit 3']), ExecuteProcess('/bin/sh', '-c "exit 4"'));
  try
    ExecuteProcess('/no/such/program', '');
  except
    on E: EOSError do WriteLn(E.Message);
  end;
end.
