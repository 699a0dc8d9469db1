{ Taking file names apart and putting them together. AllowDirectorySeparators, which at first
  has the backslash too, says what separates folders. }

function NameStart(const FileName: string): SizeInt;
begin
  Result := Length(FileName);
  while (Result > 0) and not IsPathDelimiter(FileName, Result)
    and not (FileName[Result] in AllowDriveSeparators) do
    Dec(Result);
  Inc(Result);
end;

{ Where the extension starts, or just past the end. A hidden file's dot starts none. }
function ExtensionStart(const FileName: string): SizeInt;
begin
  Result := LastDelimiter('.', FileName);
  if Result <= NameStart(FileName) then
    Result := Length(FileName) + 1;
end;

function ExtractFilePath(const FileName: string): string;
begin
  Result := Copy(FileName, 1, NameStart(FileName) - 1);
end;

function ExtractFileDir(const FileName: string): string;
begin
  Result := ExtractFilePath(FileName);
  if (Length(Result) > 1) and IsPathDelimiter(Result, Length(Result))
    and not IsPathDelimiter(Result, Length(Result) - 1) then
    SetLength(Result, Length(Result) - 1);
end;

{ Without AllowDriveSeparators, only a name like //host/share/file has one. }
function ExtractFileDrive(const FileName: string): string;
var
  Stop, Separators: SizeInt;
begin
  if (Length(FileName) > 1) and (FileName[2] in AllowDriveSeparators) then
    Exit(Copy(FileName, 1, 2));
  if not (IsPathDelimiter(FileName, 1) and IsPathDelimiter(FileName, 2)) then
    Exit('');
  Separators := 0;
  for Stop := 3 to Length(FileName) do
  begin
    Inc(Separators, Ord(IsPathDelimiter(FileName, Stop)));
    if Separators = 2 then
      Exit(Copy(FileName, 1, Stop - 1));
  end;
  Result := FileName;
end;

function ExtractFileName(const FileName: string): string;
begin
  Result := Copy(FileName, NameStart(FileName), Length(FileName));
end;

function ExtractFileExt(const FileName: string): string;
begin
  Result := Copy(FileName, ExtensionStart(FileName), Length(FileName));
end;

function ChangeFileExt(const FileName, Extension: string): string;
begin
  Result := Copy(FileName, 1, ExtensionStart(FileName) - 1) + Extension;
end;

function IsPathDelimiter(const Path: string; Index: Integer): Boolean;
begin
  Result := (Index > 0) and (Index <= Length(Path)) and (Path[Index] in AllowDirectorySeparators);
end;

function IncludeTrailingPathDelimiter(const Path: string): string;
begin
  Result := Path;
  if not IsPathDelimiter(Path, Length(Path)) then
    Result := Result + PathDelim;
end;

function ExcludeTrailingPathDelimiter(const Path: string): string;
begin
  Result := Copy(Path, 1, Length(Path) - Ord(IsPathDelimiter(Path, Length(Path))));
end;

function IncludeTrailingBackslash(const Path: string): string;
begin
  Result := IncludeTrailingPathDelimiter(Path);
end;

function ExcludeTrailingBackslash(const Path: string): string;
begin
  Result := ExcludeTrailingPathDelimiter(Path);
end;

function IncludeLeadingPathDelimiter(const Path: string): string;
begin
  Result := PathDelim + ExcludeLeadingPathDelimiter(Path);
end;

function ExcludeLeadingPathDelimiter(const Path: string): string;
begin
  Result := Copy(Path, 1 + Ord(IsPathDelimiter(Path, 1)), Length(Path));
end;

function ConcatPaths(const Paths: array of string): string;
var
  I: Integer;
begin
  Result := '';
  for I := 0 to High(Paths) do
    if I = 0 then
      Result := Paths[I]
    else
      Result := IncludeTrailingPathDelimiter(Result) + ExcludeLeadingPathDelimiter(Paths[I]);
end;

function SetDirSeparators(const FileName: string): string;
var
  I: SizeInt;
begin
  Result := FileName;
  for I := 1 to Length(FileName) do
    if IsPathDelimiter(FileName, I) then
      Result[I] := PathDelim;
end;

function ExpandFileName(const FileName: string): string;
begin
  Result := AbsolutePath(FileName);
end;

function ExtractRelativePath(const BaseName, DestName: string): string;
var
  Base, Dest: string;
  Shared, I: SizeInt;
begin
  Base := SetDirSeparators(ExtractFilePath(BaseName));
  Dest := SetDirSeparators(DestName);
  Shared := 0;
  for I := 1 to Smaller(Length(Base), Length(Dest)) do
    if Base[I] <> Dest[I] then
      Break
    else if Base[I] = PathDelim then
      Shared := I;
  Result := Copy(Dest, Shared + 1, Length(Dest));
  for I := Shared + 1 to Length(Base) do
    if Base[I] = PathDelim then
      Result := '../' + Result;
end;

function SameFileName(const S1, S2: string): Boolean;
begin
  Result := S1 = S2;
end;

function AnsiCompareFileName(const S1, S2: string): SizeInt;
begin
  Result := AnsiCompareStr(S1, S2);
end;

function AnsiLowerCaseFileName(const FileName: string): string;
begin
  Result := AnsiLowerCase(FileName);
end;

function AnsiUpperCaseFileName(const FileName: string): string;
begin
  Result := AnsiUpperCase(FileName);
end;

function ExpandUNCFileName(const FileName: string): string;
begin
  Result := ExpandFileName(FileName);
end;

procedure DoDirSeparators(var FileName: string);
begin
  FileName := SetDirSeparators(FileName);
end;
