{ Finding the interfaces of an instance, and counting the references to one. }

function _InstanceOf(Value: PPointer): Pointer;
begin
  Result := Value;
  if Value <> nil then
    Dec(Result, PSizeInt(Value^)^);
end;

function _FindInterface(Instance: TObject; constref Guid: TGuid): Pointer;
var
  Entry: PInterfaceEntry;
begin
  Entry := nil;
  if Instance <> nil then
    Entry := TableOf(Instance)^.Interfaces;
  while (Entry <> nil) and (CompareByte(Entry^.Guid, Guid, SizeOf(Guid)) <> 0) do
    Entry := NextEntry(Entry);
  Result := nil;
  if Entry <> nil then
    Result := Pointer(Instance) + Entry^.Offset;
end;

{ An instance that counts its references has a say in which interfaces it offers. }
function _QueryInterface(Instance: TObject; constref Guid: TGuid; out Target: IUnknown): Pointer;
const
  Root: TGuid = IUnknown;
var
  Unknown: Pointer;
begin
  Unknown := _FindInterface(Instance, Root);
  if Unknown = nil then
    Target := IUnknown(_FindInterface(Instance, Guid))
  else if IUnknown(Unknown).QueryInterface(Guid, Target) <> S_OK then
    Target := nil;
  Result := Pointer(Target);
end;

function _AsInterface(Found: Pointer; Instance: TObject; Place: PChar): Pointer;
begin
  if (Found = nil) and (Instance <> nil) then
    _RunError(InvalidCast, Place);
  Result := Found;
end;

function TObject.GetInterface(const Guid: TGuid; out Obj): Boolean;
begin
  Pointer(Obj) := _FindInterface(Self, Guid);
  Result := Pointer(Obj) <> nil;
  if Result then
    IUnknown(Obj)._AddRef;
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
