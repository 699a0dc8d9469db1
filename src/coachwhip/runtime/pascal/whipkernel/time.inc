{ Clocks, the Gregorian calendar, and the time zone. }

function ReadClock(Clock: Integer): TTimeSpec;
begin
  SystemCall(SysClockGetTime, Clock, PtrInt(@Result));
end;

procedure Pause(MilliSeconds: Cardinal);
const
  Interrupted = -4;
var
  Remaining: TTimeSpec;
begin
  Remaining.Seconds := MilliSeconds div 1000;
  Remaining.NanoSeconds := MilliSeconds mod 1000 * 1000000;
  while SystemCall(SysNanoSleep, PtrInt(@Remaining), PtrInt(@Remaining)) = Interrupted do;
end;

{ A year that starts in March has its leap day last, and its months in runs of 153 days for five. }
const
  MarchOfYearZero = -719468;

function StartOfMarch(Year: Integer): Integer;
begin
  Result := MarchOfYearZero + 365 * Year + Year div 4 - Year div 100 + Year div 400;
end;

function DaysSinceEpoch(Year, Month, Day: Integer): Integer;
begin
  Result := StartOfMarch(Year - Ord(Month < 3)) + (153 * ((Month + 9) mod 12) + 2) div 5 + Day - 1;
end;

procedure DateOfDay(Days: Integer; out Year, Month, Day: Word);
const
  DaysIn400Years = 146097;
var
  MonthsSinceMarch: Integer;
begin
  Year := Int64(Days - MarchOfYearZero) * 400 div DaysIn400Years + 1;
  while StartOfMarch(Year) > Days do
    Dec(Year);
  MonthsSinceMarch := (5 * (Days - StartOfMarch(Year)) + 2) div 153;
  Month := (MonthsSinceMarch + 2) mod 12 + 1;
  Inc(Year, Ord(Month < 3));
  Day := Days - DaysSinceEpoch(Year, Month, 1) + 1;
end;

var
  { The zone's file (RFC 8536), read when it is first needed. }
  Zone: array[0..8191] of Byte;
  ZoneSize: PtrInt;
  ZoneIsRead: Boolean;

procedure ReadZone;
var
  Path: string;
  Handle: PtrInt;
begin
  Path := EnvironmentValue('TZ');
  if Copy(Path, 1, 2) = ':/' then
    Delete(Path, 1, 1)
  else if Copy(Path, 1, 1) = ':' then
    Path := '/usr/share/zoneinfo/' + Copy(Path, 2, Length(Path))
  else
    Path := '/etc/localtime';
  Handle := SystemCall(SysOpenAt, AtCurrentFolder, PtrInt(PChar(Path)), OpenReadOnly);
  ZoneSize := SystemCall(SysRead, Handle, PtrInt(@Zone), SizeOf(Zone));
  SystemCall(SysClose, Handle);
  ZoneIsRead := True;
end;

{ The big-endian number at an offset in the zone's file; 0 beyond its end. }
function ZoneNumber(Offset: Int64; Size: Integer = 4): Integer;
var
  I: Integer;
begin
  Result := 0;
  if (Offset >= 0) and (Offset + Size <= ZoneSize) then
    for I := 0 to Size - 1 do
      Result := Result shl 8 or Zone[Offset + I];
end;

function UtcOffset(Moment: Int64): Integer;
const
  Magic = $545A6966;
  TransitionCount = 32;
  Transitions = 44;
  RuleSize = 6;
var
  Count, Passed, Rule: Integer;
begin
  if not ZoneIsRead then
    ReadZone;
  Count := ZoneNumber(TransitionCount);
  if (ZoneNumber(0) <> Magic) or (Count > ZoneSize) then
    Exit(0);
  Passed := 0;
  while (Passed < Count) and (ZoneNumber(Transitions + 4 * Passed) <= Moment) do
    Inc(Passed);
  Rule := 0;
  if Passed > 0 then
    Rule := ZoneNumber(Transitions + 4 * Count + Passed - 1, 1);
  Result := ZoneNumber(Transitions + 5 * Count + RuleSize * Rule);
end;

function LocalToUtc(LocalSeconds: Int64): Int64;
begin
  Result := LocalSeconds - UtcOffset(LocalSeconds - UtcOffset(LocalSeconds));
end;
