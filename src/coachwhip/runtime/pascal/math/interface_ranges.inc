{ Included for the integer types and Double, as TNumber. One for Single would win a call with
  integer bounds, and lose precision. }

function IfThen(Condition: Boolean; IfTrue: TNumber; IfFalse: TNumber = 0): TNumber; overload;
function InRange(Value, Least, Most: TNumber): Boolean; overload;
function EnsureRange(Value, Least, Most: TNumber): TNumber; overload;
