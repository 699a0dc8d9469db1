{ Properties as variants. }

function GetPropValue(Instance: TObject; Prop: PPropInfo; PreferStrings: Boolean): Variant;
begin
  case Prop^.PropType^.Kind of
    tkInteger, tkInt64, tkChar, tkWChar, tkBool, tkClass, tkEnumeration, tkSet:
      if PreferStrings and (Prop^.PropType^.Kind = tkEnumeration) then
        Result := GetEnumProp(Instance, Prop)
      else if PreferStrings and (Prop^.PropType^.Kind = tkSet) then
        Result := GetSetProp(Instance, Prop)
      else
        Result := GetOrdProp(Instance, Prop);
    tkQWord: Result := QWord(GetOrdProp(Instance, Prop));
    tkFloat: Result := GetFloatProp(Instance, Prop);
    tkSString, tkAString: Result := GetStrProp(Instance, Prop);
    tkWString, tkUString: Result := GetUnicodeStrProp(Instance, Prop);
    tkVariant: Result := GetVariantProp(Instance, Prop);
  else
    raise EPropertyConvertError.Create('Invalid Property Type: ' + Prop^.PropType^.Name);
  end;
end;

function GetPropValue(Instance: TObject; const Name: string; PreferStrings: Boolean): Variant;
begin
  Result := GetPropValue(Instance, FindPropInfo(Instance, Name), PreferStrings);
end;

procedure SetInRange(Instance: TObject; Prop: PPropInfo; Value: Int64);
begin
  with GetTypeData(Prop^.PropType)^ do
    if (Value < MinInt64Value) or (Value > MaxInt64Value) then
      raise ERangeError.Create('Range error');
  SetOrdProp(Instance, Prop, Value);
end;

procedure SetPropValue(Instance: TObject; Prop: PPropInfo; const Value: Variant);
begin
  case Prop^.PropType^.Kind of
    tkInteger, tkInt64, tkChar, tkWChar: SetInRange(Instance, Prop, Value);
    tkQWord: SetOrdProp(Instance, Prop, Value);
    tkBool:
      if VarIsStr(Value) or VarIsBool(Value) then
        SetOrdProp(Instance, Prop, Ord(Boolean(Value)))
      else
        SetInRange(Instance, Prop, Value);
    tkEnumeration:
      if VarIsStr(Value) then
        SetEnumProp(Instance, Prop, Value)
      else
        SetInRange(Instance, Prop, Value);
    tkSet:
      if VarIsStr(Value) then
        SetSetProp(Instance, Prop, Value)
      else
        SetOrdProp(Instance, Prop, Value);
    tkFloat: SetFloatProp(Instance, Prop, Value);
    tkSString, tkAString: SetStrProp(Instance, Prop, VarToStr(Value));
    tkWString, tkUString: SetUnicodeStrProp(Instance, Prop, VarToUnicodeStr(Value));
    tkVariant: SetVariantProp(Instance, Prop, Value);
  else
    raise EPropertyConvertError.Create('SetPropValue: Invalid Property Type '
      + Prop^.PropType^.Name);
  end;
end;

procedure SetPropValue(Instance: TObject; const Name: string; const Value: Variant);
begin
  SetPropValue(Instance, FindPropInfo(Instance, Name), Value);
end;
