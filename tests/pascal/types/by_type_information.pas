{ TypeInfo describes arrays, pointers, helpers and interfaces, and System works by it. }
{$mode objfpc}{$H+}
uses
  TypInfo;

type
  TGrid = array[1..2, 0..2] of Word;
  TRows = array of array of string;
  TEntry = record
    Name: string;
    Number: Integer;
  end;
  PEntry = ^TEntry;
  TFriend = class helper for TObject end;
  INamed = interface
    ['{0A0B0C0D-0000-0000-0000-000000000001}']
  end;

function Data(Info: Pointer): PTypeData;
begin
  Result := GetTypeData(Info);
end;

var
  Rows: TRows;
  Counts: array[0..1] of SizeInt = (2, 3);
  Entry: TEntry;
  Block: PEntry;
begin
  with Data(TypeInfo(TGrid))^.ArrayData do
    WriteLn(Size, ' ', ElCount, ' ', DimCount, ' ', ElType^.Name);
  WriteLn(Data(TypeInfo(PEntry))^.RefType^.Name, ' ', Data(TypeInfo(TClass))^.InstanceType^.Name);
  WriteLn(PTypeInfo(TypeInfo(TFriend))^.Kind, ' ', Data(TypeInfo(TFriend))^.ExtendedInfo^.Name);
  WriteLn(HexStr(Data(TypeInfo(INamed))^.GUID.D1, 8), ' ', GetTypeKind(Variant));
  WriteLn(Data(TypeInfo(WordBool))^.MinValue);
  DynArraySetLength(Pointer(Rows), TypeInfo(TRows), 2, @Counts);
  PAnsiString(DynArrayIndex(Pointer(Rows), [1, 2], TypeInfo(TRows)))^ := 'last';
  WriteLn(DynArraySize(Pointer(Rows[0])), ' ', DynArrayDim(TypeInfo(TRows)), ' ', Rows[1, 2]);
  Entry.Name := StringOfChar('n', 2);
  Block := GetMem(SizeOf(TEntry));
  InitializeArray(Block, TypeInfo(TEntry), 1);
  CopyArray(Block, @Entry, TypeInfo(TEntry), 1);
  WriteLn(Block^.Name);
  FinalizeArray(Block, TypeInfo(TEntry), 1);
  WriteLn(Length(Block^.Name));
  FreeMem(Block);
end.
