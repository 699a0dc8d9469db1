{ Reports the blocks that a program never freed, as -gh does. }
unit HeapTrc;

{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}

interface

var
  UseHeapTrace: Boolean = True;
  GlobalSkipIfNoLeaks: Boolean;
  { Makes the exit status 203. }
  HaltOnNotReleased: Boolean;
  { These two change nothing: the report always says what a block holds. }
  PrintLeakedBlock, KeepReleased: Boolean;

{ The report is added to this file, instead of going to standard error. }
procedure SetHeapTraceOutput(const Name: ShortString);

implementation

var
  ReportLeaks: TProcedure; external name 'system._reportleaks';
  Report: Text;
  HasOwnFile: Boolean;

procedure ListLeaks(var Report: Text); external name 'system._listleaks';

procedure SetHeapTraceOutput(const Name: ShortString);
begin
  Assign(Report, Name);
  Append(Report);
  if IOResult <> 0 then
    Rewrite(Report);
  HasOwnFile := IOResult = 0;
end;

procedure Finish;
var
  HasLeaks: Boolean;
begin
  HasLeaks := GetFPCHeapStatus.CurrHeapUsed > 0;
  if not UseHeapTrace or GlobalSkipIfNoLeaks and not HasLeaks then
    Exit;
  if HasOwnFile then
  begin
    ListLeaks(Report);
    Close(Report);
  end
  else
    ListLeaks(StdErr);
  if HasLeaks and HaltOnNotReleased then
    ExitCode := 203;
end;

initialization
  ReportLeaks := @Finish;
end.
