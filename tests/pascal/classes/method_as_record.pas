{$mode objfpc}
type
  TTask = class
    procedure Run; virtual;
    procedure Show;
  end;

procedure TTask.Run; begin end;
procedure TTask.Show;
begin
  WriteLn(TMethod(@Run).Code = Pointer(@TTask.Run), ' ', TMethod(@Run).Data = Pointer(Self));
end;

begin
  with TTask.Create do
  begin
    Show;
    Free;
  end;
end.
