{ Makes strings of bytes UTF-8, if the locale says so, for conversions and changes of case. It
  needs no C library, and strings still sort by their codes. }
unit CWString;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

implementation

uses
  WhipKernel, WhipUnicode;

function Locale: string;
const
  Names: array[1..3] of string = ('LC_ALL', 'LC_CTYPE', 'LANG');
var
  Name: string;
begin
  for Name in Names do
    if Result = '' then
      Result := UpCase(EnvironmentValue(Name));
end;

initialization
  _InCase := @InCase;
  if Pos('.UTF', Locale) > 0 then
    DefaultSystemCodePage := CP_UTF8;
end.
