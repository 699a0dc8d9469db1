{ Enters many protected regions, and raises through some of them. }
program Exceptions;

{$mode objfpc}{$H+}

uses
  SysUtils;

type
  EUnlucky = class(Exception);

var
  CleanUps: Int64;

function Descend(Depth, Ticket: Integer; const Path: string): Integer;
var
  Here: string;
begin
  Here := Path;
  try
    if Depth > 0 then
      Result := 1 + Descend(Depth - 1, Ticket, Here)
    else if Ticket mod 3 = 0 then
      raise EUnlucky.Create(Here)
    else
      Result := Length(Here);
  finally
    Inc(CleanUps);
  end;
end;

var
  Ticket: Integer;
  Total, Caught: Int64;
begin
  for Ticket := 1 to 1000000 do
    try
      Inc(Total, Descend(Ticket mod 8, Ticket, 'path'));
    except
      on EConvertError do
        Halt(1);
      on Error: EUnlucky do
        Inc(Caught, Length(Error.Message));
    end;
  WriteLn(Total, ' ', Caught, ' ', CleanUps);
end.
