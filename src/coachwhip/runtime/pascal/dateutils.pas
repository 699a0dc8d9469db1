{ The parts of dates and times, and arithmetic on them. }
unit DateUtils;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils;

const
  DayMonday = 1;
  DayTuesday = 2;
  DayWednesday = 3;
  DayThursday = 4;
  DayFriday = 5;
  DaySaturday = 6;
  DaySunday = 7;
  DaysPerWeek = 7;
  MonthsPerYear = 12;
  OneHour = 1 / HoursPerDay;
  OneMinute = 1 / MinsPerDay;
  OneSecond = 1 / SecsPerDay;
  OneMilliSecond = 1 / MSecsPerDay;
  JulianEpoch = 2415018.5;
  ApproxDaysPerMonth: Double = 30.4375;
  ApproxDaysPerYear: Double = 365.25;

function DateOf(Moment: TDateTime): TDateTime;
function TimeOf(Moment: TDateTime): TDateTime;
function Today: TDateTime;
function Yesterday: TDateTime;
function Tomorrow: TDateTime;
function TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  out Moment: TDateTime): Boolean;
function EncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
procedure DecodeDateTime(Moment: TDateTime; out Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word);
function IsValidDate(Year, Month, Day: Word): Boolean;
function IsValidTime(Hour, Minute, Second, MilliSecond: Word): Boolean;
function IsValidDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): Boolean;
function YearOf(Moment: TDateTime): Word;
function MonthOf(Moment: TDateTime): Word;
function DayOf(Moment: TDateTime): Word;
function HourOf(Moment: TDateTime): Word;
function MinuteOf(Moment: TDateTime): Word;
function SecondOf(Moment: TDateTime): Word;
function MilliSecondOf(Moment: TDateTime): Word;
function RecodeYear(Moment: TDateTime; Value: Word): TDateTime;
function RecodeMonth(Moment: TDateTime; Value: Word): TDateTime;
function RecodeDay(Moment: TDateTime; Value: Word): TDateTime;
function RecodeHour(Moment: TDateTime; Value: Word): TDateTime;
function RecodeMinute(Moment: TDateTime; Value: Word): TDateTime;
function RecodeSecond(Moment: TDateTime; Value: Word): TDateTime;
function RecodeMilliSecond(Moment: TDateTime; Value: Word): TDateTime;
function IsInLeapYear(Moment: TDateTime): Boolean;
function IsPM(Moment: TDateTime): Boolean;
function IsToday(Moment: TDateTime): Boolean;
function IsSameDay(A, B: TDateTime): Boolean;
function DaysInAYear(Year: Word): Word;
function DaysInYear(Moment: TDateTime): Word;
function DaysInAMonth(Year, Month: Word): Word;
function DaysInMonth(Moment: TDateTime): Word;
function DayOfTheWeek(Moment: TDateTime): Word;
function DayOfTheMonth(Moment: TDateTime): Word;
function DayOfTheYear(Moment: TDateTime): Word;
function MonthOfTheYear(Moment: TDateTime): Word;
function MinuteOfTheDay(Moment: TDateTime): Word;
function SecondOfTheDay(Moment: TDateTime): LongWord;
function MilliSecondOfTheDay(Moment: TDateTime): LongWord;
function WeekOfTheYear(Moment: TDateTime): Word;
function WeekOf(Moment: TDateTime): Word;
function WeeksInAYear(Year: Word): Word;
function EncodeDateDay(Year, Day: Word): TDateTime;
function EncodeDateWeek(Year, Week: Word; WeekDay: Word = 1): TDateTime;
function StartOfAYear(Year: Word): TDateTime;
function EndOfAYear(Year: Word): TDateTime;
function StartOfAMonth(Year, Month: Word): TDateTime;
function EndOfAMonth(Year, Month: Word): TDateTime;
function StartOfTheYear(Moment: TDateTime): TDateTime;
function EndOfTheYear(Moment: TDateTime): TDateTime;
function StartOfTheMonth(Moment: TDateTime): TDateTime;
function EndOfTheMonth(Moment: TDateTime): TDateTime;
function StartOfTheWeek(Moment: TDateTime): TDateTime;
function EndOfTheWeek(Moment: TDateTime): TDateTime;
function StartOfTheDay(Moment: TDateTime): TDateTime;
function EndOfTheDay(Moment: TDateTime): TDateTime;
function IncYear(Moment: TDateTime; Count: Integer = 1): TDateTime;
function YearSpan(A, B: TDateTime): Double;
function YearsBetween(A, B: TDateTime): Integer;
function MonthSpan(A, B: TDateTime): Double;
function MonthsBetween(A, B: TDateTime): Integer;
function IncWeek(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function WeekSpan(A, B: TDateTime): Double;
function WeeksBetween(A, B: TDateTime): Integer;
function IncDay(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function DaySpan(A, B: TDateTime): Double;
function DaysBetween(A, B: TDateTime): Integer;
function IncHour(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function HourSpan(A, B: TDateTime): Double;
function HoursBetween(A, B: TDateTime): Int64;
function IncMinute(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function MinuteSpan(A, B: TDateTime): Double;
function MinutesBetween(A, B: TDateTime): Int64;
function IncSecond(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function SecondSpan(A, B: TDateTime): Double;
function SecondsBetween(A, B: TDateTime): Int64;
function IncMilliSecond(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function MilliSecondSpan(A, B: TDateTime): Double;
function MilliSecondsBetween(A, B: TDateTime): Int64;
procedure PeriodBetween(A, B: TDateTime; out Years, Months, Days: Word);
function CompareDateTime(A, B: TDateTime): Integer;
function CompareDate(A, B: TDateTime): Integer;
function CompareTime(A, B: TDateTime): Integer;
function SameDateTime(A, B: TDateTime): Boolean;
function SameDate(A, B: TDateTime): Boolean;
function SameTime(A, B: TDateTime): Boolean;
function DateTimeToUnix(Moment: TDateTime): Int64;
function UnixToDateTime(Seconds: Int64): TDateTime;
function DateTimeToJulianDate(Moment: TDateTime): Double;
function JulianDateToDateTime(Julian: Double): TDateTime;
function LocalTimeToUniversal(Moment: TDateTime): TDateTime;
function UniversalTimeToLocal(Moment: TDateTime): TDateTime;
function DateToISO8601(Moment: TDateTime): string;
function ScanDateTime(const Pattern, Text: string): TDateTime;

implementation

uses
  Math;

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

function IncYear(Moment: TDateTime; Count: Integer): TDateTime;
begin
  Result := IncMonth(Moment, 12 * Count);
end;

function YearSpan(A, B: TDateTime): Double;
begin
  Result := MilliSecondSpan(A, B) / (ApproxDaysPerYear * MSecsPerDay);
end;

function YearsBetween(A, B: TDateTime): Integer;
begin
  Result := Trunc(YearSpan(A, B));
end;

function MonthSpan(A, B: TDateTime): Double;
begin
  Result := MilliSecondSpan(A, B) / (ApproxDaysPerMonth * MSecsPerDay);
end;

function MonthsBetween(A, B: TDateTime): Integer;
begin
  Result := Trunc(MonthSpan(A, B));
end;

function IncWeek(Moment: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromTicks(Ticks(Moment) + Count * (7 * MSecsPerDay));
end;

function WeekSpan(A, B: TDateTime): Double;
begin
  Result := MilliSecondSpan(A, B) / (7 * MSecsPerDay);
end;

function WeeksBetween(A, B: TDateTime): Integer;
begin
  Result := Trunc(WeekSpan(A, B));
end;

function IncDay(Moment: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromTicks(Ticks(Moment) + Count * MSecsPerDay);
end;

function DaySpan(A, B: TDateTime): Double;
begin
  Result := MilliSecondSpan(A, B) / MSecsPerDay;
end;

function DaysBetween(A, B: TDateTime): Integer;
begin
  Result := Trunc(DaySpan(A, B));
end;

function IncHour(Moment: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromTicks(Ticks(Moment) + Count * (SecsPerHour * MSecsPerSec));
end;

function HourSpan(A, B: TDateTime): Double;
begin
  Result := MilliSecondSpan(A, B) / (SecsPerHour * MSecsPerSec);
end;

function HoursBetween(A, B: TDateTime): Int64;
begin
  Result := Trunc(HourSpan(A, B));
end;

function IncMinute(Moment: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromTicks(Ticks(Moment) + Count * (SecsPerMin * MSecsPerSec));
end;

function MinuteSpan(A, B: TDateTime): Double;
begin
  Result := MilliSecondSpan(A, B) / (SecsPerMin * MSecsPerSec);
end;

function MinutesBetween(A, B: TDateTime): Int64;
begin
  Result := Trunc(MinuteSpan(A, B));
end;

function IncSecond(Moment: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromTicks(Ticks(Moment) + Count * MSecsPerSec);
end;

function SecondSpan(A, B: TDateTime): Double;
begin
  Result := MilliSecondSpan(A, B) / MSecsPerSec;
end;

function SecondsBetween(A, B: TDateTime): Int64;
begin
  Result := Trunc(SecondSpan(A, B));
end;

function IncMilliSecond(Moment: TDateTime; Count: Int64): TDateTime;
begin
  Result := FromTicks(Ticks(Moment) + Count);
end;

function MilliSecondSpan(A, B: TDateTime): Double;
begin
  Result := MilliSecondsBetween(A, B);
end;

function MilliSecondsBetween(A, B: TDateTime): Int64;
begin
  Result := Abs(Ticks(A) - Ticks(B));
end;

procedure PeriodBetween(A, B: TDateTime; out Years, Months, Days: Word);
var
  First, Last: TSystemTime;
  Whole: Integer;
begin
  First := PartsOf(Min(A, B));
  Last := PartsOf(Max(A, B));
  Whole := 12 * (Last.Year - First.Year) + Last.Month - First.Month - Ord(Last.Day < First.Day);
  Years := Whole div 12;
  Months := Whole mod 12;
  Days := Trunc(Max(A, B)) - Trunc(IncMonth(Min(A, B), Whole));
end;

function CompareDateTime(A, B: TDateTime): Integer;
begin
  Result := Sign(Ticks(A) - Ticks(B));
end;

function CompareDate(A, B: TDateTime): Integer;
begin
  Result := Sign(Trunc(A) - Trunc(B));
end;

function CompareTime(A, B: TDateTime): Integer;
begin
  Result := CompareDateTime(Abs(Frac(A)), Abs(Frac(B)));
end;

function SameDateTime(A, B: TDateTime): Boolean;
begin
  Result := CompareDateTime(A, B) = 0;
end;

function SameDate(A, B: TDateTime): Boolean;
begin
  Result := CompareDate(A, B) = 0;
end;

function SameTime(A, B: TDateTime): Boolean;
begin
  Result := CompareTime(A, B) = 0;
end;

function DateTimeToUnix(Moment: TDateTime): Int64;
begin
  Result := Ticks(Moment) div MSecsPerSec - Ticks(UnixDateDelta) div MSecsPerSec;
end;

function UnixToDateTime(Seconds: Int64): TDateTime;
begin
  Result := IncSecond(UnixDateDelta, Seconds);
end;

function DateTimeToJulianDate(Moment: TDateTime): Double;
begin
  Result := Moment + JulianEpoch;
end;

function JulianDateToDateTime(Julian: Double): TDateTime;
begin
  Result := Julian - JulianEpoch;
end;

function LocalTimeToUniversal(Moment: TDateTime): TDateTime;
begin
  Result := IncMinute(Moment, GetLocalTimeOffset);
end;

function UniversalTimeToLocal(Moment: TDateTime): TDateTime;
begin
  Result := IncMinute(Moment, -GetLocalTimeOffset);
end;

function DateToISO8601(Moment: TDateTime): string;
begin
  Result := FormatDateTime('yyyy"-"mm"-"dd"T"hh":"nn":"ss"."zzz"Z"', Moment);
end;

{ In the pattern, runs of y, m, d, h, n, s and z stand for numbers, and the rest for itself. }
function ScanDateTime(const Pattern, Text: string): TDateTime;
const
  Letters = 'ymdhnsz';
var
  Fields: array[1..Length(Letters)] of Word = (1899, 12, 30, 0, 0, 0, 0);
  Wanted, Next: PChar;
  Field, Width, Count: Integer;
  Last: Char;
begin
  Wanted := PChar(Pattern);
  Next := PChar(Text);
  Last := #0;
  while Wanted^ <> #0 do
  begin
    Field := Pos(LowerCase(Wanted^), Letters);
    if (Field = 2) and (Last = 'h') then
      Field := 5;
    Width := 1;
    Count := Ord(UpCase(Next^) = UpCase(Wanted^));
    if Field > 0 then
    begin
      Last := Letters[Field];
      while Wanted[Width] = Wanted^ do
        Inc(Width);
      Count := 0;
      while (Next[Count] in ['0'..'9']) and (Count < Max(Width, 2)) do
        Inc(Count);
      Fields[Field] := StrToIntDef(Copy(Next, 1, Count),
        0) + 2000 * Ord((Field = 1) and (Width < 3));
    end;
    if Count = 0 then
      raise EConvertError.CreateFmt('"%s" does not match the pattern "%s"', [Text, Pattern]);
    Inc(Wanted, Width);
    Inc(Next, Count);
  end;
  Result := EncodeDateTime(Fields[1], Fields[2], Fields[3], Fields[4], Fields[5], Fields[6],
    Fields[7]);
end;

end.
