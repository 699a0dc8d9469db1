{ Builds, searches, splits, converts and sorts strings. }
program StringWork;

{$mode objfpc}{$H+}

uses
  SysUtils;

type
  TWords = array of string;

function Sentence(Size: Integer): string;
var
  I, J: Integer;
begin
  Result := '';
  for I := 1 to Size do
  begin
    for J := 0 to Random(8) do
      Result := Result + Chr(Ord('a') + Random(26));
    Result := Result + IntToStr(I mod 100) + ' ';
  end;
end;

function Split(Text: string): TWords;
var
  Gap: Integer;
begin
  Result := nil;
  while Text <> '' do
  begin
    Gap := Pos(' ', Text);
    SetLength(Result, Length(Result) + 1);
    Result[High(Result)] := Copy(Text, 1, Gap - 1);
    Delete(Text, 1, Gap);
  end;
end;

procedure Sort(var Words: TWords);
var
  I, J: Integer;
  Held: string;
begin
  for I := 1 to High(Words) do
  begin
    Held := Words[I];
    J := I;
    while (J > 0) and (Words[J - 1] > Held) do
    begin
      Words[J] := Words[J - 1];
      Dec(J);
    end;
    Words[J] := Held;
  end;
end;

var
  Round, I: Integer;
  Words: TWords;
  Joined: string;
  Checksum: Cardinal;
begin
  for Round := 1 to 6000 do
  begin
    Words := Split(StringReplace(Sentence(50), 'e', 'EE', [rfReplaceAll]));
    Sort(Words);
    Joined := '';
    for I := 0 to High(Words) do
      Joined := Joined + Format('%d:%s,', [I, UpperCase(Words[I])]);
    for I := 1 to Length(Joined) do
      Checksum := Cardinal(Checksum * 31 + Ord(Joined[I]));
  end;
  WriteLn(Checksum);
end.
