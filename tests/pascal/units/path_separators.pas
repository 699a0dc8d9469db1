program PathSeparators;
{$mode objfpc}{$H+}
uses SysUtils;

procedure Show(const Name: string);
begin
  WriteLn(ExtractFileDrive(Name), '|', ExtractFileDir(Name), '|', ExtractFileName(Name), '|',
    ExtractFileExt(Name), '|', SetDirSeparators(Name));
end;

begin
  Show('c:a.b\c');
  AllowDirectorySeparators := ['/'];
  Show('c:a.b\c');
  AllowDriveSeparators := [':'];
  Show('c:a.b\c');
  Show('c:/a/b.c');
end.
