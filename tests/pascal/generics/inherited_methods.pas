{$mode objfpc}
type
  TRuler = class
    generic function Width<T>(Count: Integer): Integer;
  end;

  TLongRuler = class(TRuler)
    function Width: Integer;
  end;

generic function TRuler.Width<T>(Count: Integer): Integer;
begin
  Result := Count * SizeOf(T);
end;

function TLongRuler.Width: Integer;
begin
  Result := inherited specialize Width<Word>(3);
end;

begin
  with TLongRuler.Create do
  begin
    WriteLn(Width);
    Free;
  end;
end.
