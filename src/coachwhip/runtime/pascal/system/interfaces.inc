{ Finding the interfaces of an instance, and counting the references to one. }

function _InstanceOf(Value: PPointer): Pointer;
begin
  Result := Value;
  if Value <> nil then
    Dec(Result, PSizeInt(Value^)^);
end;

type
  PDelegate = ^TDelegate;
  TDelegate = record
    Source: Pointer; { a field's offset, or a method's code }
    IsField, IsInstance: Boolean;
    Unused: array[1..6] of Byte;
    Guid: TGuid; { what to ask that instance for }
  end;

function EntryFor(Instance: TObject; constref Guid: TGuid): PInterfaceEntry;
begin
  Result := nil;
  if Instance <> nil then
    Result := TableOf(Instance)^.Interfaces;
  while (Result <> nil) and (CompareByte(Result^.Guid, Guid, SizeOf(Guid)) <> 0) do
    Result := NextEntry(Result);
end;

function _NamedEntry(Table: PTable; const Name: ShortString): PInterfaceEntry;
begin
  Result := Table^.Interfaces;
  while (Result <> nil) and ((Result^.Name = nil) or (UpCase(Result^.Name^) <> UpCase(Name))) do
    Result := NextEntry(Result);
end;

{ The value counts as no reference. If a method gave it, Holder keeps it alive. }
function ValueOf(Instance: TObject; Entry: PInterfaceEntry; var Holder: IUnknown): Pointer;
type
  TPlainGetter = function(Instance: TObject): Pointer;
  TCountedGetter = procedure(var Value: IUnknown; Instance: TObject);
begin
  if Entry = nil then
    Exit(nil);
  if Entry^.Offset <> 0 then
    Exit(Pointer(Instance) + Entry^.Offset);
  with PDelegate(Entry + 1)^ do
  begin
    if IsField then
      Result := PPointer(Pointer(Instance) + PtrUInt(Source))^
    else if IsInstance or not Entry^.IsCounted then
      Result := TPlainGetter(Source)(Instance)
    else
    begin
      TCountedGetter(Source)(Holder, Instance);
      Result := Pointer(Holder);
    end;
    if IsInstance then
      Result := ValueOf(TObject(Result), EntryFor(TObject(Result), Guid), Holder);
  end;
end;

function _HeldInterface(Instance: TObject; constref Guid: TGuid; var Holder: IUnknown): Pointer;
begin
  Result := ValueOf(Instance, EntryFor(Instance, Guid), Holder);
end;

function _FindInterface(Instance: TObject; constref Guid: TGuid): Pointer;
var
  Holder: IUnknown;
begin
  Result := _HeldInterface(Instance, Guid, Holder);
end;

function GiveInterface(Instance: TObject; Entry: PInterfaceEntry; out Obj): Boolean;
var
  Holder: IUnknown;
begin
  Pointer(Obj) := ValueOf(Instance, Entry, Holder);
  Result := Pointer(Obj) <> nil;
  if Result and Entry^.IsCounted then
    IUnknown(Obj)._AddRef;
end;

function _Asked(const Value: IUnknown; constref Guid: TGuid; out Target: IUnknown): Pointer;
begin
  if (Value = nil) or (Value.QueryInterface(Guid, Target) <> S_OK) then
    Target := nil;
  Result := Pointer(Target);
end;

function _Offers(const Value: IUnknown; constref Guid: TGuid): Boolean;
var
  Found: IUnknown;
begin
  Result := _Asked(Value, Guid, Found) <> nil;
end;

{ An instance that counts its references has a say in which interfaces it offers. }
function _QueryInterface(Instance: TObject; constref Guid: TGuid; out Target: IUnknown): Pointer;
const
  Root: TGuid = IUnknown;
var
  Unknown: Pointer;
  Holder: IUnknown;
begin
  Unknown := _HeldInterface(Instance, Root, Holder);
  if Unknown = nil then
    GiveInterface(Instance, EntryFor(Instance, Guid), Target)
  else
    _Asked(IUnknown(Unknown), Guid, Target);
  Result := Pointer(Target);
end;

function _AsInterface(Found, Subject: Pointer; Place: PChar): Pointer;
begin
  if (Found = nil) and (Subject <> nil) then
    _RunError(InvalidCast, Place);
  Result := Found;
end;

function TObject.GetInterface(const Guid: TGuid; out Obj): Boolean;
begin
  Result := GiveInterface(Self, EntryFor(Self, Guid), Obj);
end;

function TObject.GetInterface(const Name: ShortString; out Obj): Boolean;
begin
  Result := GetInterfaceByStr(Name, Obj);
end;

function TObject.GetInterfaceByStr(const Name: ShortString; out Obj): Boolean;
begin
  Result := GiveInterface(Self, _NamedEntry(TableOf(Self), Name), Obj);
end;

function TObject.GetInterfaceWeak(const Guid: TGuid; out Obj): Boolean;
begin
  Pointer(Obj) := _FindInterface(Self, Guid);
  Result := Pointer(Obj) <> nil;
end;

{ The instance holds a reference to itself while its constructors run. }
class function TInterfacedObject.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  TInterfacedObject(Result).FRefCount := 1;
end;

procedure TInterfacedObject.AfterConstruction;
begin
  Dec(FRefCount);
end;

procedure TInterfacedObject.BeforeDestruction;
begin
  if FRefCount <> 0 then
    _RunError(InvalidPointer, nil);
end;

function TInterfacedObject.QueryInterface(constref Guid: TGuid; out Obj): LongInt; cdecl;
begin
  Result := E_NOINTERFACE;
  if GetInterface(Guid, Obj) then
    Result := S_OK;
end;

function Counted(var Count: LongInt; Change: LongInt): LongInt; inline;
begin
  if _HasThreads then
    Exit(InterlockedExchangeAdd(Count, Change) + Change);
  Inc(Count, Change);
  Result := Count;
end;

function TInterfacedObject._AddRef: LongInt; cdecl;
begin
  Result := Counted(FRefCount, 1);
end;

function TInterfacedObject._Release: LongInt; cdecl;
begin
  Result := Counted(FRefCount, -1);
  if (Result = 0) and not FIsDying then
  begin
    FIsDying := True;
    Destroy;
  end;
end;

constructor TAggregatedObject.Create(const AController: IUnknown);
begin
  FController := Pointer(AController);
end;

function TAggregatedObject.GetController: IUnknown;
begin
  Result := IUnknown(FController);
end;

function TAggregatedObject.QueryInterface(constref Guid: TGuid; out Obj): LongInt; cdecl;
begin
  Result := IUnknown(FController).QueryInterface(Guid, Obj);
end;

function TAggregatedObject._AddRef: LongInt; cdecl;
begin
  Result := IUnknown(FController)._AddRef;
end;

function TAggregatedObject._Release: LongInt; cdecl;
begin
  Result := IUnknown(FController)._Release;
end;

function TContainedObject.QueryInterface(constref Guid: TGuid; out Obj): LongInt; cdecl;
begin
  Result := E_NOINTERFACE;
  if GetInterface(Guid, Obj) then
    Result := S_OK;
end;
