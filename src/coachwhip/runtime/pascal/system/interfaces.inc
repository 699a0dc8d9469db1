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

function _AsInterface(Instance: TObject; constref Guid: TGuid; Place: PChar): Pointer;
begin
  Result := _FindInterface(Instance, Guid);
  if (Result = nil) and (Instance <> nil) then
    _RunError(InvalidCast, Place);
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

function TInterfacedObject._AddRef: LongInt; cdecl;
begin
  Inc(FRefCount);
  Result := FRefCount;
end;

function TInterfacedObject._Release: LongInt; cdecl;
begin
  Dec(FRefCount);
  Result := FRefCount;
  if (Result = 0) and not FIsDying then
  begin
    FIsDying := True;
    Destroy;
  end;
end;
