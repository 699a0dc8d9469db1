{ The names of the values of enumerations and sets. }

type
  { A count comes before the first, and each ends with its name's last character. }
  PMember = ^TMember;
  TMember = packed record
    Value: Int64;
    Name: ShortString;
  end;

function GetTypeData(Info: PTypeInfo): PTypeData;
begin
  Result := Align(Pointer(Info) + 2 + Length(Info^.Name), SizeOf(Pointer));
end;

function GetEnumNameCount(Info: PTypeInfo): SizeInt;
begin
  if Info^.Kind = tkBool then
    Exit(Length(BooleanIdents));
  Result := PInt64(GetTypeData(Info)^.Members)^;
end;

{ The one with this name or, if the name is empty, with this value. }
function FindMember(Info: PTypeInfo; const Name: string; Value: Integer): PMember;
var
  I: SizeInt;
begin
  Result := GetTypeData(Info)^.Members + SizeOf(Int64);
  for I := 1 to GetEnumNameCount(Info) do
  begin
    if (Name = '') and (Result^.Value = Value) or SameText(Result^.Name, Name) then
      Exit;
    Result := Pointer(@Result^.Name) + 1 + Length(Result^.Name);
  end;
  Result := nil;
end;

function GetEnumName(Info: PTypeInfo; Value: Integer): string;
var
  Member: PMember;
begin
  if Info^.Kind = tkBool then
    Exit(BooleanIdents[Value <> 0]);
  if Info^.Kind <> tkEnumeration then
    Exit(IntToStr(Value));
  Member := FindMember(Info, '', Value);
  if Member <> nil then
    Result := Member^.Name;
end;

function GetEnumValue(Info: PTypeInfo; const Name: string): Integer;
var
  Truth: Boolean;
begin
  Result := -1;
  if Info^.Kind = tkBool then
  begin
    for Truth in Boolean do
      if SameText(Name, BooleanIdents[Truth]) then
        Result := Ord(Truth);
  end
  else if (Info^.Kind = tkEnumeration) and (Name <> '') and (FindMember(Info, Name, 0) <> nil) then
    Result := FindMember(Info, Name, 0)^.Value;
end;

function ValueNamed(Info: PTypeInfo; const Name: string): Integer;
begin
  Result := GetEnumValue(Info, Name);
  if Result < 0 then
    raise EPropertyError.CreateFmt('Unknown enumeration value: "%s"', [Name]);
end;

function NamesOfBits(Info: PTypeInfo; Bits: PByte; Size: SizeInt; Brackets: Boolean): string;
var
  Bit: Integer;
begin
  for Bit := 0 to 8 * Size - 1 do
    if Odd(Bits[Bit div 8] shr (Bit mod 8)) then
      Result := Result + ',' + GetEnumName(GetTypeData(Info)^.CompType, Bit);
  Delete(Result, 1, 1);
  if Brackets then
    Result := '[' + Result + ']';
end;

function SetToString(Info: PTypeInfo; Value: Pointer; Brackets: Boolean): string;
begin
  Result := NamesOfBits(Info, Value, GetTypeData(Info)^.ElSize, Brackets);
end;

function SetToString(Info: PTypeInfo; Value: Integer; Brackets: Boolean): string;
begin
  Result := NamesOfBits(Info, @Value, SizeOf(Value), Brackets);
end;

function SetToString(Prop: PPropInfo; Value: Integer; Brackets: Boolean): string;
begin
  Result := SetToString(Prop^.PropType, Value, Brackets);
end;

procedure StringToSet(Info: PTypeInfo; const Value: string; Target: Pointer);
var
  Name: string;
  Bit: Integer;
begin
  FillChar(Target^, GetTypeData(Info)^.ElSize, 0);
  for Name in Value.Split(['[', ']', ',', ' '], TStringSplitOptions.ExcludeEmpty) do
  begin
    Bit := ValueNamed(GetTypeData(Info)^.CompType, Name);
    PByte(Target)[Bit div 8].SetBit(Bit mod 8);
  end;
end;

function StringToSet(Info: PTypeInfo; const Value: string): Integer;
var
  Bits: set of Byte;
begin
  Bits := [];
  StringToSet(Info, Value, @Bits);
  Result := PLongInt(@Bits)^;
end;

function StringToSet(Prop: PPropInfo; const Value: string): Integer;
begin
  Result := StringToSet(Prop^.PropType, Value);
end;
