{ Alignments, widths, and casts that show how a value is stored. }
{$mode delphi}{$codealign varmin=32, localmin=16, constmin=16}
uses SysUtils;

type
  TFlags = bitpacked record
    Level: 0..5;
    Slope: -1..1;
  end;

const
  First: Byte = 1;
  Second: Byte = 2;

var
  Left, Right: Byte;

procedure Locals;
var
  Near, Far: Byte;
begin
  WriteLn((PtrUInt(@Near) or PtrUInt(@Far)) and 15);
end;

var
  Real: Double;
  Count: Comp;
  Large: Int64;
begin
  WriteLn((PtrUInt(@Left) or PtrUInt(@Right)) and 31);
  WriteLn((PtrUInt(@First) or PtrUInt(@Second)) and 15);
  Locals;
  WriteLn(BitSizeOf(TFlags.Level), ' ', BitSizeOf(TFlags.Slope));
  Real := 2;
  Count := Comp(Real);
  WriteLn(HexStr(PInt64(@Count)^, 16));
  Large := Int64(1) shl 40;
  {$R+}
  try
    WriteLn(Large in [0..3]);
  except
    on E: ERangeError do WriteLn('too large for a set');
  end;
end.
