{ Reading a moment by a pattern of the kind that FormatDateTime takes. }

type
  TScanner = object
    Text, Pattern: string;
    Next, Wanted: Integer; { the places in those two }
    Settings: TFormatSettings;
    Year, Month, Day: Integer;
    Clock: TDateTime;
    IsAfterHours: Boolean; { and so "m" means minutes }
    function Number(Digits: Integer): Integer;
    function Name(const Names: array of string): Integer;
    procedure Expect(C: Char);
    function TakeHalfOfDay: Boolean;
    procedure TakeField;
    procedure Follow(const APattern: string);
  end;

function TScanner.Number(Digits: Integer): Integer;
var
  Start: Integer;
begin
  Start := Next;
  while (Next < Start + Digits) and (PChar(Text)[Next - 1] in ['0'..'9']) do
    Inc(Next);
  if not TryStrToInt(Copy(Text, Start, Next - Start), Result) then
    raise EConvertError.CreateFmt('Pattern mismatch char "%s" at position %d.',
      [Pattern[Wanted], Wanted]);
end;

{ Counts from 1. }
function TScanner.Name(const Names: array of string): Integer;
begin
  for Result := 1 to Length(Names) do
    if SameText(Copy(Text, Next, Length(Names[Result - 1])), Names[Result - 1]) then
    begin
      Inc(Next, Length(Names[Result - 1]));
      Exit;
    end;
  raise EConvertError.CreateFmt(
    'Can''t match any allowed value at pattern position %d, string position %d.', [Wanted, Next]);
end;

procedure TScanner.Expect(C: Char);
begin
  if Text[Next] <> C then
    raise EConvertError.CreateFmt(
      'Mismatch char "%s" <> "%s" at pattern position %d, string position %d.',
      [Text[Next], C, Wanted, Next]);
  Inc(Next);
end;

function TScanner.TakeHalfOfDay: Boolean;

  function Takes(const Form, Morning, Afternoon: string): Boolean;
  begin
    Result := SameText(Copy(Pattern, Wanted, Length(Form)), Form);
    if not Result then
      Exit;
    Clock := Clock + (Name([Morning, Afternoon]) - 1) * 12 * OneHour;
    Inc(Wanted, Length(Form));
  end;

begin
  Result := Takes('am/pm', 'am', 'pm') or Takes('a/p', 'a', 'p')
    or Takes('ampm', Settings.TimeAMString, Settings.TimePMString);
end;

{ A run of one letter. }
procedure TScanner.TakeField;
var
  Letter: Char;
  Width, Earliest: Integer;
begin
  Letter := UpCase(Pattern[Wanted]);
  Width := 1;
  while UpCase(PChar(Pattern)[Wanted + Width - 1]) = Letter do
    Inc(Width);
  if (Letter = 'M') and IsAfterHours then
    Letter := 'N';
  case Letter of
    'Y':
      begin
        Year := Number(Max(Width, 4 - 2 * Ord(Width <= 2)));
        Earliest := CurrentYear - Settings.TwoDigitYearCenturyWindow;
        if Width <= 2 then
          Inc(Year, Earliest div 100 * 100);
        if (Width <= 2) and (Settings.TwoDigitYearCenturyWindow > 0) and (Year < Earliest) then
          Inc(Year, 100);
      end;
    'M':
      case Width of
        1, 2: Month := Number(2);
        3: Month := Name(Settings.ShortMonthNames);
        4: Month := Name(Settings.LongMonthNames);
      end;
    'D':
      case Width of
        1, 2: Day := Number(2);
        3: Name(Settings.ShortDayNames);
        4: Name(Settings.LongDayNames);
        5: Follow(Settings.ShortDateFormat);
        6: Follow(Settings.LongDateFormat);
      end;
    'T': Follow(BoolToStr(Width = 1, Settings.ShortTimeFormat, Settings.LongTimeFormat));
    'H': Clock := Clock + Number(2) * OneHour;
    'N': Clock := Clock + Number(2) * OneMinute;
    'S': Clock := Clock + Number(2) * OneSecond;
    'Z': Clock := Clock + Number(3) * OneMilliSecond;
  end;
  IsAfterHours := Letter = 'H';
  Inc(Wanted, Width);
end;

procedure TScanner.Follow(const APattern: string);
var
  Outer: string;
  OuterPlace: Integer;
  Quote: Char = #0;
  C: Char;
begin
  Outer := Pattern;
  OuterPlace := Wanted;
  Pattern := APattern;
  Wanted := 1;
  while (Wanted <= Length(Pattern)) and (Next <= Length(Text)) do
  begin
    C := Pattern[Wanted];
    if (Quote = #0) and (UpCase(C) in ['Y', 'M', 'D', 'T', 'H', 'N', 'S', 'Z']) then
      TakeField
    else if (Quote <> #0) or not TakeHalfOfDay then
    begin
      if C = Quote then
        Quote := #0
      else if Quote <> #0 then
        Expect(C)
      else
        case C of
          '''', '"': Quote := C;
          '/': Expect(Settings.DateSeparator);
          ':': Expect(Settings.TimeSeparator);
          '?': Inc(Next);
          #9:
            while PChar(Text)[Next - 1] = ' ' do
              Inc(Next);
        else
          Expect(C);
        end;
      Inc(Wanted);
    end;
  end;
  if (Wanted <= Length(Pattern)) and (Pattern[Wanted] <> Quote) then
    raise EConvertError.CreateFmt(
      'Couldn''t match entire pattern string. Input too short at pattern position %d.', [Wanted]);
  Pattern := Outer;
  Wanted := OuterPlace;
end;

{ A date that lacks one of its parts is left out. }
function ScanDateTime(const Pattern, Text: string; const Settings: TFormatSettings;
  Start: Integer): TDateTime;
var
  Scanner: TScanner;
begin
  Scanner := Default(TScanner);
  Scanner.Text := Text;
  Scanner.Next := Max(Start, 1);
  Scanner.Settings := Settings;
  Scanner.Follow(Pattern);
  Result := Scanner.Clock;
  with Scanner do
    if (Year > 0) and (Month > 0) and (Day > 0) then
      Result := EncodeDate(Year, Month, Day) + Result;
end;

function ScanDateTime(const Pattern, Text: string; Start: Integer): TDateTime;
begin
  Result := ScanDateTime(Pattern, Text, DefaultFormatSettings, Start);
end;
