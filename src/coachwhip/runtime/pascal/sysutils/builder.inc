{ The builder TBuilder of strings of the type TText, whose characters are TUnit. }

{$ifndef InBodies}
type
  TBuilder = class
  private
    FText: TText;
    FCapacity, FMaxCapacity: Integer; { only reported: the heap leaves a string room to grow }
    procedure Grow(Count: Int64);
    function GetChar(Index: Integer): TUnit;
    procedure SetChar(Index: Integer; C: TUnit);
    function GetLength: Integer;
    procedure SetLength(Count: Integer);
    procedure SetCapacity(Count: Integer);
  public
    constructor Create(const Text: TText = ''; ACapacity: Integer = 64);
    constructor Create(const Text: TText; Start, Count, ACapacity: Integer);
    constructor Create(ACapacity: Integer; AMaxCapacity: Integer = MaxInt);
    function Append(const Text: TText): TBuilder;
    function Append(const Text: TText; Start, Count: Integer): TBuilder;
    function Append(const Fmt: TText; const Args: array of const): TBuilder;
    function Append(const Letters: array of TUnit): TBuilder;
    function Append(C: TUnit): TBuilder;
    function Append(C: TUnit; Count: Integer): TBuilder;
    function Append(Value: LongInt): TBuilder;
    function Append(Value: Int64): TBuilder;
    function Append(Value: QWord): TBuilder;
    function Append(Value: Single): TBuilder;
    function Append(Value: Double): TBuilder;
    function Append(Value: Currency): TBuilder;
    function Append(Value: Boolean): TBuilder;
    function Append(Value: TObject): TBuilder;
    function AppendFormat(const Fmt: TText; const Args: array of const): TBuilder;
    function AppendLine(const Text: TText = ''): TBuilder;
    function Insert(Index: Integer; const Text: TText; Times: Integer = 1): TBuilder;
    function Insert(Index: Integer; Value: Int64): TBuilder;
    function Insert(Index: Integer; Value: Double): TBuilder;
    function Insert(Index: Integer; Value: Boolean): TBuilder;
    function Remove(Start, Count: Integer): TBuilder;
    function Replace(const Old, Fresh: TText): TBuilder;
    function Replace(const Old, Fresh: TText; Start, Count: Integer): TBuilder;
    procedure Clear;
    procedure CopyTo(Start: Integer; var Target: array of TUnit; TargetStart, Count: Integer);
    function EnsureCapacity(Count: Integer): Integer;
    function Equals(Other: TBuilder): Boolean; reintroduce;
    function ToString: TText; {$ifdef IsWide} reintroduce; {$else} override; {$endif}
    function ToString(Start, Count: Integer): TText; reintroduce;
    property Chars[Index: Integer]: TUnit read GetChar write SetChar; default;
    property Length: Integer read GetLength write SetLength;
    property Capacity: Integer read FCapacity write SetCapacity;
    property MaxCapacity: Integer read FMaxCapacity;
  end;
{$else}
constructor TBuilder.Create(const Text: TText; ACapacity: Integer);
begin
  Create(ACapacity);
  Append(Text);
end;

constructor TBuilder.Create(const Text: TText; Start, Count, ACapacity: Integer);
begin
  Create(Copy(Text, Start + 1, Count), ACapacity);
end;

constructor TBuilder.Create(ACapacity, AMaxCapacity: Integer);
begin
  FMaxCapacity := AMaxCapacity;
  Capacity := ACapacity;
end;

{ Allow for Count more characters. }
procedure TBuilder.Grow(Count: Int64);
begin
  Inc(Count, Length);
  CheckIndex(Count, FMaxCapacity);
  while FCapacity < Count do
    FCapacity := Smaller(Larger(2 * Int64(FCapacity), 1), FMaxCapacity);
end;

function TBuilder.GetChar(Index: Integer): TUnit;
begin
  CheckNotNegative(Index, 'Index');
  CheckIndex(Index, Length);
  if Index = Length then
    Exit(#0);
  Result := FText[Index + 1];
end;

procedure TBuilder.SetChar(Index: Integer; C: TUnit);
begin
  CheckNotNegative(Index, 'Index');
  CheckIndex(Index, Length - 1);
  FText[Index + 1] := C;
end;

function TBuilder.GetLength: Integer;
begin
  Result := System.Length(FText);
end;

procedure TBuilder.SetLength(Count: Integer);
begin
  CheckNotNegative(Count, 'AValue');
  if Count > Length then
    Append(TUnit(#0), Count - Length)
  else
    System.SetLength(FText, Count);
end;

procedure TBuilder.SetCapacity(Count: Integer);
begin
  if (Count < Length) or (Count > FMaxCapacity) then
    raise ERangeError.CreateFmt('List capacity (%d) exceeded.', [Count]);
  FCapacity := Count;
end;

function TBuilder.Append(const Text: TText): TBuilder;
begin
  Grow(System.Length(Text));
  FText := FText + Text;
  Result := Self;
end;

function TBuilder.Append(const Text: TText; Start, Count: Integer): TBuilder;
begin
  CheckSpan(Start, Count, System.Length(Text));
  Result := Append(Copy(Text, Start + 1, Count));
end;

function TBuilder.Append(const Fmt: TText; const Args: array of const): TBuilder;
begin
  Result := AppendFormat(Fmt, Args);
end;

function TBuilder.Append(const Letters: array of TUnit): TBuilder;
var
  C: TUnit;
begin
  for C in Letters do
    if C = #0 then
      Break
    else
      Append(C);
  Result := Self;
end;

function TBuilder.Append(C: TUnit): TBuilder;
begin
  Grow(1);
  FText := FText + C;
  Result := Self;
end;

function TBuilder.Append(C: TUnit; Count: Integer): TBuilder;
begin
  for Count := Count downto 1 do
    Append(C);
  Result := Self;
end;

function TBuilder.Append(Value: LongInt): TBuilder;
begin
  Result := Append(IntToStr(Value));
end;

function TBuilder.Append(Value: Int64): TBuilder;
begin
  Result := Append(IntToStr(Value));
end;

function TBuilder.Append(Value: QWord): TBuilder;
begin
  Result := Append(IntToStr(Value));
end;

function TBuilder.Append(Value: Single): TBuilder;
begin
  Result := Append(FloatToStr(Value));
end;

function TBuilder.Append(Value: Double): TBuilder;
begin
  Result := Append(FloatToStr(Value));
end;

function TBuilder.Append(Value: Currency): TBuilder;
begin
  Result := Append(CurrToStr(Value));
end;

function TBuilder.Append(Value: Boolean): TBuilder;
begin
  Result := Append(BoolToStr(Value, True));
end;

function TBuilder.Append(Value: TObject): TBuilder;
begin
  Result := Append(Value.ToString);
end;

function TBuilder.AppendFormat(const Fmt: TText; const Args: array of const): TBuilder;
begin
  Result := Append({$ifdef IsWide} UnicodeFormat {$else} Format {$endif} (Fmt, Args));
end;

function TBuilder.AppendLine(const Text: TText): TBuilder;
begin
  Result := Append(Text).Append(TUnit(LineEnding));
end;

function TBuilder.Insert(Index: Integer; const Text: TText; Times: Integer): TBuilder;
begin
  CheckIndex(Index, Length);
  for Times := Times downto 1 do
  begin
    Grow(System.Length(Text));
    System.Insert(Text, FText, Index + 1);
  end;
  Result := Self;
end;

function TBuilder.Insert(Index: Integer; Value: Int64): TBuilder;
begin
  Result := Insert(Index, IntToStr(Value));
end;

function TBuilder.Insert(Index: Integer; Value: Double): TBuilder;
begin
  Result := Insert(Index, FloatToStr(Value));
end;

function TBuilder.Insert(Index: Integer; Value: Boolean): TBuilder;
begin
  Result := Insert(Index, BoolToStr(Value, True));
end;

function TBuilder.Remove(Start, Count: Integer): TBuilder;
begin
  Result := Self;
  if Count = 0 then
    Exit;
  CheckIndex(Start, Length);
  CheckIndex(Int64(Start) + Count, Length);
  Delete(FText, Start + 1, Count);
  if Length <= FCapacity div 4 then
    FCapacity := FCapacity div 2;
end;

function TBuilder.Replace(const Old, Fresh: TText): TBuilder;
begin
  Result := Replace(Old, Fresh, 0, Length);
end;

function TBuilder.Replace(const Old, Fresh: TText; Start, Count: Integer): TBuilder;
begin
  FText := Copy(FText, 1, Start) + StringReplace(ToString(Start, Count), Old, Fresh, [rfReplaceAll])
    + Copy(FText, Start + Count + 1, Length);
  Grow(0);
  Result := Self;
end;

procedure TBuilder.Clear;
begin
  FText := '';
  FCapacity := Smaller(64, FMaxCapacity);
end;

procedure TBuilder.CopyTo(Start: Integer; var Target: array of TUnit; TargetStart, Count: Integer);
begin
  CheckSpan(TargetStart, Count, System.Length(Target));
  Move(Pointer(ToString(Start, Count))^, Target[TargetStart], Count * SizeOf(TUnit));
end;

function TBuilder.EnsureCapacity(Count: Integer): Integer;
begin
  CheckIndex(Count, FMaxCapacity);
  FCapacity := Larger(FCapacity, Count);
  Result := FCapacity;
end;

function TBuilder.Equals(Other: TBuilder): Boolean;
begin
  Result := (Other <> nil) and (FText = Other.FText) and (FMaxCapacity = Other.FMaxCapacity);
end;

function TBuilder.ToString: TText;
begin
  Result := FText;
end;

function TBuilder.ToString(Start, Count: Integer): TText;
begin
  CheckSpan(Start, Count, Length);
  Result := Copy(FText, Start + 1, Count);
end;
{$endif}
