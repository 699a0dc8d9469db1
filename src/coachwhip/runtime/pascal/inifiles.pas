{ Settings in sections of name=value lines, and string lists that a hash table speeds up. }
unit IniFiles;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, Classes;

type
  TIniFileOption = (ifoStripComments, ifoStripInvalid, ifoEscapeLineFeeds, ifoCaseSensitive,
    ifoStripQuotes, ifoFormatSettingsActive, ifoWriteStringBoolean);
  TIniFileOptions = set of TIniFileOption;
  TSectionValuesOption = (svoIncludeComments, svoIncludeInvalid, svoIncludeQuotes);
  TSectionValuesOptions = set of TSectionValuesOption;

  { Values of any type, given a descendant that keeps strings. }
  TCustomIniFile = class
  private
    FFileName: string;
    FOptions: TIniFileOptions;
    FEncoding: TEncoding;
    FTrueStrings, FFalseStrings: TStringArray;
    function HasOption(Option: TIniFileOption): Boolean;
    procedure SetOption(Option: TIniFileOption; Value: Boolean);
    function Same(const Wanted, Name: string): Boolean;
    function Formats: TFormatSettings;
  public
    FormatSettings: TFormatSettings;
    constructor Create(const AFileName: string; AOptions: TIniFileOptions = []); virtual; overload;
    constructor Create(const AFileName: string; AEscapeLineFeeds: Boolean); virtual; overload;
    constructor Create(const AFileName: string; AEncoding: TEncoding;
      AOptions: TIniFileOptions = []); overload;
    function ReadString(const Section, Key, Default: string): string; virtual; abstract;
    procedure WriteString(const Section, Key, Value: string); virtual; abstract;
    procedure ReadSections(Target: TStrings); virtual; abstract;
    procedure ReadSection(const Section: string; Target: TStrings); virtual; abstract;
    procedure ReadSectionValues(const Section: string; Target: TStrings;
      Wanted: TSectionValuesOptions); virtual; overload;
    procedure ReadSectionValues(const Section: string; Target: TStrings); virtual; overload;
    procedure DeleteKey(const Section, Key: string); virtual; abstract;
    procedure EraseSection(const Section: string); virtual; abstract;
    procedure UpdateFile; virtual; abstract;
    function SectionExists(const Section: string): Boolean; virtual;
    function ValueExists(const Section, Key: string): Boolean; virtual;
    function ReadInteger(const Section, Key: string; Default: LongInt): LongInt; virtual;
    procedure WriteInteger(const Section, Key: string; Value: LongInt); virtual;
    function ReadInt64(const Section, Key: string; Default: Int64): Int64; virtual;
    procedure WriteInt64(const Section, Key: string; Value: Int64); virtual;
    function ReadFloat(const Section, Key: string; Default: Double): Double; virtual;
    procedure WriteFloat(const Section, Key: string; Value: Double); virtual;
    function ReadDate(const Section, Key: string; Default: TDateTime): TDateTime; virtual;
    procedure WriteDate(const Section, Key: string; Value: TDateTime); virtual;
    function ReadTime(const Section, Key: string; Default: TDateTime): TDateTime; virtual;
    procedure WriteTime(const Section, Key: string; Value: TDateTime); virtual;
    function ReadDateTime(const Section, Key: string; Default: TDateTime): TDateTime; virtual;
    procedure WriteDateTime(const Section, Key: string; Value: TDateTime); virtual;
    function ReadBool(const Section, Key: string; Default: Boolean): Boolean; virtual;
    procedure WriteBool(const Section, Key: string; Value: Boolean); virtual;
    procedure SetBoolStringValues(Value: Boolean; const Words: array of string);
    function ReadBinaryStream(const Section, Key: string; Target: TStream): Integer; virtual;
    procedure WriteBinaryStream(const Section, Key: string; Source: TStream); virtual;
    property FileName: string read FFileName;
    property Encoding: TEncoding read FEncoding write FEncoding;
    property Options: TIniFileOptions read FOptions write FOptions;
    property EscapeLineFeeds: Boolean index ifoEscapeLineFeeds read HasOption;
    property CaseSensitive: Boolean index ifoCaseSensitive read HasOption write SetOption;
    property StripQuotes: Boolean index ifoStripQuotes read HasOption write SetOption;
    property FormatSettingsActive: Boolean index ifoFormatSettingsActive
      read HasOption write SetOption;
    property BoolTrueStrings: TStringArray read FTrueStrings write FTrueStrings;
    property BoolFalseStrings: TStringArray read FFalseStrings write FFalseStrings;
  end;

  TIniFile = class(TCustomIniFile)
  private type
    { A comment is all name, and a line without "=" is all value. }
    TEntry = record
      Name, Value: string;
    end;
    TEntries = array of TEntry;
    { A comment before the first heading counts as a heading. }
    TSection = record
      Name: string;
      Entries: TEntries;
    end;
  private
    FSections: array of TSection;
    FStream: TStream;
    FCacheUpdates, FDirty, FWriteBOM: Boolean;
    function IndexOfSection(const Section: string): Integer;
    function EntriesOf(const Section: string): TEntries;
    function IndexOfKey(const Section, Key: string): Integer;
    function Unquoted(const Value: string): string;
    procedure Parse(Lines: TStrings);
    procedure Print(Lines: TStrings; PartsComments: Boolean);
    procedure SetCacheUpdates(Value: Boolean);
    procedure SetWriteBOM(Value: Boolean);
  protected
    procedure ReadIniValues;
    procedure MaybeUpdateFile;
    property Dirty: Boolean read FDirty;
  public
    constructor Create(const AFileName: string; AOptions: TIniFileOptions = []); override; overload;
    constructor Create(AStream: TStream; AOptions: TIniFileOptions = []); overload;
    constructor Create(AStream: TStream; AEscapeLineFeeds: Boolean); overload;
    destructor Destroy; override;
    function ReadString(const Section, Key, Default: string): string; override;
    procedure WriteString(const Section, Key, Value: string); override;
    procedure ReadSections(Target: TStrings); override;
    procedure ReadSection(const Section: string; Target: TStrings); override;
    procedure ReadSectionRaw(const Section: string; Target: TStrings);
    procedure ReadSectionValues(const Section: string; Target: TStrings;
      Wanted: TSectionValuesOptions); override; overload;
    procedure DeleteKey(const Section, Key: string); override;
    procedure EraseSection(const Section: string); override;
    procedure UpdateFile; override;
    property Stream: TStream read FStream;
    property CacheUpdates: Boolean read FCacheUpdates write SetCacheUpdates;
    property WriteBOM: Boolean read FWriteBOM write SetWriteBOM;
  end;

  TMemIniFile = class(TIniFile)
    constructor Create(const AFileName: string; AOptions: TIniFileOptions = []); override; overload;
    procedure Clear;
    procedure GetStrings(Target: TStrings);
    procedure SetStrings(Source: TStrings);
    procedure Rename(const AFileName: string; Reload: Boolean);
  end;

  TStringHash = class
  private
    FTable: TObject;
    FAddReplacesExisting: Boolean;
  public
    constructor Create(Capacity: Cardinal = 256);
    destructor Destroy; override;
    procedure Add(const Key: string; Value: Integer);
    function Modify(const Key: string; Value: Integer): Boolean;
    function ValueOf(const Key: string): Integer;
    procedure Remove(const Key: string);
    procedure Clear;
    property AddReplacesExisting: Boolean read FAddReplacesExisting write FAddReplacesExisting;
  end;

  { Of equal strings or names, it finds the last. }
  THashedStringList = class(TStringList)
  private
    FIndexes: array[Boolean] of TStringHash; { of strings and of names, made when they are needed }
    function Lookup(const Key: string; IsName: Boolean): Integer;
  protected
    procedure Changed; override;
  public
    destructor Destroy; override;
    function IndexOf(const S: string): Integer; override;
    function IndexOfName(const Name: string): Integer; override;
  end;

implementation

uses
  Contnrs;

{$i inifiles/values.inc}
{$i inifiles/files.inc}
{$i inifiles/hashes.inc}

end.
