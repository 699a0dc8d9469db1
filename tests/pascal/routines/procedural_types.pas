{$mode objfpc}{$modeswitch nestedprocvars}
type
  TOperation = function(A, B: Integer): Integer;
  TVisitor = procedure(N: Integer) is nested;

function Add(A, B: Integer): Integer; begin Result := A + B end;
function Multiply(A, B: Integer): Integer; begin Result := A * B end;
procedure Hello; begin WriteLn('hello') end;

function Pick(Product: Boolean): TOperation;
begin
  if Product then Result := @Multiply else Result := @Add;
end;

procedure UpTo(Last: Integer; Visit: TVisitor);
var I: Integer;
begin
  for I := 1 to Last do Visit(I);
end;

function Fold(Operation: TOperation): Integer;
  procedure Take(N: Integer);
  begin
    Result := Operation(Result, N);
  end;
begin
  Result := 1;
  UpTo(5, @Take);
end;

var
  Table: array[0..1] of TOperation;
  Action: procedure;
begin
  WriteLn(Assigned(Action), Table[0] = nil);
  Action := @Hello;
  Action;
  Action();
  Table[1] := Pick(True);
  WriteLn(Table[1](6, 7), ' ', Pick(False)(6, 7), ' ', Fold(@Add), ' ', Fold(Table[1]), Table[1] = @Multiply);
end.
