{ The names of the values of enumerations and sets. }

type
  { A count comes before the first, and each ends with its name's last character. }
  PMember = ^TMember;
  TMember = packed record
    Value: Int64;
    Name: ShortString;
  end;

const
  Truths: array[Boolean] of string = ('False', 'True');

function GetTypeData(Info: PTypeInfo): PTypeData;
begin
  Result := Align(Pointer(Info) + 2 + Length(Info^.Name), SizeOf(Pointer));
end;

function GetEnumNameCount(Info: PTypeInfo): SizeInt;
begin
  if Info^.Kind = tkBool then
    Exit(Length(Truths));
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
    Exit(Truths[Value <> 0]);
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
      if SameText(Name, Truths[Truth]) then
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

function SetToString(Info: PTypeInfo; Value: Integer; Brackets: Boolean): string;
var
  Bit: Integer;
begin
  for Bit := 0 to 31 do
    if Odd(Value shr Bit) then
      Result := Result + ',' + GetEnumName(GetTypeData(Info)^.CompType, Bit);
  Delete(Result, 1, 1);
  if Brackets then
    Result := '[' + Result + ']';
end;

function StringToSet(Info: PTypeInfo; const Value: string): Integer;
var
  Name: string;
  C: Char;
begin
  Result := 0;
  Name := '';
  for C in Value + ',' do
    if not (C in ['[', ']', ',', ' ']) then
      Name := Name + C
    else if Name <> '' then
    begin
      Result := Result or 1 shl ValueNamed(GetTypeData(Info)^.CompType, Name);
      Name := '';
    end;
end;
