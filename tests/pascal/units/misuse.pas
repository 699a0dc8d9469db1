{ What the units answer when they are asked for what cannot be done. }
program Misuse;
{$mode objfpc}{$H+}{$I-}
uses CThreads, SysUtils;

procedure Encode(Index, Count, Room, Start: Integer);
var
  Bytes: TBytes = nil;
begin
  SetLength(Bytes, Room);
  try
    WriteLn(TEncoding.UTF8.GetBytes(UnicodeString('text'), Index, Count, Bytes, Start));
  except
    on Fault: EEncodingError do WriteLn(Fault.Message);
  end;
end;

var
  Lock: TMultiReadExclusiveWriteSynchronizer;
  Simple: IReadWriteSync;
  Folder: file;
begin
  Encode(1, -1, 4, 0);
  Encode(4, 2, 4, 0);
  Encode(0, 2, 4, 0);
  Encode(1, 2, 0, 0);
  Encode(1, 2, 4, -1);
  Encode(2, 2, 4, 2);

  Lock := TMultiReadExclusiveWriteSynchronizer.Create;
  try
    Lock.EndRead;
  except
    WriteLn(ExceptObject.ClassName);
  end;
  try
    Lock.EndWrite;
  except
    WriteLn(ExceptObject.ClassName);
  end;
  Lock.Free;
  Simple := TSimpleRWSync.Create;
  WriteLn(Simple.BeginWrite);
  Simple.EndWrite;

  MkDir('folder');
  Assign(Folder, 'folder');
  Erase(Folder);
  WriteLn(IOResult);
  RmDir('.');
  WriteLn(IOResult);
  RmDir('folder');
end.
