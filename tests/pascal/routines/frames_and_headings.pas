{ A routine can find its caller, and a heading can be a parameter. }
{$mode objfpc}{$H+}{$modeswitch nestedprocvars}
type
  PPair = ^TPair;
  TPair = array[1..2] of Word;
const
  Origin = Ptr(0, 0);

function Caller: CodePointer;
var
  Frame: Pointer;
begin
  Frame := get_frame;
  Result := get_pc_addr;
  get_caller_stackinfo(Frame, Result);
  if Result <> get_caller_addr(get_frame) then
    Result := nil;
end;

function Sum(function Term(N: Integer): Integer; Last: Integer): Integer;
begin
  Result := 0;
  for Last := Last downto 1 do
    Inc(Result, Term(Last));
end;

procedure Squares(Scale: Integer);
  function Square(N: Integer): Integer;
  begin
    Result := Scale * N * N;
  end;
begin
  WriteLn(Sum(@Square, 3));
end;

procedure Kind(const Text: RawByteString); begin WriteLn('raw') end;
procedure Kind(const Text: UTF8String); begin WriteLn('utf8') end;

var
  First, Second: CodePointer;
  Raw: RawByteString = 'r';
  Encoded: UTF8String = 'u';
  Count: ObjPas.Integer;
begin
  First := Caller;
  Second := Caller;
  WriteLn(First <> Second, ' ', Abs(Second - First) < 200, ' ', get_caller_frame(nil) = Origin);
  Squares(10);
  Kind(Raw);
  Kind(Encoded);
  WriteLn(SizeOf(PPair^), ' ', SizeOf(Count));
end.
