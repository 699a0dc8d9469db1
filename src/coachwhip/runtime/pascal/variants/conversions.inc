{ Conversions of variants. }

procedure RefuseCast(const V: Variant; Wanted: TVarType);
begin
  raise EVariantTypeCastError.CreateFmt('Could not convert variant of type (%s) into type (%s)',
    [VarTypeAsText(V.FType), VarTypeAsText(Wanted)]);
end;

procedure RefuseValue;
begin
  raise EVariantError.Create('Invalid variant type cast');
end;

procedure RequireScalar(const V: Variant; Wanted: TVarType);
begin
  if VarIsArray(V) or VarIsError(V) then
    RefuseValue;
  if VarIsNull(V) and NullStrictConvert or (V.FType = varUnknown) then
    RefuseCast(V, Wanted);
end;

function AsFraction(const V: Variant): Double;
begin
  RequireScalar(V, varDouble);
  case V.FType of
    varSingle, varDouble, varDate: Result := TVarData(V).VDouble;
    varCurrency: Result := TVarData(V).VCurrency;
    varQWord: Result := TVarData(V).VQWord;
    varString, varOleStr:
      if not TryStrToFloat(V.FText, Result) then
        RefuseValue;
  else
    Result := V.FBits;
  end;
end;

function AsWhole(const V: Variant): Int64;
begin
  RequireScalar(V, varInt64);
  Result := V.FBits;
  if VarIsFloat(V) or (V.FType = varDate) then
    Result := Round(AsFraction(V))
  else if VarIsStr(V) and not TryStrToInt64(V.FText, Result) then
    RefuseValue;
end;

function AsCurrency(const V: Variant): Currency;
begin
  RequireScalar(V, varCurrency);
  if V.FType = varCurrency then
    Exit(TVarData(V).VCurrency);
  Result := AsFraction(V);
end;

function AsTruth(const V: Variant): Boolean;
begin
  RequireScalar(V, varBoolean);
  if not VarIsStr(V) then
    Result := AsFraction(V) <> 0
  else if not TryStrToBool(V.FText, Result) then
    RefuseValue;
end;

function AsText(const V: Variant): string;
begin
  RequireScalar(V, varString);
  case V.FType of
    varEmpty, varString: Result := V.FText;
    varNull: Result := NullAsStringValue;
    varOleStr: Result := UTF8Decode(V.FText);
    varSingle: Result := FloatToStr(Single(AsFraction(V)));
    varDouble: Result := FloatToStr(AsFraction(V));
    varCurrency: Result := CurrToStr(AsCurrency(V));
    varDate:
      if Trunc(AsFraction(V)) = 0 then
        Result := TimeToStr(AsFraction(V))
      else
        Result := DateTimeToStr(AsFraction(V));
    varBoolean: Result := BoolToStr(AsTruth(V), True);
    varQWord: Result := IntToStr(TVarData(V).VQWord);
  else
    Result := IntToStr(V.FBits);
  end;
end;

function VarToStrDef(const V: Variant; const Default: string): string;
begin
  if VarIsNull(V) then
    Exit(Default);
  Result := AsText(V);
end;

function VarToStr(const V: Variant): string;
begin
  Result := VarToStrDef(V, '');
end;

function VarToUnicodeStrDef(const V: Variant; const Default: UnicodeString): UnicodeString;
begin
  if VarIsNull(V) then
    Exit(Default);
  Result := V;
end;

function VarToUnicodeStr(const V: Variant): UnicodeString;
begin
  Result := VarToUnicodeStrDef(V, '');
end;

function VarToWideStrDef(const V: Variant; const Default: UnicodeString): UnicodeString;
begin
  Result := VarToUnicodeStrDef(V, Default);
end;

function VarToWideStr(const V: Variant): UnicodeString;
begin
  Result := VarToUnicodeStr(V);
end;

function VarToDateTime(const V: Variant): TDateTime;
begin
  RequireScalar(V, varDate);
  if not VarIsStr(V) then
    Result := AsFraction(V)
  else if not TryStrToDateTime(V.FText, Result) then
    RefuseValue;
  if (Result < MinDateTime) or (Result > MaxDateTime) then
    RefuseValue;
end;

function VarFromDateTime(Moment: TDateTime): Variant;
begin
  Result := Fraction(varDate, Moment);
end;

{ An integer of the kind, which keeps as many of the bits as it has room for. }
function Wrapped(Kind: TVarType; Bits: Int64): Variant;
begin
  case Kind of
    varShortInt: Bits := ShortInt(Bits);
    varByte: Bits := Byte(Bits);
    varSmallInt: Bits := SmallInt(Bits);
    varWord: Bits := Word(Bits);
    varInteger: Bits := LongInt(Bits);
    varLongWord: Bits := LongWord(Bits);
  end;
  Result := Whole(Kind, Bits);
end;

function VarAsType(const V: Variant; Kind: TVarType): Variant;
var
  Narrow: Single;
  Wide: UnicodeString;
begin
  if (Kind = V.FType) or (Kind = varVariant) then
    Exit(V);
  RequireScalar(V, Kind);
  case Kind of
    varEmpty, varNull: Result := Whole(Kind, 0);
    varSingle:
      begin
        Narrow := AsFraction(V);
        Result := Fraction(Kind, Narrow);
      end;
    varDouble: Result := AsFraction(V);
    varDate: Result := VarToDateTime(V);
    varCurrency: Result := AsCurrency(V);
    varBoolean: Result := AsTruth(V);
    varString: Result := AsText(V);
    varUnknown: Result := V.ToInterface;
    varOleStr, varUString:
      begin
        Wide := V;
        Result := Wide;
      end;
    varSmallInt, varInteger, varShortInt..varQWord: Result := Wrapped(Kind, AsWhole(V));
  else
    RefuseCast(V, Kind);
  end;
end;

procedure VarCast(var Target: Variant; const Source: Variant; Kind: TVarType);
begin
  Target := VarAsType(Source, Kind);
end;
