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

{$i dateutils/parts.inc}
{$i dateutils/arithmetic.inc}

end.
