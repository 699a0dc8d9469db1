{ Keys. As on a PC, one that is not a character reads as #0 and then its scan code. }

const
  { How long the rest of an escape sequence, or the terminal's answer, may take }
  SequenceMilliSeconds = 20;
  AnswerMilliSeconds = 300;

var
  Keys: ShortString;

{ The next byte; #0 at the end of the input. }
function NextByte: Char;
begin
  if ReadInput(Result, 1) = 0 then
    Result := #0;
end;

{ What follows ESC [ or ESC O, up to and with its final character. }
function ReadSequence: ShortString;
begin
  Result := '';
  while InputArrives(SequenceMilliSeconds) do
  begin
    Result := Result + NextByte;
    if not (Result[Length(Result)] in ['0'..'9', ';']) or (Length(Result) = High(Result)) then
      Exit;
  end;
end;

function KeyOfSequence(const Sequence: ShortString): ShortString;
type
  TKey = record
    Sequence: string[3];
    ScanCode: Byte;
  end;
const
  Known: array[1..28] of TKey = (
    (Sequence: 'A'; ScanCode: 72), (Sequence: 'B'; ScanCode: 80), { up, down }
    (Sequence: 'C'; ScanCode: 77), (Sequence: 'D'; ScanCode: 75), { right, left }
    (Sequence: 'H'; ScanCode: 71), (Sequence: '1~'; ScanCode: 71), { Home }
    (Sequence: 'F'; ScanCode: 79), (Sequence: '4~'; ScanCode: 79), { End }
    (Sequence: '2~'; ScanCode: 82), (Sequence: '3~'; ScanCode: 83), { Insert, Delete }
    (Sequence: '5~'; ScanCode: 73), (Sequence: '6~'; ScanCode: 81), { Page Up, Page Down }
    (Sequence: 'P'; ScanCode: 59), (Sequence: '11~'; ScanCode: 59), { F1 to F12 }
    (Sequence: 'Q'; ScanCode: 60), (Sequence: '12~'; ScanCode: 60),
    (Sequence: 'R'; ScanCode: 61), (Sequence: '13~'; ScanCode: 61),
    (Sequence: 'S'; ScanCode: 62), (Sequence: '14~'; ScanCode: 62),
    (Sequence: '15~'; ScanCode: 63), (Sequence: '17~'; ScanCode: 64),
    (Sequence: '18~'; ScanCode: 65), (Sequence: '19~'; ScanCode: 66),
    (Sequence: '20~'; ScanCode: 67), (Sequence: '21~'; ScanCode: 68),
    (Sequence: '23~'; ScanCode: 133), (Sequence: '24~'; ScanCode: 134));
var
  Key: TKey;
begin
  for Key in Known do
    if Key.Sequence = Sequence then
      Exit(#0 + Chr(Key.ScanCode));
  Result := '';
end;

{ Take the answer 'row;columnR' to the question where the cursor is. }
function TakeCursorReport(const Sequence: ShortString): Boolean;
var
  Middle, BadPosition: Integer;
begin
  Middle := Pos(';', Sequence);
  Result := (Middle > 0) and (Sequence[Length(Sequence)] = 'R');
  if not Result then
    Exit;
  Val(Copy(Sequence, 1, Middle - 1), CursorY, BadPosition);
  Val(Copy(Sequence, Middle + 1, Length(Sequence) - Middle - 1), CursorX, BadPosition);
end;

{ Add one key to the queue. Returns True if the terminal said where its cursor is instead. }
function QueueKey: Boolean;
var
  Key: Char;
  Sequence: ShortString;
begin
  Result := False;
  Key := NextByte;
  if (Key = Escape) and InputArrives(SequenceMilliSeconds) then
  begin
    Key := NextByte;
    if Key in ['[', 'O'] then
    begin
      Sequence := ReadSequence;
      Keys := Keys + KeyOfSequence(Sequence);
      Exit(TakeCursorReport(Sequence));
    end;
    Keys := Keys + Escape;
  end;
  if Key = #127 then
    Key := #8;
  Keys := Keys + Key;
end;

procedure FindCursor;
begin
  if not (OnTerminal and KeysAreRaw) then
    Exit;
  SendControl('6n');
  SendPending;
  while (Length(Keys) < High(Keys) - 2) and InputArrives(AnswerMilliSeconds) and not QueueKey do;
end;

function KeyPressed: Boolean;
begin
  while (Keys = '') and InputArrives(0) do
    QueueKey;
  Result := Keys <> '';
end;

function ReadKey: Char;
begin
  while Keys = '' do
    QueueKey;
  Result := Keys[1];
  Delete(Keys, 1, 1);
end;

procedure Echo(const Text: string);
var
  C: Char;
begin
  for C in Text do
    PutChar(C);
  SendPending;
end;

{ Read a line with echo and backspace. It is empty at the end of the input. }
function EditLine(Longest: Integer): string;
const
  ControlC = #3;
  ControlD = #4;
  ControlZ = #26;
  InterruptedStatus = 130;
var
  Key: Char;
begin
  Result := '';
  repeat
    Key := ReadKey;
    case Key of
      #0:
        if Keys = '' then
          Exit
        else
          ReadKey;
      ControlC:
        if CheckBreak then
          Halt(InterruptedStatus);
      ControlD, ControlZ:
        if CheckEOF or (Key = ControlD) then
          Exit;
      #8:
        if Result <> '' then
        begin
          while (Length(Result) > 1) and (Result[Length(Result)] in [#$80..#$BF]) do
            SetLength(Result, Length(Result) - 1);
          SetLength(Result, Length(Result) - 1);
          Echo(#8' '#8);
        end;
      #9, ' '..#255:
        if Length(Result) < Longest then
        begin
          Result := Result + Key;
          Echo(Key);
        end;
    end;
  until Key in [#10, #13];
  Echo(#10);
  Result := Result + #10;
end;
