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
  MonthJanuary = 1;
  MonthFebruary = 2;
  MonthMarch = 3;
  MonthApril = 4;
  MonthMay = 5;
  MonthJune = 6;
  MonthJuly = 7;
  MonthAugust = 8;
  MonthSeptember = 9;
  MonthOctober = 10;
  MonthNovember = 11;
  MonthDecember = 12;
  DaysPerWeek = 7;
  WeeksPerFortnight = 2;
  MonthsPerYear = 12;
  YearsPerDecade = 10;
  YearsPerCentury = 100;
  YearsPerMillennium = 1000;
  DaysPerYear: array[Boolean] of Word = (365, 366);
  RecodeLeaveFieldAsIs = High(Word);
  OneHour = 1 / HoursPerDay;
  OneMinute = 1 / MinsPerDay;
  OneSecond = 1 / SecsPerDay;
  OneMilliSecond = 1 / MSecsPerDay;
  JulianEpoch = 2415018.5;
  ApproxDaysPerMonth: Double = 30.4375;
  ApproxDaysPerYear: Double = 365.25;

{ The parts of a moment }

function DateOf(Moment: TDateTime): TDateTime;
function TimeOf(Moment: TDateTime): TDateTime;
function Today: TDateTime;
function Yesterday: TDateTime;
function Tomorrow: TDateTime;
function TryEncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  out Moment: TDateTime): Boolean;
procedure DecodeDateTime(Moment: TDateTime; out Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word);
function YearOf(Moment: TDateTime): Word;
function MonthOf(Moment: TDateTime): Word;
function DayOf(Moment: TDateTime): Word;
function HourOf(Moment: TDateTime): Word;
function MinuteOf(Moment: TDateTime): Word;
function SecondOf(Moment: TDateTime): Word;
function MilliSecondOf(Moment: TDateTime): Word;
function IsPM(Moment: TDateTime): Boolean;
function IsToday(Moment: TDateTime): Boolean;
function IsSameDay(A, B: TDateTime): Boolean;
function DayOfTheWeek(Moment: TDateTime): Word;
function DayOfTheMonth(Moment: TDateTime): Word;
function DayOfTheYear(Moment: TDateTime): Word;
function MonthOfTheYear(Moment: TDateTime): Word;
function MilliSecondOfTheDay(Moment: TDateTime): LongWord;
function EncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
function TryEncodeTimeInterval(Hour, Minute, Second, MilliSecond: Word;
  out Interval: TDateTime): Boolean;
function EncodeTimeInterval(Hour, Minute, Second, MilliSecond: Word): TDateTime;
function IsValidDate(Year, Month, Day: Word): Boolean;
function IsValidTime(Hour, Minute, Second, MilliSecond: Word): Boolean;
function IsValidDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): Boolean;
function TryRecodeDateTime(Moment: TDateTime; Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word; out Fresh: TDateTime): Boolean;
function RecodeDateTime(Moment: TDateTime; Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word): TDateTime;
function RecodeDate(Moment: TDateTime; Year, Month, Day: Word): TDateTime;
function RecodeTime(Moment: TDateTime; Hour, Minute, Second, MilliSecond: Word): TDateTime;
function RecodeYear(Moment: TDateTime; Value: Word): TDateTime;
function RecodeMonth(Moment: TDateTime; Value: Word): TDateTime;
function RecodeDay(Moment: TDateTime; Value: Word): TDateTime;
function RecodeHour(Moment: TDateTime; Value: Word): TDateTime;
function RecodeMinute(Moment: TDateTime; Value: Word): TDateTime;
function RecodeSecond(Moment: TDateTime; Value: Word): TDateTime;
function RecodeMilliSecond(Moment: TDateTime; Value: Word): TDateTime;
function HourOfTheYear(Moment: TDateTime): Word;
function MinuteOfTheYear(Moment: TDateTime): LongWord;
function SecondOfTheYear(Moment: TDateTime): LongWord;
function MilliSecondOfTheYear(Moment: TDateTime): Int64;
function HourOfTheMonth(Moment: TDateTime): Word;
function MinuteOfTheMonth(Moment: TDateTime): Word;
function SecondOfTheMonth(Moment: TDateTime): LongWord;
function MilliSecondOfTheMonth(Moment: TDateTime): LongWord;
function HourOfTheWeek(Moment: TDateTime): Word;
function MinuteOfTheWeek(Moment: TDateTime): Word;
function SecondOfTheWeek(Moment: TDateTime): LongWord;
function MilliSecondOfTheWeek(Moment: TDateTime): LongWord;
function HourOfTheDay(Moment: TDateTime): Word;
function MinuteOfTheDay(Moment: TDateTime): Word;
function SecondOfTheDay(Moment: TDateTime): LongWord;
function MinuteOfTheHour(Moment: TDateTime): Word;
function SecondOfTheHour(Moment: TDateTime): Word;
function MilliSecondOfTheHour(Moment: TDateTime): LongWord;
function SecondOfTheMinute(Moment: TDateTime): Word;
function MilliSecondOfTheMinute(Moment: TDateTime): LongWord;
function MilliSecondOfTheSecond(Moment: TDateTime): Word;
function IsSameMonth(A, B: TDateTime): Boolean;

{ Years, months, weeks and days }

function IsInLeapYear(Moment: TDateTime): Boolean;
function DaysInAYear(Year: Word): Word;
function DaysInYear(Moment: TDateTime): Word;
function DaysInAMonth(Year, Month: Word): Word;
function DaysInMonth(Moment: TDateTime): Word;
function WeekOf(Moment: TDateTime): Word;
function WeeksInAYear(Year: Word): Word;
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
function WeeksInYear(Moment: TDateTime): Word;
function PreviousDayOfWeek(WeekDay: Word): Word;
function NthDayOfWeek(Moment: TDateTime): Word;
function WeekOfTheYear(Moment: TDateTime): Word;
function WeekOfTheYear(Moment: TDateTime; out Year: Word): Word;
function WeekOfTheMonth(Moment: TDateTime): Word;
function WeekOfTheMonth(Moment: TDateTime; out Year, Month: Word): Word;
procedure DecodeDateDay(Moment: TDateTime; out Year, Day: Word);
procedure DecodeDateWeek(Moment: TDateTime; out Year, Week, WeekDay: Word);
procedure DecodeDateMonthWeek(Moment: TDateTime; out Year, Month, Week, WeekDay: Word);
procedure DecodeDayOfWeekInMonth(Moment: TDateTime; out Year, Month, Nth, WeekDay: Word);
function IsValidDateDay(Year, Day: Word): Boolean;
function IsValidDateWeek(Year, Week, WeekDay: Word): Boolean;
function IsValidDateMonthWeek(Year, Month, Week, WeekDay: Word): Boolean;
function TryEncodeDateDay(Year, Day: Word; out Moment: TDateTime): Boolean;
function TryEncodeDateWeek(Year, Week: Word; out Moment: TDateTime; WeekDay: Word = 1): Boolean;
function TryEncodeDateMonthWeek(Year, Month, Week, WeekDay: Word; out Moment: TDateTime): Boolean;
function TryEncodeDayOfWeekInMonth(Year, Month, Nth, WeekDay: Word; out Moment: TDateTime): Boolean;
function EncodeDateDay(Year, Day: Word): TDateTime;
function EncodeDateWeek(Year, Week: Word; WeekDay: Word = 1): TDateTime;
function EncodeDateMonthWeek(Year, Month, Week, WeekDay: Word): TDateTime;
function EncodeDayOfWeekInMonth(Year, Month, Nth, WeekDay: Word): TDateTime;
function StartOfAWeek(Year, Week: Word; WeekDay: Word = DayMonday): TDateTime;
function EndOfAWeek(Year, Week: Word; WeekDay: Word = DaySunday): TDateTime;
function StartOfADay(Year, Month, Day: Word): TDateTime;
function StartOfADay(Year, Day: Word): TDateTime;
function EndOfADay(Year, Month, Day: Word): TDateTime;
function EndOfADay(Year, Day: Word): TDateTime;

{ Steps, distances and comparisons }

function IncYear(Moment: TDateTime; Count: Integer = 1): TDateTime;
procedure PeriodBetween(A, B: TDateTime; out Years, Months, Days: Word);
function CompareDateTime(A, B: TDateTime): Integer;
function CompareDate(A, B: TDateTime): Integer;
function CompareTime(A, B: TDateTime): Integer;
function SameDateTime(A, B: TDateTime): Boolean;
function SameDate(A, B: TDateTime): Boolean;
function SameTime(A, B: TDateTime): Boolean;
function YearSpan(A, B: TDateTime): Double;
function YearsBetween(A, B: TDateTime; IsExact: Boolean = False): Integer;
function WithinPastYears(A, B: TDateTime; Count: Integer): Boolean;
function MonthSpan(A, B: TDateTime): Double;
function MonthsBetween(A, B: TDateTime; IsExact: Boolean = False): Integer;
function WithinPastMonths(A, B: TDateTime; Count: Integer): Boolean;
function IncWeek(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function WeekSpan(A, B: TDateTime): Double;
function WeeksBetween(A, B: TDateTime): Integer;
function WithinPastWeeks(A, B: TDateTime; Count: Integer): Boolean;
function IncDay(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function DaySpan(A, B: TDateTime): Double;
function DaysBetween(A, B: TDateTime): Integer;
function WithinPastDays(A, B: TDateTime; Count: Integer): Boolean;
function IncHour(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function HourSpan(A, B: TDateTime): Double;
function HoursBetween(A, B: TDateTime): Int64;
function WithinPastHours(A, B: TDateTime; Count: Int64): Boolean;
function IncMinute(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function MinuteSpan(A, B: TDateTime): Double;
function MinutesBetween(A, B: TDateTime): Int64;
function WithinPastMinutes(A, B: TDateTime; Count: Int64): Boolean;
function IncSecond(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function SecondSpan(A, B: TDateTime): Double;
function SecondsBetween(A, B: TDateTime): Int64;
function WithinPastSeconds(A, B: TDateTime; Count: Int64): Boolean;
function IncMilliSecond(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function MilliSecondSpan(A, B: TDateTime): Double;
function MilliSecondsBetween(A, B: TDateTime): Int64;
function WithinPastMilliSeconds(A, B: TDateTime; Count: Int64): Boolean;
function DateTimeInRange(Moment, Start, Stop: TDateTime; IsInclusive: Boolean = True): Boolean;
function DateInRange(Moment, Start, Stop: TDateTime; IsInclusive: Boolean = True): Boolean;
function TimeInRange(Moment, Start, Stop: TDateTime; IsInclusive: Boolean = True): Boolean;

{ Time zones and epochs }

function DateTimeToJulianDate(Moment: TDateTime): Double;
function JulianDateToDateTime(Julian: Double): TDateTime;
function TryJulianDateToDateTime(Julian: Double; out Moment: TDateTime): Boolean;
function DateTimeToModifiedJulianDate(Moment: TDateTime): Double;
function ModifiedJulianDateToDateTime(Julian: Double): TDateTime;
function TryModifiedJulianDateToDateTime(Julian: Double; out Moment: TDateTime): Boolean;
function UniversalTimeToLocal(Moment: TDateTime; MinutesEast: Integer): TDateTime;
function UniversalTimeToLocal(Moment: TDateTime): TDateTime;
function LocalTimeToUniversal(Moment: TDateTime; MinutesEast: Integer): TDateTime;
function LocalTimeToUniversal(Moment: TDateTime): TDateTime;
function DateTimeToUnix(Moment: TDateTime; IsUniversal: Boolean = True): Int64;
function UnixToDateTime(Seconds: Int64; GivesUniversal: Boolean = True): TDateTime;
function UnixTimeStampToMac(Seconds: Int64): Int64;
function MacTimeStampToUnix(Seconds: Int64): Int64;
function DateTimeToMac(Moment: TDateTime): Int64;
function MacToDateTime(Seconds: Int64): TDateTime;
function DateTimeToDosDateTime(Moment: TDateTime): LongInt;
function DosDateTimeToDateTime(Bits: LongInt): TDateTime;

{ Text }

function DateToISO8601(Moment: TDateTime; IsUniversal: Boolean = True): string;
function TryISO8601ToDate(const Text: string; out Moment: TDateTime;
  GivesUniversal: Boolean = True): Boolean;
function ISO8601ToDate(const Text: string; GivesUniversal: Boolean = True): TDateTime;
function ISO8601ToDateDef(const Text: string; Default: TDateTime;
  GivesUniversal: Boolean = True): TDateTime;
function ISO8601ToDateDef(const Text: string; GivesUniversal: Boolean;
  Default: TDateTime): TDateTime;
function TryISOStrToDate(const Text: string; out Moment: TDateTime): Boolean;
function TryISOStrToTime(const Text: string; out Moment: TDateTime): Boolean;
function TryISOStrToDateTime(const Text: string; out Moment: TDateTime): Boolean;
function TryISOTZStrToTZOffset(const Text: string; out MinutesWest: Integer): Boolean;
function ScanDateTime(const Pattern, Text: string; Start: Integer = 1): TDateTime;
function ScanDateTime(const Pattern, Text: string; const Settings: TFormatSettings;
  Start: Integer = 1): TDateTime;

implementation

uses
  Math;

const
  MSecsPerMin = SecsPerMin * MSecsPerSec;
  MSecsPerHour = SecsPerHour * MSecsPerSec;
  SInvalidMoment = 'Invalid date/timestamp : "%s"';

{$i dateutils/parts.inc}
{$i dateutils/periods.inc}
{$i dateutils/arithmetic.inc}
{$i dateutils/epochs.inc}
{$i dateutils/iso8601.inc}
{$i dateutils/scanning.inc}

end.
