{ The parts of a moment. }

{ A moment as whole milliseconds, which are free of TDateTime's rounding and its rule for signs. }
function Ticks(Moment: TDateTime): Int64;
begin
  Result := TimeStampToMSecs(DateTimeToTimeStamp(Moment));
end;

function PartsOf(Moment: TDateTime): TSystemTime;
begin
  DateTimeToSystemTime(Moment, Result);
end;

function DateOf(Moment: TDateTime): TDateTime;
begin
  Result := Trunc(Moment);
end;

function TimeOf(Moment: TDateTime): TDateTime;
begin
  Result := Frac(Moment);
end;

function Today: TDateTime;
begin
  Result := Date;
end;

function Yesterday: TDateTime;
begin
  Result := Date - 1;
end;

function Tomorrow: TDateTime;
begin
  Result := Date + 1;
end;

function TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  out Moment: TDateTime): Boolean;
var
  Clock: TDateTime;
begin
  Result := TryEncodeDate(Year, Month, Day, Moment)
    and TryEncodeTime(Hour, Minute, Second, MilliSecond, Clock);
  if Result then
    Moment := ComposeDateTime(Moment, Clock);
end;

procedure DecodeDateTime(Moment: TDateTime; out Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word);
begin
  DecodeDate(Moment, Year, Month, Day);
  DecodeTime(Moment, Hour, Minute, Second, MilliSecond);
end;

function YearOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).Year;
end;

function MonthOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).Month;
end;

function DayOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).Day;
end;

function HourOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).Hour;
end;

function MinuteOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).Minute;
end;

function SecondOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).Second;
end;

function MilliSecondOf(Moment: TDateTime): Word;
begin
  Result := PartsOf(Moment).MilliSecond;
end;

function IsPM(Moment: TDateTime): Boolean;
begin
  Result := HourOf(Moment) >= 12;
end;

function IsToday(Moment: TDateTime): Boolean;
begin
  Result := SameDate(Moment, Date);
end;

function IsSameDay(A, B: TDateTime): Boolean;
begin
  Result := SameDate(A, B);
end;

function DayOfTheWeek(Moment: TDateTime): Word;
begin
  Result := (DayOfWeek(Moment) + 5) mod 7 + 1;
end;

function DayOfTheMonth(Moment: TDateTime): Word;
begin
  Result := DayOf(Moment);
end;

function DayOfTheYear(Moment: TDateTime): Word;
begin
  Result := Trunc(Moment) - Trunc(StartOfTheYear(Moment)) + 1;
end;

function MonthOfTheYear(Moment: TDateTime): Word;
begin
  Result := MonthOf(Moment);
end;

function MilliSecondOfTheDay(Moment: TDateTime): LongWord;
begin
  Result := DateTimeToTimeStamp(Moment).Time;
end;

procedure RaiseInvalid(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word);
begin
  raise EConvertError.CreateFmt(SInvalidMoment, [Format('%.4d-%.2d-%.2d %.2d:%.2d:%.2d.%.3d',
    [Year, Month, Day, Hour, Minute, Second, MilliSecond])]);
end;

function EncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  if not TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond, Result) then
    RaiseInvalid(Year, Month, Day, Hour, Minute, Second, MilliSecond);
end;

function TryEncodeTimeInterval(Hour, Minute, Second, MilliSecond: Word;
  out Interval: TDateTime): Boolean;
begin
  Result := TryEncodeTime(0, Minute, Second, MilliSecond, Interval);
  if Result then
    Interval := (Hour * SecsPerHour * MSecsPerSec + MilliSecondOfTheDay(Interval)) / MSecsPerDay;
end;

function EncodeTimeInterval(Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  if not TryEncodeTimeInterval(Hour, Minute, Second, MilliSecond, Result) then
    raise EConvertError.CreateFmt('%d:%d:%d.%d is not a valid time specification',
      [Hour, Minute, Second, MilliSecond]);
end;

function IsValidDate(Year, Month, Day: Word): Boolean;
var
  Moment: TDateTime;
begin
  Result := TryEncodeDate(Year, Month, Day, Moment);
end;

function IsValidTime(Hour, Minute, Second, MilliSecond: Word): Boolean;
var
  Moment: TDateTime;
begin
  Result := TryEncodeTime(Hour, Minute, Second, MilliSecond, Moment)
    or (Hour = HoursPerDay) and (Minute + Second + MilliSecond = 0);
end;

function IsValidDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): Boolean;
begin
  Result := IsValidDate(Year, Month, Day) and IsValidTime(Hour, Minute, Second, MilliSecond);
end;

const
  AsIs = RecodeLeaveFieldAsIs;

function Chosen(Fresh, Old: Word): Word;
begin
  Result := Fresh;
  if Fresh = AsIs then
    Result := Old;
end;

function TryRecodeDateTime(Moment: TDateTime; Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word; out Fresh: TDateTime): Boolean;
var
  Old: TSystemTime;
begin
  Old := PartsOf(Moment);
  Result := TryEncodeDateTime(Chosen(Year, Old.Year), Chosen(Month, Old.Month),
    Chosen(Day, Old.Day), Chosen(Hour, Old.Hour), Chosen(Minute, Old.Minute),
    Chosen(Second, Old.Second), Chosen(MilliSecond, Old.MilliSecond), Fresh);
end;

function RecodeDateTime(Moment: TDateTime; Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word): TDateTime;
begin
  if not TryRecodeDateTime(Moment, Year, Month, Day, Hour, Minute, Second, MilliSecond, Result) then
    RaiseInvalid(Year, Month, Day, Hour, Minute, Second, MilliSecond);
end;

function RecodeDate(Moment: TDateTime; Year, Month, Day: Word): TDateTime;
begin
  Result := RecodeDateTime(Moment, Year, Month, Day, AsIs, AsIs, AsIs, AsIs);
end;

function RecodeTime(Moment: TDateTime; Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  Result := RecodeDateTime(Moment, AsIs, AsIs, AsIs, Hour, Minute, Second, MilliSecond);
end;

function RecodeYear(Moment: TDateTime; Value: Word): TDateTime;
begin
  Result := RecodeDate(Moment, Value, AsIs, AsIs);
end;

function RecodeMonth(Moment: TDateTime; Value: Word): TDateTime;
begin
  Result := RecodeDate(Moment, AsIs, Value, AsIs);
end;

function RecodeDay(Moment: TDateTime; Value: Word): TDateTime;
begin
  Result := RecodeDate(Moment, AsIs, AsIs, Value);
end;

function RecodeHour(Moment: TDateTime; Value: Word): TDateTime;
begin
  Result := RecodeTime(Moment, Value, AsIs, AsIs, AsIs);
end;

function RecodeMinute(Moment: TDateTime; Value: Word): TDateTime;
begin
  Result := RecodeTime(Moment, AsIs, Value, AsIs, AsIs);
end;

function RecodeSecond(Moment: TDateTime; Value: Word): TDateTime;
begin
  Result := RecodeTime(Moment, AsIs, AsIs, Value, AsIs);
end;

function RecodeMilliSecond(Moment: TDateTime; Value: Word): TDateTime;
begin
  Result := RecodeTime(Moment, AsIs, AsIs, AsIs, Value);
end;

function HourOfTheYear(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheYear(Moment) div MSecsPerHour;
end;

function MinuteOfTheYear(Moment: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheYear(Moment) div MSecsPerMin;
end;

function SecondOfTheYear(Moment: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheYear(Moment) div MSecsPerSec;
end;

function MilliSecondOfTheYear(Moment: TDateTime): Int64;
begin
  Result := Int64(DayOfTheYear(Moment) - 1) * MSecsPerDay + MilliSecondOfTheDay(Moment);
end;

function HourOfTheMonth(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheMonth(Moment) div MSecsPerHour;
end;

function MinuteOfTheMonth(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheMonth(Moment) div MSecsPerMin;
end;

function SecondOfTheMonth(Moment: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheMonth(Moment) div MSecsPerSec;
end;

function MilliSecondOfTheMonth(Moment: TDateTime): LongWord;
begin
  Result := Int64(DayOfTheMonth(Moment) - 1) * MSecsPerDay + MilliSecondOfTheDay(Moment);
end;

function HourOfTheWeek(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheWeek(Moment) div MSecsPerHour;
end;

function MinuteOfTheWeek(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheWeek(Moment) div MSecsPerMin;
end;

function SecondOfTheWeek(Moment: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheWeek(Moment) div MSecsPerSec;
end;

function MilliSecondOfTheWeek(Moment: TDateTime): LongWord;
begin
  Result := Int64(DayOfTheWeek(Moment) - 1) * MSecsPerDay + MilliSecondOfTheDay(Moment);
end;

function HourOfTheDay(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheDay(Moment) div MSecsPerHour;
end;

function MinuteOfTheDay(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheDay(Moment) div MSecsPerMin;
end;

function SecondOfTheDay(Moment: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Moment) div MSecsPerSec;
end;

function MinuteOfTheHour(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheHour(Moment) div MSecsPerMin;
end;

function SecondOfTheHour(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheHour(Moment) div MSecsPerSec;
end;

function MilliSecondOfTheHour(Moment: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Moment) mod MSecsPerHour;
end;

function SecondOfTheMinute(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheMinute(Moment) div MSecsPerSec;
end;

function MilliSecondOfTheMinute(Moment: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Moment) mod MSecsPerMin;
end;

function MilliSecondOfTheSecond(Moment: TDateTime): Word;
begin
  Result := MilliSecondOfTheDay(Moment) mod MSecsPerSec;
end;

function IsSameMonth(A, B: TDateTime): Boolean;
begin
  Result := StartOfTheMonth(A) = StartOfTheMonth(B);
end;
