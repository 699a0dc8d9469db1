{ What the wrappers need that let Python call a library's exports. }
unit WhipPython;

{$mode objfpc}{$H+}

interface

implementation

uses
  SysUtils;

type
  TCall = procedure(Frame: Pointer); cdecl;
  TReport = procedure(ClassName, Message: PChar); cdecl;

procedure Guard(Call: TCall; Frame: Pointer; Report: TReport); cdecl; public name 'whip_guard';
begin
  try
    Call(Frame);
  except
    on Raised: Exception do
      Report(PChar(AnsiString(Raised.ClassName)), PChar(Raised.Message));
    on Raised: TObject do
      Report(PChar(AnsiString(Raised.ClassName)), '');
  end;
  Flush(Output);
end;

procedure SetText(var Target: string; Text: PChar); cdecl; public name 'whip_set_string';
begin
  Target := Text;
end;

end.
