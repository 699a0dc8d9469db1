{$mode objfpc}{$H+}
uses SysUtils, DateUtils;
function Shown(Moment: TDateTime): string;
begin
  Result := FormatDateTime('yyyy-mm-dd hh:nn:ss.zzz ', Moment);
end;
var
  A, B: TDateTime;
  Years, Months, Days: Word;
begin
  A := EncodeDateTime(2020, 2, 29, 13, 5, 9, 250);
  B := ScanDateTime('yyyy-mm-dd hh:nn', '2023-01-01 07:30');
  WriteLn(YearOf(A), MonthOf(A), DayOf(A), HourOf(A), MilliSecondOf(A), DayOfTheYear(A),
    DayOfTheWeek(A), WeekOfTheYear(B), WeeksInAYear(2020), DaysInMonth(A), IsInLeapYear(B));
  WriteLn(YearsBetween(A, B), ' ', MonthsBetween(A, B), ' ', DaysBetween(B, A), ' ',
    HoursBetween(A, B), ' ', MilliSecondsBetween(A, B), DaySpan(A, B):12:4);
  WriteLn(Shown(IncYear(A)), Shown(IncHour(A, -14)), Shown(IncSecond(B, 86399)), Shown(IncWeek(B)));
  WriteLn(Shown(StartOfTheWeek(B)), Shown(EndOfTheMonth(A)), Shown(RecodeDay(A, 1)),
    Shown(EncodeDateWeek(2021, 1)), Shown(IncHour(EncodeDate(1800, 1, 1), -1)));
  PeriodBetween(A, B, Years, Months, Days);
  WriteLn(Years, Months, DateTimeToUnix(A), Shown(UnixToDateTime(1000000000)), CompareDate(A, B),
    IsValidDate(2023, 2, 29), DateTimeToJulianDate(B):12:3, DateToISO8601(A));
end.
