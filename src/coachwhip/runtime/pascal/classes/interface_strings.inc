{ Sequences of strings. }

type
  TStrings = class;
  TStringsClass = class of TStrings;
  TStringsOption = (soStrictDelimiter, soWriteBOM, soTrailingLineBreak, soUseLocale, soPreserveBOM);
  TStringsOptions = set of TStringsOption;
  TMissingNameValueSeparatorAction = (mnvaValue, mnvaName, mnvaEmpty, mnvaError);
  TStringsFilterMethod = function(const S: string): Boolean of object;
  TStringsMapMethod = function(const S: string): string of object;
  TStringsReduceMethod = function(const S1, S2: string): string of object;
  TStringsForEachMethod = procedure(const S: string) of object;
  TStringsForEachMethodEx = procedure(const S: string; const Index: Integer) of object;
  TStringsForEachMethodExObj = procedure(const S: string; const Index: Integer;
    Item: TObject) of object;

  TStringsEnumerator = class
  private
    FStrings: TStrings;
    FVisited: Integer;
  public
    constructor Create(AStrings: TStrings);
    function GetCurrent: string;
    function MoveNext: Boolean;
    property Current: string read GetCurrent;
  end;

  TStrings = class(TPersistent)
  private
    FDelimiter, FQuoteChar, FNameValueSeparator: Char;
    FAlwaysQuote: Boolean;
    FOptions: TStringsOptions;
    FLineBreakStyle: TTextLineBreakStyle;
    FMissingSeparatorAction: TMissingNameValueSeparatorAction;
    FUpdateCount: Integer;
    FLineBreak: string;
    FEncoding, FDefaultEncoding: TEncoding;
    function HasOption(Option: TStringsOption): Boolean;
    procedure SetOption(Option: TStringsOption; Value: Boolean);
    function GetSkipLastLineBreak: Boolean;
    procedure SetSkipLastLineBreak(Value: Boolean);
    function GetCommaText: string;
    procedure SetCommaText(const Value: string);
    function GetName(Index: Integer): string;
    function GetValue(const Name: string): string;
    procedure SetValue(const Name, Value: string);
  protected
    procedure Error(const Message: string; Data: Integer);
    function Get(Index: Integer): string; virtual; abstract;
    procedure Put(Index: Integer; const S: string); virtual;
    function GetCount: Integer; virtual; abstract;
    function GetObject(Index: Integer): TObject; virtual;
    procedure PutObject(Index: Integer; Item: TObject); virtual;
    function GetCapacity: Integer; virtual;
    procedure SetCapacity(Value: Integer); virtual;
    function GetTextStr: string; virtual;
    procedure SetTextStr(const Value: string); virtual;
    function GetDelimitedText: string;
    procedure SetDelimitedText(const Value: string);
    function GetValueFromIndex(Index: Integer): string;
    procedure SetValueFromIndex(Index: Integer; const Value: string);
    procedure SetUpdateState(Updating: Boolean); virtual;
    function DoCompareText(const S1, S2: string): PtrInt; virtual;
    function CompareStrings(const S1, S2: string): Integer; virtual;
    property UpdateCount: Integer read FUpdateCount;
  public
    class function NewInstance: TObject; override;
    constructor Create;
    procedure Clear; virtual; abstract;
    procedure Delete(Index: Integer); virtual; abstract;
    procedure Insert(Index: Integer; const S: string); virtual; abstract;
    procedure InsertObject(Index: Integer; const S: string; Item: TObject);
    procedure Append(const S: string);
    function Add(const S: string): Integer; virtual; overload;
    function Add(const Fmt: string; const Args: array of const): Integer; overload;
    function AddObject(const S: string; Item: TObject): Integer; virtual; overload;
    function AddObject(const Fmt: string; const Args: array of const;
      Item: TObject): Integer; overload;
    function AddPair(const Name, Value: string; Item: TObject = nil): TStrings;
    procedure AddStrings(Source: TStrings); virtual; overload;
    procedure AddStrings(Source: TStrings; ClearFirst: Boolean); overload;
    procedure AddStrings(const Source: array of string); virtual; overload;
    procedure AddStrings(const Source: array of string; ClearFirst: Boolean); overload;
    procedure SetStrings(Source: TStrings); virtual; overload;
    procedure SetStrings(Source: array of string); virtual; overload;
    procedure AddText(const Value: string); virtual;
    procedure AddCommaText(const Value: string);
    procedure AddDelimitedText(const Value: string);
    procedure AddDelimitedText(const Value: string; Separator: Char; IsStrict: Boolean);
    procedure Assign(Source: TPersistent); override;
    procedure BeginUpdate;
    procedure EndUpdate;
    procedure Exchange(Index1, Index2: Integer); virtual;
    procedure Move(From, Target: Integer); virtual;
    procedure Fill(const Value: string; Start, Stop: Integer);
    function Pop: string;
    function Shift: string;
    function Equals(Other: TObject): Boolean; override; overload;
    function IndexOf(const S: string): Integer; virtual; overload;
    function IndexOf(const S: string; Start: Integer): Integer; virtual; overload;
    function LastIndexOf(const S: string; Start: Integer = -1): Integer; virtual;
    function IndexOfName(const Name: string): Integer; virtual;
    function IndexOfObject(Item: TObject): Integer; virtual;
    function ExtractName(const S: string): string;
    procedure GetNameValue(Index: Integer; out Name, Value: string);
    function GetText: PChar; virtual;
    procedure SetText(Value: PChar); virtual;
    function ToStringArray: TStringDynArray;
    function ToStringArray(Start, Stop: Integer): TStringDynArray;
    function ToObjectArray: TObjectDynArray;
    function ToObjectArray(Start, Stop: Integer): TObjectDynArray;
    function Filter(IsWanted: TStringsFilterMethod): TStrings;
    procedure Filter(IsWanted: TStringsFilterMethod; Target: TStrings);
    function Map(Convert: TStringsMapMethod): TStrings;
    procedure Map(Convert: TStringsMapMethod; Target: TStrings);
    function Reverse: TStrings;
    procedure Reverse(Target: TStrings);
    function Slice(Start: Integer): TStrings;
    procedure Slice(Start: Integer; Target: TStrings);
    function Reduce(Combine: TStringsReduceMethod; const Initial: string): string;
    procedure ForEach(Visit: TStringsForEachMethod);
    procedure ForEach(Visit: TStringsForEachMethodEx);
    procedure ForEach(Visit: TStringsForEachMethodExObj);
    function GetEnumerator: TStringsEnumerator;
    procedure LoadFromStream(Stream: TStream); virtual; overload;
    procedure LoadFromStream(Stream: TStream; IgnoreEncoding: Boolean); overload;
    procedure LoadFromStream(Stream: TStream; AEncoding: TEncoding); virtual; overload;
    procedure SaveToStream(Stream: TStream); virtual; overload;
    procedure SaveToStream(Stream: TStream; IgnoreEncoding: Boolean); overload;
    procedure SaveToStream(Stream: TStream; AEncoding: TEncoding); virtual; overload;
    procedure LoadFromFile(const FileName: string); virtual; overload;
    procedure LoadFromFile(const FileName: string; IgnoreEncoding: Boolean); overload;
    procedure LoadFromFile(const FileName: string; AEncoding: TEncoding); virtual; overload;
    procedure SaveToFile(const FileName: string); virtual; overload;
    procedure SaveToFile(const FileName: string; IgnoreEncoding: Boolean); overload;
    procedure SaveToFile(const FileName: string; AEncoding: TEncoding); virtual; overload;
    property Count: Integer read GetCount;
    property Capacity: Integer read GetCapacity write SetCapacity;
    property Strings[Index: Integer]: string read Get write Put; default;
    property Objects[Index: Integer]: TObject read GetObject write PutObject;
    property Text: string read GetTextStr write SetTextStr;
    property LineBreak: string read FLineBreak write FLineBreak;
    property TextLineBreakStyle: TTextLineBreakStyle read FLineBreakStyle write FLineBreakStyle;
    property SkipLastLineBreak: Boolean read GetSkipLastLineBreak write SetSkipLastLineBreak;
    property CommaText: string read GetCommaText write SetCommaText;
    property DelimitedText: string read GetDelimitedText write SetDelimitedText;
    property Delimiter: Char read FDelimiter write FDelimiter;
    property QuoteChar: Char read FQuoteChar write FQuoteChar;
    property AlwaysQuote: Boolean read FAlwaysQuote write FAlwaysQuote;
    property Names[Index: Integer]: string read GetName;
    property Values[const Name: string]: string read GetValue write SetValue;
    property ValueFromIndex[Index: Integer]: string read GetValueFromIndex write SetValueFromIndex;
    property NameValueSeparator: Char read FNameValueSeparator write FNameValueSeparator;
    property MissingNameValueSeparatorAction: TMissingNameValueSeparatorAction
      read FMissingSeparatorAction write FMissingSeparatorAction;
    property Encoding: TEncoding read FEncoding;
    property DefaultEncoding: TEncoding read FDefaultEncoding write FDefaultEncoding;
    property Options: TStringsOptions read FOptions write FOptions;
    property StrictDelimiter: Boolean index soStrictDelimiter read HasOption write SetOption;
    property TrailingLineBreak: Boolean index soTrailingLineBreak read HasOption write SetOption;
    property UseLocale: Boolean index soUseLocale read HasOption write SetOption;
    property WriteBOM: Boolean index soWriteBOM read HasOption write SetOption;
  end;

  TStringList = class;
  TStringListSortCompare = function(List: TStringList; Index1, Index2: Integer): Integer;
  TStringsSortStyle = (sslNone, sslUser, sslAuto);

  TStringItem = record
    FString: string;
    FObject: TObject;
  end;

  TStringList = class(TStrings)
  private
    FItems: array of TStringItem;
    FCount: Integer;
    FCaseSensitive, FOwnsObjects: Boolean;
    FSortStyle: TStringsSortStyle;
    FDuplicates: TDuplicates;
    FOnChange, FOnChanging: TNotifyEvent;
    function GetSorted: Boolean;
    procedure SetSorted(Value: Boolean);
    procedure SetSortStyle(Value: TStringsSortStyle);
    procedure SetCaseSensitive(Value: Boolean);
    procedure Truncate(NewCount: Integer);
  protected
    function Get(Index: Integer): string; override;
    procedure Put(Index: Integer; const S: string); override;
    function GetCount: Integer; override;
    function GetObject(Index: Integer): TObject; override;
    procedure PutObject(Index: Integer; Item: TObject); override;
    function GetCapacity: Integer; override;
    procedure SetCapacity(Value: Integer); override;
    procedure SetUpdateState(Updating: Boolean); override;
    function DoCompareText(const S1, S2: string): PtrInt; override;
    procedure InsertItem(Index: Integer; const S: string); virtual;
    procedure InsertItem(Index: Integer; const S: string; Item: TObject); virtual;
    procedure ExchangeItems(Index1, Index2: Integer); virtual;
    procedure Changing; virtual;
    procedure Changed; virtual;
  public
    destructor Destroy; override;
    procedure Clear; override;
    procedure Delete(Index: Integer); override;
    procedure Insert(Index: Integer; const S: string); override;
    function Add(const S: string): Integer; override; overload;
    function IndexOf(const S: string): Integer; override; overload;
    function Find(const S: string; out Index: Integer): Boolean; virtual;
    procedure Exchange(Index1, Index2: Integer); override;
    procedure Sort; virtual;
    procedure CustomSort(Compare: TStringListSortCompare); virtual;
    property OnChange: TNotifyEvent read FOnChange write FOnChange;
    property OnChanging: TNotifyEvent read FOnChanging write FOnChanging;
    property Sorted: Boolean read GetSorted write SetSorted;
    property SortStyle: TStringsSortStyle read FSortStyle write SetSortStyle;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property CaseSensitive: Boolean read FCaseSensitive write SetCaseSensitive;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

function ExtractStrings(Separators, Blanks: TSysCharSet; Text: PChar; Target: TStrings;
  KeepsEmpty: Boolean = False): Integer;
