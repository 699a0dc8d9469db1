{ Reports the blocks that a program never freed, as -gh does. }
unit HeapTrc;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

implementation

procedure ReportLeaksAtExit; external name 'system._reportleaksatexit';

initialization
  ReportLeaksAtExit;
end.
