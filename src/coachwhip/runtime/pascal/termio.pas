{ The modes of a terminal, as in POSIX's termios. A failure gives -1, as in BaseUnix. }
unit TermIO;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  BaseUnix;

{$i termio/constants.inc}

type
  { The kernel reads and writes only the fields up to the nineteenth of c_cc. }
  Termios = record
    c_iflag, c_oflag, c_cflag, c_lflag: Cardinal;
    c_line: Char;
    c_cc: array[0..NCCS - 1] of Byte;
    c_ispeed, c_ospeed: Cardinal;
  end;
  TTermios = Termios;

  WinSize = record
    ws_row, ws_col, ws_xpixel, ws_ypixel: Word;
  end;
  TWinSize = WinSize;

function TCGetAttr(Handle: cint; var Modes: Termios): cint;
function TCSetAttr(Handle, When: cint; const Modes: Termios): cint;
procedure CFSetISpeed(var Modes: Termios; Speed: Cardinal);
procedure CFSetOSpeed(var Modes: Termios; Speed: Cardinal);
procedure CFMakeRaw(var Modes: Termios);
function TCSendBreak(Handle, Duration: cint): cint;
function TCDrain(Handle: cint): cint;
function TCFlow(Handle, Action: cint): cint;
function TCFlush(Handle, Queue: cint): cint;
function TCGetPGrp(Handle: cint; var Group: cint): cint;
function TCSetPGrp(Handle, Group: cint): cint;
{ 1 for a terminal, and otherwise 0. }
function IsATTY(Handle: cint): cint;
function IsATTY(var F: Text): cint;
{ Empty unless it is a terminal. }
function TTYName(Handle: cint): string;
function TTYName(var F: Text): string;

implementation

function Control(Handle: cint; Request: Cardinal; Argument: PtrInt): cint;
begin
  Result := FpIOCtl(Handle, Request, Pointer(Argument));
end;

function TCGetAttr(Handle: cint; var Modes: Termios): cint;
begin
  Result := FpIOCtl(Handle, TCGETS, @Modes);
end;

function TCSetAttr(Handle, When: cint; const Modes: Termios): cint;
const
  Requests: array[TCSANOW..TCSAFLUSH] of Cardinal = (TCSETS, TCSETSW, TCSETSF);
begin
  if (When >= TCSANOW) and (When <= TCSAFLUSH) then
    Exit(FpIOCtl(Handle, Requests[When], @Modes));
  Errno := ESysEINVAL;
  Result := -1;
end;

procedure CFSetOSpeed(var Modes: Termios; Speed: Cardinal);
begin
  Modes.c_cflag := Modes.c_cflag and not CBAUD or Speed;
end;

{ One speed serves both directions. }
procedure CFSetISpeed(var Modes: Termios; Speed: Cardinal);
begin
  CFSetOSpeed(Modes, Speed);
end;

procedure CFMakeRaw(var Modes: Termios);
begin
  with Modes do
  begin
    c_iflag := c_iflag and not (IGNBRK or BRKINT or PARMRK or ISTRIP or INLCR or IGNCR or ICRNL
      or IXON);
    c_oflag := c_oflag and not OPOST;
    c_lflag := c_lflag and not (ECHO or ECHONL or ICANON or ISIG or IEXTEN);
    c_cflag := c_cflag and not (CSIZE or PARENB) or CS8;
    c_cc[VMIN] := 1;
    c_cc[VTIME] := 0;
  end;
end;

function TCSendBreak(Handle, Duration: cint): cint;
begin
  Result := Control(Handle, TCSBRKP, Duration);
end;

{ With an argument other than 0, this request sends no break, and only waits. }
function TCDrain(Handle: cint): cint;
begin
  Result := Control(Handle, TCSBRK, 1);
end;

function TCFlow(Handle, Action: cint): cint;
begin
  Result := Control(Handle, TCXONC, Action);
end;

function TCFlush(Handle, Queue: cint): cint;
begin
  Result := Control(Handle, TCFLSH, Queue);
end;

function TCGetPGrp(Handle: cint; var Group: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCGPGRP, @Group);
end;

function TCSetPGrp(Handle, Group: cint): cint;
begin
  Result := FpIOCtl(Handle, TIOCSPGRP, @Group);
end;

function IsATTY(Handle: cint): cint;
var
  Modes: Termios;
begin
  Result := Ord(FpIOCtl(Handle, TCGETS, @Modes) = 0);
end;

function IsATTY(var F: Text): cint;
begin
  Result := IsATTY(TextRec(F).Handle);
end;

function TTYName(Handle: cint): string;
var
  Number: string;
begin
  Str(Handle, Number);
  if IsATTY(Handle) = 1 then
    Result := FpReadLink('/proc/self/fd/' + Number);
end;

function TTYName(var F: Text): string;
begin
  Result := TTYName(TextRec(F).Handle);
end;

end.
