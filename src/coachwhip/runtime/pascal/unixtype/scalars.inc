{ The numbers of POSIX, which UnixType, BaseUnix and Unix all declare. }

{$i ../ctypes/types.inc}

  dev_t = QWord;         TDev = QWord;         pDev = PQWord;
  ino_t = Int64;         TIno = Int64;         pIno = PInt64;
  mode_t = LongInt;      TMode = LongInt;      pMode = PLongInt;
  nlink_t = LongWord;    TnLink = LongWord;    pnLink = PLongWord;
  off_t = Int64;         TOff = Int64;         pOff = PInt64;
  pid_t = LongInt;       TPid = LongInt;       pPid = PLongInt;
  size_t = QWord;        TSize = QWord;        pSize = PQWord;
  ssize_t = Int64;       TSSize = Int64;       pSSize = PInt64;
  uid_t = LongWord;      TUid = LongWord;      pUid = PLongWord;
  gid_t = LongWord;      TGid = LongWord;      pGid = PLongWord;
  clock_t = QWord;       TClock = QWord;       pClock = PQWord;
  time_t = Int64;        TTime = Int64;        pTime = PInt64;
  socklen_t = LongWord;  TSockLen = LongWord;  pSockLen = PLongWord;
  psize_t = pSize;
  ptime_t = pTime;
  pthread_t = QWord;
  TIOCtlRequest = QWord;

const
  ARG_MAX = 131072;
  NAME_MAX = 255;
  PATH_MAX = 4095;
  PRIO_PROCESS = 0;
  PRIO_PGRP = 1;
  PRIO_USER = 2;
