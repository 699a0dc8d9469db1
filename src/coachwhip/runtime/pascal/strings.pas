{ Zero-terminated strings. }
unit Strings;

{$mode objfpc}{$H+}{$R-}{$Q-}{$macro on}

interface

{$define TUnit := Char} {$define PUnit := PChar} {$define TText := AnsiString}
{$i strings/interface.inc}
function StrAlloc(Size: SizeInt): PChar;
function StrLen(P: PChar): SizeInt;
function StrPas(P: PChar): ShortString;
function StrIScan(P: PChar; C: Char): PChar;
function StrRIScan(P: PChar; C: Char): PChar;
function StrIPos(Text, Pattern: PChar): PChar;

implementation

{$i strings/buffers.inc}
{$i strings/implementation.inc}

function StrLen(P: PChar): SizeInt;
begin
  Result := System.StrLen(P);
end;

function StrPas(P: PChar): ShortString;
begin
  Result := System.StrPas(P);
end;

function StrIScan(P: PChar; C: Char): PChar;
begin
  Result := P;
  while UpCase(Result^) <> UpCase(C) do
    if Result^ = #0 then
      Exit(nil)
    else
      Inc(Result);
end;

function StrRIScan(P: PChar; C: Char): PChar;
begin
  Result := StrEnd(P);
  while UpCase(Result^) <> UpCase(C) do
    if Result = P then
      Exit(nil)
    else
      Dec(Result);
end;

function StrIPos(Text, Pattern: PChar): PChar;
begin
  if (Text = nil) or (Pattern = nil) then
    Exit(nil);
  Result := StrIScan(Text, Pattern^);
  while (Result <> nil) and (StrLIComp(Result, Pattern, StrLen(Pattern)) <> 0) do
    Result := StrIScan(Result + 1, Pattern^);
end;

end.
