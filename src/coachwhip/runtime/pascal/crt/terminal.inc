{ The terminal itself: its modes, and the bytes to and from it. }

type
  { The kernel's struct termios }
  TTerminalModes = record
    InputFlags, OutputFlags, ControlFlags, LocalFlags: Cardinal;
    Discipline: Byte;
    Characters: array[0..18] of Byte;
  end;

const
  Escape = #27;
  GetModes = $5401;
  SetModes = $5402;
  GetSize = $5413;

var
  OnTerminal, KeysAreRaw: Boolean;
  OriginalModes: TTerminalModes;
  Pending: ShortString;

procedure SendPending;
var
  Written: PtrInt;
begin
  while Pending <> '' do
  begin
    Written := SystemCall(SysWrite, StdOutputHandle, PtrInt(@Pending[1]), Length(Pending));
    if Written <= 0 then
      Written := Length(Pending);
    Delete(Pending, 1, Written);
  end;
end;

procedure Send(const Text: ShortString);
begin
  if Length(Pending) + Length(Text) > High(Pending) then
    SendPending;
  Pending := Pending + Text;
end;

procedure SendControl(const Command: ShortString);
begin
  if OnTerminal then
    Send(Escape + '[' + Command);
end;

function Decimal(Number: Integer): ShortString;
begin
  Str(Number, Result);
end;

function ReadInput(var Buffer; Size: SizeInt): SizeInt;
begin
  Result := SystemCall(SysRead, StdInputHandle, PtrInt(@Buffer), Size);
  if Result < 0 then
    Result := 0;
end;

function InputArrives(WithinMilliSeconds: Integer): Boolean;
const
  Readable = 1;
var
  Poll: record
    Handle: LongInt;
    Wanted, Happened: Word;
  end;
  Patience: TTimeSpec;
begin
  Poll.Handle := StdInputHandle;
  Poll.Wanted := Readable;
  Patience.Seconds := 0;
  Patience.NanoSeconds := WithinMilliSeconds * 1000000;
  Result := SystemCall(SysPPoll, PtrInt(@Poll), 1, PtrInt(@Patience)) > 0;
end;

procedure OpenTerminal;
const
  ReturnIsNewLine = $100;
  { ISIG, ICANON and ECHO }
  LineEditing = $1 or $2 or $8;
  TimeIndex = 5;
  LeastIndex = 6;
var
  Modes: TTerminalModes;
  Size: record
    Rows, Columns, PixelsAcross, PixelsDown: Word;
  end;
begin
  OnTerminal := SystemCall(SysIoctl, StdOutputHandle, GetSize, PtrInt(@Size)) = 0;
  if OnTerminal and (Size.Rows > 0) and (Size.Columns > 0) then
  begin
    ScreenWidth := Size.Columns;
    ScreenHeight := Size.Rows;
  end;
  KeysAreRaw := SystemCall(SysIoctl, StdInputHandle, GetModes, PtrInt(@OriginalModes)) = 0;
  if not KeysAreRaw then
    Exit;
  Modes := OriginalModes;
  Modes.InputFlags := Modes.InputFlags and not ReturnIsNewLine;
  Modes.LocalFlags := Modes.LocalFlags and not LineEditing;
  Modes.Characters[TimeIndex] := 0;
  Modes.Characters[LeastIndex] := 1;
  SystemCall(SysIoctl, StdInputHandle, SetModes, PtrInt(@Modes));
end;

procedure CloseTerminal;
begin
  if KeysAreRaw then
    SystemCall(SysIoctl, StdInputHandle, SetModes, PtrInt(@OriginalModes));
end;
