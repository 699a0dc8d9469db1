{ The methods of the basic types, TStringBuilder, and GUIDs. }

{$define InBodies}
{$i each_number.inc}

function SetOf(const Characters: array of Char): TSysCharSet;
var
  C: Char;
begin
  Result := [];
  for C in Characters do
    Include(Result, C);
end;

function TStringHelper.GetChar(Index: SizeInt): Char;
begin
  Result := Self[Index + 1];
end;

function TStringHelper.GetLength: SizeInt;
begin
  Result := System.Length(Self);
end;

class function TStringHelper.Create(C: Char; Count: SizeInt): string;
begin
  Result := StringOfChar(C, Count);
end;

class function TStringHelper.Compare(const A, B: string; IgnoreCase: Boolean): Integer;
begin
  if IgnoreCase then
    Result := SysUtils.CompareText(A, B)
  else
    Result := CompareStr(A, B);
end;

class function TStringHelper.CompareText(const A, B: string): Integer;
begin
  Result := SysUtils.CompareText(A, B);
end;

class function TStringHelper.Format(const Fmt: string; const Args: array of const): string;
begin
  Result := SysUtils.Format(Fmt, Args);
end;

class function TStringHelper.IsNullOrEmpty(const S: string): Boolean;
begin
  Result := S = '';
end;

class function TStringHelper.IsNullOrWhiteSpace(const S: string): Boolean;
begin
  Result := SysUtils.Trim(S) = '';
end;

class function TStringHelper.Join(const Separator: string; const Values: array of string): string;
var
  I: SizeInt;
  Joined: string;
begin
  for I := 0 to High(Values) do
    if I = 0 then
      Joined := Values[I]
    else
      Joined := Joined + Separator + Values[I];
  Result := Joined;
end;

function TStringHelper.Format(const Args: array of const): string;
begin
  Result := SysUtils.Format(Self, Args);
end;

function TStringHelper.CompareTo(const Other: string): Integer;
begin
  Result := CompareStr(Self, Other);
end;

function TStringHelper.Equals(const Other: string): Boolean;
begin
  Result := Self = Other;
end;

function TStringHelper.IsEmpty: Boolean;
begin
  Result := Self = '';
end;

function TStringHelper.Contains(const Part: string): Boolean;
begin
  Result := Pos(Part, Self) > 0;
end;

function TStringHelper.StartsWith(const Part: string; IgnoreCase: Boolean): Boolean;
begin
  Result := Compare(Copy(Self, 1, Part.Length), Part, IgnoreCase) = 0;
end;

function TStringHelper.EndsWith(const Part: string; IgnoreCase: Boolean): Boolean;
begin
  Result := Compare(RightStr(Self, Part.Length), Part, IgnoreCase) = 0;
end;

function TStringHelper.CountChar(C: Char): SizeInt;
var
  Each: Char;
begin
  Result := 0;
  for Each in Self do
    Inc(Result, Ord(Each = C));
end;

function TStringHelper.IndexOf(const Part: string; Start: SizeInt): SizeInt;
begin
  Result := Pos(Part, Self, Start + 1) - 1;
end;

function TStringHelper.IndexOfAny(const Wanted: array of Char; Start: SizeInt): SizeInt;
begin
  for Result := Start to Length - 1 do
    if IndexChar(Wanted, System.Length(Wanted), Chars[Result]) >= 0 then
      Exit;
  Result := -1;
end;

function TStringHelper.LastIndexOf(const Part: string): SizeInt;
begin
  if Part <> '' then
    for Result := Length - Part.Length downto 0 do
      if CompareByte(PChar(Self)[Result], Part[1], Part.Length) = 0 then
        Exit;
  Result := -1;
end;

function TStringHelper.LastDelimiter(const Delimiters: string): SizeInt;
begin
  Result := SysUtils.LastDelimiter(Delimiters, Self) - 1;
end;

function TStringHelper.Substring(Start, Count: SizeInt): string;
begin
  Result := Copy(Self, Start + 1, Count);
end;

function TStringHelper.Insert(Start: SizeInt; const Part: string): string;
begin
  System.Insert(Part, Self, Start + 1);
  Result := Self;
end;

function TStringHelper.Remove(Start, Count: SizeInt): string;
begin
  Result := Self;
  Delete(Result, Start + 1, Count);
end;

function TStringHelper.Replace(const Old, Fresh: string; Flags: TReplaceFlags): string;
begin
  Result := StringReplace(Self, Old, Fresh, Flags);
end;

function TStringHelper.PadLeft(Width: SizeInt; Padding: Char): string;
begin
  Result := StringOfChar(Padding, Width - Length) + Self;
end;

function TStringHelper.PadRight(Width: SizeInt; Padding: Char): string;
begin
  Result := Self + StringOfChar(Padding, Width - Length);
end;

function TStringHelper.QuotedString(Quote: Char): string;
begin
  Result := AnsiQuotedStr(Self, Quote);
end;

function TStringHelper.DeQuotedString(Quote: Char): string;
begin
  Result := AnsiDequotedStr(Self, Quote);
end;

function TStringHelper.Split(const Separators: array of Char;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, 0, Options);
end;

function TStringHelper.Split(const Separators: array of Char; Limit: SizeInt;
  Options: TStringSplitOptions): TStringArray;
var
  AsStrings: TStringArray;
  I: SizeInt;
begin
  SetLength(AsStrings, System.Length(Separators));
  for I := 0 to High(Separators) do
    AsStrings[I] := Separators[I];
  Result := Split(AsStrings, Limit, Options);
end;

function TStringHelper.Split(const Separators: array of string;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, 0, Options);
end;

{ The length of the separator that the text starts with, or 0. }
function SeparatorAt(Text: PChar; const Separators: array of string): SizeInt;
var
  I: SizeInt;
begin
  for I := 0 to High(Separators) do
  begin
    Result := Length(Separators[I]);
    if (Result > 0) and (Text^ = Separators[I][1])
      and (StrLComp(Text, PChar(Separators[I]), Result) = 0) then
      Exit;
  end;
  Result := 0;
end;

function TStringHelper.Split(const Separators: array of string; Limit: SizeInt;
  Options: TStringSplitOptions): TStringArray;
var
  Start, Stop, Count: SizeInt;
begin
  Start := 0;
  Count := 0;
  while (Start <= Length) and ((Limit = 0) or (Count < Limit)) do
  begin
    Stop := Start;
    while (Stop < Length) and (SeparatorAt(PChar(Self) + Stop, Separators) = 0) do
      Inc(Stop);
    if (Stop > Start) or (Options = None) or (Options = ExcludeLastEmpty) and (Stop < Length) then
    begin
      Inc(Count);
      SetLength(Result, Count);
      Result[Count - 1] := Substring(Start, Stop - Start);
    end;
    Start := Stop + SeparatorAt(PChar(Self) + Stop, Separators) + Ord(Stop = Length);
  end;
end;

function TStringHelper.Trim: string;
begin
  Result := SysUtils.Trim(Self);
end;

function TStringHelper.Trim(const Unwanted: array of Char): string;
begin
  Result := TrimLeft(Unwanted).TrimRight(Unwanted);
end;

function TStringHelper.TrimLeft: string;
begin
  Result := SysUtils.TrimLeft(Self);
end;

function TStringHelper.TrimLeft(const Unwanted: array of Char): string;
var
  Start: SizeInt;
begin
  Start := 0;
  while (Start < Length) and (Chars[Start] in SetOf(Unwanted)) do
    Inc(Start);
  Result := Substring(Start);
end;

function TStringHelper.TrimRight: string;
begin
  Result := SysUtils.TrimRight(Self);
end;

function TStringHelper.TrimRight(const Unwanted: array of Char): string;
var
  Count: SizeInt;
begin
  Count := Length;
  while (Count > 0) and (Self[Count] in SetOf(Unwanted)) do
    Dec(Count);
  Result := Substring(0, Count);
end;

function TStringHelper.ToLower: string;
begin
  Result := LowerCase(Self);
end;

function TStringHelper.ToUpper: string;
begin
  Result := UpperCase(Self);
end;

function TStringHelper.ToLowerInvariant: string;
begin
  Result := LowerCase(Self);
end;

function TStringHelper.ToUpperInvariant: string;
begin
  Result := UpperCase(Self);
end;

function TStringHelper.ToBoolean: Boolean;
begin
  Result := StrToBool(Self);
end;

function TStringHelper.ToInteger: Integer;
begin
  Result := StrToInt(Self);
end;

function TStringHelper.ToInt64: Int64;
begin
  Result := StrToInt64(Self);
end;

function TStringHelper.ToSingle: Single;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToDouble: Double;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToExtended: Extended;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToCharArray: TCharArray;
begin
  SetLength(Result, Length);
  Move(Pointer(Self)^, Pointer(Result)^, Length);
end;

function TBooleanHelper.ToInteger: Integer;
begin
  Result := Ord(Self);
end;

function TBooleanHelper.ToString: string;
begin
  Result := BoolToStr(Self);
end;

function TGuidHelper.ToString: string;
begin
  Result := GUIDToString(Self);
end;

constructor TStringBuilder.Create(const Text: string);
begin
  FText := Text;
end;

constructor TStringBuilder.Create(Capacity: Integer);
begin
end;

function TStringBuilder.GetChar(Index: Integer): Char;
begin
  Result := FText[Index + 1];
end;

procedure TStringBuilder.SetChar(Index: Integer; C: Char);
begin
  FText[Index + 1] := C;
end;

function TStringBuilder.GetLength: Integer;
begin
  Result := FText.Length;
end;

procedure TStringBuilder.SetLength(Count: Integer);
begin
  System.SetLength(FText, Count);
end;

function TStringBuilder.Append(const Text: string): TStringBuilder;
begin
  FText := FText + Text;
  Result := Self;
end;

function TStringBuilder.Append(C: Char; Count: Integer): TStringBuilder;
begin
  Result := Append(StringOfChar(C, Count));
end;

function TStringBuilder.Append(Value: Int64): TStringBuilder;
begin
  Result := Append(IntToStr(Value));
end;

function TStringBuilder.Append(Value: Double): TStringBuilder;
begin
  Result := Append(FloatToStr(Value));
end;

function TStringBuilder.Append(Value: Boolean): TStringBuilder;
begin
  Result := Append(BoolToStr(Value, True));
end;

function TStringBuilder.AppendFormat(const Fmt: string; const Args: array of const): TStringBuilder;
begin
  Result := Append(Format(Fmt, Args));
end;

function TStringBuilder.AppendLine(const Text: string): TStringBuilder;
begin
  Result := Append(Text + LineEnding);
end;

function TStringBuilder.Insert(Index: Integer; const Text: string): TStringBuilder;
begin
  System.Insert(Text, FText, Index + 1);
  Result := Self;
end;

function TStringBuilder.Remove(Start, Count: Integer): TStringBuilder;
begin
  Delete(FText, Start + 1, Count);
  Result := Self;
end;

function TStringBuilder.Replace(const Old, Fresh: string): TStringBuilder;
begin
  FText := FText.Replace(Old, Fresh);
  Result := Self;
end;

procedure TStringBuilder.Clear;
begin
  FText := '';
end;

function TStringBuilder.ToString: string;
begin
  Result := FText;
end;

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

function GUIDToString(const Guid: TGuid): string;
begin
  Result := HexStr(BEtoN(PInt64(@Guid.D4)^), 16);
  Insert('-', Result, 5);
  Result := '{' + HexStr(Guid.D1, 8) + '-' + HexStr(Guid.D2, 4) + '-' + HexStr(Guid.D3, 4) + '-'
    + Result + '}';
end;

function StringToGUID(const S: string): TGuid;
begin
  Result.D1 := StrToInt64Def('$' + Copy(S, 2, 8), 0);
  Result.D2 := StrToIntDef('$' + Copy(S, 11, 4), 0);
  Result.D3 := StrToIntDef('$' + Copy(S, 16, 4), 0);
  PInt64(@Result.D4)^ := NtoBE(StrToInt64Def('$' + Copy(S, 21, 4) + Copy(S, 26, 12), 0));
  if not SameText(GUIDToString(Result), S) then
    raise EConvertError.CreateFmt('"%s" is not a valid GUID value', [S]);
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
