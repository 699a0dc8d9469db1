{ The order of variants, in which Unassigned comes first, and then Null. }

generic function OrderOf<T>(const A, B: T): Integer;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function Order(const A, B: Variant): Integer;
begin
  if (A.FType <= varNull) or (B.FType <= varNull) then
    Result := specialize OrderOf<TVarType>(A.FType, B.FType)
  else if (A.FType = varOleStr) and VarIsStr(B) or VarIsStr(A) and (B.FType = varOleStr) then
    Result := specialize OrderOf<UnicodeString>(A, B)
  else if (VarIsStr(A) or VarIsBool(A)) and (VarIsStr(B) or VarIsBool(B)) then
    Result := specialize OrderOf<string>(A, B)
  else if VarIsBool(B) and YieldsToBoolean(A) then
    Result := specialize OrderOf<Boolean>(A, B)
  else if VarIsOrdinal(A) and VarIsOrdinal(B) then
    Result := specialize OrderOf<Int64>(A.FBits, B.FBits)
  else if (A.FType = varDate) or (B.FType = varDate) then
    Result := specialize OrderOf<Double>(VarToDateTime(A), VarToDateTime(B))
  else
    Result := specialize OrderOf<Double>(A, B);
end;

{ Under the strict rule Null is neither equal to anything, nor above or below it. }
function AreComparable(const A, B: Variant; Rule: TNullCompareRule): Boolean;
begin
  Result := (Rule = ncrLoose) or not (VarIsNull(A) or VarIsNull(B));
  if not Result and (Rule = ncrError) then
    raise EVariantInvalidOpError.Create('Invalid NULL variant operation');
end;

function VarCompareValue(const A, B: Variant): TVariantRelationship;
const
  Relations: array[-1..1] of TVariantRelationship = (vrLessThan, vrEqual, vrGreaterThan);
begin
  Result := Relations[Order(A, B)];
  if (Result <> vrEqual) and ((A.FType <= varNull) or (B.FType <= varNull)) then
    Result := vrNotEqual;
end;

function VarSameValue(const A, B: Variant): Boolean;
begin
  Result := A = B;
end;

function VarInRange(const V, Least, Most: Variant): Boolean;
begin
  Result := (V >= Least) and (V <= Most);
end;

function VarEnsureRange(const V, Least, Most: Variant): Variant;
begin
  if V < Least then
    Result := Least
  else if V > Most then
    Result := Most
  else
    Result := V;
end;
