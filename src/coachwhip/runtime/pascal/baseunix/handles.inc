{ Open files and pipes. }

function FpGetErrno: cint;
begin
  Result := LastError;
end;

procedure FpSetErrno(Value: cint);
begin
  LastError := Value;
end;

function FpOpen(const Path: string; Flags: cint; Mode: TMode): cint;
begin
  Result := PathCall(SysOpenAt, Path, Flags, Mode);
end;

function FpClose(Handle: cint): cint;
begin
  Result := Checked(SystemCall(SysClose, Handle));
end;

function FpRead(Handle: cint; Buffer: PChar; Count: TSize): TSSize;
begin
  Result := Checked(SystemCall(SysRead, Handle, PtrInt(Buffer), Count));
end;

function FpRead(Handle: cint; var Buffer; Count: TSize): TSSize;
begin
  Result := FpRead(Handle, PChar(@Buffer), Count);
end;

function FpWrite(Handle: cint; Buffer: PChar; Count: TSize): TSSize;
begin
  Result := Checked(SystemCall(SysWrite, Handle, PtrInt(Buffer), Count));
end;

function FpWrite(Handle: cint; const Buffer; Count: TSize): TSSize;
begin
  Result := FpWrite(Handle, PChar(@Buffer), Count);
end;

function FpWrite(Handle: cint; const Text: string): TSSize;
begin
  Result := FpWrite(Handle, PChar(Text), Length(Text));
end;

function FpLseek(Handle: cint; Offset: TOff; Origin: cint): TOff;
begin
  Result := Checked(SystemCall(SysSeek, Handle, Offset, Origin));
end;

function FpFtruncate(Handle: cint; Size: TOff): cint;
begin
  Result := Checked(SystemCall(SysFtruncate, Handle, Size));
end;

function FpPipe(var Ends: TFilDes): cint;
begin
  Result := Checked(SystemCall(SysPipe2, PtrInt(@Ends)));
end;

function FpDup(Handle: cint): cint;
begin
  Result := Checked(SystemCall(SysDup, Handle));
end;

function FpDup2(Handle, Target: cint): cint;
begin
  Result := Target;
  if Handle <> Target then
    Result := Checked(SystemCall(SysDup3, Handle, Target));
end;

function FpFcntl(Handle, Command: cint; Argument: cint): cint;
begin
  Result := Checked(SystemCall(SysFcntl, Handle, Command, Argument));
end;

function FpIOCtl(Handle: cint; Request: culong; Data: Pointer): cint;
begin
  Result := Checked(SystemCall(SysIoctl, Handle, Request, PtrInt(Data)));
end;

function FpPoll(Handles: PPollFd; Count: cuint; MilliSeconds: clong): cint;
var
  Limit: TimeSpec;
begin
  Limit.tv_sec := MilliSeconds div 1000;
  Limit.tv_nsec := MilliSeconds mod 1000 * 1000000;
  Result := Checked(SystemCall(SysPPoll, PtrInt(Handles), Count,
    PtrInt(@Limit) * Ord(MilliSeconds >= 0)));
end;

function FpPRead(Handle: cint; Buffer: PChar; Count: TSize; Offset: TOff): TSSize;
begin
  Result := Checked(SystemCall(SysPRead, Handle, PtrInt(Buffer), Count, Offset));
end;

function FpPRead(Handle: cint; var Buffer; Count: TSize; Offset: TOff): TSSize;
begin
  Result := FpPRead(Handle, PChar(@Buffer), Count, Offset);
end;

function FpPWrite(Handle: cint; Buffer: PChar; Count: TSize; Offset: TOff): TSSize;
begin
  Result := Checked(SystemCall(SysPWrite, Handle, PtrInt(Buffer), Count, Offset));
end;

function FpPWrite(Handle: cint; const Buffer; Count: TSize; Offset: TOff): TSSize;
begin
  Result := FpPWrite(Handle, PChar(@Buffer), Count, Offset);
end;

function FpReadV(Handle: cint; Parts: PIOVec; Count: cint): TSSize;
begin
  Result := Checked(SystemCall(SysReadV, Handle, PtrInt(Parts), Count));
end;

function FpWriteV(Handle: cint; Parts: PIOVec; Count: cint): TSSize;
begin
  Result := Checked(SystemCall(SysWriteV, Handle, PtrInt(Parts), Count));
end;

function FpFcntl(Handle, Command: cint; var Lock: FLock): cint;
begin
  Result := Checked(SystemCall(SysFcntl, Handle, Command, PtrInt(@Lock)));
end;

function FpFD_ZERO(out Handles: TFDSet): cint;
begin
  Handles := Default(TFDSet);
  Result := 0;
end;

{ Set or clear one of Count bits, and give 0; or -1 if there is no such bit. }
function PutBit(var Bits; Count, Index: cint; Value: Boolean): cint;
begin
  if (Index < 0) or (Index >= Count) then
    Exit(-1);
  PByte(@Bits)[Index div 8] := PByte(@Bits)[Index div 8] and not (1 shl (Index mod 8))
    or Ord(Value) shl (Index mod 8);
  Result := 0;
end;

function BitAt(const Bits; Count, Index: cint): cint;
begin
  if (Index < 0) or (Index >= Count) then
    Exit(-1);
  Result := PByte(@Bits)[Index div 8] shr (Index mod 8) and 1;
end;

function FpFD_SET(Handle: cint; var Handles: TFDSet): cint;
begin
  Result := PutBit(Handles, BitSizeOf(Handles), Handle, True);
end;

function FpFD_CLR(Handle: cint; var Handles: TFDSet): cint;
begin
  Result := PutBit(Handles, BitSizeOf(Handles), Handle, False);
end;

function FpFD_ISSET(Handle: cint; const Handles: TFDSet): cint;
begin
  Result := BitAt(Handles, BitSizeOf(Handles), Handle);
end;

function FpSelect(Count: cint; Readers, Writers, Urgent: PFDSet; Limit: PTimeVal): cint;
begin
  { The call counts in nanoseconds, and leaves the time that remains. }
  if Limit <> nil then
  begin
    Inc(Limit^.tv_sec, Limit^.tv_usec div 1000000);
    Limit^.tv_usec := Limit^.tv_usec mod 1000000 * 1000;
  end;
  Result := Checked(SystemCall(SysPSelect, Count, PtrInt(Readers), PtrInt(Writers), PtrInt(Urgent),
    PtrInt(Limit)));
  if Limit <> nil then
    Limit^.tv_usec := Limit^.tv_usec div 1000;
end;

function FpSelect(Count: cint; Readers, Writers, Urgent: PFDSet; MilliSeconds: cint): cint;
var
  Limit: TimeVal;
begin
  if MilliSeconds < 0 then
    Exit(FpSelect(Count, Readers, Writers, Urgent, nil));
  Limit.tv_sec := 0;
  Limit.tv_usec := Int64(MilliSeconds) * 1000;
  Result := FpSelect(Count, Readers, Writers, Urgent, @Limit);
end;

function FpMmap(Start: Pointer; Size: TSize; Access, Flags, Handle: cint; Offset: TOff): Pointer;
begin
  Result := Pointer(Checked(LongSystemCall(PtrInt(Start), Size, Access, Flags, Handle, Offset,
    SysMmap)));
end;

function FpMunmap(Start: Pointer; Size: TSize): cint;
begin
  Result := Checked(SystemCall(SysMunmap, PtrInt(Start), Size));
end;

function FpMprotect(Start: Pointer; Size: TSize; Access: cint): cint;
begin
  Result := Checked(SystemCall(SysMprotect, PtrInt(Start), Size, Access));
end;
