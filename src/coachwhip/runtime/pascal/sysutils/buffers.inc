{ Text in buffers, which ends with a zero. }

{$i ../strings/buffers.inc}
{$define TUnit := Char} {$define PUnit := PChar} {$define TText := AnsiString}
{$i ../strings/implementation.inc}
{$define TUnit := WideChar} {$define PUnit := PWideChar} {$define TText := UnicodeString}
{$i ../strings/implementation.inc}

function WideStrAlloc(Count: SizeInt): PWideChar;
begin
  Result := NewBuffer(Count * SizeOf(WideChar));
end;

function StrLen(P: PChar): SizeInt;
begin
  Result := System.StrLen(P);
end;

function StrLen(P: PWideChar): SizeInt;
begin
  Result := 0;
  while (P <> nil) and (P[Result] <> #0) do
    Inc(Result);
end;

function StrPas(P: PChar): string;
begin
  Result := P;
end;

function StrPas(P: PWideChar): UnicodeString;
begin
  Result := P;
end;

function AnsiStrComp(S1, S2: PChar): Integer;
begin
  Result := AnsiCompareStr(S1, S2);
end;

function AnsiStrIComp(S1, S2: PChar): Integer;
begin
  Result := AnsiCompareText(S1, S2);
end;

function StartOf(P: PChar; MaxLen: SizeInt): string;
var
  Count: SizeInt;
begin
  Count := 0;
  while (P <> nil) and (Count <> MaxLen) and (P[Count] <> #0) do
    Inc(Count);
  SetString(Result, P, Count);
end;

{ Unlike StrLComp, it goes on after a zero that both have. }
function CompareAcrossZeros(S1, S2: PChar; MaxLen: SizeInt; IgnoreCase: Boolean): Integer;
var
  Part1, Part2: string;
begin
  repeat
    Part1 := StartOf(S1, MaxLen);
    Part2 := StartOf(S2, MaxLen);
    if IgnoreCase then
      Result := AnsiCompareText(Part1, Part2)
    else
      Result := AnsiCompareStr(Part1, Part2);
    if (S1 = nil) or (S2 = nil) or (S1 = S2) then
      Exit;
    Inc(S1, Length(Part1) + 1);
    Inc(S2, Length(Part2) + 1);
    Dec(MaxLen, Length(Part1) + 1);
  until (Result <> 0) or (MaxLen <= 0);
end;

function AnsiStrLComp(S1, S2: PChar; MaxLen: SizeInt): Integer;
begin
  Result := CompareAcrossZeros(S1, S2, MaxLen, False);
end;

function AnsiStrLIComp(S1, S2: PChar; MaxLen: SizeInt): Integer;
begin
  Result := CompareAcrossZeros(S1, S2, MaxLen, True);
end;

function AnsiStrLower(P: PChar): PChar;
begin
  Result := StrPLCopy(P, AnsiLowerCase(P), StrLen(P));
end;

function AnsiStrUpper(P: PChar): PChar;
begin
  Result := StrPLCopy(P, AnsiUpperCase(P), StrLen(P));
end;

function AnsiStrPos(Text, Pattern: PChar): PChar;
begin
  Result := StrPos(Text, Pattern);
end;

function AnsiStrScan(P: PChar; C: Char): PChar;
begin
  Result := StrScan(P, C);
end;

function AnsiStrRScan(P: PChar; C: Char): PChar;
begin
  Result := StrRScan(P, C);
end;

function AnsiLastChar(const S: string): PChar;
begin
  Result := PChar(S) + Length(S) - 1;
end;

function AnsiStrLastChar(P: PChar): PChar;
begin
  Result := StrEnd(P) - 1;
end;

function StrFmt(Buffer, Fmt: PChar; const Args: array of const): PChar;
begin
  Result := StrPCopy(Buffer, Format(Fmt, Args));
end;

function StrLFmt(Buffer: PChar; MaxLen: Cardinal; Fmt: PChar; const Args: array of const): PChar;
begin
  Result := StrPLCopy(Buffer, Format(Fmt, Args), MaxLen);
end;

{ Gives the length, and adds no zero. }
function Deposit(const Text: string; var Buffer): Integer;
begin
  Result := Length(Text);
  Move(Pointer(Text)^, Buffer, Result);
end;

function FormatBuf(var Buffer; Size: Cardinal; const Fmt; FmtSize: Cardinal;
  const Args: array of const): Cardinal;
begin
  Result := Deposit(Copy(Format(StartOf(@Fmt, FmtSize), Args), 1, Size), Buffer);
end;

function FloatToText(Buffer: PChar; Value: Extended; Format: TFloatFormat;
  Precision, Digits: Integer; const Settings: TFormatSettings): Integer;
begin
  Result := Deposit(FloatToStrF(Value, Format, Precision, Digits, Settings), Buffer^);
end;

function FloatToText(Buffer: PChar; Value: Extended; Format: TFloatFormat;
  Precision, Digits: Integer): Integer;
begin
  Result := FloatToText(Buffer, Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToTextFmt(Buffer: PChar; Value: Extended; Format: PChar): Integer;
begin
  Result := StrLen(StrPCopy(Buffer, FormatFloat(Format, Value)));
end;

function TextToFloat(Text: PChar; out Value; Kind: TFloatValue;
  const Settings: TFormatSettings): Boolean;
begin
  case Kind of
    fvExtended: Result := TryStrToFloat(Text, Extended(Value), Settings);
    fvSingle: Result := TryStrToFloat(Text, Single(Value), Settings);
    fvCurrency: Result := TryStrToCurr(Text, Currency(Value), Settings);
    fvComp: Result := TryStrToInt64(Text, Int64(Value));
  else
    Result := TryStrToFloat(Text, Double(Value), Settings);
  end;
end;

function TextToFloat(Text: PChar; out Value; Kind: TFloatValue): Boolean;
begin
  Result := TextToFloat(Text, Value, Kind, DefaultFormatSettings);
end;

function TextToFloat(Text: PChar; out Value: Extended; const Settings: TFormatSettings): Boolean;
begin
  Result := TryStrToFloat(Text, Value, Settings);
end;

function TextToFloat(Text: PChar; out Value: Extended): Boolean;
begin
  Result := TryStrToFloat(Text, Value);
end;
