{ The methods of the basic types, and the builders of strings. }

procedure CheckNotNegative(Value: Integer; const Name: string);
begin
  if Value < 0 then
    raise ERangeError.CreateFmt('Parameter "%s" cannot be negative.', [Name]);
end;

procedure RefuseIndex(Index: Int64);
begin
  raise ERangeError.CreateFmt('List index (%d) out of bounds', [Index]);
end;

procedure CheckIndex(Index, Last: Int64); inline;
begin
  if (Index < 0) or (Index > Last) then
    RefuseIndex(Index);
end;

procedure CheckSpan(Start, Count, Size: Int64);
begin
  if (Start < 0) or (Count < 0) or (Start + Count > Size) then
    RefuseIndex(Start);
end;

{$define InBodies}
{$i each_type.inc}
{$i string_helper.inc}

class function TBooleanHelper.Parse(const S: string): Boolean;
begin
  Result := StrToBool(S);
end;

class function TBooleanHelper.TryToParse(const S: string; out Value: Boolean): Boolean;
begin
  Result := TryStrToBool(S, Value);
end;

class function TBooleanHelper.ToString(Value: Boolean; InWords: TUseBoolStrs): string;
begin
  Result := Value.ToString(InWords);
end;

function TBooleanHelper.ToString(InWords: TUseBoolStrs): string;
begin
  Result := BoolToStr(Self, InWords = TUseBoolStrs.True);
end;

function TBooleanHelper.ToInteger: Integer;
begin
  Result := Ord(Self);
end;
