{ Linux's system calls. AArch64 and RISC-V number them alike. }

const
{$ifdef CPUX86_64}
  SysRead = 0;
  SysWrite = 1;
  SysClose = 3;
  SysSeek = 8;
  SysMmap = 9;
  SysMunmap = 11;
  SysSigAction = 13;
  SysIoctl = 16;
  SysMremap = 25;
  SysNanoSleep = 35;
  SysGetPid = 39;
  SysClone = 56;
  SysExecve = 59;
  SysWait4 = 61;
  SysFsync = 74;
  SysFtruncate = 77;
  SysGetCwd = 79;
  SysChdir = 80;
  SysSigAltStack = 131;
  SysStatFs = 137;
  SysGetDents64 = 217;
  SysClockGetTime = 228;
  SysExitGroup = 231;
  SysOpenAt = 257;
  SysMkdirAt = 258;
  SysUnlinkAt = 263;
  SysReadLinkAt = 267;
  SysFAccessAt = 269;
  SysPPoll = 271;
  SysUtimensAt = 280;
  SysRenameAt2 = 316;
  SysGetRandom = 318;
  SysStatx = 332;
{$else}
  SysRead = 63;
  SysWrite = 64;
  SysClose = 57;
  SysSeek = 62;
  SysMmap = 222;
  SysMunmap = 215;
  SysSigAction = 134;
  SysIoctl = 29;
  SysMremap = 216;
  SysNanoSleep = 101;
  SysGetPid = 172;
  SysClone = 220;
  SysExecve = 221;
  SysWait4 = 260;
  SysFsync = 82;
  SysFtruncate = 46;
  SysGetCwd = 17;
  SysChdir = 49;
  SysSigAltStack = 132;
  SysStatFs = 43;
  SysGetDents64 = 61;
  SysClockGetTime = 113;
  SysExitGroup = 94;
  SysOpenAt = 56;
  SysMkdirAt = 34;
  SysUnlinkAt = 35;
  SysReadLinkAt = 78;
  SysFAccessAt = 48;
  SysPPoll = 73;
  SysUtimensAt = 88;
  SysRenameAt2 = 276;
  SysGetRandom = 278;
  SysStatx = 291;
{$endif}
  AtCurrentFolder = -100;

{ A failure gives the negated errno. }
function SystemCall(Number: PtrInt; A: PtrInt = 0; B: PtrInt = 0; C: PtrInt = 0; D: PtrInt = 0;
  E: PtrInt = 0): PtrInt; external name 'system.systemcall';
