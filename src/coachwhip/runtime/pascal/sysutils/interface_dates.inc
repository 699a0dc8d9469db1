{ Dates and times. }

type
  TDayTable = array[1..12] of Word;
  PDayTable = ^TDayTable;

  TFormatDateTimeOption = (fdoInterval);
  TFormatDateTimeOptions = set of TFormatDateTimeOption;

  TSystemTime = record
    Year, Month, Day, DayOfWeek: Word;
    Hour, Minute, Second, MilliSecond: Word;
  end;

  TTimeStamp = record
    Time: LongInt; { milliseconds since midnight }
    Date: LongInt; { 1 is 1 January of the year 1 }
  end;

const
  HoursPerDay = 24;
  MinsPerHour = 60;
  SecsPerMin = 60;
  MSecsPerSec = 1000;
  MinsPerDay = HoursPerDay * MinsPerHour;
  SecsPerHour = MinsPerHour * SecsPerMin;
  SecsPerDay = MinsPerDay * SecsPerMin;
  MSecsPerDay = SecsPerDay * MSecsPerSec;
  DateDelta = 693594;
  UnixDateDelta = 25569;
  UnixEpoch = TDateTime(UnixDateDelta);
  JulianEpoch = TDateTime(-2415018.5);
  MinDateTime: TDateTime = -693593.0;
  MaxDateTime: TDateTime = 2958465.99999;
  MonthDays: array[Boolean] of TDayTable = (
    (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31),
    (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31));

function IsLeapYear(Year: Word): Boolean;
function TryEncodeDate(Year, Month, Day: Word; out Date: TDateTime): Boolean;
function TryEncodeTime(Hour, Min, Sec, MSec: Word; out Time: TDateTime): Boolean;
function EncodeDate(Year, Month, Day: Word): TDateTime;
function EncodeTime(Hour, Minute, Second, MilliSecond: Word): TDateTime;
function ComposeDateTime(Date, Time: TDateTime): TDateTime;
function FloatToDateTime(Value: Extended): TDateTime;
function DateTimeToTimeStamp(DateTime: TDateTime): TTimeStamp;
function TimeStampToDateTime(const TimeStamp: TTimeStamp): TDateTime;
function MSecsToTimeStamp(MSecs: Int64): TTimeStamp;
function TimeStampToMSecs(const TimeStamp: TTimeStamp): Int64;
procedure DecodeDate(Date: TDateTime; out Year, Month, Day: Word);
function DecodeDateFully(DateTime: TDateTime; out Year, Month, Day, WeekDay: Word): Boolean;
procedure DecodeTime(Time: TDateTime; out Hour, Minute, Second, MilliSecond: Word);
function DayOfWeek(DateTime: TDateTime): Integer;
procedure DateTimeToSystemTime(DateTime: TDateTime; out SystemTime: TSystemTime);
function SystemTimeToDateTime(const SystemTime: TSystemTime): TDateTime;
procedure IncAMonth(var Year, Month, Day: Word; NumberOfMonths: Integer = 1);
function IncMonth(DateTime: TDateTime; NumberOfMonths: Integer = 1): TDateTime;
procedure ReplaceTime(var DateTime: TDateTime; NewTime: TDateTime);
procedure ReplaceDate(var DateTime: TDateTime; NewDate: TDateTime);
function FileDateToDateTime(FileDate: LongInt): TDateTime;
function DateTimeToFileDate(DateTime: TDateTime): LongInt;
function Now: TDateTime;
function Date: TDateTime;
function Time: TDateTime;
function GetTime: TDateTime; overload;
procedure GetLocalTime(var SystemTime: TSystemTime);
function GetLocalTimeOffset: Integer;
function CurrentYear: Word;
function GetTickCount64: QWord;
function GetTickCount: LongWord;
procedure Sleep(MilliSeconds: Cardinal);

function FormatDateTime(const Format: string; DateTime: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions = []): string;
function FormatDateTime(const Format: string; DateTime: TDateTime;
  Options: TFormatDateTimeOptions = []): string;
procedure DateTimeToString(out Text: string; const Format: string; DateTime: TDateTime;
  const Settings: TFormatSettings; Options: TFormatDateTimeOptions = []);
procedure DateTimeToString(out Text: string; const Format: string; DateTime: TDateTime;
  Options: TFormatDateTimeOptions = []);
function DateToStr(Date: TDateTime; const Settings: TFormatSettings): string;
function DateToStr(Date: TDateTime): string;
function TimeToStr(Time: TDateTime; const Settings: TFormatSettings): string;
function TimeToStr(Time: TDateTime): string;
function DateTimeToStr(DateTime: TDateTime; const Settings: TFormatSettings;
  ForceTimeIfZero: Boolean = False): string;
function DateTimeToStr(DateTime: TDateTime; ForceTimeIfZero: Boolean = False): string;
function TryStrToDate(const S: string; out Value: TDateTime;
  const Settings: TFormatSettings): Boolean;
function TryStrToTime(const S: string; out Value: TDateTime;
  const Settings: TFormatSettings): Boolean;
function TryStrToDateTime(const S: string; out Value: TDateTime;
  const Settings: TFormatSettings): Boolean;
function StrToDate(const S: string; const Settings: TFormatSettings): TDateTime;
function StrToDate(const S: string; Separator: Char): TDateTime;
function StrToDate(const S, Format: string; Separator: Char = #0): TDateTime;
function StrToTime(const S: string; const Settings: TFormatSettings): TDateTime;
function StrToDateTime(const S: string; const Settings: TFormatSettings): TDateTime;
function TryStrToDate(const S: string; out Value: TDateTime): Boolean;
function StrToDate(const S: string): TDateTime;
function StrToDateDef(const S: string; Default: TDateTime): TDateTime;
function TryStrToTime(const S: string; out Value: TDateTime): Boolean;
function StrToTime(const S: string): TDateTime;
function StrToTimeDef(const S: string; Default: TDateTime): TDateTime;
function TryStrToDateTime(const S: string; out Value: TDateTime): Boolean;
function StrToDateTime(const S: string): TDateTime;
function StrToDateTimeDef(const S: string; Default: TDateTime): TDateTime;
function StrToDateTimeDef(const S: string; Default: TDateTime;
  const Settings: TFormatSettings): TDateTime;
function TryStrToDate(const S: string; out Value: TDateTime; const Format: string;
  Separator: Char = #0): Boolean;
function TryStrToDate(const S: string; out Value: TDateTime; Separator: Char): Boolean;
function StrToDateDef(const S: string; Default: TDateTime; Separator: Char): TDateTime;
function TryStrToTime(const S: string; out Value: TDateTime; Separator: Char): Boolean;
function StrToTime(const S: string; Separator: Char): TDateTime;
function StrToTimeDef(const S: string; Default: TDateTime; Separator: Char): TDateTime;
