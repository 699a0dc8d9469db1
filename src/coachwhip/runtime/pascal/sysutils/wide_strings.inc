{ Wide strings, and their encodings. }

function InCase(const S: UnicodeString; IsUpper: Boolean): UnicodeString;
var
  I: SizeInt;
begin
  if _InCase <> nil then
    Exit(_InCase(S, IsUpper));
  Result := S;
  for I := 1 to Length(S) do
    if (S[I] <= 'z') and IsUpper then
      Result[I] := UpCase(Char(S[I]))
    else if S[I] <= 'z' then
      Result[I] := LowerCase(Char(S[I]));
end;

function UpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := InCase(S, True);
end;

function LowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := InCase(S, False);
end;

function TrimLeft(const S: UnicodeString): UnicodeString;
begin
  Result := UTF8Decode(TrimLeft(UTF8Encode(S)));
end;

function TrimRight(const S: UnicodeString): UnicodeString;
begin
  Result := UTF8Decode(TrimRight(UTF8Encode(S)));
end;

function Trim(const S: UnicodeString): UnicodeString;
begin
  Result := TrimLeft(TrimRight(S));
end;

function StringReplace(const S, Old, Fresh: UnicodeString; Flags: TReplaceFlags): UnicodeString;
begin
  Result := UTF8Decode(StringReplace(UTF8Encode(S), UTF8Encode(Old), UTF8Encode(Fresh), Flags));
end;

function CharInSet(C: WideChar; const Wanted: TSysCharSet): Boolean;
begin
  Result := (Ord(C) <= 255) and (Char(C) in Wanted);
end;

function WideUpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := InCase(S, True);
end;

function WideLowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := InCase(S, False);
end;

function WideCompareStr(const A, B: UnicodeString): PtrInt;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function WideCompareText(const A, B: UnicodeString): PtrInt;
begin
  Result := WideCompareStr(InCase(A, True), InCase(B, True));
end;

function WideSameStr(const A, B: UnicodeString): Boolean;
begin
  Result := A = B;
end;

function WideSameText(const A, B: UnicodeString): Boolean;
begin
  Result := WideCompareText(A, B) = 0;
end;

function UnicodeUpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := InCase(S, True);
end;

function UnicodeLowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := InCase(S, False);
end;

function UnicodeCompareStr(const A, B: UnicodeString): PtrInt;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function UnicodeCompareText(const A, B: UnicodeString): PtrInt;
begin
  Result := UnicodeCompareStr(InCase(A, True), InCase(B, True));
end;

function UnicodeSameStr(const A, B: UnicodeString): Boolean;
begin
  Result := A = B;
end;

function UnicodeSameText(const A, B: UnicodeString): Boolean;
begin
  Result := UnicodeCompareText(A, B) = 0;
end;

var
  Encodings: array[Boolean] of TEncoding;

function EncodingFor(IsUtf8: Boolean): TEncoding;
begin
  if Encodings[IsUtf8] = nil then
    Encodings[IsUtf8] := TEncoding.Create;
  Result := Encodings[IsUtf8];
end;

class function TEncoding.UTF8: TEncoding;
begin
  Result := EncodingFor(True);
end;

class function TEncoding.Default: TEncoding;
begin
  Result := EncodingFor(False);
end;

class function TEncoding.ANSI: TEncoding;
begin
  Result := Default;
end;

class function TEncoding.ASCII: TEncoding;
begin
  Result := Default;
end;

function TEncoding.GetBytes(const S: UnicodeString): TBytes;
begin
  if Self = Encodings[True] then
    Result := BytesOf(UTF8Encode(S))
  else
    Result := BytesOf(S);
end;

function TEncoding.GetString(const Bytes: TBytes): UnicodeString;
begin
  if Self = Encodings[True] then
    Result := UTF8Decode(StringOf(Bytes))
  else
    Result := StringOf(Bytes);
end;

function TEncoding.GetAnsiBytes(const S: string): TBytes;
begin
  Result := BytesOf(S);
end;

function TEncoding.GetAnsiString(const Bytes: TBytes): string;
begin
  Result := StringOf(Bytes);
end;
