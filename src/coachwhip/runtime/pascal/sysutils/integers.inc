{ Integers and Booleans, to and from text. }

function IntToStr(Value: LongInt): string;
begin
  Str(Value, Result);
end;

function IntToStr(Value: Int64): string;
begin
  Str(Value, Result);
end;

function IntToStr(Value: QWord): string;
begin
  Str(Value, Result);
end;

function UIntToStr(Value: QWord): string;
begin
  Str(Value, Result);
end;

function IntToHex(Value: QWord; Digits: Integer): string;
var
  Needed: Integer;
begin
  Needed := 1;
  while (Needed < 16) and (Value shr (4 * Needed) <> 0) do
    Inc(Needed);
  Result := ZeroPadded(HexStr(Value, Needed), Digits);
end;

function IntToHex(Value: Int64; Digits: Integer): string;
begin
  Result := IntToHex(QWord(Value), Digits);
end;

function IntToHex(Value: LongInt; Digits: Integer): string;
begin
  Result := IntToHex(QWord(Cardinal(Value)), Digits);
end;

function IntToHex(Value: ShortInt): string;
begin
  Result := IntToHex(Value, 2 * SizeOf(Value));
end;

function IntToHex(Value: Byte): string;
begin
  Result := HexStr(Value, 2 * SizeOf(Value));
end;

function IntToHex(Value: SmallInt): string;
begin
  Result := IntToHex(Value, 2 * SizeOf(Value));
end;

function IntToHex(Value: Word): string;
begin
  Result := HexStr(Value, 2 * SizeOf(Value));
end;

function IntToHex(Value: LongInt): string;
begin
  Result := HexStr(Value, 2 * SizeOf(Value));
end;

function IntToHex(Value: Cardinal): string;
begin
  Result := HexStr(Value, 2 * SizeOf(Value));
end;

function IntToHex(Value: Int64): string;
begin
  Result := HexStr(Value, 2 * SizeOf(Value));
end;

function IntToHex(Value: QWord): string;
begin
  Result := HexStr(Value, 2 * SizeOf(Value));
end;

procedure Refuse(const Text, Kind: string);
begin
  raise EConvertError.Create('"' + Text + '" is an invalid ' + Kind);
end;

function TryStrToInt(const S: string; out Value: LongInt): Boolean;
var
  BadPosition: Word;
begin
  Val(S, Value, BadPosition);
  Result := BadPosition = 0;
end;

function StrToInt(const S: string): LongInt;
begin
  if not TryStrToInt(S, Result) then
    Refuse(S, 'integer');
end;

function StrToIntDef(const S: string; Default: LongInt): LongInt;
begin
  if not TryStrToInt(S, Result) then
    Result := Default;
end;

function TryStrToInt64(const S: string; out Value: Int64): Boolean;
var
  BadPosition: Word;
begin
  Val(S, Value, BadPosition);
  Result := BadPosition = 0;
end;

function StrToInt64(const S: string): Int64;
begin
  if not TryStrToInt64(S, Result) then
    Refuse(S, 'integer');
end;

function StrToInt64Def(const S: string; Default: Int64): Int64;
begin
  if not TryStrToInt64(S, Result) then
    Result := Default;
end;

function TryStrToDWord(const S: string; out Value: Cardinal): Boolean;
var
  BadPosition: Word;
begin
  Val(S, Value, BadPosition);
  Result := BadPosition = 0;
end;

function StrToDWord(const S: string): Cardinal;
begin
  if not TryStrToDWord(S, Result) then
    Refuse(S, 'integer');
end;

function StrToDWordDef(const S: string; Default: Cardinal): Cardinal;
begin
  if not TryStrToDWord(S, Result) then
    Result := Default;
end;

function TryStrToQWord(const S: string; out Value: QWord): Boolean;
var
  BadPosition: Word;
begin
  Val(S, Value, BadPosition);
  Result := BadPosition = 0;
end;

function StrToQWord(const S: string): QWord;
begin
  if not TryStrToQWord(S, Result) then
    Refuse(S, 'integer');
end;

function StrToQWordDef(const S: string; Default: QWord): QWord;
begin
  if not TryStrToQWord(S, Result) then
    Result := Default;
end;

function TryStrToUInt(const S: string; out Value: Cardinal): Boolean;
begin
  Result := TryStrToDWord(S, Value);
end;

function StrToUInt(const S: string): Cardinal;
begin
  Result := StrToDWord(S);
end;

function StrToUIntDef(const S: string; Default: Cardinal): Cardinal;
begin
  Result := StrToDWordDef(S, Default);
end;

function TryStrToUInt64(const S: string; out Value: QWord): Boolean;
begin
  Result := TryStrToQWord(S, Value);
end;

function StrToUInt64(const S: string): QWord;
begin
  Result := StrToQWord(S);
end;

function StrToUInt64Def(const S: string; Default: QWord): QWord;
begin
  Result := StrToQWordDef(S, Default);
end;

{ A last digit above 9 is a sign, as in COBOL's packed decimals. }
function BCDToInt(Value: Integer): Integer;
var
  Digits: string;
  Last: Integer;
begin
  Last := Value and 15;
  Digits := IntToHex(Int64(Cardinal(Value)) shr (4 * Ord(Last > 9)), 1);
  if LastDelimiter('ABCDEF', Digits) > 0 then
    raise EConvertError.Create(IntToHex(Value shr 4, 1) + ' is an invalid BCD value');
  Result := StrToInt(Digits);
  if Last in [$B, $D] then
    Result := -Result;
end;

function BoolToStr(B: Boolean; const TrueText, FalseText: string): string;
begin
  if B then
    Result := TrueText
  else
    Result := FalseText;
end;

procedure NameBooleans;
begin
  if TrueBoolStrs = nil then
  begin
    SetLength(TrueBoolStrs, 1);
    TrueBoolStrs[0] := 'True';
  end;
  if FalseBoolStrs = nil then
  begin
    SetLength(FalseBoolStrs, 1);
    FalseBoolStrs[0] := 'False';
  end;
end;

function BoolToStr(B: Boolean; UseBoolStrs: Boolean): string;
begin
  if not UseBoolStrs then
    Exit(BoolToStr(B, '-1', '0'));
  NameBooleans;
  Result := BoolToStr(B, TrueBoolStrs[0], FalseBoolStrs[0]);
end;

function IsAmong(const S: string; const Names: array of string): Boolean;
var
  I: Integer;
begin
  for I := 0 to High(Names) do
    if SameText(S, Names[I]) then
      Exit(True);
  Result := False;
end;

function TryStrToBool(const S: string; out Value: Boolean): Boolean;
var
  Number: Double;
  IsNumber: Boolean;
begin
  NameBooleans;
  IsNumber := TryStrToFloat(S, Number);
  Value := IsAmong(S, TrueBoolStrs) or IsNumber and (Number <> 0);
  Result := Value or IsNumber or IsAmong(S, FalseBoolStrs);
end;

function StrToBool(const S: string): Boolean;
begin
  if not TryStrToBool(S, Result) then
    raise EConvertError.Create('"' + S + '" is not a valid boolean.');
end;

function StrToBool(const S: string; const Settings: TFormatSettings): Boolean;
begin
  Result := StrToBool(StringReplace(S, Settings.DecimalSeparator, '.', []));
end;

function StrToBoolDef(const S: string; Default: Boolean): Boolean;
begin
  if not TryStrToBool(S, Result) then
    Result := Default;
end;
