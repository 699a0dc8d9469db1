{$mode objfpc}
uses CThreads, Classes, SysUtils;
type
  TWaiter = class(TThread)
    procedure Execute; override;
  end;
var
  Stage: Integer;

procedure TWaiter.Execute;
begin
  Sleep(20);
  Stage := 1;
  repeat
    if Stage = 2 then
      Break;
  until False;
  while not Terminated do
    ;
end;

var
  Waiter: TWaiter;
begin
  Waiter := TWaiter.Create(False);
  while Stage = 0 do
    ;
  Sleep(20);
  Stage := 2;
  Sleep(20);
  Waiter.Free;
  WriteLn('done');
end.
