uses Dos;

var
  Dir: DirStr;
  Name: NameStr;
  Ext: ExtStr;
  Parts: DateTime;
  Stamp: LongInt;
  F: Text;
  Found: SearchRec;
  Year, Month, Day, WeekDay, Hour, Minute, Second, Hundredths, Attr: Word;
begin
  FSplit('/a/b.c/name.tar.gz', Dir, Name, Ext);
  WriteLn(Dir, '|', Name, '|', Ext, '|', FExpand('/a/../b'));
  FSplit('b.c/name', Dir, Name, Ext);
  WriteLn(Dir, '|', Name, '|', Ext);
  with Parts do
  begin
    Year := 2001; Month := 2; Day := 3; Hour := 4; Min := 5; Sec := 6;
  end;
  PackTime(Parts, Stamp);
  WriteLn(Stamp);
  Assign(F, 'note.txt');
  Rewrite(F);
  Write(F, 'hello');
  Close(F);
  Reset(F);
  SetFTime(F, Stamp);
  GetFTime(F, Stamp);
  GetFAttr(F, Attr);
  Close(F);
  WriteLn(Stamp, ' ', Attr, ' ', DosError);
  FindFirst('*.txt', AnyFile, Found);
  while DosError = 0 do
  begin
    UnpackTime(Found.Time, Parts);
    WriteLn(Found.Name, ' ', Found.Size, ' ', Found.Attr, ' ', Parts.Year, ' ', Parts.Min);
    FindNext(Found);
  end;
  WriteLn(DosError);
  FindClose(Found);
  MkDir('sub');
  FindFirst('su?', Directory, Found);
  WriteLn(Found.Name, ' ', Found.Attr);
  FindClose(Found);
  FindFirst('*.none', AnyFile, Found);
  WriteLn(DosError, ' ', FSearch('sh', '/none;/bin'));
  FindClose(Found);
  GetDate(Year, Month, Day, WeekDay);
  GetTime(Hour, Minute, Second, Hundredths);
  WriteLn(Year > 2020, Month in [1..12], WeekDay < 7, Hour < 24, Hundredths < 100);
  WriteLn(EnvCount > 0, Pos('=', EnvStr(1)) > 0, GetEnv('PATH') <> '', DiskSize(0) >= DiskFree(0));
  Flush(Output);
  Exec('/bin/sh', '-c "exit 5"');
  WriteLn(DosError, ' ', DosExitCode);
  Exec('/no/such/program', '');
  WriteLn(DosError, ' ', DosExitCode);
end.
