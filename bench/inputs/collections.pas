{ A small program that uses much of the library: its build is what is timed. }
{$mode delphi}
uses
  SysUtils, Classes, Generics.Defaults, Generics.Collections;

type
  TEntry = class
    Word: string;
    Count: Integer;
  end;

function ByCount(constref Left, Right: TEntry): Integer;
begin
  Result := Right.Count - Left.Count;
  if Result = 0 then
    Result := CompareStr(Left.Word, Right.Word);
end;

var
  Words: TStringList;
  Index: TDictionary<string, TEntry>;
  Entries: TObjectList<TEntry>;
  Entry: TEntry;
  Word: string;
begin
  Words := TStringList.Create;
  Index := TDictionary<string, TEntry>.Create;
  Entries := TObjectList<TEntry>.Create;
  try
    Words.CommaText := 'the more the rider whips the more the horse stands still';
    for Word in Words do
    begin
      if not Index.TryGetValue(Word, Entry) then
      begin
        Entry := TEntry.Create;
        Entry.Word := Word;
        Entries.Add(Entry);
        Index.Add(Word, Entry);
      end;
      Inc(Entry.Count);
    end;
    Entries.Sort(TComparer<TEntry>.Construct(ByCount));
    for Entry in Entries do
      WriteLn(Format('%-8s%d', [Entry.Word, Entry.Count]));
  finally
    Entries.Free;
    Index.Free;
    Words.Free;
  end;
end.
