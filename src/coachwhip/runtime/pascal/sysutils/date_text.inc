{ Dates and times, as text. }

function FormatDateTime(const Format: string; DateTime: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions): string;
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

  { The whole interval in hours, minutes or seconds. }
  function Total(Letter: Char): Int64;
  begin
    Result := Abs(Trunc(DateTime)) * HoursPerDay + Parts.Hour;
    if Letter <> 'H' then
      Result := Result * MinsPerHour + Parts.Minute;
    if Letter = 'S' then
      Result := Result * SecsPerMin + Parts.Second;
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
    IsTotal: Boolean;
  begin
    IsTotal := False;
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
      if (fdoInterval in Options) and (Letter in ['[', ']']) then
        IsTotal := Letter = '['
      else if IsTotal and (Letter in ['H', 'N', 'S']) then
        Text := Text + IntToStr(Total(Letter))
      else case Letter of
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

function FormatDateTime(const Format: string; DateTime: TDateTime;
  Options: TFormatDateTimeOptions): string;
begin
  Result := FormatDateTime(Format, DateTime, DefaultFormatSettings, Options);
end;

procedure DateTimeToString(out Text: string; const Format: string; DateTime: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions);
begin
  Text := FormatDateTime(Format, DateTime, Settings, Options);
end;

procedure DateTimeToString(out Text: string; const Format: string; DateTime: TDateTime;
  Options: TFormatDateTimeOptions);
begin
  Text := FormatDateTime(Format, DateTime, Options);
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
