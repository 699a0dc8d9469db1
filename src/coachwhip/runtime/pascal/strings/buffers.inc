{ A buffer's size in bytes is kept in front of it. }

function NewBuffer(Size: SizeInt): Pointer;
var
  Header: PSizeInt;
begin
  Header := GetMem(SizeOf(SizeInt) + Size);
  Header^ := Size;
  Result := Header + 1;
end;

function StrAlloc(Size: SizeInt): PChar;
begin
  Result := NewBuffer(Size);
end;
