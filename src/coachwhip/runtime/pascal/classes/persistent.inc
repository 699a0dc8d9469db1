{ Objects that can be assigned, observed and found by the name of their class. }

function AsObserver(Candidate: TObject): IFPObserver;
begin
  if not Candidate.GetInterface(SGUIDObserver, Result) then
    raise EObserver.CreateFmt(SErrNotObserver, [Candidate.ClassName]);
end;

procedure Attach(var Observers: TObjectDynArray; Observer: TObject);
begin
  AsObserver(Observer);
  Insert(Observer, Observers, 0);
end;

procedure Detach(var Observers: TObjectDynArray; Observer: TObject);
begin
  Delete(Observers, IndexQWord(Pointer(Observers)^, Length(Observers), PtrUInt(Observer)), 1);
end;

{ Goes through a copy, since an observer may detach itself when it is told. }
procedure Tell(const Observers: TObjectDynArray; Sender: TObject; Operation: TFPObservedOperation;
  Data: Pointer);
var
  Observer: TObject;
begin
  for Observer in Copy(Observers) do
    AsObserver(Observer).FPOObservedChanged(Sender, Operation, Data);
end;

destructor TPersistent.Destroy;
begin
  FPONotifyObservers(Self, ooFree, nil);
end;

procedure TPersistent.AssignTo(Target: TPersistent);
begin
  raise EConvertError.CreateFmt(SAssignError, [ClassName, Target.ClassName]);
end;

procedure TPersistent.Assign(Source: TPersistent);
begin
  if Source = nil then
    raise EConvertError.CreateFmt(SAssignError, ['Nil', ClassName]);
  Source.AssignTo(Self);
end;

function TPersistent.GetOwner: TPersistent;
begin
  Result := nil;
end;

function TPersistent.GetNamePath: string;
begin
  if GetOwner <> nil then
    Result := GetOwner.GetNamePath;
  if Result <> '' then
    Result := Result + '.';
  Result := Result + ClassName;
end;

procedure TPersistent.FPOAttachObserver(Observer: TObject);
begin
  Attach(FObservers, Observer);
end;

procedure TPersistent.FPODetachObserver(Observer: TObject);
begin
  Detach(FObservers, Observer);
end;

procedure TPersistent.FPONotifyObservers(Sender: TObject; Operation: TFPObservedOperation;
  Data: Pointer);
begin
  if FObservers <> nil then
    Tell(FObservers, Sender, Operation, Data);
end;

procedure TInterfacedPersistent.AfterConstruction;
begin
  if GetOwner <> nil then
    GetOwner.GetInterface(IUnknown, FOwnerInterface);
end;

function TInterfacedPersistent._AddRef: LongInt;
begin
  Result := -1;
  if FOwnerInterface <> nil then
    Result := FOwnerInterface._AddRef;
end;

function TInterfacedPersistent._Release: LongInt;
begin
  Result := -1;
  if FOwnerInterface <> nil then
    Result := FOwnerInterface._Release;
end;

function TInterfacedPersistent.QueryInterface(constref Guid: TGuid; out Obj): HResult;
begin
  Result := E_NOINTERFACE * Ord(not GetInterface(Guid, Obj));
end;

type
  TRegistration = record
    Name: string;
    Kind: TPersistentClass;
  end;

var
  Registrations: array of TRegistration;

procedure RegisterClassAlias(Kind: TPersistentClass; const Alias: string);
var
  Fresh: TRegistration;
begin
  Fresh.Name := Alias;
  Fresh.Kind := Kind;
  Insert(Fresh, Registrations, 0);
end;

{ With its ancestors. }
procedure RegisterClass(Kind: TPersistentClass);
begin
  if GetClass(Kind.ClassName) = Kind then
    Exit;
  RegisterClassAlias(Kind, Kind.ClassName);
  if Kind <> TPersistent then
    RegisterClass(TPersistentClass(Kind.ClassParent));
end;

procedure RegisterClasses(const Kinds: array of TPersistentClass);
var
  Kind: TPersistentClass;
begin
  for Kind in Kinds do
    RegisterClass(Kind);
end;

function GetClass(const Name: string): TPersistentClass;
var
  Known: TRegistration;
begin
  for Known in Registrations do
    if SameText(Known.Name, Name) then
      Exit(Known.Kind);
  Result := nil;
end;

function FindClass(const Name: string): TPersistentClass;
begin
  Result := GetClass(Name);
  if Result = nil then
    raise EClassNotFound.CreateFmt(SClassNotFound, [Name]);
end;
