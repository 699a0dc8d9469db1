{ TBitConverter. }

class procedure TBitConverter.Require(Size, Offset, Room: SizeInt; IsManaged: Boolean);
begin
  if (Offset < 0) or (Offset + Size > Room) then
    RunError(201);
  if IsManaged then
    RunError(219);
end;

generic class procedure TBitConverter.UnsafeFrom<T>(const Value: T; var Bytes: array of Byte;
  Offset: Integer);
begin
  Move(Value, Bytes[Offset], SizeOf(T));
end;

generic class procedure TBitConverter.From<T>(const Value: T; var Bytes: array of Byte;
  Offset: Integer);
begin
  Require(SizeOf(T), Offset, Length(Bytes), IsManagedType(T));
  Move(Value, Bytes[Offset], SizeOf(T));
end;

generic class function TBitConverter.UnsafeInTo<T>(const Bytes: array of Byte; Offset: Integer): T;
begin
  Move(Bytes[Offset], Result, SizeOf(T));
end;

generic class function TBitConverter.InTo<T>(const Bytes: array of Byte; Offset: Integer): T;
begin
  Require(SizeOf(T), Offset, Length(Bytes), IsManagedType(T));
  Move(Bytes[Offset], Result, SizeOf(T));
end;
