{ What a variant holds. }

{ These two fill an empty variant, such as a result, without the cost of a temporary one. }
procedure Hold(var V: Variant; Kind: TVarType; Bits: Int64); inline;
begin
  V.FType := Kind;
  V.FBits := Bits;
end;

procedure HoldFraction(var V: Variant; Kind: TVarType; Value: Double); inline;
begin
  V.FType := Kind;
  TVarData(V).VDouble := Value;
end;

function Whole(Kind: TVarType; Bits: Int64): Variant;
begin
  Hold(Result, Kind, Bits);
end;

function Fraction(Kind: TVarType; Value: Double): Variant;
begin
  HoldFraction(Result, Kind, Value);
end;

function Unassigned: Variant;
begin
  Result := Whole(varEmpty, 0);
end;

function Null: Variant;
begin
  Result := Whole(varNull, 0);
end;

function VarAsError(Code: HResult): Variant;
begin
  Result := Whole(varError, Code);
end;

function EmptyParam: Variant;
const
  ParameterNotFound = HResult($80020004);
begin
  Result := VarAsError(ParameterNotFound);
end;

function VarType(const V: Variant): TVarType;
begin
  Result := V.FType;
end;

function VarIsType(const V: Variant; Kind: TVarType): Boolean;
begin
  Result := V.FType = Kind;
end;

function VarIsType(const V: Variant; const Kinds: array of TVarType): Boolean;
begin
  Result := IndexWord(Kinds, Length(Kinds), V.FType) >= 0;
end;

function FindVarData(constref V: Variant): PVarData;
begin
  Result := @V;
end;

function VarIsEmpty(const V: Variant): Boolean;
begin
  Result := V.FType = varEmpty;
end;

function VarIsClear(const V: Variant): Boolean;
begin
  Result := VarIsEmpty(V) or (V.FType = varUnknown) and (V.FInterface = nil);
end;

function VarIsNull(const V: Variant): Boolean;
begin
  Result := V.FType = varNull;
end;

function VarIsBool(const V: Variant): Boolean;
begin
  Result := V.FType = varBoolean;
end;

function VarIsOrdinal(const V: Variant): Boolean;
begin
  Result := V.FType in OrdinalVarTypes;
end;

function VarIsFloat(const V: Variant): Boolean;
begin
  Result := V.FType in FloatVarTypes;
end;

function VarIsNumeric(const V: Variant): Boolean;
begin
  Result := VarIsOrdinal(V) or VarIsFloat(V);
end;

function VarIsStr(const V: Variant): Boolean;
begin
  Result := (V.FType = varString) or (V.FType = varOleStr);
end;

function VarIsArray(const V: Variant): Boolean;
begin
  Result := V.FType and varArray <> 0;
end;

function VarIsError(const V: Variant): Boolean;
begin
  Result := V.FType = varError;
end;

function VarIsError(const V: Variant; out Code: HResult): Boolean;
begin
  Result := VarIsError(V);
  Code := V.FBits * Ord(Result);
end;

function VarIsEmptyParam(const V: Variant): Boolean;
begin
  Result := VarIsError(V) and (V.FBits = EmptyParam.FBits);
end;

procedure VarCheckEmpty(const V: Variant);
begin
  if VarIsEmpty(V) then
    raise EVariantError.Create('Variant is empty');
end;

function VarSupports(const V: Variant; const IID: TGuid; out Found): Boolean;
begin
  Result := Supports(V.FInterface, IID, Found);
end;

function VarSupports(const V: Variant; const IID: TGuid): Boolean;
begin
  Result := Supports(V.FInterface, IID);
end;

procedure VarClear(var V: Variant);
begin
  V := Unassigned;
end;

function VarTypeAsText(Kind: TVarType): string;
const
  Names: array[varEmpty..varQWord] of PChar = ('Empty', 'Null', 'Smallint', 'Integer', 'Single',
    'Double', 'Currency', 'Date', 'OleStr', 'Dispatch', 'Error', 'Boolean', 'Variant', 'Unknown',
    'Decimal', '???', 'ShortInt', 'Byte', 'Word', 'DWord', 'Int64', 'QWord');
begin
  if Kind and varArray <> 0 then
    Result := 'Array of ' + VarTypeAsText(Kind and varTypeMask)
  else if Kind <= varQWord then
    Result := Names[Kind]
  else if Kind = varString then
    Result := 'String'
  else
    Result := '$' + HexStr(Kind, 4);
end;
