{ Format, whose specifiers are %[index:][-][width][.precision]letter. }

const
  NotGiven = -1;

function IntegerArgumentText(const Argument: TVarRec; Letter: Char; Precision: Integer;
  out Text: string): Boolean;
var
  Value: Int64;
  Bits: QWord;
begin
  case Argument.VType of
    vtInteger: Value := Argument.VInteger;
    vtInt64: Value := Argument.VInt64^;
    vtQWord: Value := Int64(Argument.VQWord^);
  else
    Exit(False);
  end;
  Bits := QWord(Value);
  if Argument.VType = vtInteger then
    Bits := Cardinal(Value);
  if Letter = 'X' then
    Text := IntToHex(Bits, Smaller(Precision, 16))
  else if Letter = 'U' then
    Text := ZeroPadded(IntToStr(Bits), Precision)
  else if Precision = NotGiven then
    Str(Value, Text)
  else if Value < 0 then
    Text := '-' + ZeroPadded(IntToStr(QWord(-Value)), Precision)
  else
    Text := ZeroPadded(IntToStr(Value), Precision);
  Result := True;
end;

function FloatArgumentText(const Argument: TVarRec; Letter: Char; Precision: Integer;
  const Settings: TFormatSettings; out Text: string): Boolean;
var
  Value: Extended;
begin
  case Argument.VType of
    vtExtended: Value := Argument.VExtended^;
    vtCurrency: Value := Argument.VCurrency^;
  else
    Exit(False);
  end;
  case Letter of
    'E': Text := FloatText(Value, fkExtended, ffExponent, Precision, 3, Settings);
    'G': Text := FloatText(Value, fkExtended, ffGeneral, Precision, 3, Settings);
    'F': Text := FloatText(Value, fkExtended, ffFixed, MostDigits, Precision, Settings);
    'N': Text := FloatText(Value, fkExtended, ffNumber, MostDigits, Precision, Settings);
    'M': Text := FloatText(Value, fkExtended, ffCurrency, MostDigits, Precision, Settings);
  end;
  Result := True;
end;

function StringArgumentText(const Argument: TVarRec; Precision: Integer; out Text: string): Boolean;
begin
  case Argument.VType of
    vtAnsiString: Text := AnsiString(Argument.VAnsiString);
    vtString: Text := Argument.VString^;
    vtChar: Text := Argument.VChar;
    vtPChar: Text := Argument.VPChar;
    vtVariant: Text := VariantToText(Argument.VPointer);
    vtWideChar: Text := Argument.VWideChar;
    vtPWideChar: Text := Argument.VPWideChar;
    vtWideString, vtUnicodeString: Text := UnicodeString(Argument.VUnicodeString);
  else
    Exit(False);
  end;
  if (Precision >= 0) and (Precision < Length(Text)) then
    SetLength(Text, Precision);
  Result := True;
end;

{ The same in UTF-8, with a precision that counts UTF-16 units. }
function WideArgumentText(const Argument: TVarRec; Precision: Integer; out Text: string): Boolean;
var
  Wide: UnicodeString;
begin
  Result := StringArgumentText(Argument, NotGiven, Text);
  case Argument.VType of
    vtWideChar: Wide := Argument.VWideChar;
    vtPWideChar: Wide := Argument.VPWideChar;
    vtWideString, vtUnicodeString: Wide := UnicodeString(Argument.VUnicodeString);
  else
    Wide := Text;
  end;
  if (Precision >= 0) and (Precision < Length(Wide)) then
    SetLength(Wide, Precision);
  Text := UTF8Encode(Wide);
end;

function WideLength(const Utf8: string): SizeInt;
begin
  Result := Length(UTF8Decode(Utf8));
end;

{ If IsWide, the format and the result are UTF-8 that stands for UTF-16. }
function Formatted(const Fmt: string; const Args: array of const; const Settings: TFormatSettings;
  IsWide: Boolean): string;
var
  Output, Piece: string;
  Used: SizeInt;
  Cursor, Stop, Literal: PChar;
  NextArgument, Width, Precision: Integer;
  LeftAligned: Boolean;

  function Reserve(Count: SizeInt): PChar;
  begin
    if Used + Count > Length(Output) then
      SetLength(Output, 2 * (Used + Count) + 16);
    Result := PChar(Output) + Used;
    Inc(Used, Count);
  end;

  procedure Reject(const What: string);
  begin
    raise EConvertError.Create('Invalid ' + What + ' "' + Fmt + '"');
  end;

  function Take(C: Char): Boolean;
  begin
    Result := Cursor^ = C;
    Inc(Cursor, Ord(Result));
  end;

  function ReadNumber: Integer;
  begin
    if Take('*') then
    begin
      if (NextArgument > High(Args))
        or not IntegerArgumentText(Args[NextArgument], 'D', NotGiven, Piece) then
        Reject('format specifier :');
      Inc(NextArgument);
      Exit(StrToInt(Piece));
    end;
    if not (Cursor^ in ['0'..'9']) then
      Exit(NotGiven);
    Result := 0;
    while Cursor^ in ['0'..'9'] do
    begin
      Result := 10 * Result + Ord(Cursor^) - Ord('0');
      Inc(Cursor);
    end;
  end;

  procedure ReadOptions;
  begin
    Width := ReadNumber;
    if Take(':') then
    begin
      NextArgument := 0;
      if Width > 0 then
        NextArgument := Width;
      Width := NotGiven;
    end;
    LeftAligned := (Width = NotGiven) and Take('-');
    if Width = NotGiven then
      Width := ReadNumber;
    Precision := NotGiven;
    if Take('.') then
      if Cursor^ in ['0'..'9', '*'] then
        Precision := ReadNumber
      else
        Precision := 0;
    if Cursor >= Stop then
      Reject('format specifier :');
  end;

  function Convert(const Argument: TVarRec; Letter: Char): Boolean;
  begin
    case Letter of
      'D', 'U', 'X': Result := IntegerArgumentText(Argument, Letter, Precision, Piece);
      'S':
        if IsWide then
          Result := WideArgumentText(Argument, Precision, Piece)
        else
          Result := StringArgumentText(Argument, Precision, Piece);
      'P':
        begin
          Result := Argument.VType = vtPointer;
          Piece := HexStr(Argument.VPointer);
        end;
    else
      Result := FloatArgumentText(Argument, Letter, Precision, Settings, Piece);
    end;
  end;

  procedure PutSpecifier;
  var
    Padding: SizeInt;
  begin
    ReadOptions;
    Inc(Cursor);
    case UpCase(Cursor[-1]) of
      '%': Piece := '%';
      'D'..'G', 'M', 'N', 'P', 'S', 'U', 'X':
        begin
          if (NextArgument > High(Args)) or not Convert(Args[NextArgument], UpCase(Cursor[-1])) then
            Reject('argument index in format');
          Inc(NextArgument);
        end;
    else
      Piece := '';
    end;
    Padding := Abs(Width) - Length(Piece);
    if IsWide then
      Padding := Abs(Width) - WideLength(Piece);
    if (Width = NotGiven) or (Padding < 0) then
      Padding := 0;
    if not LeftAligned then
      FillChar(Reserve(Padding)^, Padding, ' ');
    Move(Pointer(Piece)^, Reserve(Length(Piece))^, Length(Piece));
    if LeftAligned then
      FillChar(Reserve(Padding)^, Padding, ' ');
  end;

begin
  Used := 0;
  NextArgument := 0;
  Cursor := PChar(Fmt);
  Stop := Cursor + Length(Fmt);
  while Cursor < Stop do
  begin
    Literal := Cursor;
    while (Cursor < Stop) and (Cursor^ <> '%') do
      Inc(Cursor);
    Move(Literal^, Reserve(Cursor - Literal)^, Cursor - Literal);
    if Take('%') and (Cursor < Stop) then
      PutSpecifier;
  end;
  SetLength(Output, Used);
  Result := Output;
end;

function Format(const Fmt: string; const Args: array of const;
  const Settings: TFormatSettings): string;
begin
  Result := Formatted(Fmt, Args, Settings, False);
end;

function Format(const Fmt: string; const Args: array of const): string;
begin
  Result := Formatted(Fmt, Args, DefaultFormatSettings, False);
end;

procedure FmtStr(var Target: string; const Fmt: string; const Args: array of const);
begin
  Target := Format(Fmt, Args);
end;

function UnicodeFormat(const Fmt: UnicodeString; const Args: array of const;
  const Settings: TFormatSettings): UnicodeString;
begin
  Result := UTF8Decode(Formatted(UTF8Encode(Fmt), Args, Settings, True));
end;

function UnicodeFormat(const Fmt: UnicodeString; const Args: array of const): UnicodeString;
begin
  Result := UnicodeFormat(Fmt, Args, DefaultFormatSettings);
end;

function WideFormat(const Fmt: UnicodeString; const Args: array of const;
  const Settings: TFormatSettings): UnicodeString;
begin
  Result := UnicodeFormat(Fmt, Args, Settings);
end;

function WideFormat(const Fmt: UnicodeString; const Args: array of const): UnicodeString;
begin
  Result := UnicodeFormat(Fmt, Args);
end;
