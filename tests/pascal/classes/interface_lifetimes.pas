{ A hidden variable must not keep an instance alive once the program has let go of it. }
{$mode objfpc}{$H+}
type
  TNamed = class(TInterfacedObject)
    Name: string;
    destructor Destroy; override;
  end;
  THolder = packed record
    Flag: Boolean;
    Held: IUnknown;
    Last: Char;
  end;

destructor TNamed.Destroy;
begin
  WriteLn('gone: ', Name);
end;

function Make(const Name: string): IUnknown;
var
  Named: TNamed;
begin
  Named := TNamed.Create;
  Named.Name := Name;
  Result := Named;
end;

function Hold(const Name: string): THolder;
begin
  Result.Held := Make(Name);
  Result.Last := Name[1];
end;

procedure ResultThatIsNotUsed;
begin
  Make('unused');
  WriteLn('after the call');
end;

procedure RecordResult;
var
  Holder: THolder;
begin
  Holder := Hold('in a record');
  Holder.Held := nil;
  WriteLn('after clearing it ', Holder.Last);
end;

procedure ArrayThatWasLoopedOver;
var
  Items: array of IUnknown;
  Item: IUnknown;
begin
  SetLength(Items, 1);
  Item := Make('in an array');
  Items[0] := Item;
  for Item in Items do
    WriteLn(Assigned(Item));
  Item := nil;
  Items := nil;
  WriteLn('after the loop');
end;

begin
  ResultThatIsNotUsed;
  RecordResult;
  ArrayThatWasLoopedOver;
end.
