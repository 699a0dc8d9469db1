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

procedure FlushIfOpen(var F: Text);
begin
  if TextRec(F).Mode = fmOutput then
    Flush(F);
end;

procedure Guard(Call: TCall; Frame: Pointer; Report: TReport); cdecl; public name 'whip_guard';
begin
  try
    try
      Call(Frame);
    finally
      FlushIfOpen(Output);
      FlushIfOpen(StdErr);
    end;
  except
    on Raised: Exception do
      Report(PChar(AnsiString(Raised.ClassName)), PChar(Raised.Message));
    on Raised: TObject do
      Report(PChar(AnsiString(Raised.ClassName)), '');
  end;
end;

procedure SetText(var Target: string; Text: PChar); cdecl; public name 'whip_set_string';
begin
  Target := Text;
end;

end.
