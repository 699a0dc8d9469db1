{ The Mersenne Twister MT19937 (Matsumoto and Nishimura, 1998), seeded whenever RandSeed changes. }

const
  StateSize = 624;

var
  Twister: array[0..StateSize - 1] of Cardinal;
  NextInTwister: SizeInt;
  IsSeeded: Boolean;
  SeedInUse: Cardinal;

procedure Seed;
var
  I: SizeInt;
begin
  Twister[0] := RandSeed;
  for I := 1 to High(Twister) do
    Twister[I] := 1812433253 * (Twister[I - 1] xor Twister[I - 1] shr 30) + I;
  NextInTwister := 0;
  IsSeeded := True;
  { So that setting the same seed again is a change. }
  RandSeed := not RandSeed;
  SeedInUse := RandSeed;
end;

function RandomBits: Cardinal;
const
  Distance = 397;
var
  Here, Far: SizeInt;
begin
  if not IsSeeded or (RandSeed <> SeedInUse) then
    Seed;
  Here := NextInTwister;
  NextInTwister := (Here + 1) * Ord(Here < High(Twister));
  Far := Here + Distance - StateSize * Ord(Here + Distance >= StateSize);
  Result := Twister[Here] and $80000000 or Twister[NextInTwister] and $7FFFFFFF;
  Result := Twister[Far] xor Result shr 1 xor (Result and 1 * $9908B0DF);
  Twister[Here] := Result;
  Result := Result xor Result shr 11;
  Result := Result xor Result shl 7 and $9D2C5680;
  Result := Result xor Result shl 15 and $EFC60000;
  Result := Result xor Result shr 18;
end;

procedure Randomize;
var
  Time: array[0..1] of Int64;
begin
  SystemCall(SysClockGetTime, 0, PtrInt(@Time));
  RandSeed := Time[0] xor Time[1];
end;

function Random: Extended;
begin
  Result := RandomBits * Extended(1 / 4294967296);
end;

function Random(Limit: LongInt): LongInt;
begin
  Result := Int64(RandomBits) * (Limit + Ord(Limit < 0)) shr 32;
end;

function Random(Limit: Int64): Int64;
begin
  Result := RandomBits;
  Result := (Result + Int64(RandomBits) shl 32) and High(Int64);
  if Limit = 0 then
    Exit(0);
  Result := Result mod Limit;
end;
