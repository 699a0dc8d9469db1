{ The records that the calls take. }

type
  TFilDes = array[0..1] of cint;
  PFilDes = ^TFilDes;

  Stat = record
    st_dev, st_ino, st_nlink: QWord;
    st_mode, st_uid, st_gid: Cardinal;
    st_rdev: QWord;
    st_size, st_blksize, st_blocks: Int64;
    st_atime, st_atime_nsec, st_mtime, st_mtime_nsec, st_ctime, st_ctime_nsec: QWord;
  end;
  TStat = Stat;
  PStat = ^Stat;

  UTimBuf = record
    actime, modtime: time_t;
  end;
  TUTimBuf = UTimBuf;
  PUTimBuf = ^UTimBuf;

  FLock = record
    l_type, l_whence: cshort;
    l_start, l_len: off_t;
    l_pid: pid_t;
  end;

  IOVec = record
    iov_base: Pointer;
    iov_len: size_t;
  end;
  TIOVec = IOVec;
  PIOVec = ^IOVec;

  DirEnt = record
    d_fileno: QWord;
    d_off: off_t;
    d_reclen: cushort;
    d_type: cuchar;
    d_name: array[0..NAME_MAX] of Char;
  end;
  TDirEnt = DirEnt;
  PDirEnt = ^DirEnt;

  Dir = record
    dd_fd, dd_loc, dd_size: cint;
    Entries: array[0..15] of DirEnt; { packed more tightly than this says }
  end;
  TDir = Dir;
  PDir = ^Dir;

  PollFd = record
    fd: cint;
    events, revents: cshort;
  end;
  TPollFd = PollFd;
  PPollFd = ^PollFd;

  TFDSet = array[0..15] of QWord;
  PFDSet = ^TFDSet;

  UtsName = record
    SysName, NodeName, Release, Version, Machine, Domain: array[0..64] of Char;
  end;
  TUtsName = UtsName;
  PUtsName = ^UtsName;

  TimeZone = record
    tz_minuteswest, tz_dsttime: cint;
  end;
  TTimeZone = TimeZone;
  PTimeZone = ^TimeZone;

  TMS = record
    tms_utime, tms_stime, tms_cutime, tms_cstime: clock_t;
  end;
  TTMS = TMS;

  rlim_t = QWord;
  TRLimit = record
    rlim_cur, rlim_max: rlim_t;
  end;
  PRLimit = ^TRLimit;

  sigset_t = array[0..1] of QWord;
  SigSet = sigset_t;
  TSigSet = sigset_t;
  PSigSet = ^sigset_t;

  TSigInfo = record
    si_signo, si_errno, si_code: cint;
    _sifields: record
      case Byte of
        0: (_kill: record _pid: pid_t; _uid: uid_t end);
        1: (_sigchld: record _pid: pid_t; _uid: uid_t; _status: cint end);
        2: (_sigfault: record _addr: Pointer end);
        3: (_pad: array[0..27] of cint);
    end;
  end;
  PSigInfo = ^TSigInfo;
  PSigContext = Pointer;

  SignalHandler = procedure(Signal: cint); cdecl;
  signalhandler_t = SignalHandler;
  TSignalHandler = SignalHandler;
  SigActionHandler = procedure(Signal: cint; Info: PSigInfo; Context: PSigContext); cdecl;
  sigactionhandler_t = SigActionHandler;
  TSigActionHandler = SigActionHandler;

  SigActionRec = record
    sa_handler: SigActionHandler;
    sa_flags: culong;
    sa_restorer: procedure; cdecl;
    sa_mask: sigset_t;
  end;
  PSigActionRec = ^SigActionRec;
