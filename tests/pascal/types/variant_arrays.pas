{ A variant holds arrays of several dimensions, dynamic arrays and interfaces. }
{$mode objfpc}{$H+}
uses
  Variants;

type
  TNoisy = class(TInterfacedObject)
    destructor Destroy; override;
  end;

destructor TNoisy.Destroy;
begin
  WriteLn('destroyed');
end;

procedure Hold;
var
  Holder: Variant;
  Value: IUnknown;
begin
  Value := TNoisy.Create;
  Holder := Value;
  Value := nil;
  WriteLn(VarType(Holder) = varUnknown, ' ', VarIsClear(Holder));
  Value := Holder;
  WriteLn(Value is TNoisy);
end;

procedure Show(const Items: array of const);
begin
  WriteLn(Items[0].VVariant^);
end;

var
  Grid, Copied: Variant;
  Narrowed: OleVariant;
  Relation: TVariantRelationship;
  Rows: array of array of Double;
  Numbers: array of SmallInt;
  Names: array of Variant;
begin
  Grid := VarArrayCreate([1, 2, -1, 1], varInteger);
  Grid[2, -1] := 7;
  Copied := Grid;
  Grid[2, -1] := 8.2;
  WriteLn(VarArrayDimCount(Grid), ' ', VarArrayLowBound(Grid, 2), ' ', VarArrayHighBound(Grid, 2));
  WriteLn(Copied[2, -1], ' ', VarArrayGet(Grid, [2, -1]), ' ', Grid[1, 1]);
  try
    WriteLn(Grid[3, 0]);
  except
    on Failure: EVariantBadIndexError do
      WriteLn(Failure.Message);
  end;
  SetLength(Rows, 2, 3);
  Rows[1, 2] := 2.5;
  Grid := Rows;
  Rows := nil;
  Rows := Grid;
  WriteLn(Grid[1, 2], ' ', Length(Rows[0]), ' ', Rows[1, 2]:0:1);
  Numbers := [-3, 4];
  Grid := Numbers;
  WriteLn(VarType(Grid) = varArray or varSmallInt, ' ', Grid[0]);
  Names := VarArrayOf(['a', 'bc']);
  WriteLn(Names[1], ' ', Numbers[Grid[0] + 4]);
  Show([Grid[1]]);
  Hold;
  Grid := vrGreaterThan;
  Relation := Grid;
  WriteLn(Grid, ' ', Relation, ' ', Length(Names[1]));
  Narrowed := Numbers[0];
  WriteLn(VarType(Narrowed) = varInteger, ' ', Narrowed + 1);
end.
