{ Time zones, and other ways to count time. }

const
  ModifiedJulianEpoch = 2400000.5;
  MacSecondsBeforeUnix = 2082844800;
  DosFirstYear = 1980;

function DateTimeToJulianDate(Moment: TDateTime): Double;
begin
  Result := Moment + JulianEpoch;
end;

function JulianDateToDateTime(Julian: Double): TDateTime;
begin
  Result := Julian - JulianEpoch;
end;

function TryJulianDateToDateTime(Julian: Double; out Moment: TDateTime): Boolean;
begin
  Moment := JulianDateToDateTime(Julian);
  Result := True;
end;

function DateTimeToModifiedJulianDate(Moment: TDateTime): Double;
begin
  Result := DateTimeToJulianDate(Moment) - ModifiedJulianEpoch;
end;

function ModifiedJulianDateToDateTime(Julian: Double): TDateTime;
begin
  Result := JulianDateToDateTime(Julian + ModifiedJulianEpoch);
end;

function TryModifiedJulianDateToDateTime(Julian: Double; out Moment: TDateTime): Boolean;
begin
  Result := TryJulianDateToDateTime(Julian + ModifiedJulianEpoch, Moment);
end;

function UniversalTimeToLocal(Moment: TDateTime; MinutesEast: Integer): TDateTime;
begin
  Result := IncMinute(Moment, MinutesEast);
end;

function UniversalTimeToLocal(Moment: TDateTime): TDateTime;
begin
  Result := UniversalTimeToLocal(Moment, -GetLocalTimeOffset);
end;

function LocalTimeToUniversal(Moment: TDateTime; MinutesEast: Integer): TDateTime;
begin
  Result := IncMinute(Moment, -MinutesEast);
end;

function LocalTimeToUniversal(Moment: TDateTime): TDateTime;
begin
  Result := LocalTimeToUniversal(Moment, -GetLocalTimeOffset);
end;

function DateTimeToUnix(Moment: TDateTime; IsUniversal: Boolean): Int64;
begin
  if not IsUniversal then
    Moment := LocalTimeToUniversal(Moment);
  Result := Ticks(Moment) div MSecsPerSec - Ticks(UnixDateDelta) div MSecsPerSec;
end;

function UnixToDateTime(Seconds: Int64; GivesUniversal: Boolean): TDateTime;
begin
  Result := IncSecond(UnixDateDelta, Seconds);
  if not GivesUniversal then
    Result := UniversalTimeToLocal(Result);
end;

function UnixTimeStampToMac(Seconds: Int64): Int64;
begin
  Result := Seconds + MacSecondsBeforeUnix;
end;

function MacTimeStampToUnix(Seconds: Int64): Int64;
begin
  Result := Seconds - MacSecondsBeforeUnix;
end;

function DateTimeToMac(Moment: TDateTime): Int64;
begin
  Result := UnixTimeStampToMac(DateTimeToUnix(Moment));
end;

function MacToDateTime(Seconds: Int64): TDateTime;
begin
  Result := UnixToDateTime(MacTimeStampToUnix(Seconds));
end;

function DateTimeToDosDateTime(Moment: TDateTime): LongInt;
begin
  with PartsOf(Moment) do
    Result := (Year - DosFirstYear) shl 25 + Month shl 21 + Day shl 16
      + Hour shl 11 + Minute shl 5 + Second div 2;
end;

function DosDateTimeToDateTime(Bits: LongInt): TDateTime;
begin
  Result := EncodeDateTime(DosFirstYear + Bits shr 25 and 127, Bits shr 21 and 15,
    Bits shr 16 and 31, Bits shr 11 and 31, Bits shr 5 and 63, 2 * (Bits and 31), 0);
end;
