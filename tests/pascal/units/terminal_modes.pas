{ The modes of a new pseudo-terminal. }
program TerminalModes;
{$mode objfpc}{$H+}
uses BaseUnix, TermIO;

var
  Terminal: cint;
  Ends: TFilDes;
  Modes: Termios;
  Size: TWinSize;
  Waiting: cint;
begin
  Terminal := FpOpen('/dev/ptmx', O_RDWR or O_NOCTTY);
  FpPipe(Ends);
  WriteLn(IsATTY(Terminal), ' ', IsATTY(Ends[0]), ' [', TTYName(Ends[0]), '] ', SizeOf(Modes));
  WriteLn(TCGetAttr(Ends[0], Modes), ' ', Errno = ESysENOTTY);
  WriteLn(TCGetAttr(Terminal, Modes), ' ', Modes.c_lflag and ECHO <> 0, ' ', Modes.c_cc[VINTR]);
  CFMakeRaw(Modes);
  CFSetISpeed(Modes, B9600);
  WriteLn(TCSetAttr(Terminal, TCSAFLUSH, Modes), ' ', TCSetAttr(Terminal, 7, Modes));
  Modes := Default(Termios);
  TCGetAttr(Terminal, Modes);
  WriteLn(Modes.c_lflag and (ECHO or ICANON), ' ', Modes.c_cflag and CBAUD = B9600, ' ',
    Modes.c_cc[VMIN]);
  WriteLn(TCDrain(Terminal), TCFlush(Terminal, TCIOFLUSH), TCFlow(Terminal, TCOON));

  Size := Default(TWinSize);
  Size.ws_col := 132;
  FpIOCtl(Terminal, TIOCSWINSZ, @Size);
  Size.ws_col := 0;
  WriteLn(FpIOCtl(Terminal, TIOCGWINSZ, @Size), ' ', Size.ws_col);
  FpWrite(Ends[1], PChar('abc'), 3);
  WriteLn(FpIOCtl(Ends[0], FIONREAD, @Waiting), ' ', Waiting);
end.
