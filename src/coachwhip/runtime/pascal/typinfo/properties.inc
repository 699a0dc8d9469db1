{ Finding, reading and writing published properties. }

type
  generic TAccess<T> = class
  type
    PValue = ^T;
    TReader = function: T of object;
    TWriter = procedure(const Value: T) of object;
    TIndexedReader = function(Index: LongInt): T of object;
    TIndexedWriter = procedure(Index: LongInt; const Value: T) of object;
  public
    class function Get(Instance: TObject; Prop: PPropInfo): T; static;
    class procedure Put(Instance: TObject; Prop: PPropInfo; const Value: T); static;
  end;

function IsIndexed(Prop: PPropInfo): Boolean;
begin
  Result := Odd(Prop^.PropProcs shr 6);
end;

function Accessor(Instance: TObject; Proc: CodePointer; Kind: Byte): TMethod;
begin
  Result.Data := Instance;
  Result.Code := Proc;
  if Kind and 3 = ptVirtual then
    Result.Code := PCodePointer(Pointer(Instance.ClassType) + PtrUInt(Proc))^;
end;

function IsReadableProp(Prop: PPropInfo): Boolean;
begin
  Result := Prop^.PropProcs and 3 <> ptConst;
end;

function IsWriteableProp(Prop: PPropInfo): Boolean;
begin
  Result := Prop^.PropProcs shr 2 and 3 <> ptConst;
end;

class function TAccess.Get(Instance: TObject; Prop: PPropInfo): T;
var
  Method: TMethod;
begin
  if not IsReadableProp(Prop) then
    raise EPropertyError.CreateFmt('Cannot read property "%s".', [Prop^.Name]);
  Method := Accessor(Instance, Prop^.GetProc, Prop^.PropProcs);
  if Prop^.PropProcs and 3 = ptField then
    Result := PValue(Pointer(Instance) + PtrUInt(Prop^.GetProc))^
  else if IsIndexed(Prop) then
    Result := TIndexedReader(Method)(Prop^.Index)
  else
    Result := TReader(Method)();
end;

class procedure TAccess.Put(Instance: TObject; Prop: PPropInfo; const Value: T);
var
  Method: TMethod;
begin
  if not IsWriteableProp(Prop) then
    raise EPropertyError.CreateFmt('Cannot write to property "%s".', [Prop^.Name]);
  Method := Accessor(Instance, Prop^.SetProc, Prop^.PropProcs shr 2);
  if Prop^.PropProcs shr 2 and 3 = ptField then
    PValue(Pointer(Instance) + PtrUInt(Prop^.SetProc))^ := Value
  else if IsIndexed(Prop) then
    TIndexedWriter(Method)(Prop^.Index, Value)
  else
    TWriter(Method)(Value);
end;

function GetPropInfo(Info: PTypeInfo; const Name: string): PPropInfo;
var
  I: SizeInt;
begin
  if Info <> nil then
    with GetTypeData(Info)^ do
      for I := 0 to PropCount - 1 do
        if SameText(PPropInfo(Members)[I].Name, Name) then
          Exit(PPropInfo(Members) + I);
  Result := nil;
end;

function GetPropInfo(Kind: TClass; const Name: string): PPropInfo;
begin
  Result := GetPropInfo(PTypeInfo(Kind.ClassInfo), Name);
end;

function GetPropInfo(Instance: TObject; const Name: string): PPropInfo;
begin
  Result := GetPropInfo(Instance.ClassType, Name);
end;

function FindPropInfo(Instance: TObject; const Name: string): PPropInfo;
begin
  Result := GetPropInfo(Instance, Name);
  if Result = nil then
    raise EPropertyError.CreateFmt('Unknown property: "%s"', [Name]);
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

function GetPropList(Kind: TClass; out List: PPropList): Integer;
begin
  Result := GetPropList(PTypeInfo(Kind.ClassInfo), List);
end;

function GetPropList(Instance: TObject; out List: PPropList): Integer;
begin
  Result := GetPropList(Instance.ClassType, List);
end;

function IsPublishedProp(Instance: TObject; const Name: string): Boolean;
begin
  Result := GetPropInfo(Instance, Name) <> nil;
end;

function IsPublishedProp(Kind: TClass; const Name: string): Boolean;
begin
  Result := GetPropInfo(Kind, Name) <> nil;
end;

function PropType(Instance: TObject; const Name: string): TTypeKind;
begin
  Result := FindPropInfo(Instance, Name)^.PropType^.Kind;
end;

function PropIsType(Instance: TObject; const Name: string; Kind: TTypeKind): Boolean;
begin
  Result := PropType(Instance, Name) = Kind;
end;

function GetOrdProp(Instance: TObject; Prop: PPropInfo): Int64;
begin
  case GetTypeData(Prop^.PropType)^.OrdType of
    otSByte: Result := specialize TAccess<ShortInt>.Get(Instance, Prop);
    otUByte: Result := specialize TAccess<Byte>.Get(Instance, Prop);
    otSWord: Result := specialize TAccess<SmallInt>.Get(Instance, Prop);
    otUWord: Result := specialize TAccess<Word>.Get(Instance, Prop);
    otSLong, otULong: Result := specialize TAccess<LongInt>.Get(Instance, Prop);
  else
    Result := specialize TAccess<Int64>.Get(Instance, Prop);
  end;
end;

procedure SetOrdProp(Instance: TObject; Prop: PPropInfo; const Value: Int64);
begin
  case GetTypeData(Prop^.PropType)^.OrdType of
    otSByte, otUByte: specialize TAccess<Byte>.Put(Instance, Prop, Value);
    otSWord, otUWord: specialize TAccess<Word>.Put(Instance, Prop, Value);
    otSLong, otULong: specialize TAccess<LongInt>.Put(Instance, Prop, Value);
  else
    specialize TAccess<Int64>.Put(Instance, Prop, Value);
  end;
end;

function GetInt64Prop(Instance: TObject; Prop: PPropInfo): Int64;
begin
  Result := GetOrdProp(Instance, Prop);
end;

procedure SetInt64Prop(Instance: TObject; Prop: PPropInfo; const Value: Int64);
begin
  SetOrdProp(Instance, Prop, Value);
end;

function GetFloatProp(Instance: TObject; Prop: PPropInfo): Extended;
begin
  case GetTypeData(Prop^.PropType)^.FloatType of
    ftSingle: Result := specialize TAccess<Single>.Get(Instance, Prop);
    ftDouble: Result := specialize TAccess<Double>.Get(Instance, Prop);
    ftExtended: Result := specialize TAccess<Extended>.Get(Instance, Prop);
    ftComp: Result := specialize TAccess<Int64>.Get(Instance, Prop);
    ftCurr: Result := specialize TAccess<Int64>.Get(Instance, Prop) / 10000;
  end;
end;

procedure SetFloatProp(Instance: TObject; Prop: PPropInfo; const Value: Extended);
begin
  case GetTypeData(Prop^.PropType)^.FloatType of
    ftSingle: specialize TAccess<Single>.Put(Instance, Prop, Value);
    ftDouble: specialize TAccess<Double>.Put(Instance, Prop, Value);
    ftExtended: specialize TAccess<Extended>.Put(Instance, Prop, Value);
    ftComp: specialize TAccess<Int64>.Put(Instance, Prop, Round(Value));
    ftCurr: specialize TAccess<Int64>.Put(Instance, Prop, Round(Value * 10000));
  end;
end;

function GetObjectProp(Instance: TObject; Prop: PPropInfo): TObject;
begin
  Result := specialize TAccess<TObject>.Get(Instance, Prop);
end;

procedure SetObjectProp(Instance: TObject; Prop: PPropInfo; const Value: TObject);
begin
  specialize TAccess<TObject>.Put(Instance, Prop, Value);
end;

function GetMethodProp(Instance: TObject; Prop: PPropInfo): TMethod;
begin
  Result := specialize TAccess<TMethod>.Get(Instance, Prop);
end;

procedure SetMethodProp(Instance: TObject; Prop: PPropInfo; const Value: TMethod);
begin
  specialize TAccess<TMethod>.Put(Instance, Prop, Value);
end;

function GetStrProp(Instance: TObject; Prop: PPropInfo): string;
begin
  case Prop^.PropType^.Kind of
    tkSString: Result := specialize TAccess<ShortString>.Get(Instance, Prop);
    tkAString: Result := specialize TAccess<AnsiString>.Get(Instance, Prop);
  end;
end;

procedure SetStrProp(Instance: TObject; Prop: PPropInfo; const Value: string);
begin
  case Prop^.PropType^.Kind of
    tkSString:
      specialize TAccess<ShortString>.Put(Instance, Prop,
        Copy(Value, 1, GetTypeData(Prop^.PropType)^.MaxLength));
    tkAString: specialize TAccess<AnsiString>.Put(Instance, Prop, Value);
  end;
end;

function GetEnumProp(Instance: TObject; Prop: PPropInfo): string;
begin
  Result := GetEnumName(Prop^.PropType, GetOrdProp(Instance, Prop));
end;

procedure SetEnumProp(Instance: TObject; Prop: PPropInfo; const Value: string);
begin
  SetOrdProp(Instance, Prop, ValueNamed(Prop^.PropType, Value));
end;

function GetSetProp(Instance: TObject; Prop: PPropInfo; Brackets: Boolean): string;
begin
  Result := SetToString(Prop^.PropType, GetOrdProp(Instance, Prop), Brackets);
end;

function GetSetProp(Instance: TObject; const Name: string; Brackets: Boolean): string;
begin
  Result := GetSetProp(Instance, FindPropInfo(Instance, Name), Brackets);
end;

procedure SetSetProp(Instance: TObject; Prop: PPropInfo; const Value: string);
begin
  SetOrdProp(Instance, Prop, StringToSet(Prop^.PropType, Value));
end;

procedure SetSetProp(Instance: TObject; const Name, Value: string);
begin
  SetSetProp(Instance, FindPropInfo(Instance, Name), Value);
end;
