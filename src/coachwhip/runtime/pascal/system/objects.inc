{ TObject, and the making and unmaking of instances. }

type
  { An instance has a field for each interface. A value of the interface points to that field, and
    the field to Offset here, which the interface's methods follow. }
  PInterfaceEntry = ^TInterfaceEntry;
  TInterfaceEntry = record
    Guid: TGuid;
    Next: SizeInt; { the distance to the next entry, or 0 }
    Name: PShortString; { what stood in its brackets, if anything did }
    IsCounted: Boolean;
    Offset: SizeInt; { of the field; 0 if a property implements it, and a TDelegate follows }
  end;

  TPublished = record
    Name: PShortString;
    Value: Pointer; { a method's code, or a field's offset }
  end;

  { Laid out as in Free Pascal, where test frameworks read it to find their methods. }
  PPublishedList = ^TPublishedList;
  TPublishedList = packed record
    Count: LongWord;
    Items: array[0..High(Word)] of TPublished;
  end;
  TPublishedKind = (OfMethods, OfFields);

  { A method with the directive "message". A list of these ends at one with no code. }
  PHandler = ^THandler;
  THandler = record
    Code: procedure(Instance: TObject; var Message);
    Name: PShortString; { nil if it goes by its number }
    Number: SizeInt;
  end;

  { What a class or an object points to. The virtual methods follow, a class's Destroy first. }
  PTable = ^TTable;
  TTable = record
    Size, NegatedSize: SizeInt;
    Parent: PTable;
    Name: PShortString; { the unit's name follows it }
    Fields: PDescription; { nil if none is managed }
    Interfaces: PInterfaceEntry;
    Information: Pointer; { nil unless the class has published properties }
    Handlers: PHandler;
    Members: array[TPublishedKind] of PPublishedList; { its own, or nil }
    Destroy: procedure(Instance: TObject; IsOutermost: PtrInt);
  end;

function TableOf(Instance: TObject): PTable; inline;
begin
  Result := PPointer(Instance)^;
end;

function NextEntry(Entry: PInterfaceEntry): PInterfaceEntry; inline;
begin
  Result := nil;
  if Entry^.Next <> 0 then
    Result := Pointer(Entry) + Entry^.Next;
end;

procedure InitializeFields(Instance: Pointer; Table: PTable);
var
  I: SizeInt;
begin
  if Table^.Fields = nil then
    Exit;
  InitializeFields(Instance, Table^.Parent);
  for I := 0 to Table^.Fields^.Count - 1 do
    with Table^.Fields^.Parts[I] do
      if Offset >= Table^.Parent^.Size then
        _InitializeMany(Instance + Offset, PartOf(Table^.Fields, I), 1);
end;

procedure Prepare(Instance: Pointer; Table: PTable); inline;
var
  Entry: PInterfaceEntry;
begin
  Entry := Table^.Interfaces;
  while Entry <> nil do
  begin
    PPointer(Instance + Entry^.Offset)^ := @Entry^.Offset;
    Entry := NextEntry(Entry);
  end;
  PPointer(Instance)^ := Table; { last, since a delegated entry writes here too }
  if (Table^.Fields <> nil) and Table^.Fields^.HasOperators then
    InitializeFields(Instance, Table);
end;

function _Is(Instance: TObject; Ancestor: PTable): Boolean;
begin
  Result := (Instance <> nil) and Instance.InheritsFrom(TClass(Ancestor));
end;

function _As(Instance: TObject; Ancestor: PTable; Place: PChar): TObject;
begin
  if (Instance <> nil) and not _Is(Instance, Ancestor) then
    _RunError(InvalidCast, Place);
  Result := Instance;
end;

{ Kind is 1 where the constructor is called on an instance that exists. Guard is a local of the
  constructor, whose finalisation destroys what it still holds. }
function _Construct(Instance: TObject; Kind: TClass; out Guard: TObject): TObject;
begin
  Result := Instance;
  if PtrUInt(Kind) <> 1 then
    Result := Kind.NewInstance;
  Guard := Result;
end;

{ The instance is nil after Fail, which calls no destructor. }
procedure _Constructed(Instance: TObject; var Guard: TObject);
begin
  if Instance <> nil then
  begin
    PtrUInt(Guard) := PtrUInt(Instance) + 1;
    Instance.AfterConstruction;
  end
  else if Guard <> nil then
    Guard.FreeInstance;
  Guard := nil;
end;

{ The address is odd once AfterConstruction has begun, and BeforeDestruction is then due. }
procedure DestroyUnfinished(Instance: TObject);
begin
  if Odd(PtrUInt(Instance)) then
    TObject(PtrUInt(Instance) - 1).Destroy
  else
  begin
    TableOf(Instance)^.Destroy(Instance, 0);
    Instance.FreeInstance;
  end;
end;

procedure _BeforeDestruction(Instance: TObject);
begin
  Instance.BeforeDestruction;
end;

procedure _FreeInstance(Instance: TObject);
begin
  Instance.FreeInstance;
end;

procedure _Free(Instance: TObject);
begin
  Instance.Free;
end;

function _CheckedTable(Table: PTable; Place: PChar): PTable;
begin
  if (Table = nil) or (Table^.Size = 0) or (Table^.Size + Table^.NegatedSize <> 0) then
    _RunError(210, Place);
  Result := Table;
end;

function _DescendantTable(Table, Ancestor: PTable; Place: PChar): PTable;
begin
  Result := _CheckedTable(Table, Place);
  if not TClass(Table).InheritsFrom(TClass(Ancestor)) then
    _RunError(InvalidCast, Place);
end;

function _ObjectSize(Table: PTable; Declared: SizeInt): SizeInt;
begin
  Result := Declared;
  if Table <> nil then
    Result := Table^.Size;
end;

procedure _DisposeObject(Instance: Pointer; Table: PTable);
begin
  if (Table <> nil) and (Table^.Fields <> nil) then
    _Finalize(Instance, Table^.Fields);
  _Dispose(Instance);
end;

type
  TUnfinishedObject = record
    Instance: Pointer;
    Table: PtrUInt; { odd if New made the instance }
    Done: procedure(Instance, Table: Pointer);
  end;

procedure AbandonObject(Guard: Pointer);
var
  Fields: PDescription;
begin
  with TUnfinishedObject(Guard^) do
  begin
    if Done <> nil then
      Done(Instance, nil);
    Fields := PTable(Table and not 1)^.Fields;
    if Fields <> nil then
      _Finalize(Instance, Fields);
    if Odd(Table) then
      _Dispose(Instance);
  end;
end;

constructor TObject.Create;
begin
end;

destructor TObject.Destroy;
begin
end;

class function TObject.NewInstance: TObject;
begin
  Result := TObject(_NewZeroed(PTable(Self)^.Size));
  Prepare(Pointer(Result), PTable(Self));
end;

procedure TObject.FreeInstance;
begin
  CleanupInstance;
  Release(Pointer(Self));
end;

procedure TObject.AfterConstruction;
begin
end;

procedure TObject.BeforeDestruction;
begin
end;

procedure TObject.DefaultHandler(var Message);
begin
end;

procedure TObject.DefaultHandlerStr(var Message);
begin
end;

function Handled(Instance: TObject; var Message; ByName: Boolean): Boolean;
var
  Handler: PHandler;
begin
  Handler := TableOf(Instance)^.Handlers;
  Result := False;
  while not Result and (Handler <> nil) and Assigned(Handler^.Code) do
  begin
    if Handler^.Name <> nil then
      Result := ByName and (Handler^.Name^ = ShortString(Message))
    else
      Result := not ByName and (Handler^.Number = Cardinal(Message));
    if Result then
      Handler^.Code(Instance, Message);
    Inc(Handler);
  end;
end;

procedure TObject.Dispatch(var Message);
begin
  if not Handled(Self, Message, False) then
    DefaultHandler(Message);
end;

procedure TObject.DispatchStr(var Message);
begin
  if not Handled(Self, Message, True) then
    DefaultHandlerStr(Message);
end;

function TObject.Equals(Obj: TObject): Boolean;
begin
  Result := Obj = Self;
end;

function TObject.GetHashCode: PtrInt;
begin
  Result := PtrInt(Self);
end;

function TObject.ToString: AnsiString;
begin
  Result := TableOf(Self)^.Name^;
end;

procedure TObject.Free;
begin
  if Self <> nil then
    Destroy;
end;

procedure TObject.CleanupInstance;
begin
  if TableOf(Self)^.Fields <> nil then
    _Finalize(Pointer(Self), TableOf(Self)^.Fields);
end;

class function TObject.InitInstance(Instance: Pointer): TObject;
begin
  FillByte(Instance^, InstanceSize, 0);
  Prepare(Instance, PTable(Self));
  Result := TObject(Instance);
end;

class function TObject.ClassType: TClass;
begin
  Result := Self;
end;

class function TObject.ClassInfo: Pointer;
begin
  Result := PTable(Self)^.Information;
end;

class function TObject.ClassName: ShortString;
begin
  Result := PTable(Self)^.Name^;
end;

class function TObject.UnitName: AnsiString;
begin
  Result := PShortString(Pointer(PTable(Self)^.Name) + 1 + Length(PTable(Self)^.Name^))^;
end;

class function TObject.QualifiedClassName: AnsiString;
begin
  Result := UnitName + '.' + ClassName;
end;

{ The nearest with this name or, if the name is empty, with this code. }
function FindMember(Table: PTable; Kind: TPublishedKind; const Name: ShortString;
  Code: CodePointer): TPublished;
var
  I: SizeInt;
begin
  while Table <> nil do
  begin
    if Table^.Members[Kind] <> nil then
      for I := 0 to Table^.Members[Kind]^.Count - 1 do
      begin
        Result := Table^.Members[Kind]^.Items[I];
        if (UpCase(Result.Name^) = UpCase(Name)) or (Result.Value = Code) then
          Exit;
      end;
    Table := Table^.Parent;
  end;
  Result := Default(TPublished);
end;

class function TObject.MethodAddress(const Name: ShortString): CodePointer;
begin
  Result := FindMember(PTable(Self), OfMethods, Name, nil).Value;
end;

class function TObject.MethodName(Address: CodePointer): ShortString;
begin
  Result := '';
  with FindMember(PTable(Self), OfMethods, '', Address) do
    if Name <> nil then
      Result := Name^;
end;

function TObject.FieldAddress(const Name: ShortString): Pointer;
begin
  Result := FindMember(TableOf(Self), OfFields, Name, nil).Value;
  if Result <> nil then
    Inc(Result, PtrUInt(Self));
end;

class function TObject.ClassNameIs(const Name: AnsiString): Boolean;
begin
  Result := UpCase(ClassName) = UpCase(Name);
end;

class function TObject.ClassParent: TClass;
begin
  Result := TClass(PTable(Self)^.Parent);
end;

class function TObject.InstanceSize: SizeInt;
begin
  Result := PTable(Self)^.Size;
end;

class function TObject.InheritsFrom(Ancestor: TClass): Boolean;
var
  Table: PTable;
begin
  Table := PTable(Self);
  while (Table <> nil) and (Table <> PTable(Ancestor)) do
    Table := Table^.Parent;
  Result := Table <> nil;
end;
