{ oracle: fp-units-fcl }
{$mode objfpc}{$H+}
uses SysUtils, Classes, Contnrs, IniFiles;
type
  TNoisy = class(TComponent) destructor Destroy; override; end;

destructor TNoisy.Destroy;
begin
  Write('freed', Name, ' ');
  inherited;
end;

function ByValue(List: TStringList; A, B: Integer): Integer;
begin
  Result := StrToInt(List[A]) - StrToInt(List[B]);
end;

var
  Root: TComponent;
  Owner: TObjectList;
  Queue: TQueue;
  Named: TFPHashList;
  Table: TFPStringHashTable;
  Items: TCollection;
  Bits: TBits;
  Ini: TIniFile;
  Lines: TStringList;
  N: Integer;
begin
  Root := TNoisy.Create(nil);
  TNoisy.Create(Root).Name := 'A';
  TNoisy.Create(Root).Name := 'B';
  Write(Root.ComponentCount, Root.FindComponent('b').Owner = Root);
  Owner := TObjectList.Create;
  Owner.Add(Root);
  Owner.Free;
  Queue := TQueue.Create;
  Named := TFPHashList.Create;
  for N := 1 to 20 do Named.Add(IntToStr(N), Queue.Push(Pointer(PtrInt(N * N))));
  Named.Delete(3);
  WriteLn(PtrInt(Queue.Pop), PtrInt(Named.Find('9')), Named.FindIndexOf('4'), Named.NameOfIndex(3));
  Table := TFPStringHashTable.Create;
  Table['k'] := 'v';
  Items := TCollection.Create(TCollectionItem);
  Items.Add;
  Bits := TBits.Create(10);
  Bits[0] := True;
  WriteLn(Table['k'], Table['x'], Table.Count, Items.Insert(0).ID, Items.Items[1].Index, Bits.OpenBit);
  Lines := TStringList.Create;
  for N := 1 to 20 do Lines.Add('%d', [N * N * N mod 157]);
  Lines.CustomSort(@ByValue);
  WriteLn(Lines.CommaText);
  Lines.Text := '; note'#10'[One]'#10' a = "1" '#10#10'b=x';
  Lines.SaveToFile('settings.ini');
  Ini := TIniFile.Create('settings.ini');
  Ini.WriteBool('Two', 'c', True);
  Ini.WriteInteger('one', 'd', 4);
  Ini.DeleteKey('One', 'B');
  Ini.ReadSection('One', Lines);
  WriteLn(Ini.ReadInteger('ONE', 'A', 0), Ini.ReadString('One', 'b', '?'), Lines.CommaText);
  Ini.Free;
  Lines.LoadFromFile('settings.ini');
  Write(Lines.Text);
end.
