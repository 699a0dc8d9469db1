{ status: 217 }
{$mode objfpc}
uses SysUtils;
begin
  try
    WriteLn('before');
    raise Exception.Create('nobody catches this');
  finally
    WriteLn('finally');
  end;
end.
