{ Dates and times, from text. }

type
  TFields = array[1..4] of record
    Value, Digits: Integer;
  end;

{ Read the numbers between separators, and return how many there are: 0 for anything else. }
function ReadFields(const Text: string; Separator: Char; Most: Integer;
  out Fields: TFields): Integer;
var
  Next: PChar;

  procedure SkipSpaces;
  begin
    while (Next^ = ' ') and (Separator <> ' ') do
      Inc(Next);
  end;

begin
  Fields := Default(TFields);
  Next := PChar(Text);
  for Result := 1 to Most do
    with Fields[Result] do
    begin
      SkipSpaces;
      while (Next^ in ['0'..'9']) and (Value < 1000) do
      begin
        Value := 10 * Value + Ord(Next^) - Ord('0');
        Inc(Digits);
        Inc(Next);
      end;
      SkipSpaces;
      if (Digits = 0) or not (Next^ in [#0, Separator]) then
        Break;
      if (Next^ = #0) or (Next[1] = #0) then
        Exit;
      Inc(Next);
    end;
  Result := 0;
end;

function FullYear(Year, Digits: Integer; const Settings: TFormatSettings): Word;
var
  Earliest: Integer;
begin
  if Digits > 2 then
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
  Count := ReadFields(Trim(S), Settings.DateSeparator, 3, Fields);
  Order := '';
  for Letter in UpperCase(Settings.ShortDateFormat) + 'DMY' do
    if (Pos(Letter, Copy('DMY', 1, Count)) > 0) and (Pos(Letter, Order) = 0) then
      Order := Order + Letter;
  if Count = 0 then
    Exit(False);
  if Count < 3 then
    DecodeDate(Now, Year, Month, Day);
  Day := Fields[Pos('D', Order)].Value;
  if Count >= 2 then
    Month := Fields[Pos('M', Order)].Value;
  if Count = 3 then
    with Fields[Pos('Y', Order)] do
      Year := FullYear(Value, Digits, Settings);
  Result := TryEncodeDate(Year, Month, Day, Value);
end;

function TryStrToTime(const S: string; out Value: TDateTime;
  const Settings: TFormatSettings): Boolean;
var
  Text: string;
  Fields: TFields;
  Count, Hour: Integer;
  Morning, Afternoon, HasFraction: Boolean;

  function TakeHalf(const Name: string): Boolean;
  begin
    Result := Name <> '';
    if Result and SameText(RightStr(Text, Length(Name)), Name) then
      SetLength(Text, Length(Text) - Length(Name))
    else if Result and SameText(LeftStr(Text, Length(Name)), Name) then
      Delete(Text, 1, Length(Name))
    else
      Result := False;
  end;

begin
  Value := 0;
  Text := S.Trim([' ']);
  Morning := TakeHalf(Settings.TimeAMString) or TakeHalf('AM');
  Afternoon := not Morning and (TakeHalf(Settings.TimePMString) or TakeHalf('PM'));
  Text := Text.Trim([' ']);
  HasFraction := Text.IndexOf(Settings.DecimalSeparator) > Text.LastIndexOf(Settings.TimeSeparator);
  if HasFraction then
    Text := StringReplace(Text, Settings.DecimalSeparator, Settings.TimeSeparator, []);
  Count := ReadFields(Text, Settings.TimeSeparator, 4, Fields);
  if (Count = 0) or (HasFraction <> (Count = 4)) or Text.EndsWith(Settings.TimeSeparator) then
    Exit(False);
  Hour := Fields[1].Value;
  if Morning or Afternoon then
    if Hour in [1..12] then
      Hour := Hour mod 12 + 12 * Ord(Afternoon)
    else
      Exit(False);
  Result := TryEncodeTime(Hour, Fields[2].Value, Fields[3].Value, Fields[4].Value, Value);
end;

{ The time starts with the word that has its first separator. }
procedure SplitDateAndTime(const S: string; const Settings: TFormatSettings;
  out DatePart, TimePart: string);
var
  Gap: Integer;
begin
  Gap := Pos(Settings.TimeSeparator, S);
  if Gap = 0 then
    Gap := Length(S)
  else
    while (Gap > 0) and (S[Gap] <> ' ') do
      Dec(Gap);
  DatePart := Trim(Copy(S, 1, Gap));
  TimePart := Trim(Copy(S, Gap + 1, Length(S)));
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
