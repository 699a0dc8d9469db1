{ The lists and streams of Free Pascal's Classes. It has no components, threads or collections. }
unit Classes;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils;

const
  fmCreate = $FF00;
  soFromBeginning = 0;
  soFromCurrent = 1;
  soFromEnd = 2;

type
  TNotifyEvent = procedure(Sender: TObject) of object;
  TDuplicates = (dupIgnore, dupAccept, dupError);
  TSeekOrigin = (soBeginning, soCurrent, soEnd);

  EListError = class(Exception);
  EStringListError = class(Exception);
  EInvalidOperation = class(Exception);
  EStreamError = class(Exception);
  EFCreateError = class(EStreamError);
  EFOpenError = class(EStreamError);
  EReadError = class(EStreamError);
  EWriteError = class(EStreamError);

  TPoint = record
    X, Y: LongInt;
  end;

  TPersistent = class
  public
    procedure Assign(Source: TPersistent); virtual;
  end;

  TListSortCompare = function(Item1, Item2: Pointer): Integer;

  TFPList = class
  private
    FItems: array of Pointer;
    FCount: Integer;
    function Get(Index: Integer): Pointer;
    procedure Put(Index: Integer; Item: Pointer);
    procedure SetCount(NewCount: Integer);
    function GetCapacity: Integer;
    procedure SetCapacity(NewCapacity: Integer);
  public
    function Add(Item: Pointer): Integer;
    procedure Insert(Index: Integer; Item: Pointer);
    procedure Delete(Index: Integer);
    function Remove(Item: Pointer): Integer;
    procedure Clear; virtual;
    procedure Exchange(Index1, Index2: Integer);
    procedure Move(From, Target: Integer);
    function IndexOf(Item: Pointer): Integer;
    function First: Pointer;
    function Last: Pointer;
    procedure Sort(Compare: TListSortCompare);
    property Count: Integer read FCount write SetCount;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Items[Index: Integer]: Pointer read Get write Put; default;
  end;

  TListEnumerator = class
  private
    FList: TFPList;
    FVisited: Integer;
    FCurrent: Pointer;
  public
    function MoveNext: Boolean;
    property Current: Pointer read FCurrent;
  end;

  TList = class(TFPList)
  public
    function GetEnumerator: TListEnumerator;
  end;

  TStream = class
  protected
    function GetPosition: Int64;
    procedure SetPosition(NewPosition: Int64);
    function GetSize: Int64; virtual;
    procedure SetSize(const NewSize: Int64); virtual; abstract;
  public
    function Read(var Buffer; Count: LongInt): LongInt; virtual; abstract;
    function Write(const Buffer; Count: LongInt): LongInt; virtual; abstract;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; virtual; abstract;
    function Seek(Offset: LongInt; Origin: Word): LongInt;
    procedure ReadBuffer(var Buffer; Count: LongInt);
    procedure WriteBuffer(const Buffer; Count: LongInt);
    function ReadByte: Byte;
    procedure WriteByte(Value: Byte);
    function CopyFrom(Source: TStream; Count: Int64): Int64;
    property Position: Int64 read GetPosition write SetPosition;
    property Size: Int64 read GetSize write SetSize;
  end;

  THandleStream = class(TStream)
  private
    FHandle: THandle;
  protected
    procedure SetSize(const NewSize: Int64); override;
  public
    constructor Create(AHandle: THandle);
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override; overload;
    property Handle: THandle read FHandle;
  end;

  TFileStream = class(THandleStream)
  public
    constructor Create(const FileName: string; Mode: Word);
    destructor Destroy; override;
  end;

  TMemoryStream = class(TStream)
  private
    FBytes: TBytes;
    FSize, FPosition: Int64;
    function GetMemory: Pointer;
  public
    procedure SetSize(const NewSize: Int64); override;
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; override; overload;
    procedure Clear;
    procedure LoadFromFile(const FileName: string);
    procedure SaveToFile(const FileName: string);
    property Memory: Pointer read GetMemory;
  end;

  TStringStream = class(TMemoryStream)
  private
    function GetDataString: string;
  public
    constructor Create(const Contents: string = '');
    procedure WriteString(const S: string);
    property DataString: string read GetDataString;
  end;

  TStrings = class;

  TStringsEnumerator = class
  private
    FStrings: TStrings;
    FVisited: Integer;
    FCurrent: string;
  public
    function MoveNext: Boolean;
    property Current: string read FCurrent;
  end;

  TStrings = class(TPersistent)
  private
    FDelimiter, FQuoteChar, FNameValueSeparator: Char;
    FStrictDelimiter: Boolean;
    FLineBreak: string;
    function GetText: string;
    procedure SetText(const Value: string);
    function Joined(Separator: Char): string;
    procedure Split(const Value: string; Separator: Char);
    function GetCommaText: string;
    procedure SetCommaText(const Value: string);
    function GetDelimitedText: string;
    procedure SetDelimitedText(const Value: string);
    function GetName(Index: Integer): string;
    function GetValueFromIndex(Index: Integer): string;
    function GetValue(const Name: string): string;
    procedure SetValue(const Name, Value: string);
  protected
    function Get(Index: Integer): string; virtual; abstract;
    procedure Put(Index: Integer; const S: string); virtual; abstract;
    function GetCount: Integer; virtual; abstract;
    function GetObject(Index: Integer): TObject; virtual; abstract;
    procedure PutObject(Index: Integer; Item: TObject); virtual; abstract;
    function DoCompareText(const S1, S2: string): PtrInt; virtual;
  public
    constructor Create;
    procedure Clear; virtual; abstract;
    procedure Delete(Index: Integer); virtual; abstract;
    procedure Insert(Index: Integer; const S: string); virtual; abstract;
    function Add(const S: string): Integer; virtual;
    function AddObject(const S: string; Item: TObject): Integer;
    procedure Append(const S: string);
    procedure AddStrings(Source: TStrings);
    procedure AddStrings(const Source: array of string);
    procedure Assign(Source: TPersistent); override;
    function IndexOf(const S: string): Integer; virtual;
    function IndexOfName(const Name: string): Integer;
    function IndexOfObject(Item: TObject): Integer;
    function GetEnumerator: TStringsEnumerator;
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToStream(Stream: TStream);
    procedure LoadFromFile(const FileName: string);
    procedure SaveToFile(const FileName: string);
    property Count: Integer read GetCount;
    property Strings[Index: Integer]: string read Get write Put; default;
    property Objects[Index: Integer]: TObject read GetObject write PutObject;
    property Text: string read GetText write SetText;
    property LineBreak: string read FLineBreak write FLineBreak;
    property CommaText: string read GetCommaText write SetCommaText;
    property DelimitedText: string read GetDelimitedText write SetDelimitedText;
    property Delimiter: Char read FDelimiter write FDelimiter;
    property QuoteChar: Char read FQuoteChar write FQuoteChar;
    property StrictDelimiter: Boolean read FStrictDelimiter write FStrictDelimiter;
    property NameValueSeparator: Char read FNameValueSeparator write FNameValueSeparator;
    property Names[Index: Integer]: string read GetName;
    property ValueFromIndex[Index: Integer]: string read GetValueFromIndex;
    property Values[const Name: string]: string read GetValue write SetValue;
  end;

  TStringList = class;
  TStringListSortCompare = function(List: TStringList; Index1, Index2: Integer): Integer;

  TStringList = class(TStrings)
  private
    FEntries: TFPList;
    FSorted, FCaseSensitive, FOwnsObjects: Boolean;
    FDuplicates: TDuplicates;
    procedure InsertEntry(Index: Integer; const S: string);
    procedure RequireUnsorted;
    procedure SetSorted(Value: Boolean);
  protected
    function Get(Index: Integer): string; override;
    procedure Put(Index: Integer; const S: string); override;
    function GetCount: Integer; override;
    function GetObject(Index: Integer): TObject; override;
    procedure PutObject(Index: Integer; Item: TObject); override;
    function DoCompareText(const S1, S2: string): PtrInt; override;
  public
    class function NewInstance: TObject; override;
    destructor Destroy; override;
    procedure Clear; override;
    procedure Delete(Index: Integer); override;
    procedure Insert(Index: Integer; const S: string); override;
    function Add(const S: string): Integer; override;
    function IndexOf(const S: string): Integer; override;
    function Find(const S: string; out Index: Integer): Boolean;
    procedure Exchange(Index1, Index2: Integer);
    procedure Move(From, Target: Integer);
    procedure Sort;
    procedure CustomSort(Compare: TStringListSortCompare);
    property Sorted: Boolean read FSorted write SetSorted;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property CaseSensitive: Boolean read FCaseSensitive write FCaseSensitive;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

function Point(X, Y: LongInt): TPoint;

implementation

function Point(X, Y: LongInt): TPoint;
begin
  Result.X := X;
  Result.Y := Y;
end;

procedure TPersistent.Assign(Source: TPersistent);
begin
  raise EConvertError.CreateFmt('Cannot assign a %s to a %s.', [Source.ClassName, ClassName]);
end;

{$i classes/lists.inc}
{$i classes/streams.inc}
{$i classes/strings.inc}
{$i classes/string_lists.inc}

end.
