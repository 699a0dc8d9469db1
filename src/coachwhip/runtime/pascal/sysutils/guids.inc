{ GUIDs, and the search for the interface that has one. }

function FindInterface(Instance: TObject; constref Guid: TGuid): Pointer;
  external name 'system._findinterface';

function Supports(const Instance: IUnknown; const Guid: TGuid; out Found): Boolean;
begin
  Result := (Instance <> nil) and (Instance.QueryInterface(Guid, Found) = S_OK);
end;

function Supports(Instance: TObject; const Guid: TGuid; out Found): Boolean;
var
  Unknown: Pointer; { not counted, lest that free an instance which nothing else refers to }
begin
  Unknown := FindInterface(Instance, IUnknown);
  if (Unknown <> nil) and (IUnknown(Unknown).QueryInterface(Guid, Found) = S_OK) then
    Exit(True);
  Result := (Instance <> nil) and Instance.GetInterface(Guid, Found);
end;

function Supports(const Instance: IUnknown; const Guid: TGuid): Boolean;
var
  Found: IUnknown;
begin
  Result := Supports(Instance, Guid, Found);
end;

function Supports(Instance: TObject; const Guid: TGuid): Boolean;
begin
  Result := FindInterface(Instance, Guid) <> nil;
end;

function NamedEntry(Kind: TClass; const Name: ShortString): Pointer;
  external name 'system._namedentry';

function Supports(Instance: TObject; const Name: ShortString; out Found): Boolean;
begin
  Result := (Instance <> nil) and Instance.GetInterface(Name, Found);
end;

function Supports(Instance: TObject; const Name: ShortString): Boolean;
begin
  Result := (Instance <> nil) and (NamedEntry(Instance.ClassType, Name) <> nil);
end;

function Supports(AClass: TClass; const Name: ShortString): Boolean;
begin
  Result := (AClass <> nil) and (NamedEntry(AClass, Name) <> nil);
end;

function Supports(AClass: TClass; const Guid: TGuid): Boolean;
begin
  Result := (AClass <> nil) and (NamedEntry(AClass, GUIDToString(Guid)) <> nil);
end;

function GUIDToString(const Guid: TGuid): string;
begin
  Result := HexStr(BEtoN(PInt64(@Guid.D4)^), 16);
  Insert('-', Result, 5);
  Result := '{' + HexStr(Guid.D1, 8) + '-' + HexStr(Guid.D2, 4) + '-' + HexStr(Guid.D3, 4) + '-'
    + Result + '}';
end;

function TryStringToGUID(const S: string; out Guid: TGuid): Boolean;
begin
  Guid.D1 := StrToInt64Def('$' + Copy(S, 2, 8), 0);
  Guid.D2 := StrToIntDef('$' + Copy(S, 11, 4), 0);
  Guid.D3 := StrToIntDef('$' + Copy(S, 16, 4), 0);
  PInt64(@Guid.D4)^ := NtoBE(StrToInt64Def('$' + Copy(S, 21, 4) + Copy(S, 26, 12), 0));
  Result := SameText(GUIDToString(Guid), S);
end;

function StringToGUID(const S: string): TGuid;
begin
  if not TryStringToGUID(S, Result) then
    raise EConvertError.CreateFmt('"%s" is not a valid GUID value', [S]);
end;

function GuidCase(const Guid: TGuid; const Choices: array of TGuid): Integer;
begin
  for Result := High(Choices) downto 0 do
    if IsEqualGUID(Guid, Choices[Result]) then
      Exit;
  Result := -1;
end;

function IsEqualGUID(const A, B: TGuid): Boolean;
begin
  Result := CompareByte(A, B, SizeOf(TGuid)) = 0;
end;

{ A random one, as in RFC 4122. }
function CreateGUID(out Guid: TGuid): Integer;
begin
  Result := Ord(SystemCall(SysGetRandom, PtrInt(@Guid), SizeOf(Guid)) <> SizeOf(Guid));
  Guid.D3 := Guid.D3 and $0FFF or $4000;
  Guid.D4[0] := Guid.D4[0] and $3F or $80;
end;

function InOrder(const Guid: TGuid; Order: TEndian): TGuid;
begin
  Result := Guid;
  if Order = TEndian.Little then
    Exit;
  Result.D1 := SwapEndian(Guid.D1);
  Result.D2 := SwapEndian(Guid.D2);
  Result.D3 := SwapEndian(Guid.D3);
end;

class function TGuidHelper.Create(const S: string): TGuid;
begin
  Result := StringToGUID(S);
end;

class function TGuidHelper.Create(const Bytes: TBytes; Order: TEndian): TGuid;
begin
  if Length(Bytes) < SizeOf(TGuid) then
    raise EArgumentException.Create('The length of a GUID array must be at least 16');
  Result := InOrder(PGuid(Bytes)^, Order);
end;

class function TGuidHelper.Create(A: Cardinal; B, C: Word; D, E, F, G, H, I, J, K: Byte): TGuid;
begin
  Result := Create(TBytes.Create(0, 0, 0, 0, 0, 0, 0, 0, D, E, F, G, H, I, J, K));
  Result.D1 := A;
  Result.D2 := B;
  Result.D3 := C;
end;

class function TGuidHelper.NewGuid: TGuid;
begin
  CreateGUID(Result);
end;

function TGuidHelper.ToByteArray(Order: TEndian): TBytes;
begin
  SetLength(Result, SizeOf(TGuid));
  PGuid(Result)^ := InOrder(Self, Order);
end;

function TGuidHelper.ToString(SkipBrackets: Boolean): string;
begin
  Result := GUIDToString(Self);
  if SkipBrackets then
    Result := Copy(Result, 2, Length(Result) - 2);
end;
