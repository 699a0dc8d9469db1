{ Finding published properties. }

function GetPropInfo(Info: PTypeInfo; const Name: string; Kinds: TTypeKinds): PPropInfo;
var
  I: SizeInt;
begin
  if Info <> nil then
    for I := 0 to GetTypeData(Info)^.PropCount - 1 do
    begin
      Result := PPropInfo(GetTypeData(Info)^.Members) + I;
      if SameText(Result^.Name, Name) and ((Kinds = []) or (Result^.PropType^.Kind in Kinds)) then
        Exit;
    end;
  Result := nil;
end;

function GetPropList(Info: PTypeInfo; Kinds: TTypeKinds; List: PPropList; Sorted: Boolean): LongInt;
var
  Prop: PPropInfo;
  I, Place: SizeInt;
begin
  Result := 0;
  if Info <> nil then
    for I := 0 to GetTypeData(Info)^.PropCount - 1 do
    begin
      Prop := PPropInfo(GetTypeData(Info)^.Members) + I;
      if not (Prop^.PropType^.Kind in Kinds) then
        Continue;
      Place := Result;
      Inc(Result);
      if List = nil then
        Continue;
      while Sorted and (Place > 0) and (List^[Place - 1]^.Name > Prop^.Name) do
      begin
        List^[Place] := List^[Place - 1];
        Dec(Place);
      end;
      List^[Place] := Prop;
    end;
end;

procedure GetPropInfos(Info: PTypeInfo; List: PPropList);
begin
  GetPropList(Info, tkAny, List, False);
end;

function GetPropList(Info: PTypeInfo; out List: PPropList): SizeInt;
begin
  Result := GetPropList(Info, tkAny, nil);
  List := nil;
  if Result > 0 then
    List := GetMem(Result * SizeOf(Pointer));
  GetPropInfos(Info, List);
end;
