{ Steps, distances and comparisons. }

function IncYear(Moment: TDateTime; Count: Integer): TDateTime;
begin
  with PartsOf(Moment) do
    Result := RecodeDate(Moment, Year + Count, Month, Min(Day, DaysInAMonth(Year + Count, Month)));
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
  Days := Last.Day - First.Day + Ord(Last.Day < First.Day) * DaysInAMonth(First.Year, First.Month);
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

{ Before its day 0, a TDateTime counts days backwards and the time of day forwards. These two
  convert between that and a plain number line. }
function OnLine(Moment: TDateTime): Double;
begin
  Result := Moment;
  if Moment < 0 then
    Result := Int(Moment) - Frac(Moment);
end;

function OffLine(Days: Double): TDateTime;
var
  Day: Double;
begin
  if Days >= 0 then
    Exit(Days);
  { A rounding error just before midnight would otherwise put the moment two days early. }
  Day := Floor64(Days + 0.5 / MSecsPerDay);
  Result := Day;
  if Days > Day then
    Result := 2 * Day - Days;
end;

function YearSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / ApproxDaysPerYear;
end;

function YearsBetween(A, B: TDateTime; IsExact: Boolean): Integer;
var
  Years, Months, Days: Word;
begin
  if not IsExact then
    Exit(Trunc(MilliSecondsBetween(A, B) / MSecsPerDay / ApproxDaysPerYear));
  PeriodBetween(A, B, Years, Months, Days);
  Result := Years;
end;

function WithinPastYears(A, B: TDateTime; Count: Integer): Boolean;
begin
  Result := YearsBetween(A, B) <= Count;
end;

function MonthSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / ApproxDaysPerMonth;
end;

function MonthsBetween(A, B: TDateTime; IsExact: Boolean): Integer;
var
  Years, Months, Days: Word;
begin
  if not IsExact then
    Exit(Trunc(MilliSecondsBetween(A, B) / MSecsPerDay / ApproxDaysPerMonth));
  PeriodBetween(A, B, Years, Months, Days);
  Result := MonthsPerYear * Years + Months;
end;

function WithinPastMonths(A, B: TDateTime; Count: Integer): Boolean;
begin
  Result := MonthsBetween(A, B) <= Count;
end;

function IncWeek(Moment: TDateTime; Count: Int64): TDateTime;
begin
  Result := OffLine(OnLine(Moment) + Count * DaysPerWeek);
end;

function WeekSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) / DaysPerWeek;
end;

function WeeksBetween(A, B: TDateTime): Integer;
begin
  Result := MilliSecondsBetween(A, B) div (DaysPerWeek * MSecsPerDay);
end;

function WithinPastWeeks(A, B: TDateTime; Count: Integer): Boolean;
begin
  Result := WeeksBetween(A, B) <= Count;
end;

function IncDay(Moment: TDateTime; Count: Int64): TDateTime;
begin
  Result := OffLine(OnLine(Moment) + Count);
end;

function DaySpan(A, B: TDateTime): Double;
begin
  Result := Abs(OnLine(A) - OnLine(B));
end;

function DaysBetween(A, B: TDateTime): Integer;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerDay;
end;

function WithinPastDays(A, B: TDateTime; Count: Integer): Boolean;
begin
  Result := DaysBetween(A, B) <= Count;
end;

function IncHour(Moment: TDateTime; Count: Int64): TDateTime;
begin
  Result := OffLine(OnLine(Moment) + Count / HoursPerDay);
end;

function HourSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * HoursPerDay;
end;

function HoursBetween(A, B: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerHour;
end;

function WithinPastHours(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := HoursBetween(A, B) <= Count;
end;

function IncMinute(Moment: TDateTime; Count: Int64): TDateTime;
begin
  Result := OffLine(OnLine(Moment) + Count / MinsPerDay);
end;

function MinuteSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * MinsPerDay;
end;

function MinutesBetween(A, B: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerMin;
end;

function WithinPastMinutes(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := MinutesBetween(A, B) <= Count;
end;

function IncSecond(Moment: TDateTime; Count: Int64): TDateTime;
begin
  Result := OffLine(OnLine(Moment) + Count / SecsPerDay);
end;

function SecondSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * SecsPerDay;
end;

function SecondsBetween(A, B: TDateTime): Int64;
begin
  Result := MilliSecondsBetween(A, B) div MSecsPerSec;
end;

function WithinPastSeconds(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := SecondsBetween(A, B) <= Count;
end;

function IncMilliSecond(Moment: TDateTime; Count: Int64): TDateTime;
begin
  Result := OffLine(OnLine(Moment) + Count / MSecsPerDay);
end;

function MilliSecondSpan(A, B: TDateTime): Double;
begin
  Result := DaySpan(A, B) * MSecsPerDay;
end;

function MilliSecondsBetween(A, B: TDateTime): Int64;
begin
  Result := Trunc(MilliSecondSpan(A, B) + 0.5);
end;

function WithinPastMilliSeconds(A, B: TDateTime; Count: Int64): Boolean;
begin
  Result := MilliSecondsBetween(A, B) <= Count;
end;

function DateTimeInRange(Moment, Start, Stop: TDateTime; IsInclusive: Boolean): Boolean;
begin
  Result := InRange(Moment, Start, Stop)
    and (IsInclusive or (Moment <> Start) and (Moment <> Stop));
end;

function DateInRange(Moment, Start, Stop: TDateTime; IsInclusive: Boolean): Boolean;
begin
  Result := DateTimeInRange(DateOf(Moment), DateOf(Start), DateOf(Stop), IsInclusive);
end;

{ The range may go past midnight. }
function TimeInRange(Moment, Start, Stop: TDateTime; IsInclusive: Boolean): Boolean;
begin
  if TimeOf(Start) <= TimeOf(Stop) then
    Result := DateTimeInRange(TimeOf(Moment), TimeOf(Start), TimeOf(Stop), IsInclusive)
  else
    Result := not TimeInRange(Moment, Stop, Start, not IsInclusive);
end;
