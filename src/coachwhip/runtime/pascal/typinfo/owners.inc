{ Questions to TOwner, which is a class or an instance. }

function GetPropInfo(Owner: TOwner; const Name: string; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(PTypeInfo(Owner.ClassInfo), Name, Kinds);
end;

function FindPropInfo(Owner: TOwner; const Name: string; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(Owner, Name, Kinds);
  if Result = nil then
    raise EPropertyError.CreateFmt('Unknown property: "%s"', [Name]);
end;

function GetPropList(Owner: TOwner; out List: PPropList): Integer;
begin
  Result := GetPropList(PTypeInfo(Owner.ClassInfo), List);
end;

function IsPublishedProp(Owner: TOwner; const Name: string): Boolean;
begin
  Result := GetPropInfo(Owner, Name) <> nil;
end;

function IsReadableProp(Owner: TOwner; const Name: string): Boolean;
begin
  Result := IsReadableProp(FindPropInfo(Owner, Name));
end;

function IsWriteableProp(Owner: TOwner; const Name: string): Boolean;
begin
  Result := IsWriteableProp(FindPropInfo(Owner, Name));
end;

function PropType(Owner: TOwner; const Name: string): TTypeKind;
begin
  Result := FindPropInfo(Owner, Name)^.PropType^.Kind;
end;

function PropIsType(Owner: TOwner; const Name: string; Kind: TTypeKind): Boolean;
begin
  Result := PropType(Owner, Name) = Kind;
end;

function GetObjectPropClass(Owner: TOwner; const Name: string): TClass;
begin
  Result := GetTypeData(FindPropInfo(Owner, Name)^.PropType)^.ClassType;
end;
