{ Years, months, weeks and days: their lengths, their ends, and other ways to number them. }

function IsInLeapYear(Moment: TDateTime): Boolean;
begin
  Result := IsLeapYear(YearOf(Moment));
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

function WeekOf(Moment: TDateTime): Word;
begin
  Result := WeekOfTheYear(Moment);
end;

function WeeksInAYear(Year: Word): Word;
begin
  Result := WeekOfTheYear(EncodeDate(Year, 12, 28));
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
  Result := RecodeTime(Moment, 23, 59, 59, 999);
end;

function IsWeekDay(Number: Word): Boolean;
begin
  Result := Number in [DayMonday..DaySunday];
end;

{ By ISO 8601, a week belongs to the year and the month of its Thursday. }
function ThursdayOf(Moment: TDateTime): TDateTime;
begin
  Result := StartOfTheWeek(Moment) + 3;
end;

function DayInWeek(Year, Month, Week, WeekDay: Word): TDateTime;
begin
  Result := StartOfTheWeek(EncodeDate(Year, Month, 4)) + DaysPerWeek * (Week - 1) + WeekDay - 1;
end;

function WeeksInYear(Moment: TDateTime): Word;
begin
  Result := WeeksInAYear(YearOf(Moment));
end;

function PreviousDayOfWeek(WeekDay: Word): Word;
begin
  if not IsWeekDay(WeekDay) then
    raise EConvertError.CreateFmt('%d is not a valid day of the week', [WeekDay]);
  Result := (WeekDay + 5) mod DaysPerWeek + 1;
end;

function NthDayOfWeek(Moment: TDateTime): Word;
begin
  Result := (DayOf(Moment) + 6) div DaysPerWeek;
end;

function WeekOfTheYear(Moment: TDateTime): Word;
var
  Year: Word;
begin
  Result := WeekOfTheYear(Moment, Year);
end;

function WeekOfTheYear(Moment: TDateTime; out Year: Word): Word;
begin
  Year := YearOf(ThursdayOf(Moment));
  Result := (DayOfTheYear(ThursdayOf(Moment)) + 6) div DaysPerWeek;
end;

function WeekOfTheMonth(Moment: TDateTime): Word;
begin
  Result := NthDayOfWeek(ThursdayOf(Moment));
end;

function WeekOfTheMonth(Moment: TDateTime; out Year, Month: Word): Word;
begin
  Year := YearOf(ThursdayOf(Moment));
  Month := MonthOf(ThursdayOf(Moment));
  Result := WeekOfTheMonth(Moment);
end;

procedure DecodeDateDay(Moment: TDateTime; out Year, Day: Word);
begin
  Year := YearOf(Moment);
  Day := DayOfTheYear(Moment);
end;

procedure DecodeDateWeek(Moment: TDateTime; out Year, Week, WeekDay: Word);
begin
  Week := WeekOfTheYear(Moment, Year);
  WeekDay := DayOfTheWeek(Moment);
end;

procedure DecodeDateMonthWeek(Moment: TDateTime; out Year, Month, Week, WeekDay: Word);
begin
  Week := WeekOfTheMonth(Moment, Year, Month);
  WeekDay := DayOfTheWeek(Moment);
end;

procedure DecodeDayOfWeekInMonth(Moment: TDateTime; out Year, Month, Nth, WeekDay: Word);
begin
  Year := YearOf(Moment);
  Month := MonthOf(Moment);
  Nth := NthDayOfWeek(Moment);
  WeekDay := DayOfTheWeek(Moment);
end;

function IsValidDateDay(Year, Day: Word): Boolean;
begin
  Result := IsValidDate(Year, 1, 1) and InRange(Day, 1, DaysInAYear(Year));
end;

function IsValidDateWeek(Year, Week, WeekDay: Word): Boolean;
begin
  Result := IsValidDate(Year, 1, 1) and InRange(Week, 1, WeeksInAYear(Year)) and IsWeekDay(WeekDay);
end;

function IsValidDateMonthWeek(Year, Month, Week, WeekDay: Word): Boolean;
begin
  Result := IsValidDate(Year, Month, 1) and InRange(Week, 1, 5) and IsWeekDay(WeekDay);
end;

function TryEncodeDateDay(Year, Day: Word; out Moment: TDateTime): Boolean;
begin
  Result := IsValidDateDay(Year, Day);
  if Result then
    Moment := StartOfAYear(Year) + Day - 1;
end;

function TryEncodeDateWeek(Year, Week: Word; out Moment: TDateTime; WeekDay: Word): Boolean;
begin
  Result := IsValidDateWeek(Year, Week, WeekDay);
  if Result then
    Moment := DayInWeek(Year, 1, Week, WeekDay);
end;

function TryEncodeDateMonthWeek(Year, Month, Week, WeekDay: Word; out Moment: TDateTime): Boolean;
begin
  Result := IsValidDateMonthWeek(Year, Month, Week, WeekDay);
  if Result then
    Moment := DayInWeek(Year, Month, Week, WeekDay);
end;

function TryEncodeDayOfWeekInMonth(Year, Month, Nth, WeekDay: Word; out Moment: TDateTime): Boolean;
var
  First: Word;
begin
  First := 1 + (DaysPerWeek + WeekDay - DayOfTheWeek(StartOfAMonth(Year, Month))) mod DaysPerWeek;
  Result := TryEncodeDate(Year, Month, First + DaysPerWeek * (Nth - 1), Moment);
end;

function EncodeDateDay(Year, Day: Word): TDateTime;
begin
  if not TryEncodeDateDay(Year, Day, Result) then
    raise EConvertError.CreateFmt('Year %d does not have a day number %d', [Year, Day]);
end;

function EncodeDateWeek(Year, Week: Word; WeekDay: Word): TDateTime;
begin
  if not TryEncodeDateWeek(Year, Week, Result, WeekDay) then
    raise EConvertError.CreateFmt('%d %d %d is not a valid dateweek', [Year, Week, WeekDay]);
end;

function EncodeDateMonthWeek(Year, Month, Week, WeekDay: Word): TDateTime;
begin
  if not TryEncodeDateMonthWeek(Year, Month, Week, WeekDay, Result) then
    raise EConvertError.CreateFmt('Year %d, month %d, Week %d and day %d is not a valid date.',
      [Year, Month, Week, WeekDay]);
end;

function EncodeDayOfWeekInMonth(Year, Month, Nth, WeekDay: Word): TDateTime;
begin
  if not TryEncodeDayOfWeekInMonth(Year, Month, Nth, WeekDay, Result) then
    raise EConvertError.CreateFmt('Year %d Month %d NDow %d DOW %d is not a valid date',
      [Year, Month, Nth, WeekDay]);
end;

function StartOfAWeek(Year, Week: Word; WeekDay: Word): TDateTime;
begin
  Result := EncodeDateWeek(Year, Week, WeekDay);
end;

function EndOfAWeek(Year, Week: Word; WeekDay: Word): TDateTime;
begin
  Result := EndOfTheDay(EncodeDateWeek(Year, Week, WeekDay));
end;

function StartOfADay(Year, Month, Day: Word): TDateTime;
begin
  Result := EncodeDate(Year, Month, Day);
end;

function StartOfADay(Year, Day: Word): TDateTime;
begin
  Result := StartOfAYear(Year) + Day - 1;
end;

function EndOfADay(Year, Month, Day: Word): TDateTime;
begin
  Result := EndOfTheDay(StartOfADay(Year, Month, Day));
end;

function EndOfADay(Year, Day: Word): TDateTime;
begin
  Result := EndOfTheDay(StartOfADay(Year, Day));
end;
