{ A unit's name limits a call to its overloads, and its private override hides no method. }
{$mode objfpc}{$H+}
uses SysUtils, Spelling;

type
  TLoud = class(TQuiet)
    procedure Say; override;
  end;

procedure TLoud.Say;
begin
  WriteLn('loud');
end;

var
  Speaker: TLoud;
begin
  WriteLn(IntToStr(3), ' ', Spelling.IntToStr(3));
  Speaker := TLoud.Create;
  Speaker.Speak;
  Speaker.Free;
end.
