{ Dates and times, from text. }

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
  Count: Integer;
  Morning, Afternoon, HasFraction: Boolean;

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
  HasFraction := Text.IndexOf(Settings.DecimalSeparator) > Text.LastIndexOf(Settings.TimeSeparator);
  if HasFraction then
    Text := StringReplace(Text, Settings.DecimalSeparator, Settings.TimeSeparator, []);
  Count := ReadFields(Text, Settings.TimeSeparator, 4, Fields);
  if (Count = 0) or (HasFraction <> (Count = 4)) or Text.EndsWith(Settings.TimeSeparator) then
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

{ The default settings, but for the order of a date and one separator for dates and times. }
function SettingsWith(const DateFormat: string; Separator: Char): TFormatSettings;
begin
  Result := DefaultFormatSettings;
  Result.ShortDateFormat := DateFormat;
  if Separator = #0 then
    Exit;
  Result.DateSeparator := Separator;
  Result.TimeSeparator := Separator;
end;

function StrToDate(const S, Format: string; Separator: Char): TDateTime;
begin
  Result := StrToDate(S, SettingsWith(Format, Separator));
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
  if (DatePart = '') and (TimePart <> '') then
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

function StrToDateTimeDef(const S: string; Default: TDateTime;
  const Settings: TFormatSettings): TDateTime;
begin
  if not TryStrToDateTime(S, Result, Settings) then
    Result := Default;
end;

function TryStrToDate(const S: string; out Value: TDateTime; const Format: string;
  Separator: Char): Boolean;
begin
  Result := TryStrToDate(S, Value, SettingsWith(Format, Separator));
end;

function TryStrToDate(const S: string; out Value: TDateTime; Separator: Char): Boolean;
begin
  Result := TryStrToDate(S, Value, ShortDateFormat, Separator);
end;

function StrToDateDef(const S: string; Default: TDateTime; Separator: Char): TDateTime;
begin
  if not TryStrToDate(S, Result, Separator) then
    Result := Default;
end;

function TryStrToTime(const S: string; out Value: TDateTime; Separator: Char): Boolean;
begin
  Result := TryStrToTime(S, Value, SettingsWith('', Separator));
end;

function StrToTime(const S: string; Separator: Char): TDateTime;
begin
  Result := StrToTime(S, SettingsWith('', Separator));
end;

function StrToTimeDef(const S: string; Default: TDateTime; Separator: Char): TDateTime;
begin
  if not TryStrToTime(S, Result, Separator) then
    Result := Default;
end;
