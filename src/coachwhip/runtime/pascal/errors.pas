{ The values of errno, and their meanings. }
unit Errors;

{$mode objfpc}{$H+}

interface

{$i baseunix/errors.inc}

function StrError(Code: LongInt): string;
procedure PError(const Prefix: string; Code: LongInt);

implementation

uses
  WhipKernel;

function StrError(Code: LongInt): string;
begin
  Result := ErrorMessage(Code);
end;

procedure PError(const Prefix: string; Code: LongInt);
begin
  WriteLn(StdErr, Prefix, ': ', StrError(Code));
end;

end.
