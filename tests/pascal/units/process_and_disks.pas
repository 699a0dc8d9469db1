{$mode objfpc}{$H+}
uses
  BaseUnix, Dos, SysUtils, Classes;

type
  {$interfaces corba}
  INamed = interface ['named'] end;
  TNamed = class(TObject, INamed);

function Agree: Boolean;
begin
  Write('agree ');
  Result := True;
end;

function Refuse: Boolean;
begin
  Write('refuse ');
  Result := False;
end;

procedure CreateTwice;
var
  First: TFileStream;
begin
  First := TFileStream.Create('locked', fmCreate);
  First.WriteDWord(1);
  try
    TFileStream.Create('locked', fmCreate).Free;
  except
    on EFCreateError do
      WriteLn('locked, and still ', First.Size);
  end;
  First.Free;
  First := TFileStream.Create('locked', fmCreate);
  WriteLn(First.Size);
  First.Free;
end;

var
  IsOn: Boolean;
  Names: UtsName;
  Keys: TShiftState = [ssShift, ssCtrl];
begin
  CreateTwice;
  AddTerminateProc(@Agree);
  WriteLn(CallTerminateProcs);
  AddTerminateProc(@Refuse);
  AddTerminateProc(@Agree);
  WriteLn(CallTerminateProcs);
  WriteLn(DiskSize(AddDisk('.')) = DiskSize(0), ' ', DiskFree(AddDisk('absent')), ' ', DiskSize(9));
  WriteLn(Dos.AddDisk('.'), ' ', Dos.DiskSize(4) = DiskSize(0));
  SetVerify(True);
  GetVerify(IsOn);
  WriteLn(IsOn);
  SetCBreak(False);
  GetCBreak(IsOn);
  WriteLn(IsOn);
  FpUname(Names);
  WriteLn(Pos(Format('%d.%d', [Lo(DosVersion), Hi(DosVersion)]), Names.Release));
  WriteLn(CmdLine, ' ', DefaultFileSystemCodePage = DefaultSystemCodePage);
  WriteLn(Supports(TNamed, INamed), ' ', Supports(TObject, INamed), ' ', LongInt(Keys));
end.
