program NamePaths;
{$mode objfpc}{$H+}
uses Classes;

type
  TColumns = class(TOwnedCollection)
    property PropName;
  end;

function Named(Owner: TComponent; const Name: string): TComponent;
begin
  Result := TComponent.Create(Owner);
  Result.Name := Name;
end;

var
  Root, Leaf: TComponent;
  Columns: TColumns;
begin
  Root := Named(nil, 'Root');
  Leaf := Named(Named(Root, 'Branch'), 'Leaf');
  WriteLn(FindNestedComponent(Root, 'branch.Leaf') = Leaf, FindNestedComponent(Root, 'X.Y') = nil);
  Columns := TColumns.Create(Leaf, TCollectionItem);
  WriteLn(Leaf.GetNamePath, ' ', Columns.Add.GetNamePath);
  Columns.PropName := 'Columns';
  WriteLn(Columns.Add.GetNamePath);
  Columns.Free;
  Root.Free;
end.
