{ A lock that many may hold to read, or one to write. }

type
  IReadWriteSync = interface
    ['{7B108C52-1D8F-4CDB-9CDF-57E071193D3F}']
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;

  TMREWException = class(Exception);

  TMultiReadExclusiveWriteSynchronizer = class(TInterfacedObject, IReadWriteSync)
  private
    FGuard: TRTLCriticalSection;
    FReaders: array of TThreadID; { a thread is there once for each BeginRead }
    FWriter: TThreadID;
    FWriteDepth, FReleases: LongInt;
    FRevisionLevel: Cardinal;
    function DropReader: Boolean;
    procedure AwaitRelease;
    procedure AnnounceRelease;
  public
    constructor Create; virtual;
    procedure BeginRead;
    procedure EndRead;
    { False if another thread wrote while this one waited. }
    function BeginWrite: Boolean;
    procedure EndWrite;
    property RevisionLevel: Cardinal read FRevisionLevel;
  end;

  { Readers, too, hold it one at a time. }
  TSimpleRWSync = class(TInterfacedObject, IReadWriteSync)
  private
    FSection: TRTLCriticalSection;
  public
    constructor Create; virtual;
    procedure BeginRead;
    procedure EndRead;
    function BeginWrite: Boolean;
    procedure EndWrite;
  end;
