{ An exception that cannot be reported still ends the program. }
{ status: 217 }
{ oracle: none, since fpc overflows its stack }
program ClosedErrorOutput;
{$mode objfpc}{$H+}
uses SysUtils;
begin
  WriteLn('before');
  Close(StdErr);
  raise Exception.Create('unseen');
end.
