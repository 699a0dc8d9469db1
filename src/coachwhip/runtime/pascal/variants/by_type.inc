{ The conversions that the compiler calls for dynamic arrays, interfaces and OleVariant. }

function ElementOf(Info: PTypeInfo): PTypeInfo;
begin
  Result := GetTypeData(Info)^.ElType2;
end;

{ What an array of such elements holds. }
function KindOf(Info: PTypeInfo): TVarType;
const
  Ordinals: array[TOrdType] of TVarType = (varShortInt, varByte, varSmallInt, varWord, varInteger,
    varLongWord, varInt64, varQWord);
  Reals: array[TFloatType] of TVarType = (varSingle, varDouble, varError, varInt64, varCurrency);
begin
  case Info^.Kind of
    tkInteger, tkInt64, tkQWord, tkEnumeration, tkChar, tkWChar:
      Result := Ordinals[GetTypeData(Info)^.OrdType];
    tkFloat: Result := Reals[GetTypeData(Info)^.FloatType];
    tkBool: Result := varBoolean;
    tkAString, tkUString: Result := varOleStr;
    tkVariant: Result := varVariant;
    tkInterface: Result := varUnknown;
    tkDynArray: Result := KindOf(ElementOf(Info));
  else
    Result := varError;
  end;
  if Result = varError then
    RefuseValue;
end;

function ValueAt(Place: Pointer; Info: PTypeInfo): Variant;
var
  Bits: Int64 = 0;
begin
  case Info^.Kind of
    tkAString: Exit(AsItem(PAnsiString(Place)^, varOleStr));
    tkUString: Exit(PUnicodeString(Place)^);
    tkVariant: Exit(AsItem(PVariant(Place)^, varVariant));
    tkInterface: Exit(PInterface(Place)^);
    tkDynArray: Exit(Variant.FromArray(PPointer(Place)^, Info));
  end;
  Move(Place^, Bits, GetTypeData(Info)^.ElSize);
  case KindOf(Info) of
    varBoolean: Result := Bits <> 0;
    varSingle: Result := Fraction(varSingle, PSingle(Place)^);
    varDouble, varCurrency: Result := Whole(KindOf(Info), Bits);
  else
    Result := Wrapped(KindOf(Info), Bits);
  end;
end;

procedure PutValue(Place: Pointer; Info: PTypeInfo; const Value: Variant);
var
  Bits: Int64;
begin
  case Info^.Kind of
    tkAString: PAnsiString(Place)^ := Value;
    tkUString: PUnicodeString(Place)^ := Value;
    tkVariant: PVariant(Place)^ := Value;
    tkInterface: PInterface(Place)^ := Value;
    tkDynArray: Value.ToArray(PPointer(Place)^, Info);
  else
    Bits := VarAsType(Value, KindOf(Info)).FBits;
    case KindOf(Info) of
      varBoolean: Bits := Ord(Bits <> 0);
      varSingle: PSingle(@Bits)^ := Value;
    end;
    Move(Bits, Place^, GetTypeData(Info)^.ElSize);
  end;
end;

class function Variant.FromArray(Items, Info: Pointer): Variant;
var
  I: SizeInt;
begin
  Result := NewArray(KindOf(Info), DynArrayDim(Info), 0, DynArraySize(Items));
  for I := 0 to High(Result.FItems) do
    Result.FItems[I] := ValueAt(DynArrayIndex(Items, [I], Info), ElementOf(Info));
end;

procedure Variant.ToArray(var Items: Pointer; Info: Pointer);
var
  I, Count: SizeInt;
begin
  if VarArrayDimCount(Self) <> DynArrayDim(Info) then
    RefuseValue;
  Count := Length(FItems);
  DynArrayClear(Items, Info);
  DynArraySetLength(Items, Info, 1, @Count);
  for I := 0 to Count - 1 do
    PutValue(DynArrayIndex(Items, [I], Info), ElementOf(Info), FItems[I]);
end;

procedure DynArrayToVariant(var V: Variant; Items, Info: Pointer);
begin
  V := Variant.FromArray(Items, Info);
end;

procedure DynArrayFromVariant(var Items: Pointer; const V: Variant; Info: Pointer);
begin
  V.ToArray(Items, Info);
end;

class function Variant.FromInterface(const Value: IUnknown): Variant;
begin
  Result := Whole(varUnknown, PtrInt(Value));
  Result.FInterface := Value;
end;

class operator Variant.:= (const Value: Variant): TDateTime;
begin
  if VarIsStr(Value) then
    Result := VarToDateTime(Value)
  else
    Result := Double(Value);
end;

function Variant.ToInterface: IUnknown;
begin
  if not (FType in [varEmpty, varUnknown]) then
    RefuseCast(Self, varUnknown);
  Result := FInterface;
end;

{ An OleVariant has fewer kinds of integer and text. }
class function Variant.ForOle(const Value: Variant): Variant;
begin
  case Value.FType of
    varSmallInt, varShortInt..varLongWord: Result := Wrapped(varInteger, Value.FBits);
    varString: Result := VarAsType(Value, varOleStr);
  else
    Result := Value;
  end;
end;
