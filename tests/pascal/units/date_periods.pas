{$mode objfpc}{$H+}
uses SysUtils, DateUtils;

procedure Show(Moment: TDateTime);
begin
  Write(FormatDateTime('yyyy-mm-dd hh:nn:ss.zzz ', Moment));
end;

procedure Show(IsValid: Boolean; Moment: TDateTime);
begin
  if IsValid then Show(Moment) else Write('no ');
end;

procedure Describe(M: TDateTime);
var
  A, B, C, D: Word;
begin
  Show(M);
  WriteLn(WeeksInYear(M), ' ', HourOfTheYear(M), ' ', MinuteOfTheYear(M), ' ', SecondOfTheYear(M), ' ', MilliSecondOfTheYear(M), ' ', HourOfTheMonth(M), ' ', MinuteOfTheMonth(M), ' ',
    SecondOfTheMonth(M), ' ', MilliSecondOfTheMonth(M), ' ', HourOfTheWeek(M), ' ', MinuteOfTheWeek(M), ' ', SecondOfTheWeek(M), ' ', MilliSecondOfTheWeek(M), ' ', HourOfTheDay(M), ' ',
    MinuteOfTheHour(M), ' ', SecondOfTheHour(M), ' ', MilliSecondOfTheHour(M), ' ', SecondOfTheMinute(M), ' ', MilliSecondOfTheMinute(M), ' ', MilliSecondOfTheSecond(M));
  Write('  ', WeekOfTheYear(M, A)); Write('/', A, ' ', WeekOfTheMonth(M), WeekOfTheMonth(M, A, B)); Write('/', A, '/', B, ' ', NthDayOfWeek(M), ' ');
  DecodeDateWeek(M, A, B, C); Write(A, '/', B, '/', C, ' ', EncodeDateWeek(A, B, C):0:1, ' ');
  DecodeDateDay(M, A, B); Write(A, '/', B, ' ', EncodeDateDay(A, B):0:1, ' ');
  DecodeDateMonthWeek(M, A, B, C, D); Write(A, '/', B, '/', C, '/', D, ' ', EncodeDateMonthWeek(A, B, C, D):0:1, ' ');
  DecodeDayOfWeekInMonth(M, A, B, C, D); Write(A, '/', B, '/', C, '/', D, ' ', EncodeDayOfWeekInMonth(A, B, C, D):0:1, ' ');
  WriteLn(DateTimeToUnix(M), ' ', DateTimeToJulianDate(M):0:4, ' ', DateTimeToModifiedJulianDate(M):0:4, ' ', DateToISO8601(M));
end;

procedure Measure(A, B: TDateTime);
var
  Y, M, D: Word;
begin
  PeriodBetween(A, B, Y, M, D);
  WriteLn(Y, '/', M, '/', D, ' ', YearsBetween(A, B), ' ', YearsBetween(A, B, True), ' ', MonthsBetween(A, B), ' ', MonthsBetween(A, B, True), ' ', WeeksBetween(A, B), ' ', DaysBetween(A, B), ' ', HoursBetween(A, B), ' ', MinutesBetween(A, B), ' ',
    SecondsBetween(A, B), ' ', MilliSecondsBetween(A, B), ' ', YearSpan(A, B):0:6, ' ', MonthSpan(A, B):0:6, ' ', WeekSpan(A, B):0:6, ' ', DaySpan(A, B):0:9, ' ', HourSpan(A, B):0:6, ' ', SecondSpan(A, B):0:4, ' ',
    Ord(WithinPastYears(A, B, 1)), Ord(WithinPastMonths(A, B, 1)), Ord(WithinPastWeeks(A, B, 4)), Ord(WithinPastDays(A, B, 30)), Ord(WithinPastHours(A, B, 1)), Ord(WithinPastMinutes(A, B, 1)),
    Ord(WithinPastSeconds(A, B, 1)), Ord(WithinPastMilliSeconds(A, B, 1)), ' ', Ord(IsSameMonth(A, B)), Ord(IsSameDay(A, B)), Ord(SameTime(A, B)), CompareDateTime(A, B), CompareDate(A, B), CompareTime(A, B));
end;

const
  Iso: array[1..24] of string = ('2021-03-04T05:06:07Z', '2021-03-04T05:06:07.089Z', '2021-03-04T05:06:07+02:30', '2021-03-04T05:06:07-0100', '2021-03-04T05:06:07+02',
    '2021-03-04T05:06:07', '2021-03-04 05:06:07', '20210304T050607Z', '2021-03-04', '20210304', '2021-03-04T05:06', '2021-03-04T05', '2021-03-04T05:06:07.5Z',
    '2021-03-04T05:06:07.123456Z', '2021-13-04T05:06:07Z', '2021-03-04T24:00:00Z', '', 'text', '05:06:07', '050607.089', '2021-03', '2021-03-04T05:06Z', '2021/03/04', '05:06:07+02:00');
  Scans: array[1..31, 1..2] of string = (('yyyy-mm-dd hh:nn:ss.zzz', '2021-03-04 05:06:07.089'), ('d/m/yy', '4/3/21'), ('dd mmm yyyy', '04 mar 2021'), ('dddd, mmmm d, yyyy', 'Thursday, March 4, 2021'),
    ('h:nn am/pm', '5:06 PM'), ('hh:mm a/p', '12:06 a'), ('yyyymmdd"T"hhmmss', '20210304T050607'), ('yy', '99'), ('yyyy-mm', '2021-03'), ('dd.mm.yyyy', '31.02.2021'), ('yyyy-mm-dd', '2021/03/04'),
    ('yyyy-mm-dd', '2021-xx-04'), ('yyyy-mm-dd', '2021-03'), ('yyyy-mm-dd', '2021-03-04 more'), ('ddd ?? hh', 'Thu xy 25'), ('mmm', 'Foo'), ('dd/mm/yyyy', '04-03-2021'), ('hh:nn ampm', '01:02 pm'),
    ('yyyy''-''mm''-''dd', '2021+03-04'), ('yyyy-mm-dd hh:nn', '2021-03-04  05:06'), ('s.z', '7.5'), ('yyyy-mm-dd', '21-3-4'), ('tt', '05:06:07'), ('ddddd t', '4-3-21 05:06'),
    ('d-m-yy', '4-3-99'), ('h:nn am/pm', '12:06 PM'), ('h:nn am/pm', '12:06 AM'), ('hh"h"', '05h'), ('dddddd', '04 March 2021'), ('hh:nn x', '05:06 X'), ('d-m-y', '004-3-2021'));
var
  M, N: TDateTime;
  Settings: TFormatSettings;
  S: string;
  Step, Offset: Integer;
  P: array[1..7] of Word;
begin
  M := EncodeDateTime(2021, 3, 4, 5, 6, 7, 89);
  Describe(M);
  Describe(EncodeDateTime(2021, 1, 2, 23, 59, 59, 999));
  Describe(EncodeDate(2024, 12, 31));
  Describe(EncodeDateTime(2020, 2, 29, 12, 0, 0, 500));
  Describe(EncodeDateTime(1969, 8, 1, 0, 0, 0, 600));
  Describe(EncodeDate(1900, 5, 31));
  Measure(M, M + 1 / MSecsPerDay);
  Measure(M, EncodeDate(2020, 3, 4));
  Measure(EncodeDate(2021, 1, 31), EncodeDate(2021, 3, 1));
  Measure(EncodeDate(2020, 2, 29), EncodeDate(2021, 2, 28));
  Measure(EncodeDate(2021, 1, 1), EncodeDate(2022, 1, 1));
  Measure(EncodeDate(1990, 5, 20), M);
  Measure(EncodeDate(2020, 12, 25), EncodeDate(2021, 1, 5));
  Measure(EncodeDate(1990, 3, 20), M);
  Measure(EncodeDateTime(1899, 12, 28, 6, 0, 0, 0), EncodeDateTime(1900, 1, 2, 15, 0, 0, 0));
  for S in Iso do
  begin
    Write(S, ': ');
    if TryISO8601ToDate(S, N) then Show(N) else Write('no ');
    if TryISOStrToDateTime(S, N) then Show(N) else Write('no ');
    if TryISOStrToDate(S, N) then Show(N) else Write('no ');
    if TryISOStrToTime(S, N) then Show(N) else Write('no ');
    WriteLn;
  end;
  for S in TStringArray.Create('Z', '', '+02:30', '-0100', '+02', '02:00', '+2') do if TryISOTZStrToTZOffset(S, Offset) then Write(Offset, ' ') else Write('no ');
  WriteLn;
  for Step := Low(Scans) to High(Scans) do
  begin
    Write(Scans[Step, 1], ': ');
    try Show(ScanDateTime(Scans[Step, 1], Scans[Step, 2])) except on E: EConvertError do Write(E.Message) end;
    WriteLn;
  end;
  for Step := 1 to 29 do
  begin
    Write(Step, ': ');
    try
      case Step of
        1: Write(IsValidDateDay(2020, 366), IsValidDateDay(2021, 366), IsValidDateDay(2021, 0), IsValidDateWeek(2020, 53, 7), IsValidDateWeek(2021, 53, 1), IsValidDateWeek(2021, 1, 0), IsValidDateMonthWeek(2021, 2, 5, 1), IsValidDateMonthWeek(2021, 2, 6, 1), IsValidTime(24, 0, 0, 0), IsValidTime(24, 0, 0, 1), IsValidDateTime(2021, 1, 1, 24, 0, 0, 0), PreviousDayOfWeek(1), PreviousDayOfWeek(7));
        2: begin Show(StartOfAWeek(2021, 9)); Show(StartOfAWeek(2021, 9, 3)); Show(EndOfAWeek(2021, 9)); Show(EndOfAWeek(2021, 9, 3)) end;
        3: begin Show(StartOfADay(2021, 3, 4)); Show(StartOfADay(2021, 63)); Show(EndOfADay(2021, 3, 4)); Show(EndOfADay(2021, 63)) end;
        4: begin Show(RecodeDate(M, 2000, 2, 29)); Show(RecodeTime(M, 1, 2, 3, 4)); Show(RecodeDateTime(M, RecodeLeaveFieldAsIs, 12, RecodeLeaveFieldAsIs, 0, 0, 0, 0)); Write(TryRecodeDateTime(M, 2021, 2, 30, 0, 0, 0, 0, N)) end;
        5: RecodeDay(M, 32);
        6: EncodeDateTime(2021, 2, 30, 1, 2, 3, 4);
        7: EncodeDateTime(2021, 2, 3, 24, 0, 0, 0);
        8: EncodeDateWeek(2021, 53);
        9: EncodeDateDay(2021, 366);
        10: EncodeDateMonthWeek(2021, 2, 6, 1);
        11: EncodeDayOfWeekInMonth(2021, 2, 5, 1);
        12: begin Write(TryEncodeDateWeek(2021, 2, N), N:8:1); Write(TryEncodeDateWeek(2021, 2, N, 3), N:8:1); Write(TryEncodeDateDay(2021, 400, N), TryEncodeDateMonthWeek(2021, 2, 5, 7, N), N:8:1); Write(TryEncodeDayOfWeekInMonth(2021, 3, 5, 3, N), N:8:1) end;
        13: begin Write(EncodeTimeInterval(36, 30, 0, 0):0:4, TryEncodeTimeInterval(1, 60, 0, 0, N)); EncodeTimeInterval(1, 2, 61, 0) end;
        14: Write(DateTimeInRange(M, M, M + 1), DateTimeInRange(M, M, M + 1, False), DateInRange(M, M + 0.5, M + 1), DateInRange(M, M - 1, M, False), TimeInRange(M, 0.2, 0.3), TimeInRange(M, 0.9, 0.3), TimeInRange(M, 0.3, 0.2), TimeInRange(0.25, 0.25, 0.5, False));
        15: begin Show(ModifiedJulianDateToDateTime(59277.25)); Write(TryJulianDateToDateTime(2459277.75, N)); Show(N); Write(TryModifiedJulianDateToDateTime(1, N)); Show(N) end;
        16: begin Write(DateTimeToDosDateTime(M), ' ', DateTimeToMac(M), ' ', UnixTimeStampToMac(5), ' ', MacTimeStampToUnix(5), ' '); Show(DosDateTimeToDateTime(1382295747)); Show(MacToDateTime(86400)) end;
        17: begin Show(UniversalTimeToLocal(M, 90)); Show(LocalTimeToUniversal(M, -90)); Show(UnixToDateTime(-1)); Show(UnixToDateTime(DateTimeToUnix(M, False), False)) end;
        18: begin Show(ISO8601ToDateDef('bad', M)); Show(ISO8601ToDateDef('bad', True, 1)); Show(ISO8601ToDate(DateToISO8601(M, False), False)); ISO8601ToDate('bad') end;
        19: begin Settings := DefaultFormatSettings; Settings.DateSeparator := '.'; Settings.ShortMonthNames[3] := 'Mrz'; Show(ScanDateTime('dd/mmm/yyyy', 'am 04.Mrz.2021', Settings, 4)); Show(ScanDateTime('hh', 'at 05', 4)) end;
        20: begin Show(IncYear(EncodeDate(2020, 2, 29))); Show(IncHour(EncodeDateTime(1899, 12, 29, 6, 0, 0, 0), 30)); Show(IncDay(0.25, -2)); Show(IncMinute(M, -7)); Write(IncSecond(M) - M = OneSecond, (IncDay(M) - M):0:12) end;
        21: Write(DaysPerYear[True], WeeksPerFortnight, YearsPerDecade, YearsPerCentury, YearsPerMillennium, MonthJanuary, MonthDecember);
        22: PreviousDayOfWeek(8);
        23: RecodeTime(M, 25, RecodeLeaveFieldAsIs, 0, 0);
        24: begin Show(StartOfTheWeek(M)); Show(EndOfTheWeek(M)); Show(EndOfTheYear(M)); Show(EndOfTheDay(-3.5)); Show(StartOfAMonth(2021, 13)) end;
        25: begin Show(DateOf(M)); Show(TimeOf(M)); Write(Tomorrow - Yesterday >= 1, IsToday(M), Frac(Today) = 0, IsPM(M), IsPM(M + 0.5), SameDate(M, DateOf(M)), SameDateTime(M, IncMilliSecond(M)), TryEncodeDateTime(2021, 1, 1, 0, 60, 0, 0, N)) end;
        26: begin DecodeDateTime(M, P[1], P[2], P[3], P[4], P[5], P[6], P[7]); for Offset in P do Write(Offset, ' '); Write(MinuteOf(M), SecondOf(M), DayOfTheMonth(M), MonthOfTheYear(M), WeekOf(M), ' ', MinuteOfTheDay(M), ' ', SecondOfTheDay(M), ' ', MilliSecondOfTheDay(M)) end;
        27: Show(RecodeYear(RecodeMonth(RecodeHour(RecodeMinute(RecodeSecond(RecodeMilliSecond(M, 1), 2), 3), 4), 5), 2006));
        28: begin Show(StartOfAYear(2000)); Show(EndOfAYear(2000)); Show(EndOfAMonth(2000, 2)); Show(StartOfTheYear(M)); Show(StartOfTheMonth(M)); Show(StartOfTheDay(M)); Show(JulianDateToDateTime(2451545)) end;
        29: Write(DaysInAYear(1900), DaysInYear(M), DaysInAMonth(2000, 2), MinuteSpan(M, M + 0.01):8:3, MilliSecondSpan(M, M + 0.01):12:1);
      end;
    except
      on E: Exception do Write(E.ClassName, ': ', E.Message);
    end;
    WriteLn;
  end;
end.
