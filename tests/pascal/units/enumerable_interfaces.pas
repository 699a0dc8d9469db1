program EnumerableInterfaces;
{$mode delphi}
uses Generics.Collections;

type
  TSquares = class(TInterfacedObject, IEnumerable<Integer>, IEnumerator<Integer>)
    Root: Integer;
    function GetEnumerator: IEnumerator<Integer>;
    function GetCurrent: Integer;
    function MoveNext: Boolean;
    procedure Reset;
  end;

function TSquares.GetEnumerator: IEnumerator<Integer>;
begin
  Reset;
  Result := Self;
end;

function TSquares.GetCurrent: Integer;
begin
  Result := Sqr(Root);
end;

function TSquares.MoveNext: Boolean;
begin
  Inc(Root);
  Result := Root <= 3;
end;

procedure TSquares.Reset;
begin
  Root := 0;
end;

var
  Squares: IEnumerable<Integer>;
  List: TList<Integer>;
  Seen: THashSet<Integer>;
  Item: Integer;
begin
  Squares := TSquares.Create;
  for Item in Squares do
    Write(Item, ' ');
  List := TList<Integer>.Create;
  List.AddRange(Squares);
  List.InsertRange(1, Squares);
  for Item in List do
    Write(Item, ' ');
  List.Free;
  Seen := THashSet<Integer>.Create;
  Write(Seen.AddRange(Squares), ' ');
  WriteLn(Seen.Count);
  Seen.Free;
end.
