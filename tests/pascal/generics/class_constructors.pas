{ Each specialisation has its class constructor and destructor run once. }
{$mode delphi}
type
  TCounter<T> = class
    class var Size: Integer;
    class function Get: Integer;
    class constructor Start;
    class destructor Stop;
  end;
  TUser<T> = record
    class function SizeOfItem: Integer; static;
  end;

class constructor TCounter<T>.Start;
begin
  Size := Size + SizeOf(T);
end;

class function TCounter<T>.Get: Integer;
begin
  Result := Size;
end;

class destructor TCounter<T>.Stop;
begin
  if Size = 8 then
    WriteLn('stopped');
  Flush(Output);
end;

class function TUser<T>.SizeOfItem: Integer;
begin
  Result := TCounter<T>.Get;
end;

begin
  WriteLn(TCounter<Word>.Size, ' ', TCounter<Word>.Size, ' ', TUser<Int64>.SizeOfItem);
end.
