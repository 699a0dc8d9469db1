{ The calendar and the clock. A TDateTime counts days from 30 December 1899; before that day its
  fraction still counts forwards from midnight. }

function IsLeapYear(Year: Word): Boolean;
begin
  Result := (Year mod 4 = 0) and ((Year mod 100 <> 0) or (Year mod 400 = 0));
end;

function TryEncodeDate(Year, Month, Day: Word; out Date: TDateTime): Boolean;
begin
  Result := (Year >= 1) and (Year <= 9999) and (Month >= 1) and (Month <= 12)
    and (Day >= 1) and (Day <= MonthDays[IsLeapYear(Year), Month]);
  Date := 0;
  if Result then
    Date := DaysSinceEpoch(Year, Month, Day) + UnixDateDelta;
end;

function TryEncodeTime(Hour, Min, Sec, MSec: Word; out Time: TDateTime): Boolean;
begin
  Result := (Hour < HoursPerDay) and (Min < MinsPerHour) and (Sec < SecsPerMin)
    and (MSec < MSecsPerSec);
  Time := 0;
  if Result then
    Time := ((Hour * MinsPerHour + Min) * SecsPerMin + Sec) * MSecsPerSec + MSec;
  Time := Time / MSecsPerDay;
end;

function EncodeDate(Year, Month, Day: Word): TDateTime;
begin
  if not TryEncodeDate(Year, Month, Day, Result) then
    raise EConvertError.CreateFmt('%d-%d-%d is not a valid date specification', [Year, Month, Day]);
end;

function EncodeTime(Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  if not TryEncodeTime(Hour, Minute, Second, MilliSecond, Result) then
    raise EConvertError.CreateFmt('%d:%d:%d.%d is not a valid time specification',
      [Hour, Minute, Second, MilliSecond]);
end;

function ComposeDateTime(Date, Time: TDateTime): TDateTime;
begin
  if Date < 0 then
    Result := Trunc(Date) - Abs(Frac(Time))
  else
    Result := Trunc(Date) + Abs(Frac(Time));
end;

function FloatToDateTime(Value: Extended): TDateTime;
begin
  if (Value < MinDateTime) or (Value > MaxDateTime) then
    raise EConvertError.CreateFmt('%f is not a valid date/time value.', [Value]);
  Result := Value;
end;

function DateTimeToTimeStamp(DateTime: TDateTime): TTimeStamp;
var
  MilliSeconds: Int64;
begin
  MilliSeconds := Trunc(Abs(DateTime) * MSecsPerDay + 0.5);
  Result.Time := MilliSeconds mod MSecsPerDay;
  if DateTime < 0 then
    MilliSeconds := -MilliSeconds;
  Result.Date := DateDelta + MilliSeconds div MSecsPerDay;
end;

function TimeStampToDateTime(const TimeStamp: TTimeStamp): TDateTime;
var
  Time: TDateTime;
begin
  Time := TimeStamp.Time;
  Result := ComposeDateTime(TimeStamp.Date - DateDelta, Time / MSecsPerDay);
end;

function MSecsToTimeStamp(MSecs: Int64): TTimeStamp;
begin
  Result.Date := MSecs div MSecsPerDay;
  Result.Time := MSecs mod MSecsPerDay;
end;

function TimeStampToMSecs(const TimeStamp: TTimeStamp): Int64;
begin
  Result := Int64(TimeStamp.Date) * MSecsPerDay + TimeStamp.Time;
end;

procedure DecodeDate(Date: TDateTime; out Year, Month, Day: Word);
begin
  if Date > -DateDelta then
    DateOfDay(DateTimeToTimeStamp(Date).Date - DateDelta - UnixDateDelta, Year, Month, Day)
  else
  begin
    Year := 0;
    Month := 0;
    Day := 0;
  end;
end;

function DecodeDateFully(DateTime: TDateTime; out Year, Month, Day, WeekDay: Word): Boolean;
begin
  DecodeDate(DateTime, Year, Month, Day);
  WeekDay := DayOfWeek(DateTime);
  Result := IsLeapYear(Year);
end;

procedure DecodeTime(Time: TDateTime; out Hour, Minute, Second, MilliSecond: Word);
var
  Count: Integer;
begin
  Count := DateTimeToTimeStamp(Time).Time;
  MilliSecond := Count mod MSecsPerSec;
  Count := Count div MSecsPerSec;
  Second := Count mod SecsPerMin;
  Minute := Count div SecsPerMin mod MinsPerHour;
  Hour := Count div SecsPerHour;
end;

function DayOfWeek(DateTime: TDateTime): Integer;
begin
  Result := 1 + (Trunc(DateTime) mod 7 + 13) mod 7;
end;

procedure DateTimeToSystemTime(DateTime: TDateTime; out SystemTime: TSystemTime);
begin
  with SystemTime do
  begin
    DecodeDateFully(DateTime, Year, Month, Day, DayOfWeek);
    Dec(DayOfWeek);
    DecodeTime(DateTime, Hour, Minute, Second, MilliSecond);
  end;
end;

function SystemTimeToDateTime(const SystemTime: TSystemTime): TDateTime;
begin
  with SystemTime do
    Result := ComposeDateTime(EncodeDate(Year, Month, Day),
      EncodeTime(Hour, Minute, Second, MilliSecond));
end;

procedure IncAMonth(var Year, Month, Day: Word; NumberOfMonths: Integer);
var
  Months: Integer;
begin
  Months := 12 * Year + Month - 1 + NumberOfMonths;
  Year := Months div 12;
  Month := Months mod 12 + 1;
  Day := Smaller(Day, MonthDays[IsLeapYear(Year), Month]);
end;

function IncMonth(DateTime: TDateTime; NumberOfMonths: Integer): TDateTime;
var
  Year, Month, Day: Word;
begin
  DecodeDate(DateTime, Year, Month, Day);
  IncAMonth(Year, Month, Day, NumberOfMonths);
  Result := ComposeDateTime(EncodeDate(Year, Month, Day), DateTime);
end;

procedure ReplaceTime(var DateTime: TDateTime; NewTime: TDateTime);
begin
  DateTime := ComposeDateTime(DateTime, NewTime);
end;

procedure ReplaceDate(var DateTime: TDateTime; NewDate: TDateTime);
begin
  DateTime := ComposeDateTime(NewDate, DateTime);
end;

function LocalDateTime(Seconds: Int64; MilliSeconds: Integer): TDateTime;
begin
  Seconds := Seconds + UtcOffset(Seconds) + Int64(DateDelta + UnixDateDelta) * SecsPerDay;
  Result := TimeStampToDateTime(MSecsToTimeStamp(Seconds * MSecsPerSec + MilliSeconds));
end;

function FileDateToDateTime(FileDate: LongInt): TDateTime;
begin
  Result := LocalDateTime(FileDate, 0);
end;

function DateTimeToFileDate(DateTime: TDateTime): LongInt;
begin
  Result := LocalToUtc(TimeStampToMSecs(DateTimeToTimeStamp(DateTime)) div MSecsPerSec
    - Int64(DateDelta + UnixDateDelta) * SecsPerDay);
end;

function Now: TDateTime;
begin
  with ReadClock(RealTimeClock) do
    Result := LocalDateTime(Seconds, NanoSeconds div 1000000);
end;

function Date: TDateTime;
begin
  Result := Trunc(Now);
end;

function Time: TDateTime;
begin
  Result := Frac(Now);
end;

function GetTime: TDateTime;
begin
  Result := Time;
end;

procedure GetLocalTime(var SystemTime: TSystemTime);
begin
  DateTimeToSystemTime(Now, SystemTime);
end;

function GetLocalTimeOffset: Integer;
begin
  Result := -UtcOffset(ReadClock(RealTimeClock).Seconds) div SecsPerMin;
end;

function CurrentYear: Word;
var
  Month, Day: Word;
begin
  DecodeDate(Now, Result, Month, Day);
end;

function GetTickCount64: QWord;
begin
  with ReadClock(MonotonicClock) do
    Result := Seconds * MSecsPerSec + NanoSeconds div 1000000;
end;

function GetTickCount: LongWord;
begin
  Result := LongWord(GetTickCount64);
end;

procedure Sleep(MilliSeconds: Cardinal);
begin
  Pause(MilliSeconds);
end;
