{$mode objfpc}{$H+}
function Outer(Depth: Integer; var Log: string): Integer;
var Total: Integer;

  procedure Middle(Step: Integer);
  var Local: Integer;

    procedure Inner;
    begin
      Inc(Total, Step + Local + Depth);
      Log := Log + Chr(Ord('0') + Step);
      Result := Total;
      if Step > 1 then Middle(Step - 1);
    end;

  begin
    Local := 10 * Step;
    Inner;
  end;

begin
  Total := 0;
  if Depth > 0 then Total := Outer(Depth - 1, Log);
  Middle(2);
end;

function IsOdd(N: Integer): Boolean; forward;

function IsEven(N: Integer): Boolean;
begin
  Result := (N = 0) or IsOdd(N - 1);
end;

function IsOdd(N: Integer): Boolean;
begin
  Result := (N <> 0) and IsEven(N - 1);
end;

var Log: string;
begin
  WriteLn(Outer(2, Log));
  WriteLn(Log, IsEven(1001));
end.
