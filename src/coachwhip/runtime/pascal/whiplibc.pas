{ Linked into a program that uses the C library, which then starts and ends the process. }
unit WhipLibC;

interface

implementation

var
  Leave: procedure(Code: LongInt); cdecl; external name 'system._leave';

procedure Start(Stack: PPChar); external name 'system._start';
procedure ExitThroughC(Code: LongInt); cdecl; external name 'exit';

{ The arguments lie where the kernel left them, just after their number. }
procedure Main(Count: LongInt; Arguments: PPChar); cdecl; public name 'main';
begin
  Leave := @ExitThroughC;
  Start(Arguments - 1);
end;

end.
