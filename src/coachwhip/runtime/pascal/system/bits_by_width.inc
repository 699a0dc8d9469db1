{ The bodies for interface_bits.inc. Every machine is little-endian. }

function Swap(Value: Signed): Signed;
begin
  Result := Rotated(Unsigned(Value), BitSizeOf(Value) div 2, BitSizeOf(Value));
end;

function SwapEndian(Value: Signed): Signed;
begin
  Result := Reversed(Value, SizeOf(Value));
end;

function BEtoN(Value: Signed): Signed;
begin
  Result := Reversed(Value, SizeOf(Value));
end;

function NtoBE(Value: Signed): Signed;
begin
  Result := Reversed(Value, SizeOf(Value));
end;

function LEtoN(Value: Signed): Signed;
begin
  Result := Value;
end;

function NtoLE(Value: Signed): Signed;
begin
  Result := Value;
end;

function Swap(Value: Unsigned): Unsigned;
begin
  Result := Rotated(Unsigned(Value), BitSizeOf(Value) div 2, BitSizeOf(Value));
end;

function SwapEndian(Value: Unsigned): Unsigned;
begin
  Result := Reversed(Value, SizeOf(Value));
end;

function BEtoN(Value: Unsigned): Unsigned;
begin
  Result := Reversed(Value, SizeOf(Value));
end;

function NtoBE(Value: Unsigned): Unsigned;
begin
  Result := Reversed(Value, SizeOf(Value));
end;

function LEtoN(Value: Unsigned): Unsigned;
begin
  Result := Value;
end;

function NtoLE(Value: Unsigned): Unsigned;
begin
  Result := Value;
end;

function PopCnt(Value: Unsigned): Unsigned;
begin
  Result := BitCount(Value);
end;
