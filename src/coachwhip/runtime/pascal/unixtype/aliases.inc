{ The names of UnixType, for BaseUnix and Unix. }

{$i scalars.inc}

type
  TimeSpec = UnixType.TimeSpec;
  TTimeSpec = UnixType.TTimeSpec;
  PTimeSpec = UnixType.PTimeSpec;
  TimeVal = UnixType.TimeVal;
  TTimeVal = UnixType.TTimeVal;
  PTimeVal = UnixType.PTimeVal;
  TStatFS = UnixType.TStatFS;
  PStatFS = UnixType.PStatFS;
