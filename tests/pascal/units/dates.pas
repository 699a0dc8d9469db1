{$mode objfpc}{$H+}
uses SysUtils;

const
  Pictures: array[1..14] of string = ('yyyy-mm-dd hh:nn:ss.zzz', 'd/m/yy h:n:s z', 'ddd dddd mmm mmmm',
    'ddddd|dddddd', 't|tt', 'c', '', 'hh:mm', 'h:nn am/pm', 'hh AM/PM', 'h a/p ampm',
    '"day" d ''of'' mmmm', 'YYYYMMDD_HHMMSS', 'yyyy-mm-dd"T"hh:mm:ss (x)');
  Dates: array[1..9] of string = ('5-3-2021', '29-2-2020', '29-2-2021', '1-13-2020', '1/2/2020', '',
    'x', '1-2-3-4', '31-12-99');
  Times: array[1..8] of string = ('9:05', '23:59:58', '1:02:03.400', '12:30 AM', '1:30 pm', '24:00',
    '7:61', 'noon');
var
  Moment, Parsed: TDateTime;
  Year, Month, Day, Hour, Minute, Second, MilliSecond: Word;
  S: string;
  Days, Wrong: Integer;
  Started: QWord;
begin
  Moment := EncodeDate(2024, 2, 9) + EncodeTime(15, 4, 5, 60);
  WriteLn(Moment:0:6, ' ', DayOfWeek(Moment), ' ', DayOfWeek(0), ' ', DayOfWeek(-10));
  DecodeDate(Moment, Year, Month, Day);
  DecodeTime(Moment, Hour, Minute, Second, MilliSecond);
  WriteLn(Year, ' ', Month, ' ', Day, ' ', Hour, ' ', Minute, ' ', Second, ' ', MilliSecond);
  for S in Pictures do
    WriteLn(S, ' -> ', FormatDateTime(S, Moment), ' | ', FormatDateTime(S, 36526));
  WriteLn(DateToStr(Moment), ' ', TimeToStr(Moment), ' ', DateTimeToStr(Moment), ' ',
    DateTimeToStr(-1.25), ' ', DateTimeToStr(0), ' ', DateTimeToStr(1 - 1e-10));
  WriteLn(EncodeDate(1, 1, 1):0:0, ' ', EncodeDate(9999, 12, 31):0:0, ' ', IsLeapYear(1900),
    IsLeapYear(2000), ' ', MonthDays[True][2]);
  WriteLn(DateToStr(IncMonth(EncodeDate(2024, 1, 31))), ' ', DateTimeToStr(IncMonth(Moment, -14)));
  with DateTimeToTimeStamp(Moment) do
    WriteLn(Date, ' ', Time);
  Wrong := 0;
  for Days := -9000 to 9000 do
  begin
    DecodeDate(Days * 73, Year, Month, Day);
    Inc(Wrong, Ord(EncodeDate(Year, Month, Day) <> Days * 73));
  end;
  WriteLn(Wrong, ' dates fail to come back');
  for S in Dates do
    try
      WriteLn(FormatDateTime('yyyy.mm.dd', StrToDate(S)));
    except
      on E: EConvertError do WriteLn(E.Message, ' ', TryStrToDate(S, Parsed));
    end;
  for S in Times do
    try
      WriteLn(FormatDateTime('hh:nn:ss.zzz', StrToTime(S)));
    except
      on E: EConvertError do WriteLn(E.Message, ' ', TryStrToTime(S, Parsed));
    end;
  try
    EncodeDate(2023, 2, 29);
  except
    on E: EConvertError do WriteLn(E.Message);
  end;
  try
    EncodeTime(25, 0, 0, 0);
  except
    on E: EConvertError do WriteLn(E.Message);
  end;
  DefaultFormatSettings.ShortDateFormat := 'yyyy/mm/dd';
  DefaultFormatSettings.DateSeparator := '.';
  WriteLn(DateTimeToStr(StrToDateTime('2001.02.03 04:05:06')));
  WriteLn(DateTimeToStr(FileDateToDateTime(DateTimeToFileDate(Moment))));
  Started := GetTickCount64;
  Sleep(20);
  WriteLn(GetTickCount64 - Started >= 19, ' ', Now > Moment, ' ', Frac(Date) = 0, ' ', Time < 1);
end.
