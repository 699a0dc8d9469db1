{ What the generic containers do without knowing their items' type, compiled once for them all.
  Programs should not use it. }
unit WhipItems;

{$mode objfpc}{$H+}{$R-}{$Q-}{$modeswitch nestedprocvars}

interface

const
  SlotInUse = $80000000;

type
  { For each slot of a hash table: 0, or its key's hash with SlotInUse. }
  TSlotHashes = array of UInt32;
  TIndexOrder = function(Index1, Index2: Integer): Integer is nested;
  { How what is sought compares with the item at an index. }
  TSoughtOrder = function(Index: Integer): Integer is nested;
  TIndexExchange = procedure(Index1, Index2: Integer) of object;

procedure RaiseOutOfRange;
procedure SwapBytes(var A, B; Size: SizeInt);
procedure MoveItem(Items: PByte; From, Target, Size: SizeInt);
procedure SortByIndex(First, Last: Integer; Order: TIndexOrder; Exchange: TIndexExchange);
function Bisect(Count: Integer; Order: TSoughtOrder; WantsFirst: Boolean;
  out Index: Integer): Boolean;
function GrownCapacity(Capacity: SizeInt): SizeInt;
function SlotsFor(Wanted, Count: SizeInt): SizeInt;
function PassUsedSlot(const Hashes: TSlotHashes; var Place: SizeInt): Boolean;
procedure Rehash(var Hashes: TSlotHashes; Source, Target: PByte; Slots, Size: SizeInt);
procedure VacateSlot(const Hashes: TSlotHashes; Items: PByte; Gap, Size: SizeInt);

implementation

uses
  SysUtils;

procedure RaiseOutOfRange;
begin
  raise EArgumentOutOfRangeException.Create('Argument out of range');
end;

procedure SwapBytes(var A, B; Size: SizeInt);
var
  Held: QWord;
begin
  while Size >= 8 do
  begin
    Dec(Size, 8);
    Held := PQWord(@A + Size)^;
    PQWord(@A + Size)^ := PQWord(@B + Size)^;
    PQWord(@B + Size)^ := Held;
  end;
  if Size >= 4 then
  begin
    Dec(Size, 4);
    Held := PDWord(@A + Size)^;
    PDWord(@A + Size)^ := PDWord(@B + Size)^;
    PDWord(@B + Size)^ := Held;
  end;
  for Size := Size - 1 downto 0 do
  begin
    Held := PByte(@A)[Size];
    PByte(@A)[Size] := PByte(@B)[Size];
    PByte(@B)[Size] := Held;
  end;
end;

{ The items between the two places close up. }
procedure MoveItem(Items: PByte; From, Target, Size: SizeInt);
var
  Held: Pointer;
  Room: array[1..64] of Byte;
begin
  if From = Target then
    Exit;
  Held := @Room;
  if Size > SizeOf(Room) then
    Held := GetMem(Size);
  Move(Items[From * Size], Held^, Size);
  if From < Target then
    Move(Items[(From + 1) * Size], Items[From * Size], (Target - From) * Size)
  else
    Move(Items[Target * Size], Items[(Target + 1) * Size], (From - Target) * Size);
  Move(Held^, Items[Target * Size], Size);
  if Held <> @Room then
    FreeMem(Held);
end;

function SlotsFor(Wanted, Count: SizeInt): SizeInt;
begin
  Result := 8 * Ord((Wanted > 0) or (Count > 0));
  while (Result < Wanted) or (Count > 0) and (Result <= Count) do
    Result := 2 * Result;
end;

{ Step to just after the next slot that is in use. }
function PassUsedSlot(const Hashes: TSlotHashes; var Place: SizeInt): Boolean;
begin
  while (Place < Length(Hashes)) and (Hashes[Place] = 0) do
    Inc(Place);
  Result := Place < Length(Hashes);
  Inc(Place);
end;

procedure Rehash(var Hashes: TSlotHashes; Source, Target: PByte; Slots, Size: SizeInt);
var
  Fresh: TSlotHashes;
  Place, Slot: SizeInt;
begin
  SetLength(Fresh, Slots);
  Place := 0;
  while PassUsedSlot(Hashes, Place) do
  begin
    Slot := Hashes[Place - 1] and (Slots - 1);
    while Fresh[Slot] <> 0 do
      Slot := (Slot + 1) and (Slots - 1);
    Fresh[Slot] := Hashes[Place - 1];
    SwapBytes(Source[(Place - 1) * Size], Target[Slot * Size], Size);
  end;
  Hashes := Fresh;
end;

{ Later items move into the gap, if they would otherwise not be found (Knuth's algorithm 6.4R). }
procedure VacateSlot(const Hashes: TSlotHashes; Items: PByte; Gap, Size: SizeInt);
var
  Next, Mask: SizeInt;
begin
  Mask := High(Hashes);
  Hashes[Gap] := 0;
  Next := (Gap + 1) and Mask;
  while Hashes[Next] <> 0 do
  begin
    if (Next - Hashes[Next]) and Mask >= (Next - Gap) and Mask then
    begin
      SwapBytes(Items[Gap * Size], Items[Next * Size], Size);
      Hashes[Gap] := Hashes[Next];
      Hashes[Next] := 0;
      Gap := Next;
    end;
    Next := (Next + 1) and Mask;
  end;
end;

{ Hoare's quicksort about the middle item, which leaves equal items as Free Pascal's does. }
procedure SortByIndex(First, Last: Integer; Order: TIndexOrder; Exchange: TIndexExchange);
var
  Left, Right, Pivot: Integer;
begin
  while First < Last do
  begin
    Left := First;
    Right := Last;
    Pivot := (First + Last) div 2;
    repeat
      while (Left < Last) and (Order(Pivot, Left) > 0) do
        Inc(Left);
      while (Right > First) and (Order(Pivot, Right) < 0) do
        Dec(Right);
      if Left <= Right then
      begin
        Exchange(Left, Right);
        if (Pivot = Left) or (Pivot = Right) then
          Pivot := Left + Right - Pivot;
        Inc(Left);
        Dec(Right);
      end;
    until Left > Right;
    SortByIndex(First, Right, Order, Exchange);
    First := Left;
  end;
end;

{ Index is where the item is, or would go. Of equal items it is any, unless the first is wanted. }
function Bisect(Count: Integer; Order: TSoughtOrder; WantsFirst: Boolean;
  out Index: Integer): Boolean;
var
  Last, Middle, Side: Integer;
begin
  Result := False;
  Index := 0;
  Last := Count - 1;
  while Index <= Last do
  begin
    Middle := Index + (Last - Index) div 2;
    Side := Order(Middle);
    if Side > 0 then
      Index := Middle + 1
    else
      Last := Middle - 1;
    Result := Result or (Side = 0);
    if (Side = 0) and not WantsFirst then
      Index := Middle;
  end;
end;

function GrownCapacity(Capacity: SizeInt): SizeInt;
begin
  case Capacity of
    0..8: Result := Capacity + 4;
    9..127: Result := Capacity + 16;
  else
    Result := Capacity + Capacity div 4;
  end;
end;

end.
