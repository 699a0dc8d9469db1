{$mode objfpc}{$H+}
uses SysUtils;

const
  Names: array[1..9] of string = ('/usr/lib/a.tar.gz', 'a.txt', 'dir.d/name', '/', '/top', 'dir/',
    '.hidden', 'c:\dos\a.b', '');
var
  S: string;
begin
  for S in Names do
    WriteLn(ExtractFilePath(S), '|', ExtractFileDir(S), '|', ExtractFileName(S), '|',
      ExtractFileExt(S), '|', ChangeFileExt(S, '.o'), '|', IncludeTrailingPathDelimiter(S), '|',
      ExcludeTrailingPathDelimiter(S));
  WriteLn(ExpandFileName('/a/./b/../c//d'), ' ', ExpandFileName('/a/b/'), ' ', ExpandFileName('/..'));
  WriteLn(ExpandFileName('x') = GetCurrentDir + PathDelim + 'x', ExpandFileName('.') = GetCurrentDir);
  WriteLn(ExtractRelativePath('/a/b/c/', '/a/d/e.txt'), ' ', ExtractRelativePath('/a/', '/a/b'));
  WriteLn(ConcatPaths(['a', 'b/', '/c']), ' ', SetDirSeparators('a\b'));
end.
