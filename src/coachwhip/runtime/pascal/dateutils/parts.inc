{ The parts of a moment, and the periods that it lies in. }

{ A moment as whole milliseconds, which are free of TDateTime's rounding and its rule for signs. }
function Ticks(Moment: TDateTime): Int64;
begin
  Result := TimeStampToMSecs(DateTimeToTimeStamp(Moment));
end;

function FromTicks(Count: Int64): TDateTime;
begin
  Result := TimeStampToDateTime(MSecsToTimeStamp(Count));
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

function EncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  Result := ComposeDateTime(EncodeDate(Year, Month, Day), EncodeTime(Hour, Minute, Second,
    MilliSecond));
end;

procedure DecodeDateTime(Moment: TDateTime; out Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word);
begin
  DecodeDate(Moment, Year, Month, Day);
  DecodeTime(Moment, Hour, Minute, Second, MilliSecond);
end;

function IsValidDate(Year, Month, Day: Word): Boolean;
begin
  Result := IsValidDateTime(Year, Month, Day, 0, 0, 0, 0);
end;

function IsValidTime(Hour, Minute, Second, MilliSecond: Word): Boolean;
begin
  Result := IsValidDateTime(1, 1, 1, Hour, Minute, Second, MilliSecond);
end;

function IsValidDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): Boolean;
var
  Moment: TDateTime;
begin
  Result := TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond, Moment);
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

function RecodeYear(Moment: TDateTime; Value: Word): TDateTime;
begin
  with PartsOf(Moment) do
    Result := EncodeDateTime(Value, Month, Day, Hour, Minute, Second, MilliSecond);
end;

function RecodeMonth(Moment: TDateTime; Value: Word): TDateTime;
begin
  with PartsOf(Moment) do
    Result := EncodeDateTime(Year, Value, Day, Hour, Minute, Second, MilliSecond);
end;

function RecodeDay(Moment: TDateTime; Value: Word): TDateTime;
begin
  with PartsOf(Moment) do
    Result := EncodeDateTime(Year, Month, Value, Hour, Minute, Second, MilliSecond);
end;

function RecodeHour(Moment: TDateTime; Value: Word): TDateTime;
begin
  with PartsOf(Moment) do
    Result := EncodeDateTime(Year, Month, Day, Value, Minute, Second, MilliSecond);
end;

function RecodeMinute(Moment: TDateTime; Value: Word): TDateTime;
begin
  with PartsOf(Moment) do
    Result := EncodeDateTime(Year, Month, Day, Hour, Value, Second, MilliSecond);
end;

function RecodeSecond(Moment: TDateTime; Value: Word): TDateTime;
begin
  with PartsOf(Moment) do
    Result := EncodeDateTime(Year, Month, Day, Hour, Minute, Value, MilliSecond);
end;

function RecodeMilliSecond(Moment: TDateTime; Value: Word): TDateTime;
begin
  with PartsOf(Moment) do
    Result := EncodeDateTime(Year, Month, Day, Hour, Minute, Second, Value);
end;

function IsInLeapYear(Moment: TDateTime): Boolean;
begin
  Result := IsLeapYear(YearOf(Moment));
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

function DaysInAYear(Year: Word): Word;
begin
  Result := 365 + Ord(IsLeapYear(Year));
end;

function DaysInYear(Moment: TDateTime): Word;
begin
  Result := DaysInAYear(YearOf(Moment));
end;

function DaysInAMonth(Year, Month: Word): Word;
begin
  Result := MonthDays[IsLeapYear(Year), Month];
end;

function DaysInMonth(Moment: TDateTime): Word;
begin
  Result := DaysInAMonth(YearOf(Moment), MonthOf(Moment));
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

function MinuteOfTheDay(Moment: TDateTime): Word;
begin
  Result := SecondOfTheDay(Moment) div SecsPerMin;
end;

function SecondOfTheDay(Moment: TDateTime): LongWord;
begin
  Result := MilliSecondOfTheDay(Moment) div MSecsPerSec;
end;

function MilliSecondOfTheDay(Moment: TDateTime): LongWord;
begin
  Result := DateTimeToTimeStamp(Moment).Time;
end;

{ By ISO 8601, a week belongs to the year of its Thursday. }
function WeekOfTheYear(Moment: TDateTime): Word;
begin
  Result := (DayOfTheYear(StartOfTheWeek(Moment) + 3) + 6) div 7;
end;

function WeekOf(Moment: TDateTime): Word;
begin
  Result := WeekOfTheYear(Moment);
end;

function WeeksInAYear(Year: Word): Word;
begin
  Result := WeekOfTheYear(EncodeDate(Year, 12, 28));
end;

function EncodeDateDay(Year, Day: Word): TDateTime;
begin
  Result := StartOfAYear(Year) + Day - 1;
end;

function EncodeDateWeek(Year, Week: Word; WeekDay: Word): TDateTime;
begin
  Result := StartOfTheWeek(EncodeDate(Year, 1, 4)) + 7 * (Week - 1) + WeekDay - 1;
end;

function StartOfAYear(Year: Word): TDateTime;
begin
  Result := EncodeDate(Year, 1, 1);
end;

function EndOfAYear(Year: Word): TDateTime;
begin
  Result := EndOfAMonth(Year, 12);
end;

function StartOfAMonth(Year, Month: Word): TDateTime;
begin
  Result := EncodeDate(Year, Month, 1);
end;

function EndOfAMonth(Year, Month: Word): TDateTime;
begin
  Result := EndOfTheDay(EncodeDate(Year, Month, DaysInAMonth(Year, Month)));
end;

function StartOfTheYear(Moment: TDateTime): TDateTime;
begin
  Result := StartOfAYear(YearOf(Moment));
end;

function EndOfTheYear(Moment: TDateTime): TDateTime;
begin
  Result := EndOfAYear(YearOf(Moment));
end;

function StartOfTheMonth(Moment: TDateTime): TDateTime;
begin
  Result := StartOfAMonth(YearOf(Moment), MonthOf(Moment));
end;

function EndOfTheMonth(Moment: TDateTime): TDateTime;
begin
  Result := EndOfAMonth(YearOf(Moment), MonthOf(Moment));
end;

function StartOfTheWeek(Moment: TDateTime): TDateTime;
begin
  Result := Trunc(Moment) - DayOfTheWeek(Moment) + 1;
end;

function EndOfTheWeek(Moment: TDateTime): TDateTime;
begin
  Result := EndOfTheDay(StartOfTheWeek(Moment) + 6);
end;

function StartOfTheDay(Moment: TDateTime): TDateTime;
begin
  Result := DateOf(Moment);
end;

function EndOfTheDay(Moment: TDateTime): TDateTime;
begin
  Result := IncMilliSecond(DateOf(Moment), MSecsPerDay - 1);
end;
