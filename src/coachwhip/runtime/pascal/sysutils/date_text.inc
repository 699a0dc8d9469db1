{ Dates and times, to and from text. }

function FormatDateTime(const Format: string; DateTime: TDateTime;
  const Settings: TFormatSettings): string;
var
  Parts: TSystemTime;
  Text: string;

  procedure PutNumber(Value, Width: Integer);
  begin
    Text := Text + ZeroPadded(IntToStr(Value), Width);
  end;

  function ShownHour(const Picture: string): Integer;
  var
    Upper: string;
  begin
    Upper := UpperCase(Picture);
    Result := Parts.Hour;
    if Pos('AM/PM', Upper) + Pos('A/P', Upper) + Pos('AMPM', Upper) > 0 then
      Result := (Result + 11) mod 12 + 1;
  end;

  { Returns the length of the field. }
  function PutHalfOfDay(const Rest: string): Integer;
  var
    Afternoon: Boolean;
  begin
    Afternoon := Parts.Hour >= 12;
    if SameText(Copy(Rest, 1, 4), 'ampm') then
    begin
      Text := Text + BoolToStr(Afternoon, Settings.TimePMString, Settings.TimeAMString);
      Exit(4);
    end;
    if SameText(Copy(Rest, 1, 5), 'am/pm') then
      Result := 5
    else if SameText(Copy(Rest, 1, 3), 'a/p') then
      Result := 3
    else
      raise EConvertError.Create('Illegal character in format string');
    Text := Text + Copy(Rest, 1 + Ord(Afternoon) * (Result div 2 + 1), Result div 2);
  end;

  { Depth keeps a setting that names itself from doing so for ever. }
  procedure Put(const Picture: string; Depth: Integer; IsTime: Boolean);
  var
    I, Count: Integer;
    Letter, LastField: Char;
  begin
    LastField := ' ';
    I := 1;
    while (I <= Length(Picture)) and (Depth < 2) do
    begin
      Letter := UpCase(Picture[I]);
      Count := 1;
      if Letter in ['C', 'D', 'F', 'H', 'M', 'N', 'S', 'T', 'Y', 'Z'] then
      begin
        while (I + Count <= Length(Picture)) and (UpCase(Picture[I + Count]) = Letter) do
          Inc(Count);
        if (Letter = 'M') and (IsTime or (LastField = 'H')) then
          Letter := 'N';
        LastField := Letter;
      end;
      case Letter of
        '''', '"':
          begin
            Count := ClosingQuote(Picture, I) - I + 1;
            Text := Text + Copy(Picture, I + 1, Count - 2);
          end;
        '/': Text := Text + Settings.DateSeparator;
        ':': Text := Text + Settings.TimeSeparator;
        'A': Count := PutHalfOfDay(Copy(Picture, I, 5));
        'Y':
          if Count > 2 then
            PutNumber(Parts.Year, 4)
          else
            PutNumber(Parts.Year mod 100, 2);
        'M':
          case Count of
            1, 2: PutNumber(Parts.Month, Count);
            3: Text := Text + Settings.ShortMonthNames[Parts.Month];
          else
            Text := Text + Settings.LongMonthNames[Parts.Month];
          end;
        'D':
          case Count of
            1, 2: PutNumber(Parts.Day, Count);
            3: Text := Text + Settings.ShortDayNames[Parts.DayOfWeek + 1];
            4: Text := Text + Settings.LongDayNames[Parts.DayOfWeek + 1];
            5: Put(Settings.ShortDateFormat, Depth + 1, False);
          else
            Put(Settings.LongDateFormat, Depth + 1, False);
          end;
        'H': PutNumber(ShownHour(Picture), Smaller(Count, 2));
        'N': PutNumber(Parts.Minute, Smaller(Count, 2));
        'S': PutNumber(Parts.Second, Smaller(Count, 2));
        'Z': PutNumber(Parts.MilliSecond, 3 * Ord(Count > 1));
        'T':
          Put(BoolToStr(Count = 1, Settings.ShortTimeFormat, Settings.LongTimeFormat),
            Depth + 1, True);
        'C', 'F':
          begin
            Put(Settings.ShortDateFormat, Depth + 1, False);
            if (Letter = 'F') or (Parts.Hour + Parts.Minute + Parts.Second > 0) then
              Put(' ' + Settings.LongTimeFormat, Depth + 1, True);
          end;
      else
        Text := Text + Letter;
      end;
      Inc(I, Count);
    end;
  end;

begin
  DateTimeToSystemTime(DateTime, Parts);
  Text := '';
  Put(BoolToStr(Format = '', 'c', Format), 0, False);
  Result := Text;
end;

procedure DateTimeToString(out Text: string; const Format: string; DateTime: TDateTime);
begin
  Text := FormatDateTime(Format, DateTime, DefaultFormatSettings);
end;

function FormatDateTime(const Format: string; DateTime: TDateTime): string;
begin
  Result := FormatDateTime(Format, DateTime, DefaultFormatSettings);
end;

function DateToStr(Date: TDateTime; const Settings: TFormatSettings): string;
begin
  Result := FormatDateTime('ddddd', Date, Settings);
end;

function DateToStr(Date: TDateTime): string;
begin
  Result := DateToStr(Date, DefaultFormatSettings);
end;

function TimeToStr(Time: TDateTime; const Settings: TFormatSettings): string;
begin
  Result := FormatDateTime('tt', Time, Settings);
end;

function TimeToStr(Time: TDateTime): string;
begin
  Result := TimeToStr(Time, DefaultFormatSettings);
end;

function DateTimeToStr(DateTime: TDateTime; const Settings: TFormatSettings;
  ForceTimeIfZero: Boolean): string;
begin
  Result := FormatDateTime(BoolToStr(ForceTimeIfZero, 'f', 'c'), DateTime, Settings);
end;

function DateTimeToStr(DateTime: TDateTime; ForceTimeIfZero: Boolean): string;
begin
  Result := DateTimeToStr(DateTime, DefaultFormatSettings, ForceTimeIfZero);
end;

type
  TFields = array[1..4] of Word;

{ Read the numbers between separators, and return how many there are: 0 for anything else. }
function ReadFields(Text: string; Separator: Char; Most: Integer; out Fields: TFields): Integer;
var
  Stop: Integer;
  Field: string;
begin
  FillChar(Fields, SizeOf(Fields), 0);
  Result := 0;
  repeat
    Stop := Pos(Separator, Text + Separator);
    Field := Trim(Copy(Text, 1, Stop - 1));
    if (Result = Most) or (Length(Field) > 4) or not AllDigits(Field) then
      Exit(0);
    Inc(Result);
    Fields[Result] := StrToInt(Field);
    Delete(Text, 1, Stop);
  until Text = '';
end;

function FullYear(Year: Word; const Settings: TFormatSettings): Word;
var
  Earliest: Integer;
begin
  if Year >= 100 then
    Exit(Year);
  Earliest := CurrentYear - Settings.TwoDigitYearCenturyWindow;
  Result := Earliest div 100 * 100 + Year;
  if (Settings.TwoDigitYearCenturyWindow > 0) and (Result < Earliest) then
    Inc(Result, 100);
end;

function TryStrToDate(const S: string; out Value: TDateTime;
  const Settings: TFormatSettings): Boolean;
var
  Fields: TFields;
  Order: string;
  Count: Integer;
  Year, Month, Day: Word;
  Letter: Char;
begin
  Value := 0;
  Count := ReadFields(S, Settings.DateSeparator, 3, Fields);
  Order := '';
  for Letter in UpperCase(Settings.ShortDateFormat) + 'DMY' do
    if (Pos(Letter, Copy('DMY', 1, Count)) > 0) and (Pos(Letter, Order) = 0) then
      Order := Order + Letter;
  if Count = 0 then
    Exit(False);
  DecodeDate(Now, Year, Month, Day);
  Day := Fields[Pos('D', Order)];
  if Count >= 2 then
    Month := Fields[Pos('M', Order)];
  if Count = 3 then
    Year := FullYear(Fields[Pos('Y', Order)], Settings);
  Result := TryEncodeDate(Year, Month, Day, Value);
end;

function TryStrToTime(const S: string; out Value: TDateTime;
  const Settings: TFormatSettings): Boolean;
var
  Text: string;
  Fields: TFields;
  Morning, Afternoon: Boolean;

  function TakeEnding(const Ending: string): Boolean;
  begin
    Result := (Ending <> '') and SameText(RightStr(Text, Length(Ending)), Ending);
    if Result then
      SetLength(Text, Length(Text) - Length(Ending));
  end;

begin
  Value := 0;
  Text := Trim(S);
  Morning := TakeEnding(Settings.TimeAMString) or TakeEnding('AM');
  Afternoon := TakeEnding(Settings.TimePMString) or TakeEnding('PM');
  Text := StringReplace(Text, Settings.DecimalSeparator, Settings.TimeSeparator, []);
  if ReadFields(Text, Settings.TimeSeparator, 4, Fields) = 0 then
    Exit(False);
  if Morning or Afternoon then
    if Fields[1] in [1..12] then
      Fields[1] := Fields[1] mod 12 + 12 * Ord(Afternoon)
    else
      Exit(False);
  Result := TryEncodeTime(Fields[1], Fields[2], Fields[3], Fields[4], Value);
end;

procedure SplitDateAndTime(const S: string; const Settings: TFormatSettings;
  out DatePart, TimePart: string);
var
  Gap: Integer;
begin
  TimePart := Trim(S);
  Gap := Pos(' ', TimePart + ' ');
  DatePart := Copy(TimePart, 1, Gap - 1);
  if Pos(Settings.TimeSeparator, DatePart) > 0 then
    DatePart := ''
  else
    Delete(TimePart, 1, Gap);
end;

function TryStrToDateTime(const S: string; out Value: TDateTime;
  const Settings: TFormatSettings): Boolean;
var
  DatePart, TimePart: string;
  Time: TDateTime;
begin
  SplitDateAndTime(S, Settings, DatePart, TimePart);
  if DatePart = '' then
    Exit(TryStrToTime(TimePart, Value, Settings));
  Time := 0;
  Result := TryStrToDate(DatePart, Value, Settings)
    and ((TimePart = '') or TryStrToTime(TimePart, Time, Settings));
  Value := ComposeDateTime(Value, Time);
end;

function StrToDate(const S: string; const Settings: TFormatSettings): TDateTime;
var
  Fields: TFields;
begin
  if TryStrToDate(S, Result, Settings) then
    Exit;
  if ReadFields(S, Settings.DateSeparator, 3, Fields) > 0 then
    raise EConvertError.Create('Invalid date');
  raise EConvertError.Create('"' + S + '" is not a valid date format');
end;

function StrToDate(const S: string; Separator: Char): TDateTime;
begin
  Result := StrToDate(S, ShortDateFormat, Separator);
end;

function StrToDate(const S, Format: string; Separator: Char): TDateTime;
var
  Settings: TFormatSettings;
begin
  Settings := DefaultFormatSettings;
  Settings.ShortDateFormat := Format;
  Settings.DateSeparator := Separator;
  Result := StrToDate(S, Settings);
end;

function StrToTime(const S: string; const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToTime(S, Result, Settings) then
    raise EConvertError.Create('"' + S + '" is not a valid time');
end;

function StrToDateTime(const S: string; const Settings: TFormatSettings): TDateTime;
var
  DatePart, TimePart: string;
begin
  SplitDateAndTime(S, Settings, DatePart, TimePart);
  if DatePart = '' then
    Exit(StrToTime(TimePart, Settings));
  Result := StrToDate(DatePart, Settings);
  if TimePart <> '' then
    Result := ComposeDateTime(Result, StrToTime(TimePart, Settings));
end;

function TryStrToDate(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDate(S, Value, DefaultFormatSettings);
end;

function StrToDate(const S: string): TDateTime;
begin
  Result := StrToDate(S, DefaultFormatSettings);
end;

function StrToDateDef(const S: string; Default: TDateTime): TDateTime;
begin
  if not TryStrToDate(S, Result) then
    Result := Default;
end;

function TryStrToTime(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToTime(S, Value, DefaultFormatSettings);
end;

function StrToTime(const S: string): TDateTime;
begin
  Result := StrToTime(S, DefaultFormatSettings);
end;

function StrToTimeDef(const S: string; Default: TDateTime): TDateTime;
begin
  if not TryStrToTime(S, Result) then
    Result := Default;
end;

function TryStrToDateTime(const S: string; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDateTime(S, Value, DefaultFormatSettings);
end;

function StrToDateTime(const S: string): TDateTime;
begin
  Result := StrToDateTime(S, DefaultFormatSettings);
end;

function StrToDateTimeDef(const S: string; Default: TDateTime): TDateTime;
begin
  if not TryStrToDateTime(S, Result) then
    Result := Default;
end;
