{ Settings in sections of name=value lines. Comments keep their places. }
unit IniFiles;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, Classes;

type
  TCustomIniFile = class
  private
    FFileName: string;
    FLines: TStringList;
    FCacheUpdates, FCaseSensitive, FStripQuotes, FIsDirty: Boolean;
    function Same(const A, B: string): Boolean;
    function IsHeading(Line: Integer): Boolean;
    function NameAt(Line: Integer): string;
    function ValueAt(Line: Integer): string;
    function FindSection(const Section: string; out First, Stop: Integer): Boolean;
    function FindKey(const Section, Key: string): Integer;
    procedure Tidy;
    procedure Changed;
  public
    constructor Create(const AFileName: string); virtual;
    constructor Create(Source: TStream);
    destructor Destroy; override;
    function SectionExists(const Section: string): Boolean;
    function ValueExists(const Section, Key: string): Boolean;
    function ReadString(const Section, Key, Default: string): string;
    procedure WriteString(const Section, Key, Value: string);
    function ReadInteger(const Section, Key: string; Default: LongInt): LongInt;
    procedure WriteInteger(const Section, Key: string; Value: LongInt);
    function ReadInt64(const Section, Key: string; Default: Int64): Int64;
    procedure WriteInt64(const Section, Key: string; Value: Int64);
    function ReadFloat(const Section, Key: string; Default: Double): Double;
    procedure WriteFloat(const Section, Key: string; Value: Double);
    function ReadDate(const Section, Key: string; Default: TDateTime): TDateTime;
    procedure WriteDate(const Section, Key: string; Value: TDateTime);
    function ReadTime(const Section, Key: string; Default: TDateTime): TDateTime;
    procedure WriteTime(const Section, Key: string; Value: TDateTime);
    function ReadDateTime(const Section, Key: string; Default: TDateTime): TDateTime;
    procedure WriteDateTime(const Section, Key: string; Value: TDateTime);
    function ReadBool(const Section, Key: string; Default: Boolean): Boolean;
    procedure WriteBool(const Section, Key: string; Value: Boolean);
    procedure ReadSections(Target: TStrings);
    procedure ReadSection(const Section: string; Target: TStrings);
    procedure ReadSectionValues(const Section: string; Target: TStrings);
    procedure DeleteKey(const Section, Key: string);
    procedure EraseSection(const Section: string);
    procedure UpdateFile;
    property FileName: string read FFileName;
    property CacheUpdates: Boolean read FCacheUpdates write FCacheUpdates;
    property CaseSensitive: Boolean read FCaseSensitive write FCaseSensitive;
    property StripQuotes: Boolean read FStripQuotes write FStripQuotes;
  end;

  TIniFile = class(TCustomIniFile);

  TMemIniFile = class(TIniFile)
    constructor Create(const AFileName: string); override; overload;
    procedure Clear;
    procedure GetStrings(Target: TStrings);
    procedure SetStrings(Source: TStrings);
  end;

implementation

constructor TCustomIniFile.Create(const AFileName: string);
begin
  FFileName := AFileName;
  FStripQuotes := True;
  FLines := TStringList.Create;
  if FileExists(AFileName) then
    FLines.LoadFromFile(AFileName);
  Tidy;
end;

constructor TCustomIniFile.Create(Source: TStream);
begin
  Create('');
  FLines.LoadFromStream(Source);
  Tidy;
end;

destructor TCustomIniFile.Destroy;
begin
  try
    if FIsDirty then
      UpdateFile;
  finally
    FLines.Free;
  end;
end;

procedure TCustomIniFile.Tidy;
var
  Line: Integer;
begin
  for Line := FLines.Count - 1 downto 0 do
    if Trim(FLines[Line]) = '' then
      FLines.Delete(Line)
    else
    begin
      FLines[Line] := Trim(FLines[Line]);
      if not IsHeading(Line) and (NameAt(Line) <> '') then
        FLines[Line] := NameAt(Line) + '=' + Trim(FLines.ValueFromIndex[Line]);
    end;
end;

procedure TCustomIniFile.Changed;
begin
  FIsDirty := True;
  if not FCacheUpdates then
    UpdateFile;
end;

function TCustomIniFile.Same(const A, B: string): Boolean;
begin
  Result := string.Compare(A, B, not FCaseSensitive) = 0;
end;

function TCustomIniFile.IsHeading(Line: Integer): Boolean;
begin
  Result := FLines[Line].StartsWith('[') and FLines[Line].EndsWith(']');
end;

{ Of a section or a key; nothing for a comment. }
function TCustomIniFile.NameAt(Line: Integer): string;
begin
  if IsHeading(Line) then
    Result := Copy(FLines[Line], 2, Length(FLines[Line]) - 2)
  else if not FLines[Line].StartsWith(';') then
    Result := Trim(FLines.Names[Line]);
end;

function TCustomIniFile.ValueAt(Line: Integer): string;
begin
  Result := Trim(FLines.ValueFromIndex[Line]);
  if FStripQuotes and (Length(Result) > 1) and (Result[1] in ['"', ''''])
    and (Result[Length(Result)] = Result[1]) then
    Result := Copy(Result, 2, Length(Result) - 2);
end;
{ The lines after the heading, or none at the end of the file. }
function TCustomIniFile.FindSection(const Section: string; out First, Stop: Integer): Boolean;
begin
  First := 0;
  Result := False;
  while (First < FLines.Count) and not Result do
  begin
    Result := IsHeading(First) and Same(NameAt(First), Section);
    Inc(First);
  end;
  Stop := First;
  while (Stop < FLines.Count) and not IsHeading(Stop) do
    Inc(Stop);
end;

function TCustomIniFile.FindKey(const Section, Key: string): Integer;
var
  First, Stop: Integer;
begin
  FindSection(Section, First, Stop);
  for Result := First to Stop - 1 do
    if (Key <> '') and Same(NameAt(Result), Key) then
      Exit;
  Result := -1;
end;

function TCustomIniFile.SectionExists(const Section: string): Boolean;
var
  First, Stop: Integer;
begin
  Result := FindSection(Section, First, Stop) and (Stop > First);
end;

function TCustomIniFile.ValueExists(const Section, Key: string): Boolean;
begin
  Result := FindKey(Section, Key) >= 0;
end;

function TCustomIniFile.ReadString(const Section, Key, Default: string): string;
begin
  Result := Default;
  if ValueExists(Section, Key) then
    Result := ValueAt(FindKey(Section, Key));
end;

procedure TCustomIniFile.WriteString(const Section, Key, Value: string);
var
  First, Stop: Integer;
begin
  if not FindSection(Section, First, Stop) then
    Stop := FLines.Add('[' + Section + ']') + 1;
  First := FindKey(Section, Key);
  if First >= 0 then
    FLines[First] := NameAt(First) + '=' + Value
  else
    FLines.Insert(Stop, Key + '=' + Value);
  Changed;
end;

function TCustomIniFile.ReadInteger(const Section, Key: string; Default: LongInt): LongInt;
begin
  Result := StrToIntDef(ReadString(Section, Key, ''), Default);
end;

procedure TCustomIniFile.WriteInteger(const Section, Key: string; Value: LongInt);
begin
  WriteString(Section, Key, IntToStr(Value));
end;

function TCustomIniFile.ReadInt64(const Section, Key: string; Default: Int64): Int64;
begin
  Result := StrToInt64Def(ReadString(Section, Key, ''), Default);
end;

procedure TCustomIniFile.WriteInt64(const Section, Key: string; Value: Int64);
begin
  WriteString(Section, Key, IntToStr(Value));
end;

function TCustomIniFile.ReadFloat(const Section, Key: string; Default: Double): Double;
begin
  Result := StrToFloatDef(ReadString(Section, Key, ''), Default);
end;

procedure TCustomIniFile.WriteFloat(const Section, Key: string; Value: Double);
begin
  WriteString(Section, Key, FloatToStr(Value));
end;

function TCustomIniFile.ReadDate(const Section, Key: string; Default: TDateTime): TDateTime;
begin
  Result := StrToDateDef(ReadString(Section, Key, ''), Default);
end;

procedure TCustomIniFile.WriteDate(const Section, Key: string; Value: TDateTime);
begin
  WriteString(Section, Key, DateToStr(Value));
end;

function TCustomIniFile.ReadTime(const Section, Key: string; Default: TDateTime): TDateTime;
begin
  Result := StrToTimeDef(ReadString(Section, Key, ''), Default);
end;

procedure TCustomIniFile.WriteTime(const Section, Key: string; Value: TDateTime);
begin
  WriteString(Section, Key, TimeToStr(Value));
end;

function TCustomIniFile.ReadDateTime(const Section, Key: string; Default: TDateTime): TDateTime;
begin
  Result := StrToDateTimeDef(ReadString(Section, Key, ''), Default);
end;

procedure TCustomIniFile.WriteDateTime(const Section, Key: string; Value: TDateTime);
begin
  WriteString(Section, Key, DateTimeToStr(Value));
end;

function TCustomIniFile.ReadBool(const Section, Key: string; Default: Boolean): Boolean;
begin
  Result := ReadString(Section, Key, IntToStr(Ord(Default))).StartsWith('1');
end;

procedure TCustomIniFile.WriteBool(const Section, Key: string; Value: Boolean);
begin
  WriteString(Section, Key, IntToStr(Ord(Value)));
end;

procedure TCustomIniFile.ReadSections(Target: TStrings);
var
  Line: Integer;
begin
  Target.Clear;
  for Line := 0 to FLines.Count - 1 do
    if IsHeading(Line) then
      Target.Add(NameAt(Line));
end;

procedure TCustomIniFile.ReadSection(const Section: string; Target: TStrings);
var
  I: Integer;
begin
  ReadSectionValues(Section, Target);
  for I := 0 to Target.Count - 1 do
    Target[I] := Target.Names[I];
end;

procedure TCustomIniFile.ReadSectionValues(const Section: string; Target: TStrings);
var
  Line, Stop: Integer;
begin
  Target.Clear;
  FindSection(Section, Line, Stop);
  for Line := Line to Stop - 1 do
    if NameAt(Line) <> '' then
      Target.AddPair(NameAt(Line), ValueAt(Line));
end;

procedure TCustomIniFile.DeleteKey(const Section, Key: string);
begin
  if not ValueExists(Section, Key) then
    Exit;
  FLines.Delete(FindKey(Section, Key));
  Changed;
end;

procedure TCustomIniFile.EraseSection(const Section: string);
var
  First, Line: Integer;
begin
  if not FindSection(Section, First, Line) then
    Exit;
  for Line := Line - 1 downto First - 1 do
    FLines.Delete(Line);
  Changed;
end;

procedure Spread(Ini: TCustomIniFile; Target: TStrings);
var
  Line: Integer;
  HasSection: Boolean = False;
begin
  for Line := 0 to Ini.FLines.Count - 1 do
  begin
    if Ini.IsHeading(Line) and HasSection then
      Target.Add('');
    HasSection := HasSection or Ini.IsHeading(Line);
    Target.Add(Ini.FLines[Line]);
  end;
end;

procedure TCustomIniFile.UpdateFile;
var
  Text: TStringList;
begin
  FIsDirty := False;
  if FFileName = '' then
    Exit;
  Text := TStringList.Create;
  try
    Spread(Self, Text);
    Text.SaveToFile(FFileName);
  finally
    Text.Free;
  end;
end;

constructor TMemIniFile.Create(const AFileName: string);
begin
  inherited Create(AFileName);
  FCacheUpdates := True;
  FStripQuotes := False;
end;

procedure TMemIniFile.Clear;
begin
  FLines.Clear;
end;

procedure TMemIniFile.GetStrings(Target: TStrings);
begin
  Spread(Self, Target);
end;

procedure TMemIniFile.SetStrings(Source: TStrings);
begin
  FLines.Assign(Source);
  Tidy;
end;

end.
