{ Reading and writing published properties. }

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

function IsStoredProp(Instance: TObject; Prop: PPropInfo): Boolean;
var
  Question: TPropInfo;
begin
  if Prop^.PropProcs shr 4 and 3 = ptConst then
    Exit(Prop^.StoredProc <> nil);
  Question := Prop^;
  Question.GetProc := Prop^.StoredProc;
  Question.PropProcs := Prop^.PropProcs and not 3 or Prop^.PropProcs shr 4 and 3;
  Result := specialize TAccess<Boolean>.Get(Instance, @Question);
end;

function IsStoredProp(Instance: TObject; const Name: string): Boolean;
begin
  Result := IsStoredProp(Instance, FindPropInfo(Instance, Name));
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

function GetObjectProp(Instance: TObject; Prop: PPropInfo; Least: TClass): TObject;
begin
  Result := GetObjectProp(Instance, Prop);
  if (Least <> nil) and not (Result is Least) then
    Result := nil;
end;

function GetObjectProp(Instance: TObject; const Name: string; Least: TClass): TObject;
begin
  Result := GetObjectProp(Instance, FindPropInfo(Instance, Name), Least);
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
    tkWString, tkUString: Result := GetUnicodeStrProp(Instance, Prop);
  end;
end;

procedure SetStrProp(Instance: TObject; Prop: PPropInfo; const Value: string);
begin
  case Prop^.PropType^.Kind of
    tkSString:
      specialize TAccess<ShortString>.Put(Instance, Prop,
        Copy(Value, 1, GetTypeData(Prop^.PropType)^.MaxLength));
    tkAString: specialize TAccess<AnsiString>.Put(Instance, Prop, Value);
    tkWString, tkUString: SetUnicodeStrProp(Instance, Prop, Value);
  end;
end;

function GetUnicodeStrProp(Instance: TObject; Prop: PPropInfo): UnicodeString;
begin
  if Prop^.PropType^.Kind in [tkWString, tkUString] then
    Result := specialize TAccess<UnicodeString>.Get(Instance, Prop)
  else
    Result := GetStrProp(Instance, Prop);
end;

procedure SetUnicodeStrProp(Instance: TObject; Prop: PPropInfo; const Value: UnicodeString);
begin
  if Prop^.PropType^.Kind in [tkWString, tkUString] then
    specialize TAccess<UnicodeString>.Put(Instance, Prop, Value)
  else
    SetStrProp(Instance, Prop, Value);
end;

function GetWideStrProp(Instance: TObject; Prop: PPropInfo): UnicodeString;
begin
  Result := GetUnicodeStrProp(Instance, Prop);
end;

procedure SetWideStrProp(Instance: TObject; Prop: PPropInfo; const Value: UnicodeString);
begin
  SetUnicodeStrProp(Instance, Prop, Value);
end;

function GetRawByteStrProp(Instance: TObject; Prop: PPropInfo): string;
begin
  Result := GetStrProp(Instance, Prop);
end;

procedure SetRawByteStrProp(Instance: TObject; Prop: PPropInfo; const Value: string);
begin
  SetStrProp(Instance, Prop, Value);
end;

function GetInterfaceProp(Instance: TObject; Prop: PPropInfo): IUnknown;
begin
  Result := specialize TAccess<IUnknown>.Get(Instance, Prop);
end;

procedure SetInterfaceProp(Instance: TObject; Prop: PPropInfo; const Value: IUnknown);
begin
  specialize TAccess<IUnknown>.Put(Instance, Prop, Value);
end;

function GetVariantProp(Instance: TObject; Prop: PPropInfo): Variant;
begin
  Result := specialize TAccess<Variant>.Get(Instance, Prop);
end;

procedure SetVariantProp(Instance: TObject; Prop: PPropInfo; const Value: Variant);
begin
  specialize TAccess<Variant>.Put(Instance, Prop, Value);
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
