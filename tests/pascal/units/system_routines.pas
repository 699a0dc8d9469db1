{$mode objfpc}{$H+}
uses CThreads, SysUtils;
var
  Lock: TMultiReadExclusiveWriteSynchronizer;
  Done: PRTLEvent;
  Total, Finished: LongInt;

function Count(Argument: Pointer): PtrInt;
var
  I: Integer;
begin
  for I := 1 to 200 do
  begin
    Lock.BeginRead;
    Lock.EndRead;
    Lock.BeginWrite;
    Total := Total + 1;
    ThreadSwitch;
    Lock.EndWrite;
  end;
  if InterlockedDecrement(Finished) = 0 then RTLEventSetEvent(Done);
  Result := 0;
end;

procedure Goodbye;
begin
  WriteLn('goodbye');
end;

var
  Words: array[0..7] of Word;
  Threads: array[1..3] of TThreadID;
  Section: TRTLCriticalSection;
  Event: PEventState;
  Buffer: Jmp_Buf;
  Block: Pointer;
  Big: Int64;
  I: Integer;
  F: Text;
  Room: array[1..4] of Char;
begin
  AddExitProc(@Goodbye);
  FillByte(Words, 16, 1); FillQWord(Words, 1, $200020002); FillDWord(Words, 1, $30003); FillWord(Words, 1, 4);
  WriteLn(IndexByte(Words, 16, 2), IndexChar(Words, 16, #9), IndexWord(Words, 8, 257),
    IndexDWord(Words, 4, 2), IndexQWord(Words, 2, $101010101010101), CompareWord(Words[0], Words[1], 1) > 0,
    CompareDWord(Words[4], Words[6], 1), CompareChar(Words[1], Words[0], 2) < 0,
    CompareChar0(PChar('a'#0'b')^, PChar('a'#0'c')^, 3), Align(13, 8));
  WriteLn(BEtoN(Word(1)), ' ', NtoBE(DWord(1)), ' ', LEtoN(Int64(1)), NtoLE(Word(2)), ' ', RolWord($8001),
    ' ', RolDWord($80000001, 4), ' ', RolQWord(3, 63), ' ', RorByte(1), ' ', RorWord(1, 17), ' ', RorQWord(2),
    SarShortInt(-8), SarSmallInt(-8, 2), SarInt64(-8, 3), ' ', BsfWord(8), BsfDWord(0), BsfQWord(1 shl 40),
    BsrByte(9), BsrWord(256), BsrQWord(High(QWord)));
  Block := ReAllocMemory(GetMemory(10), 100);
  Write(MemSize(Block) >= 100, WideCharToString('wide'), WideCharLenToString('wide', 2), GetProcessID > 0);
  FreeMemory(Block);
  if SetJmp(Buffer) = 0 then LongJmp(Buffer, 1) else WriteLn(' jumped');
  AssignFile(F, 'lines');
  Rewrite(F);
  SetTextBuf(F, Room);
  SetTextLineEnding(F, '|');
  WriteLn(F, 'longer than the buffer');
  CloseFile(F);
  WriteLn(GetFileAsString('lines'));

  I := 5; Big := 5;
  Write(InterlockedExchangeAdd(I, 2), ' '); Write(InterlockedCompareExchange(I, 1, 7), ' ');
  Write(InterlockedExchange(I, 9), ' '); Write(InterlockedExchangeAdd64(Big, 2), ' ');
  Write(InterlockedIncrement64(Big), ' '); Write(InterlockedDecrement64(Big), ' ');
  Write(InterlockedCompareExchange64(Big, 1, 0), ' '); WriteLn(InterlockedExchange64(Big, 0));
  InitCriticalSection(Section);
  EnterCriticalSection(Section);
  Write(TryEnterCriticalSection(Section) <> 0);
  LeaveCriticalSection(Section); LeaveCriticalSection(Section);
  DoneCriticalSection(Section);
  Event := BasicEventCreate(nil, True, False, '');
  BasicEventSetEvent(Event); Write(BasicEventWaitFor(1, Event));
  BasicEventResetEvent(Event); WriteLn(BasicEventWaitFor(1, Event));
  BasicEventDestroy(Event);
  Lock := TMultiReadExclusiveWriteSynchronizer.Create;
  Done := RTLEventCreate;
  Finished := Length(Threads);
  for I := 1 to 3 do Threads[I] := BeginThread(@Count);
  RTLEventWaitFor(Done);
  for I := 1 to 3 do WaitForThreadTerminate(Threads[I], 0);
  RTLEventDestroy(Done);
  WriteLn(Total);
end.
