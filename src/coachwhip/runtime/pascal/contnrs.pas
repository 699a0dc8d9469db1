{ Lists that own objects, stacks, queues, and hash tables with strings for keys. }
unit Contnrs;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, Classes, Generics.Collections;

type
  EDuplicate = class(Exception);
  EKeyNotFound = class(Exception);

  TObjectList = class(TList)
  private
    FOwnsObjects: Boolean;
  protected
    function GetItem(Index: Integer): TObject;
    procedure SetItem(Index: Integer; Item: TObject);
    procedure Notify(Item: Pointer; Action: TListNotification); override;
  public
    constructor Create(FreeObjects: Boolean = True);
    function Extract(Item: TObject): TObject;
    function First: TObject;
    function Last: TObject;
    function FindInstanceOf(Kind: TClass; IsExact: Boolean = True; Start: Integer = 0): Integer;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property Items[Index: Integer]: TObject read GetItem write SetItem; default;
  end;
  TFPObjectList = class(TObjectList);

  TClassList = class(TList)
  private
    function GetItem(Index: Integer): TClass;
  public
    property Items[Index: Integer]: TClass read GetItem; default;
  end;

  TOrderedList = class
  private
    FList: TList;
  protected
    procedure PushItem(Item: Pointer); virtual; abstract;
    property List: TList read FList;
  public
    constructor Create;
    destructor Destroy; override;
    function Count: Integer;
    function AtLeast(Wanted: Integer): Boolean;
    function Push(Item: Pointer): Pointer;
    function Pop: Pointer;
    function Peek: Pointer;
  end;

  TStack = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  TObjectStack = class(TStack)
    function Pop: TObject;
    function Peek: TObject;
  end;

  TQueue = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  TObjectQueue = class(TQueue)
    function Pop: TObject;
    function Peek: TObject;
  end;

  { Items in the order of their arrival, which their names find too. }
  TFPHashList = class
  private
    FItems: TFPList;
    FNames: array of string;
    FEarlier: array of Integer; { for each item, 1 + the index of the one before in its chain }
    FChains: array of Integer;
    function ChainOf(const Name: string): PInteger;
    procedure Link(Index: Integer);
    procedure Relink;
    function GetCount: Integer;
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
  public
    constructor Create;
    destructor Destroy; override;
    function Add(const Name: string; Item: Pointer): Integer;
    function Find(const Name: string): Pointer;
    function FindIndexOf(const Name: string): Integer;
    function NameOfIndex(Index: Integer): string;
    function IndexOf(Item: Pointer): Integer;
    procedure Delete(Index: Integer);
    function Remove(Item: Pointer): Integer;
    function Extract(Item: Pointer): Pointer;
    procedure Clear;
    property Count: Integer read GetCount;
    property Items[Index: Integer]: Pointer read Get write Put; default;
  end;

  TFPHashObjectList = class(TFPHashList)
  private
    function GetItem(Index: Integer): TObject;
    procedure SetItem(Index: Integer; Item: TObject);
    function GetOwnsObjects: Boolean;
    procedure SetOwnsObjects(Value: Boolean);
  public
    constructor Create(FreeObjects: Boolean = True);
    function Find(const Name: string): TObject;
    function Extract(Item: TObject): TObject;
    property OwnsObjects: Boolean read GetOwnsObjects write SetOwnsObjects;
    property Items[Index: Integer]: TObject read GetItem write SetItem; default;
  end;

  generic TStringKeyedTable<T> = class
  public type
    TIteratorMethod = procedure(Item: T; const Key: string; var Continue: Boolean) of object;
  protected
    FEntries: specialize TDictionary<string, T>;
    function GetItem(const Key: string): T;
    procedure SetItem(const Key: string; const Item: T);
    function GetCount: LongWord;
  public
    constructor Create;
    destructor Destroy; override;
    procedure Add(const Key: string; const Item: T);
    procedure Delete(const Key: string);
    procedure Clear;
    function IsEmpty: Boolean;
    { Not nil if the key is there. }
    function Find(const Key: string): TObject;
    procedure Iterate(Method: TIteratorMethod);
    property Count: LongWord read GetCount;
    property Items[const Key: string]: T read GetItem write SetItem; default;
  end;

  TFPDataHashTable = class(specialize TStringKeyedTable<Pointer>);
  TFPStringHashTable = class(specialize TStringKeyedTable<string>);

  TFPObjectHashTable = class(specialize TStringKeyedTable<TObject>)
    constructor Create(OwnsObjects: Boolean = True);
  end;

implementation

uses
  Generics.Defaults;

constructor TObjectList.Create(FreeObjects: Boolean);
begin
  FOwnsObjects := FreeObjects;
end;

function TObjectList.GetItem(Index: Integer): TObject;
begin
  Result := TObject(Get(Index));
end;

procedure TObjectList.SetItem(Index: Integer; Item: TObject);
begin
  Put(Index, Item);
end;

procedure TObjectList.Notify(Item: Pointer; Action: TListNotification);
begin
  if FOwnsObjects and (Action = lnDeleted) then
    TObject(Item).Free;
end;

function TObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(inherited Extract(Item));
end;

function TObjectList.First: TObject;
begin
  Result := TObject(inherited First);
end;

function TObjectList.Last: TObject;
begin
  Result := TObject(inherited Last);
end;

function TObjectList.FindInstanceOf(Kind: TClass; IsExact: Boolean; Start: Integer): Integer;
begin
  for Result := Start to Count - 1 do
    if (Items[Result] is Kind) and (not IsExact or (Items[Result].ClassType = Kind)) then
      Exit;
  Result := -1;
end;

function TClassList.GetItem(Index: Integer): TClass;
begin
  Result := TClass(Get(Index));
end;

constructor TOrderedList.Create;
begin
  FList := TList.Create;
end;

destructor TOrderedList.Destroy;
begin
  FList.Free;
end;

function TOrderedList.Count: Integer;
begin
  Result := FList.Count;
end;

function TOrderedList.AtLeast(Wanted: Integer): Boolean;
begin
  Result := Count >= Wanted;
end;

function TOrderedList.Push(Item: Pointer): Pointer;
begin
  PushItem(Item);
  Result := Item;
end;

function TOrderedList.Pop: Pointer;
begin
  Result := Peek;
  if Count > 0 then
    FList.Delete(Count - 1);
end;

function TOrderedList.Peek: Pointer;
begin
  Result := FList.Last;
end;

procedure TStack.PushItem(Item: Pointer);
begin
  List.Add(Item);
end;

procedure TQueue.PushItem(Item: Pointer);
begin
  List.Insert(0, Item);
end;

function TObjectStack.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

function TObjectStack.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;

function TObjectQueue.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

function TObjectQueue.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;

constructor TFPHashList.Create;
begin
  FItems := TObjectList.Create(False);
  Relink;
end;

destructor TFPHashList.Destroy;
begin
  FItems.Free;
end;

function TFPHashList.ChainOf(const Name: string): PInteger;
begin
  Result := @FChains[HashBytes(Pointer(Name), Length(Name)) mod Length(FChains)];
end;

procedure TFPHashList.Link(Index: Integer);
begin
  FEarlier[Index] := ChainOf(FNames[Index])^;
  ChainOf(FNames[Index])^ := Index + 1;
end;

procedure TFPHashList.Relink;
var
  I: Integer;
begin
  FChains := nil;
  SetLength(FChains, 2 * Count + 3);
  SetLength(FEarlier, Length(FChains));
  SetLength(FNames, Length(FChains));
  for I := 0 to Count - 1 do
    Link(I);
end;

function TFPHashList.GetCount: Integer;
begin
  Result := FItems.Count;
end;

function TFPHashList.Get(Index: Integer): Pointer;
begin
  Result := FItems[Index];
end;

procedure TFPHashList.Put(Index: Integer; Item: Pointer);
begin
  FItems[Index] := Item;
end;

function TFPHashList.Add(const Name: string; Item: Pointer): Integer;
begin
  if Count = Length(FChains) then
    Relink;
  Result := FItems.Add(Item);
  FNames[Result] := Name;
  Link(Result);
end;

function TFPHashList.Find(const Name: string): Pointer;
var
  Index: Integer;
begin
  Index := FindIndexOf(Name);
  if Index < 0 then
    Exit(nil);
  Result := FItems[Index];
end;

function TFPHashList.FindIndexOf(const Name: string): Integer;
begin
  Result := ChainOf(Name)^ - 1;
  while (Result >= 0) and (FNames[Result] <> Name) do
    Result := FEarlier[Result] - 1;
end;

function TFPHashList.NameOfIndex(Index: Integer): string;
begin
  Get(Index);
  Result := FNames[Index];
end;

function TFPHashList.IndexOf(Item: Pointer): Integer;
begin
  Result := FItems.IndexOf(Item);
end;

procedure TFPHashList.Delete(Index: Integer);
begin
  FItems.Delete(Index);
  System.Delete(FNames, Index, 1);
  Relink;
end;

function TFPHashList.Remove(Item: Pointer): Integer;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPHashList.Extract(Item: Pointer): Pointer;
begin
  System.Delete(FNames, IndexOf(Item), 1);
  Result := FItems.Extract(Item);
  Relink;
end;

procedure TFPHashList.Clear;
begin
  FItems.Clear;
  Relink;
end;

constructor TFPHashObjectList.Create(FreeObjects: Boolean);
begin
  inherited Create;
  OwnsObjects := FreeObjects;
end;

function TFPHashObjectList.GetItem(Index: Integer): TObject;
begin
  Result := TObject(Get(Index));
end;

procedure TFPHashObjectList.SetItem(Index: Integer; Item: TObject);
begin
  Put(Index, Item);
end;

function TFPHashObjectList.GetOwnsObjects: Boolean;
begin
  Result := TObjectList(FItems).OwnsObjects;
end;

procedure TFPHashObjectList.SetOwnsObjects(Value: Boolean);
begin
  TObjectList(FItems).OwnsObjects := Value;
end;

function TFPHashObjectList.Find(const Name: string): TObject;
begin
  Result := TObject(inherited Find(Name));
end;

function TFPHashObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(inherited Extract(Item));
end;

constructor TStringKeyedTable.Create;
begin
  FEntries := specialize TDictionary<string, T>.Create;
end;

destructor TStringKeyedTable.Destroy;
begin
  FEntries.Free;
end;

function TStringKeyedTable.GetItem(const Key: string): T;
begin
  FEntries.TryGetValue(Key, Result);
end;

procedure TStringKeyedTable.SetItem(const Key: string; const Item: T);
begin
  FEntries.AddOrSetValue(Key, Item);
end;

function TStringKeyedTable.GetCount: LongWord;
begin
  Result := FEntries.Count;
end;

procedure TStringKeyedTable.Add(const Key: string; const Item: T);
begin
  if not FEntries.TryAdd(Key, Item) then
    raise EDuplicate.CreateFmt('An item with key %s already exists', [Key]);
end;

procedure TStringKeyedTable.Delete(const Key: string);
begin
  FEntries.Remove(Key);
end;

procedure TStringKeyedTable.Clear;
begin
  FEntries.Clear;
end;

function TStringKeyedTable.IsEmpty: Boolean;
begin
  Result := Count = 0;
end;

function TStringKeyedTable.Find(const Key: string): TObject;
begin
  Result := nil;
  if FEntries.ContainsKey(Key) then
    Result := Self;
end;

procedure TStringKeyedTable.Iterate(Method: TIteratorMethod);
var
  Key: string;
  GoesOn: Boolean = True;
begin
  for Key in FEntries.Keys do
    if GoesOn then
      Method(FEntries[Key], Key, GoesOn);
end;

constructor TFPObjectHashTable.Create(OwnsObjects: Boolean);
begin
  if OwnsObjects then
    FEntries := specialize TObjectDictionary<string, TObject>.Create([doOwnsValues])
  else
    inherited Create;
end;

end.
