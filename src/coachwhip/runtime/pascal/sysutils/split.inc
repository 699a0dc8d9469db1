{ The forms of TStringHelper.Split, for separators of the type TSeparator. }

{$ifndef InBodies}
function Split(const Separators: array of TSeparator;
  Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
function Split(const Separators: array of TSeparator; Limit: SizeInt;
  Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
function Split(const Separators: array of TSeparator; Quote: Char): TStringArray;
function Split(const Separators: array of TSeparator; Open, Close: Char;
  Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
function Split(const Separators: array of TSeparator; Open, Close: Char; Limit: SizeInt;
  Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
{$else}
function TStringHelper.Split(const Separators: array of TSeparator;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, 0, Options);
end;

function TStringHelper.Split(const Separators: array of TSeparator; Limit: SizeInt;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, #0, #0, Limit, Options);
end;

function TStringHelper.Split(const Separators: array of TSeparator; Quote: Char): TStringArray;
begin
  Result := Split(Separators, Quote, Quote);
end;

function TStringHelper.Split(const Separators: array of TSeparator; Open, Close: Char;
  Options: TStringSplitOptions): TStringArray;
begin
  Result := Split(Separators, Open, Close, 0, Options);
end;

function TStringHelper.Split(const Separators: array of TSeparator; Open, Close: Char;
  Limit: SizeInt; Options: TStringSplitOptions): TStringArray;
var
  Parts: TStringArray;
  Start, Stop, Count, Which: SizeInt;
begin
  Start := 0;
  Count := 0;
  repeat
    Stop := FindUnquoted(Self, Separators, Open, Close, Start, Length, Which);
    if Stop < 0 then
      Stop := Length;
    if (Stop > Start) or (Options <> TStringSplitOptions.ExcludeEmpty) then
    begin
      if Count > High(Parts) then
        SetLength(Parts, 2 * Count + 8);
      Parts[Count] := Substring(Start, Stop - Start);
      Inc(Count);
    end;
    if Which >= 0 then
      Start := Stop + System.Length(Separators[Which]);
  until (Which < 0) or (Limit > 0) and (Count = Limit);
  if (Options = TStringSplitOptions.ExcludeLastEmpty) and (Parts[Count - 1] = '') then
    Dec(Count);
  SetLength(Parts, Count);
  Result := Parts;
end;
{$endif}
