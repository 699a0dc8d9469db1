{ Arithmetic on variants. }

type
  TOperation = (opAdd, opSubtract, opMultiply, opDivide, opQuotient, opRemainder, opAnd, opOr,
    opXor, opLeft, opRight);

function IsBig(const V: Variant): Boolean;
begin
  Result := V.FType in [varLongWord, varInt64, varQWord];
end;

{ Whether it acts as a truth value beside one. }
function YieldsToBoolean(const V: Variant): Boolean;
begin
  Result := VarIsStr(V) or VarIsOrdinal(V) and not IsBig(V);
end;

procedure RefuseArrays(const A: Variant; const Sign: string; const B: Variant);
begin
  if VarIsArray(A) or VarIsArray(B) then
    raise EVariantInvalidOpError.CreateFmt('Invalid variant operation %s %s %s',
      [VarTypeAsText(A.FType), Sign, VarTypeAsText(B.FType)]);
end;

procedure CombineWhole(Operation: TOperation; A, B: Int64; AreBig: Boolean; var Outcome: Variant);
var
  Value: Int64;
begin
  if not AreBig and (Operation >= opLeft) then
  begin
    A := LongWord(A);
    B := B and 31;
  end;
  case Operation of
    opAdd: Value := A + B;
    opSubtract: Value := A - B;
    opMultiply: Value := A * B;
    opQuotient: Value := A div B;
    opRemainder: Value := A mod B;
    opAnd: Value := A and B;
    opOr: Value := A or B;
    opXor: Value := A xor B;
    opLeft: Value := A shl B;
    opRight: Value := A shr B;
  end;
  if AreBig or (Operation <= opMultiply) and (Value <> LongInt(Value)) then
    Hold(Outcome, varInt64, Value)
  else
    Hold(Outcome, varInteger, LongInt(Value));
end;

function CombinedWhole(Operation: TOperation; A, B: Int64; AreBig: Boolean): Variant;
begin
  CombineWhole(Operation, A, B, AreBig, Result);
end;

function CombinedFractions(Operation: TOperation; A, B: Double): Double;
begin
  case Operation of
    opAdd: Result := A + B;
    opSubtract: Result := A - B;
    opMultiply: Result := A * B;
    opDivide: Result := A / B;
  end;
end;

{ A sum or a difference in which a date takes part. }
function CombinedDates(Operation: TOperation; const A, B: Variant): Variant;
begin
  Result := CombinedFractions(Operation, VarToDateTime(A), VarToDateTime(B));
  if (Operation = opAdd) or (A.FType <> B.FType) then
    Result.FType := varDate;
end;

{ Null is an unknown value, which the other operand may make irrelevant. }
function CombinedWithNull(Operation: TOperation; const Other: Variant): Variant;
begin
  Result := Null;
  if VarIsOrdinal(Other) and (Operation in [opAnd, opOr])
    and (AsTruth(Other) = (Operation = opOr)) then
    Result := Other;
end;

function Combined(Operation: TOperation; const A, B: Variant): Variant;
const
  Signs: array[TOperation] of string = ('+', '-', '*', '/', 'div', 'mod', 'and', 'or', 'xor', 'shl',
    'shr');
var
  Value: Double;
begin
  if VarIsArray(A) or VarIsArray(B) then
    RefuseArrays(A, Signs[Operation], B);
  if VarIsEmpty(A) or VarIsEmpty(B) then
    Exit(Unassigned);
  if VarIsNull(A) then
    Exit(CombinedWithNull(Operation, B));
  if VarIsNull(B) then
    Exit(CombinedWithNull(Operation, A));
  if (Operation = opAdd) and VarIsStr(A) and VarIsStr(B) then
    if (A.FType = varString) and (B.FType = varString) then
      Exit(A.FText + B.FText)
    else
      Exit(VarToUnicodeStr(A) + VarToUnicodeStr(B));
  if (Operation in [opAnd..opXor]) and (VarIsBool(B) and YieldsToBoolean(A)
    or VarIsBool(A) and VarIsStr(B)) then
    Exit(CombinedWhole(Operation, Ord(AsTruth(A)), Ord(AsTruth(B)), False).FBits <> 0);
  if Operation > opDivide then
    Exit(CombinedWhole(Operation, AsWhole(A), AsWhole(B),
      IsBig(A) or IsBig(B) and VarIsOrdinal(A)));
  if (Operation <= opSubtract) and ((A.FType = varDate) or (B.FType = varDate)) then
    Exit(CombinedDates(Operation, A, B));
  Value := CombinedFractions(Operation, AsFraction(A), AsFraction(B));
  if (Operation < opDivide) and VarIsOrdinal(A) and VarIsOrdinal(B)
    and (Abs(Value) < High(Int64)) then
    Result := CombinedWhole(Operation, A.FBits, B.FBits, IsBig(A) or IsBig(B))
  else if (A.FType = varCurrency) and (B.FType <> varDate)
    or (B.FType = varCurrency) and (A.FType <> varDate) and (Operation < opDivide) then
    Result := AsCurrency(Value)
  else
    Result := Value;
end;

{ A Double, or an integer too small for a product to overflow. }
function IsPlain(const V: Variant): Boolean; inline;
begin
  Result := (V.FType = varDouble) or (V.FBits = LongInt(V.FBits))
    and (V.FType in [varSmallInt, varInteger, varShortInt..varInt64]);
end;

{ Fills an empty variant. Plain numbers need none of Combined's temporaries. }
procedure Combine(Operation: TOperation; const A, B: Variant; var Outcome: Variant);

  procedure CombineAny;
  begin
    Outcome := Combined(Operation, A, B);
  end;

begin
  if (Operation > opMultiply) or not IsPlain(A) or not IsPlain(B) then
    CombineAny
  else if (A.FType = varDouble) or (B.FType = varDouble) then
    HoldFraction(Outcome, varDouble, CombinedFractions(Operation, AsFraction(A), AsFraction(B)))
  else
    CombineWhole(Operation, A.FBits, B.FBits, IsBig(A) or IsBig(B), Outcome);
end;

function Negated(const V: Variant): Variant;
begin
  case V.FType of
    varNull: Result := V;
    varEmpty: Result := SmallInt(0);
    varShortInt, varSmallInt, varInteger: Result := Wrapped(V.FType, -V.FBits);
    varBoolean, varByte, varWord: Result := LongInt(-V.FBits);
    varLongWord, varInt64, varQWord: Result := -V.FBits;
    varCurrency: Result := -AsCurrency(V);
    varSingle, varDate: Result := Fraction(V.FType, -AsFraction(V));
  else
    Result := -AsFraction(V);
  end;
end;

function Inverted(const V: Variant): Variant;
var
  Bits: Int64;
begin
  if VarIsNull(V) then
    Result := V
  else if VarIsOrdinal(V) then
    Result := Wrapped(V.FType, not V.FBits)
  else if VarIsStr(V) and not TryStrToInt64(V.FText, Bits) then
    Result := not AsTruth(V)
  else
    Result := LongInt(not AsWhole(V));
end;
