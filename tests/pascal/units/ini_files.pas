{ oracle: fp-units-fcl }
{$mode objfpc}{$H+}
uses SysUtils, Classes, IniFiles;
const
  Sample = '; top'#10'stray=1'#10'[One]'#10'; note'#10' a = "1" '#10'no equals'#10#10'b=x\'#10'y'#10'# hash=2'#10'A=again'#10'=v'#10
    + '[ Two ]'#10'c=''q'' ; tail'#10'yes=True'#10'[Empty]'#10'[Noted]'#10';only'#10'[one]'#10'z=9';

var
  Lines: TStringList;

procedure Show;
begin
  Write(StringReplace(Lines.Text, #10, '|', [rfReplaceAll]), ' ');
end;

procedure ShowFile(const Name: string);
begin
  Lines.LoadFromFile(Name);
  Show;
end;

procedure Report(Ini: TIniFile);
var
  Option: TIniFileOption;
begin
  for Option in Ini.Options do Write(Option, ' ');
  Ini.ReadSections(Lines); Show;
  Ini.ReadSection('one', Lines); Show;
  Ini.ReadSectionValues('One', Lines); Show;
  Ini.ReadSectionValues('One', Lines, [svoIncludeComments, svoIncludeQuotes]); Show;
  TCustomIniFile(Ini).ReadSectionValues('One', Lines); Show;
  Ini.ReadSectionRaw('One', Lines); Show;
  WriteLn;
  Write('  ', Ini.ReadString('One', 'A', '?'), Ini.ReadString('One', '', '?'), Ini.ReadString('Two', 'c', '?'), Ini.ReadString(' Two ', 'c', '?'), Ini.ReadString('', 'stray', '?'),
    Ini.ReadBool(' Two ', 'yes', False), Ini.SectionExists('Empty'), Ini.SectionExists('Noted'), Ini.ValueExists('One', 'z'), Ini.ValueExists('One', '; note'), Ini.CacheUpdates, ' ');
  Ini.WriteBool('New', 'on', True);
  Ini.WriteString('One', 'B', ' "pad" ');
  Ini.WriteString('', 'k', 'v');
  Ini.WriteString('One', '', 'v');
  Write(Ini.ReadString('One', 'b', '?'));
  Ini.Free;
  ShowFile('sample.ini');
  WriteLn;
end;

procedure Restore;
begin
  Lines.Text := Sample;
  Lines.SaveToFile('sample.ini');
end;

var
  Option: TIniFileOption;
  Ini: TIniFile;
  Memory: TMemIniFile;
  Stream, Bytes: TStringStream;
  Hashed: THashedStringList;
  Hash: TStringHash;
  Moment: TDateTime;
  Active: Boolean;
begin
  Lines := TStringList.Create;
  for Option in TIniFileOption do
  begin
    Restore;
    Report(TIniFile.Create('sample.ini', [Option]));
  end;
  Restore;
  Report(TMemIniFile.Create('sample.ini'));
  Restore;
  Report(TIniFile.Create('sample.ini', True));

  Moment := EncodeDate(2021, 3, 4) + EncodeTime(5, 6, 7, 0);
  for Active in Boolean do
  begin
    Stream := TStringStream.Create('[S]'#10'hex=$1F'#10'bad=x'#10'big=5000000000'#10'no=No'#10'ten=10');
    Ini := TIniFile.Create(Stream);
    Write(Ini.StripQuotes, Ini.CacheUpdates, Ini.Stream = Stream, ' ');
    Ini.FormatSettingsActive := Active;
    Ini.FormatSettings.DecimalSeparator := ',';
    Ini.WriteFloat('S', 'f', 1.5); Ini.WriteDate('S', 'd', Moment); Ini.WriteTime('S', 't', Moment); Ini.WriteDateTime('S', 'm', Moment); Ini.WriteInt64('S', 'i', -1);
    Write(Ini.ReadInteger('S', 'hex', 0), Ini.ReadInteger('S', 'bad', 7), Ini.ReadInt64('S', 'big', 0), Ini.ReadFloat('S', 'f', 0):4:1, Ini.ReadFloat('S', 'bad', 2):4:1,
      Ini.ReadDate('S', 'd', 0):9:2, Ini.ReadTime('S', 't', 0):6:3, Ini.ReadDateTime('S', 'm', 0):10:3, Ini.ReadDate('S', 'bad', 3):4:1, Ini.ReadBool('S', 'ten', False), Ini.ReadBool('S', 'no', True), ' ');
    Ini.SetBoolStringValues(True, ['yes', 'on']);
    Ini.BoolFalseStrings := TStringArray.Create('no');
    Ini.WriteBool('S', 'p', True);
    Ini.Options := Ini.Options + [ifoWriteStringBoolean];
    Ini.WriteBool('S', 'q', True); Ini.WriteBool('S', 'r', False);
    Write(Ini.ReadBool('S', 'no', True), Ini.ReadBool('S', 'bad', True), Ini.ReadBool('S', 'q', False), Ini.ReadBool('S', 'p', False), ' ');
    Bytes := TStringStream.Create('J'#255);
    Ini.WriteBinaryStream('S', 'bytes', Bytes);
    Write(Ini.ReadBinaryStream('S', 'bytes', Bytes), Bytes.Size, Bytes.Position, ' ');
    Bytes.Free;
    Ini.DeleteKey('S', 'big');
    Lines.Text := Stream.DataString; Show;
    Ini.EraseSection('s');
    Ini.Free;
    WriteLn(Stream.Size);
    Stream.Free;
  end;

  Restore;
  Memory := TMemIniFile.Create('');
  Memory.SetStrings(Lines);
  Lines.Text := 'before';
  Memory.GetStrings(Lines); Show;
  Memory.Clear;
  Memory.WriteInteger('N', 'n', 1);
  Memory.UpdateFile;
  Memory.Rename('made/here.ini', False);
  Memory.UpdateFile;
  ShowFile(Memory.FileName);
  Memory.Rename('sample.ini', True);
  Write(Memory.SectionExists('N'), Memory.ReadString('One', 'a', ''));
  Memory.Free;
  Ini := TIniFile.Create('made/here.ini', TEncoding.UTF8);
  Ini.CacheUpdates := True;
  Ini.WriteInteger('N', 'n', 2);
  ShowFile(Ini.FileName);
  Ini.CacheUpdates := False;
  ShowFile(Ini.FileName);
  Write(Lines.WriteBOM);
  Ini.WriteBOM := True;
  Ini.Free;
  ShowFile('made/here.ini');
  WriteLn(Lines.WriteBOM);
  DeleteFile('made/here.ini');
  RemoveDir('made');
  Lines.Free;

  Hashed := THashedStringList.Create;
  Hashed.CommaText := 'b,k=1,B,K=2,c';
  Write(Hashed.IndexOf('B'), Hashed.IndexOfName('k'), Hashed.Values['K'], Hashed.IndexOf('z'), Hashed.IndexOfName('c'), Hashed.IndexOfName(''));
  Hashed.Delete(0);
  Hashed.CaseSensitive := True;
  Write(' ', Hashed.IndexOf('b'), Hashed.IndexOf('B'), Hashed.IndexOfName('K'));
  Hashed.Free;
  Hash := TStringHash.Create;
  Hash.Add('a', 1); Hash.Add('B', 2);
  Write(' ', Hash.ValueOf('a'), Hash.ValueOf('b'), Hash.Modify('B', 3), Hash.Modify('c', 3), Hash.ValueOf('B'));
  try Hash.Add('a', 4) except on E: Exception do Write(E.ClassName) end;
  Hash.AddReplacesExisting := True;
  Hash.Add('a', 5);
  Write(Hash.ValueOf('a'));
  Hash.Remove('a');
  Write(Hash.ValueOf('a'));
  Hash.Clear;
  WriteLn(Hash.ValueOf('B'));
  Hash.Free;
end.
