{ Dates and times in the text of ISO 8601. As in Free Pascal, the length of a text tells its form,
  and a date's separators may be any characters. }

function DateToISO8601(Moment: TDateTime; IsUniversal: Boolean): string;
const
  Signs: array[Boolean] of Char = '+-';
var
  West: Integer;
begin
  Result := FormatDateTime('yyyy"-"mm"-"dd"T"hh":"nn":"ss"."zzz', Moment);
  West := GetLocalTimeOffset;
  if IsUniversal or (West = 0) then
    Result := Result + 'Z'
  else
    Result := Result + Signs[West > 0] + Format('%.2d:%.2d', [Abs(West) div 60, Abs(West) mod 60]);
end;

type
  TFields = array[1..4] of Word;

{ In a form, a digit stands for one of the field with that number. }
function TryReadFields(const Text: string; const Forms: array of string;
  out Fields: TFields): Boolean;
var
  Form: string;
  I: Integer;
begin
  Fields := Default(TFields);
  for Form in Forms do
    if Length(Form) = Length(Text) then
    begin
      for I := 1 to Length(Form) do
        if (Form[I] in [':', '.']) and (Text[I] <> Form[I]) then
          Exit(False)
        else if Form[I] in ['1'..'4'] then
        begin
          if not (Text[I] in ['0'..'9']) then
            Exit(False);
          Fields[StrToInt(Form[I])] := 10 * Fields[StrToInt(Form[I])] + StrToInt(Text[I]);
        end;
      Exit(True);
    end;
  Result := False;
end;

{ The length of the zone that ends the text: Z, +hh, +hhmm or +hh:mm. }
function ZoneLength(const Text: string): Integer;
begin
  if Text.EndsWith('Z') then
    Exit(1);
  for Result in [3, 5, 6] do
    if (Length(Text) > Result) and (Text[Length(Text) + 1 - Result] in ['+', '-']) then
      Exit;
  Result := 0;
end;

function WithoutZone(const Text: string): string;
begin
  Result := Copy(Text, 1, Length(Text) - ZoneLength(Text));
end;

function TryISOTZStrToTZOffset(const Text: string; out MinutesWest: Integer): Boolean;
var
  Fields: TFields;
begin
  MinutesWest := 0;
  if (Text = '') or (Text = 'Z') then
    Exit(True);
  Result := (Text[1] in ['+', '-']) and TryReadFields(Text, ['+11', '+1122', '+11:22'], Fields);
  if Result then
    MinutesWest := (MinsPerHour * Fields[1] + Fields[2]) * IfThen(Text[1] = '+', -1, 1);
end;

function TryISOStrToDate(const Text: string; out Moment: TDateTime): Boolean;
var
  Fields: TFields;
begin
  Moment := 0;
  Result := TryReadFields(Text, ['11112233', '1111-22-33'], Fields)
    and TryEncodeDate(Fields[1], Fields[2], Fields[3], Moment);
end;

function TryISOStrToTime(const Text: string; out Moment: TDateTime): Boolean;
var
  Fields: TFields;
begin
  Moment := 0;
  Result := TryReadFields(WithoutZone(Text),
    ['11', '1122', '11:22', '112233', '11:22:33', '112233.444', '11:22:33.444'], Fields)
    and TryEncodeTime(Fields[1], Fields[2], Fields[3], Fields[4], Moment);
end;

function TryISOStrToDateTime(const Text: string; out Moment: TDateTime): Boolean;
var
  Middle: Integer;
  Clock: TDateTime;
begin
  Middle := Text.IndexOfAny([' ', 'T']) + 1;
  Result := TryISOStrToDate(Copy(Text, 1, Middle - 1), Moment)
    and TryISOStrToTime(Copy(Text, Middle + 1, MaxInt), Clock);
  if Result then
    Moment := ComposeDateTime(Moment, Clock)
  else
    Moment := 0;
end;

function TryISO8601ToDate(const Text: string; out Moment: TDateTime;
  GivesUniversal: Boolean): Boolean;
var
  West: Integer;
begin
  Result := TryISOStrToDateTime(WithoutZone(Text), Moment)
    and TryISOTZStrToTZOffset(RightStr(Text, ZoneLength(Text)), West);
  if Result then
    Moment := IncMinute(Moment, West - Ord(not GivesUniversal) * GetLocalTimeOffset);
end;

function ISO8601ToDate(const Text: string; GivesUniversal: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(Text, Result, GivesUniversal) then
    raise EConvertError.CreateFmt(SInvalidMoment, [Text]);
end;

function ISO8601ToDateDef(const Text: string; Default: TDateTime;
  GivesUniversal: Boolean): TDateTime;
begin
  if not TryISO8601ToDate(Text, Result, GivesUniversal) then
    Result := Default;
end;

function ISO8601ToDateDef(const Text: string; GivesUniversal: Boolean;
  Default: TDateTime): TDateTime;
begin
  Result := ISO8601ToDateDef(Text, Default, GivesUniversal);
end;
