{ The classes that compare and hash. }

var
  StringComparers: array[Boolean] of TStringComparer; { by whether it ignores case }

class function TComparer<T>.Default: IComparer<T>;
var
  Made: TComparer<T>;
begin
  Made := TComparer<T>.Create;
  Made.FSize := SizeOf(T);
  Made.FShape := ShapeOf(TypeInfo(T), Made.FSize);
  Result := Made;
end;

class function TComparer<T>.Construct(const Comparison: TComparisonFunc<T>): IComparer<T>;
begin
  Result := TDelegatedComparerFunc<T>.Create(Comparison);
end;

class function TComparer<T>.Construct(const Comparison: TOnComparison<T>): IComparer<T>;
begin
  Result := TDelegatedComparerEvents<T>.Create(Comparison);
end;

function TComparer<T>.Compare(constref Left, Right: T): Integer;
begin
  if Assigned(FFunction) then
    Result := FFunction(Left, Right)
  else if Assigned(FMethod) then
    Result := FMethod(Left, Right)
  else if (SizeOf(T) = SizeOf(LongInt)) and (FShape = vsSigned) then
    Result := Ord(PLongInt(@Left)^ > PLongInt(@Right)^) - Ord(PLongInt(@Left)^ < PLongInt(@Right)^)
  else
    Result := CompareShaped(FShape, Left, Right, FSize);
end;

constructor TDelegatedComparerFunc<T>.Create(Comparison: TComparisonFunc<T>);
begin
  FFunction := Comparison;
end;

constructor TDelegatedComparerEvents<T>.Create(Comparison: TOnComparison<T>);
begin
  FMethod := Comparison;
end;

class function TEqualityComparer<T>.Default: IEqualityComparer<T>;
var
  Made: TEqualityComparer<T>;
begin
  Made := TEqualityComparer<T>.Create;
  Made.FSize := SizeOf(T);
  Made.FShape := ShapeOf(TypeInfo(T), Made.FSize);
  Result := Made;
end;

class function TEqualityComparer<T>.Construct(const Equality: TEqualityComparisonFunc<T>;
  const Hasher: THasherFunc<T>): IEqualityComparer<T>;
begin
  Result := TDelegatedEqualityComparerFunc<T>.Create(Equality, Hasher);
end;

class function TEqualityComparer<T>.Construct(const Equality: TOnEqualityComparison<T>;
  const Hasher: TOnHasher<T>): IEqualityComparer<T>;
begin
  Result := TDelegatedEqualityComparerEvents<T>.Create(Equality, Hasher);
end;

function TEqualityComparer<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := CompareShaped(FShape, Left, Right, FSize) = 0;
end;

function TEqualityComparer<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := HashShaped(FShape, Value, FSize);
end;

constructor TDelegatedEqualityComparerFunc<T>.Create(Equality: TEqualityComparisonFunc<T>;
  Hasher: THasherFunc<T>);
begin
  FEquality := Equality;
  FHasher := Hasher;
end;

function TDelegatedEqualityComparerFunc<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := FEquality(Left, Right);
end;

function TDelegatedEqualityComparerFunc<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := FHasher(Value);
end;

constructor TDelegatedEqualityComparerEvents<T>.Create(Equality: TOnEqualityComparison<T>;
  Hasher: TOnHasher<T>);
begin
  FEquality := Equality;
  FHasher := Hasher;
end;

function TDelegatedEqualityComparerEvents<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := FEquality(Left, Right);
end;

function TDelegatedEqualityComparerEvents<T>.GetHashCode(constref Value: T): UInt32;
begin
  Result := FHasher(Value);
end;

function TSingletonImplementation.QueryInterface(constref Guid: TGuid; out Obj): HResult;
begin
  Result := E_NOINTERFACE * Ord(not GetInterface(Guid, Obj));
end;

function TSingletonImplementation._AddRef: LongInt;
begin
  Result := -1;
end;

function TSingletonImplementation._Release: LongInt;
begin
  Result := -1;
end;

class function TStringComparer.Ordinal: TStringComparer;
begin
  Result := StringComparers[InheritsFrom(TIStringComparer)];
end;

function TStringComparer.Folded(const S: string): string;
begin
  Result := S;
end;

function TStringComparer.Compare(constref Left, Right: string): Integer;
begin
  Result := CompareStr(Folded(Left), Folded(Right));
end;

function TStringComparer.Equals(constref Left, Right: string): Boolean;
begin
  Result := Folded(Left) = Folded(Right);
end;

function TStringComparer.GetHashCode(constref Value: string): UInt32;
var
  Text: string;
begin
  Text := Folded(Value);
  Result := HashBytes(Pointer(Text), Length(Text));
end;

function TIStringComparer.Folded(const S: string): string;
begin
  Result := AnsiLowerCase(S);
end;
