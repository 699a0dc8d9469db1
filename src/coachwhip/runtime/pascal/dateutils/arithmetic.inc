{ Steps, distances, comparisons, and other ways to count time. }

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
