{ The system calls that only BaseUnix makes. }

const
{$ifdef CPUX86_64}
  SysPRead = 17;
  SysPWrite = 18;
  SysReadV = 19;
  SysWriteV = 20;
  SysMprotect = 10;
  SysSigProcMask = 14;
  SysSigPending = 127;
  SysSigSuspend = 130;
  SysSetITimer = 38;
  SysPSelect = 270;
  SysMknodAt = 259;
  SysFchownAt = 260;
  SysTimes = 100;
  SysSetUid = 105;
  SysSetGid = 106;
  SysGetPgid = 121;
  SysSetSid = 112;
  SysGetSid = 124;
  SysPrLimit = 302;
{$else}
  SysPRead = 67;
  SysPWrite = 68;
  SysReadV = 65;
  SysWriteV = 66;
  SysMprotect = 226;
  SysSigProcMask = 135;
  SysSigPending = 136;
  SysSigSuspend = 133;
  SysSetITimer = 103;
  SysPSelect = 72;
  SysMknodAt = 33;
  SysFchownAt = 54;
  SysTimes = 153;
  SysSetUid = 146;
  SysSetGid = 144;
  SysGetPgid = 155;
  SysSetSid = 157;
  SysGetSid = 156;
  SysPrLimit = 261;
{$endif}

function LongSystemCall(A, B, C, D, E, F, Number: PtrInt): PtrInt;
  external name 'system.longsystemcall';
