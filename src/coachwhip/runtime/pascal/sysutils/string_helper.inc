{ The methods of long strings. }

function SetOf(const Characters: array of Char): TSysCharSet;
var
  C: Char;
begin
  Result := [];
  for C in Characters do
    Include(Result, C);
end;

{ Whether Part lies at Index, and ends before Stop. }
function LiesAt(const S, Part: string; Index, Stop: SizeInt): Boolean;
begin
  Result := (Part <> '') and (Index + Length(Part) <= Stop) and (S[Index + 1] = Part[1])
    and (CompareByte(PChar(S)[Index], PChar(Part)^, Length(Part)) = 0);
end;

{ Quotations nest if they open and close with different characters. #0 opens none. }
procedure FollowQuotes(var Depth: Integer; C, Open, Close: Char); inline;
begin
  if (Depth > 0) and (C = Close) then
    Dec(Depth)
  else if (C = Open) and (Open <> #0) then
    Inc(Depth);
end;

{ Where the first of the wanted lies, outside quotations and before Stop, and which it is; or -1. }
function FindUnquoted(const S: string; const Wanted: array of string; Open, Close: Char;
  Start, Stop: SizeInt; out Which: SizeInt): SizeInt;
var
  Depth: Integer;
  I: SizeInt;
begin
  Depth := 0;
  Stop := Smaller(Stop, Length(S));
  for Result := Larger(Start, 0) to Stop - 1 do
  begin
    FollowQuotes(Depth, S[Result + 1], Open, Close);
    if Depth = 0 then
      for I := 0 to High(Wanted) do
        if LiesAt(S, Wanted[I], Result, Stop) then
        begin
          Which := I;
          Exit;
        end;
  end;
  Which := -1;
  Result := -1;
end;

function FindUnquoted(const S: string; const Wanted: array of Char; Open, Close: Char;
  Start, Stop: SizeInt; out Which: SizeInt): SizeInt;
var
  Depth: Integer;
  I: SizeInt;
begin
  Depth := 0;
  for Result := Larger(Start, 0) to Smaller(Stop, Length(S)) - 1 do
  begin
    FollowQuotes(Depth, S[Result + 1], Open, Close);
    if Depth = 0 then
      for I := 0 to High(Wanted) do
        if S[Result + 1] = Wanted[I] then
        begin
          Which := I;
          Exit;
        end;
  end;
  Which := -1;
  Result := -1;
end;

{$define TSeparator := Char} {$i split.inc}
{$define TSeparator := string} {$i split.inc}

function TStringHelper.GetChar(Index: SizeInt): Char;
begin
  Result := Self[Index + 1];
end;

function TStringHelper.GetLength: SizeInt;
begin
  Result := System.Length(Self);
end;

class function TStringHelper.Create(C: Char; Count: SizeInt): string;
begin
  Result := StringOfChar(C, Count);
end;

class function TStringHelper.Create(const Letters: array of Char): string;
begin
  Result := Create(Letters, 0, System.Length(Letters));
end;

class function TStringHelper.Create(const Letters: array of Char; Start, Count: SizeInt): string;
begin
  SetString(Result, PChar(@Letters) + Start, Count);
end;

class function TStringHelper.Copy(const S: string): string;
begin
  Result := S;
end;

class function TStringHelper.Compare(const A, B: string; IgnoreCase: Boolean): Integer;
begin
  Result := Compare(A, 0, B, 0, B.Length, IgnoreCase);
end;

class function TStringHelper.Compare(const A, B: string; Options: TCompareOptions): Integer;
begin
  Result := Compare(A, B, coIgnoreCase in Options);
end;

{ As in fpc, only as many characters as both have are compared. }
class function TStringHelper.Compare(const A: string; StartA: SizeInt; const B: string;
  StartB, Count: SizeInt; IgnoreCase: Boolean): Integer;
begin
  Count := Smaller(Count, Smaller(A.Length - StartA, B.Length - StartB));
  if IgnoreCase then
    Result := StrLIComp(PChar(A) + StartA, PChar(B) + StartB, Count)
  else
    Result := StrLComp(PChar(A) + StartA, PChar(B) + StartB, Count);
end;

class function TStringHelper.CompareOrdinal(const A, B: string): Integer;
begin
  Result := Compare(A, B);
end;

class function TStringHelper.CompareOrdinal(const A: string; StartA: SizeInt; const B: string;
  StartB, Count: SizeInt): Integer;
begin
  Result := StrLComp(PChar(A) + StartA, PChar(B) + StartB, Count);
end;

class function TStringHelper.CompareText(const A, B: string): Integer;
begin
  Result := SysUtils.CompareText(A, B);
end;

class function TStringHelper.EndsText(const Part, S: string): Boolean;
begin
  Result := (Part <> '') and S.EndsWith(Part, True);
end;

class function TStringHelper.Equals(const A, B: string): Boolean;
begin
  Result := A = B;
end;

class function TStringHelper.Format(const Fmt: string; const Args: array of const): string;
begin
  Result := SysUtils.Format(Fmt, Args);
end;

class function TStringHelper.IsNullOrEmpty(const S: string): Boolean;
begin
  Result := S = '';
end;

class function TStringHelper.IsNullOrWhiteSpace(const S: string): Boolean;
begin
  Result := S.Trim = '';
end;

class function TStringHelper.Join(const Separator: string; const Values: array of string): string;
begin
  Result := Join(Separator, Values, 0, System.Length(Values));
end;

class function TStringHelper.Join(const Separator: string; const Values: array of string;
  Start, Count: SizeInt): string;
var
  I: SizeInt;
  Joined: string;
begin
  if (Start < 0) or (Count < 0) or (Start > Larger(High(Values), 0)) then
    raise ExceptionFor(201);
  for I := Start to Start + Smaller(Count, System.Length(Values) - Start) - 1 do
    if I = Start then
      Joined := Values[I]
    else
      Joined := Joined + Separator + Values[I];
  Result := Joined;
end;

class function TStringHelper.Join(const Separator: string; const Values: array of const): string;
var
  Texts: TStringArray;
  I: SizeInt;
begin
  SetLength(Texts, System.Length(Values));
  for I := 0 to High(Values) do
    case Values[I].VType of
      vtBoolean: Texts[I] := BoolToStr(Values[I].VBoolean, True);
      vtInteger, vtInt64: IntegerArgumentText(Values[I], 'D', NotGiven, Texts[I]);
      vtQWord: Texts[I] := IntToStr(Values[I].VQWord^);
      vtExtended: Texts[I] := FloatToStr(Values[I].VExtended^);
      vtCurrency: Texts[I] := CurrToStr(Values[I].VCurrency^);
    else
      StringArgumentText(Values[I], NotGiven, Texts[I]);
    end;
  Result := Join(Separator, Texts);
end;

class function TStringHelper.LowerCase(const S: string): string;
begin
  Result := S.ToLower;
end;

class function TStringHelper.UpperCase(const S: string): string;
begin
  Result := S.ToUpper;
end;

class function TStringHelper.Parse(Value: Boolean): string;
begin
  Result := BoolToStr(Value);
end;

class function TStringHelper.Parse(Value: Int64): string;
begin
  Result := IntToStr(Value);
end;

class function TStringHelper.Parse(Value: Extended): string;
begin
  Result := FloatToStr(Value);
end;

class function TStringHelper.ToBoolean(const S: string): Boolean;
begin
  Result := StrToBool(S);
end;

class function TStringHelper.ToInteger(const S: string): Integer;
begin
  Result := StrToInt(S);
end;

class function TStringHelper.ToInt64(const S: string): Int64;
begin
  Result := StrToInt64(S);
end;

class function TStringHelper.ToDouble(const S: string): Double;
begin
  Result := StrToFloat(S);
end;

function TStringHelper.Format(const Args: array of const): string;
begin
  Result := SysUtils.Format(Self, Args);
end;

function TStringHelper.CompareTo(const Other: string): Integer;
begin
  Result := StrComp(PChar(Self), PChar(Other));
end;

function TStringHelper.Equals(const Other: string): Boolean;
begin
  Result := Self = Other;
end;

function TStringHelper.GetHashCode: Integer;
var
  C: Char;
begin
  Result := 0;
  for C in Self do
    Result := (31 * Result) xor Ord(C);
end;

function TStringHelper.IsEmpty: Boolean;
begin
  Result := Self = '';
end;

function TStringHelper.Contains(const Part: string): Boolean;
begin
  Result := Pos(Part, Self) > 0;
end;

function TStringHelper.StartsWith(const Part: string; IgnoreCase: Boolean): Boolean;
begin
  if IgnoreCase then
    Result := SameText(Substring(0, Part.Length), Part)
  else
    Result := (Part = '') or LiesAt(Self, Part, 0, Length);
end;

function TStringHelper.EndsWith(const Part: string; IgnoreCase: Boolean): Boolean;
begin
  Result := RightStr(Self, Part.Length).StartsWith(Part, IgnoreCase);
end;

function TStringHelper.CountChar(C: Char): SizeInt;
var
  Each: Char;
begin
  Result := 0;
  for Each in Self do
    Inc(Result, Ord(Each = C));
end;

function TStringHelper.IndexOf(const Part: string; Start, Count: SizeInt): SizeInt;
begin
  Result := Pos(Part, Self, Start + 1) - 1;
  if Result - Start + Part.Length > Count then
    Result := -1;
end;

function TStringHelper.IndexOfAny(const Wanted: array of Char; Start, Count: SizeInt): SizeInt;
begin
  Result := IndexOfAnyUnquoted(Wanted, #0, #0, Start, Count);
end;

function TStringHelper.IndexOfAny(const Wanted: array of string; Start, Count: SizeInt): SizeInt;
var
  Which: SizeInt;
begin
  Result := IndexOfAny(Wanted, Start, Count, Which);
end;

function TStringHelper.IndexOfAny(const Wanted: array of string; Start, Count: SizeInt;
  out Which: SizeInt): SizeInt;
begin
  Result := FindUnquoted(Self, Wanted, #0, #0, Start, Start + Smaller(Count, Length), Which);
end;

function TStringHelper.IndexOfUnQuoted(const Part: string; Open, Close: Char;
  Start: SizeInt): SizeInt;
var
  Which: SizeInt;
begin
  Result := FindUnquoted(Self, [Part], Open, Close, Start, Length, Which);
end;

function TStringHelper.IndexOfAnyUnquoted(const Wanted: array of Char; Open, Close: Char;
  Start, Count: SizeInt): SizeInt;
var
  Which: SizeInt;
begin
  Result := FindUnquoted(Self, Wanted, Open, Close, Start, Start + Smaller(Count, Length), Which);
end;

function TStringHelper.LastIndexOf(const Part: string; Start, Count: SizeInt): SizeInt;
begin
  Start := Smaller(Start, Length - 1);
  for Result := Start downto Larger(Start - Count + 1, 0) do
    if LiesAt(Self, Part, Result, Start + 1) then
      Exit;
  Result := -1;
end;

function TStringHelper.LastIndexOfAny(const Wanted: array of Char; Start, Count: SizeInt): SizeInt;
begin
  Start := Smaller(Start, Length - 1);
  for Result := Start downto Larger(Start - Count + 1, 0) do
    if IndexChar(Wanted, System.Length(Wanted), Chars[Result]) >= 0 then
      Exit;
  Result := -1;
end;

function TStringHelper.IsDelimiter(const Delimiters: string; Index: SizeInt): Boolean;
begin
  Result := SysUtils.IsDelimiter(Delimiters, Self, Index + 1);
end;

function TStringHelper.LastDelimiter(const Delimiters: string): SizeInt;
begin
  Result := SysUtils.LastDelimiter(Delimiters, Self) - 1;
end;

function TStringHelper.Substring(Start, Count: SizeInt): string;
begin
  Result := System.Copy(Self, Start + 1, Count);
end;

function TStringHelper.Insert(Start: SizeInt; const Part: string): string;
begin
  System.Insert(Part, Self, Start + 1);
  Result := Self;
end;

function TStringHelper.Remove(Start, Count: SizeInt): string;
begin
  Result := Self;
  Delete(Result, Start + 1, Count);
end;

function TStringHelper.Replace(const Old, Fresh: string; Flags: TReplaceFlags): string;
begin
  Result := StringReplace(Self, Old, Fresh, Flags);
end;

function TStringHelper.PadLeft(Width: SizeInt; Padding: Char): string;
begin
  Result := StringOfChar(Padding, Width - Length) + Self;
end;

function TStringHelper.PadRight(Width: SizeInt; Padding: Char): string;
begin
  Result := Self + StringOfChar(Padding, Width - Length);
end;

function TStringHelper.QuotedString(Quote: Char): string;
begin
  Result := AnsiQuotedStr(Self, Quote);
end;

function TStringHelper.DeQuotedString(Quote: Char): string;
var
  C: Char;
  IsEscape: Boolean;
begin
  if (Length < 2) or (Self[1] <> Quote) or (Self[Length] <> Quote) then
    Exit(Self);
  IsEscape := False;
  for C in Substring(1, Length - 2) do
  begin
    IsEscape := (C = Quote) and not IsEscape;
    if not IsEscape then
      Result := Result + C;
  end;
end;

function TStringHelper.Trim: string;
begin
  Result := SysUtils.Trim(Self);
end;

function TStringHelper.Trim(const Unwanted: array of Char): string;
begin
  Result := TrimLeft(Unwanted).TrimRight(Unwanted);
end;

function TStringHelper.TrimLeft: string;
begin
  Result := SysUtils.TrimLeft(Self);
end;

function TStringHelper.TrimLeft(const Unwanted: array of Char): string;
var
  Start: SizeInt;
begin
  Start := 0;
  while (Start < Length) and (Chars[Start] in SetOf(Unwanted)) do
    Inc(Start);
  Result := Substring(Start);
end;

function TStringHelper.TrimRight: string;
begin
  Result := SysUtils.TrimRight(Self);
end;

function TStringHelper.TrimRight(const Unwanted: array of Char): string;
var
  Count: SizeInt;
begin
  Count := Length;
  while (Count > 0) and (Self[Count] in SetOf(Unwanted)) do
    Dec(Count);
  Result := Substring(0, Count);
end;

function TStringHelper.TrimStart(const Unwanted: array of Char): string;
begin
  Result := TrimLeft(Unwanted);
end;

function TStringHelper.TrimEnd(const Unwanted: array of Char): string;
begin
  Result := TrimRight(Unwanted);
end;

function TStringHelper.ToLower: string;
begin
  Result := SysUtils.LowerCase(Self);
end;

function TStringHelper.ToUpper: string;
begin
  Result := SysUtils.UpperCase(Self);
end;

function TStringHelper.ToLowerInvariant: string;
begin
  Result := ToLower;
end;

function TStringHelper.ToUpperInvariant: string;
begin
  Result := ToUpper;
end;

function TStringHelper.ToBoolean: Boolean;
begin
  Result := StrToBool(Self);
end;

function TStringHelper.ToInteger: Integer;
begin
  Result := StrToInt(Self);
end;

function TStringHelper.ToInt64: Int64;
begin
  Result := StrToInt64(Self);
end;

function TStringHelper.ToSingle: Single;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToDouble: Double;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToExtended: Extended;
begin
  Result := StrToFloat(Self);
end;

function TStringHelper.ToCharArray(Start, Count: SizeInt): TCharArray;
begin
  SetLength(Result, Smaller(Count, Length - Start));
  CopyTo(Start, Result, 0, System.Length(Result));
end;

procedure TStringHelper.CopyTo(Start: SizeInt; var Target: array of Char;
  TargetStart, Count: SizeInt);
begin
  Move(PChar(Self)[Start], Target[TargetStart], Count);
end;
