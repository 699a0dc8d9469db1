{ Compresses standard input with zlib, and checks that it comes back. Needs zlib1g-dev. }
program Squeeze;

{$mode objfpc}{$H+}{$linklib z}

uses
  zlib in 'zlib.h';

var
  Original, Line, Squeezed, Restored: string;
  Size: uLongf;
begin
  while not Eof do
  begin
    ReadLn(Line);
    Original := Original + Line + LineEnding;
  end;

  Size := compressBound(Length(Original));
  SetLength(Squeezed, Size);
  if compress2(Pointer(Squeezed), @Size, Pointer(Original), Length(Original), 9) <> Z_OK then
    Halt(1);
  SetLength(Squeezed, Size);

  Size := Length(Original);
  SetLength(Restored, Size);
  if uncompress(Pointer(Restored), @Size, Pointer(Squeezed), Length(Squeezed)) <> Z_OK then
    Halt(1);
  WriteLn(Length(Original), ' bytes became ', Length(Squeezed), '; restored: ', Restored = Original);
end.
