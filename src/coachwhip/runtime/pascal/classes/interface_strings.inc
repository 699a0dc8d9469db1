{ Sequences of strings. }

type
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
    FStrictDelimiter, FSkipLastLineBreak: Boolean;
    FUpdateCount: Integer;
    FLineBreak: string;
    function GetText: string;
    procedure SetText(const Value: string);
    function Joined(Separator: Char; IsStrict: Boolean): string;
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
    procedure Put(Index: Integer; const S: string); virtual;
    function GetCount: Integer; virtual; abstract;
    function GetObject(Index: Integer): TObject; virtual;
    procedure PutObject(Index: Integer; Item: TObject); virtual;
    function GetCapacity: Integer; virtual;
    procedure SetCapacity(Value: Integer); virtual;
    procedure SetValueFromIndex(Index: Integer; const Value: string);
    procedure Changed; virtual;
    function DoCompareText(const S1, S2: string): PtrInt; virtual;
  public
    constructor Create;
    procedure Clear; virtual; abstract;
    procedure Delete(Index: Integer); virtual; abstract;
    procedure Insert(Index: Integer; const S: string); virtual; abstract;
    function Add(const S: string): Integer; virtual;
    function Add(const Fmt: string; const Args: array of const): Integer;
    function AddObject(const S: string; Item: TObject): Integer; virtual;
    function AddPair(const Name, Value: string): TStrings;
    procedure AddText(const Value: string);
    procedure InsertObject(Index: Integer; const S: string; Item: TObject);
    procedure Exchange(Index1, Index2: Integer); virtual;
    procedure Move(From, Target: Integer); virtual;
    procedure BeginUpdate;
    procedure EndUpdate;
    function Equals(Other: TObject): Boolean; override;
    function ExtractName(const S: string): string;
    procedure GetNameValue(Index: Integer; out Name, Value: string);
    function ToStringArray: TStringArray;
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
    property ValueFromIndex[Index: Integer]: string read GetValueFromIndex write SetValueFromIndex;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property SkipLastLineBreak: Boolean read FSkipLastLineBreak write FSkipLastLineBreak;
    property Values[const Name: string]: string read GetValue write SetValue;
  end;

  TStringList = class;
  TStringListSortCompare = function(List: TStringList; Index1, Index2: Integer): Integer;

  TStringList = class(TStrings)
  private
    FEntries: TFPList;
    FSorted, FCaseSensitive, FOwnsObjects: Boolean;
    FDuplicates: TDuplicates;
    FOnChange: TNotifyEvent;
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
    procedure Changed; override;
  public
    class function NewInstance: TObject; override;
    destructor Destroy; override;
    procedure Clear; override;
    procedure Delete(Index: Integer); override;
    procedure Insert(Index: Integer; const S: string); override;
    function Add(const S: string): Integer; override; overload;
    function IndexOf(const S: string): Integer; override;
    function Find(const S: string; out Index: Integer): Boolean;
    procedure Exchange(Index1, Index2: Integer); override;
    procedure Move(From, Target: Integer); override;
    procedure Sort; virtual;
    procedure CustomSort(Compare: TStringListSortCompare); virtual;
    property OnChange: TNotifyEvent read FOnChange write FOnChange;
    property Sorted: Boolean read FSorted write SetSorted;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property CaseSensitive: Boolean read FCaseSensitive write FCaseSensitive;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;
