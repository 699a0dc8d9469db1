{$mode objfpc}{$H+}
uses Classes, SysUtils;
type
  { Shows which of its virtual methods the others call. }
  TTraced = class(TStringList)
    procedure Changing; override;
    procedure Changed; override;
    procedure SetUpdateState(Updating: Boolean); override;
    procedure InsertItem(Index: Integer; const S: string; Item: TObject); override; overload;
    procedure Note(Sender: TObject);
    function IsLong(const S: string): Boolean;
    function Doubled(const S: string): string;
    function Dashed(const S1, S2: string): string;
    procedure Visit(const S: string);
    procedure VisitAt(const S: string; const Index: Integer);
    procedure VisitItem(const S: string; const Index: Integer; Item: TObject);
  end;

  TByLength = class(TStringList)
    function DoCompareText(const S1, S2: string): PtrInt; override;
  end;

  TBare = class(TStrings)
  public
    Lines: array of string;
    function Get(Index: Integer): string; override;
    function GetCount: Integer; override;
    function GetTextStr: string; override;
    procedure Clear; override;
    procedure Delete(Index: Integer); override;
    procedure Insert(Index: Integer; const S: string); override;
  end;

  TNoisy = class
    destructor Destroy; override;
  end;

procedure TTraced.Changing; begin Write('<'); inherited end;
procedure TTraced.Changed; begin Write('>'); inherited end;
procedure TTraced.SetUpdateState(Updating: Boolean); begin Write('u', UpdateCount); inherited end;
procedure TTraced.InsertItem(Index: Integer; const S: string; Item: TObject); begin Write('i'); inherited end;
procedure TTraced.Note(Sender: TObject); begin Write('!') end;
function TTraced.IsLong(const S: string): Boolean; begin Result := Length(S) > 1 end;
function TTraced.Doubled(const S: string): string; begin Result := S + S end;
function TTraced.Dashed(const S1, S2: string): string; begin Result := S1 + '-' + S2 end;
procedure TTraced.Visit(const S: string); begin Write(S) end;
procedure TTraced.VisitAt(const S: string; const Index: Integer); begin Write(Index, S) end;
procedure TTraced.VisitItem(const S: string; const Index: Integer; Item: TObject); begin Write(PtrInt(Item)) end;
function TByLength.DoCompareText(const S1, S2: string): PtrInt; begin Result := Length(S1) - Length(S2) end;
function TBare.Get(Index: Integer): string; begin Result := Lines[Index] end;
function TBare.GetCount: Integer; begin Result := Length(Lines) end;
function TBare.GetTextStr: string; begin Result := '*' + inherited end;
procedure TBare.Clear; begin Lines := nil end;
procedure TBare.Delete(Index: Integer); begin System.Delete(Lines, Index, 1) end;
procedure TBare.Insert(Index: Integer; const S: string); begin System.Insert(S, Lines, Index) end;
destructor TNoisy.Destroy; begin Write('freed ') end;

function Shown(const S: string): string;
var
  C: Char;
begin
  Result := '';
  for C in S do
    if C in [' '..'~'] then Result := Result + C else Result := Result + '#' + IntToStr(Ord(C));
end;

procedure Show(List: TStrings; FreesIt: Boolean = False);
var
  I: Integer;
begin
  for I := 0 to List.Count - 1 do
  begin
    Write('[', Shown(List[I]), ']');
    if PtrUInt(List.Objects[I]) in [1..99] then Write(PtrInt(List.Objects[I]));
  end;
  Write(' ');
  if FreesIt then List.Free;
end;

function Backwards(List: TStringList; A, B: Integer): Integer;
begin
  Result := CompareStr(List[B], List[A]);
end;

const
  Fields: array[1..14] of string = ('a,b c', ' a , b ', ',a,', '"a" "b"', '"a"b,c', 'a"b,c"', '"open,x',
    '"a""b",""', ' "a" ,b', 'a'#9'b'#10'c', ',,', ' ', 'a;b, ', '"a",');
var
  L, Other: TStringList;
  Traced: TTraced;
  Bare: TBare;
  Stream: TStringStream;
  S, Name, Value: string;
  Step, I: Integer;
  Action: TMissingNameValueSeparatorAction;
  Option: TStringsOption;
  Raw: PChar;
begin
  Other := TStringList.Create;
  Other.CommaText := 'x,y';
  for Step := 1 to 46 do
  begin
    Write(Step, ': ');
    L := TStringList.Create;
    L.AddObject('b', TObject(1));
    L.AddObject('%s=%d', ['a', 1], TObject(2));
    L.AddPair('C', '3', TObject(3)).Add('B');
    Stream := TStringStream.Create('');
    try
      case Step of
        1, 2: for S in Fields do
          begin
            L.StrictDelimiter := Step = 2;
            L.DelimitedText := S;
            Show(L);
            Write(Shown(L.DelimitedText), ' ', Shown(L.CommaText), LineEnding);
          end;
        3: begin L.StrictDelimiter := True; L.QuoteChar := ''''; L.CommaText := 'a b,"c,d",''e,f'''; Write(L.CommaText) end;
        4: begin L.AlwaysQuote := True; Write(L.DelimitedText, L.CommaText); L.QuoteChar := #0; Write(Shown(L.DelimitedText)) end;
        5: begin L.QuoteChar := #0; L.DelimitedText := '"a b",c'; L.Add('d,e'); Write(Shown(L.DelimitedText)); L.Text := #10; Write(Shown(L.DelimitedText)) end;
        6: begin L.AddCommaText('p q,r'); L.AddDelimitedText('s t;u', ';', True); L.AddDelimitedText('v,w'); L.AddText('y'#13'z'#10#13) end;
        7: for Action in TMissingNameValueSeparatorAction do
          begin
            L.MissingNameValueSeparatorAction := Action;
            L.GetNameValue(0, Name, Value);
            Write(Action, Name, '/', Value, '/', L.Names[0], '/', L.ValueFromIndex[0], L.IndexOfName('b'), ' ');
          end;
        8: begin L.Values['a'] := ''; L.Values['z'] := ''; L.ValueFromIndex[0] := 'v'; L.ValueFromIndex[2] := ''; L.ValueFromIndex[-1] := 'w' end;
        9: begin L.CaseSensitive := True; Write(L.IndexOf('B'), L.IndexOfName('c'), L.Values['A'], L.IndexOfName(''), L.ExtractName('q'), L.ExtractName('q=r=s')) end;
        10: Write(TStrings(L).IndexOf('b', 1), TStrings(L).IndexOf('b', -1), L.LastIndexOf('b'), L.LastIndexOf('b', 2), L.LastIndexOf('b', -2), L.LastIndexOf('b', 9), L.LastIndexOf('b', -9));
        11: begin L.TextLineBreakStyle := tlbsCRLF; Write(Shown(L.Text), Shown(L.LineBreak)); L.LineBreak := '||'; Write(Shown(L.Text)); L.Text := 'a||b'#10'c||' end;
        12: begin L.TrailingLineBreak := False; Write(Shown(L.Text), L.SkipLastLineBreak); for Option in L.Options do Write(' ', Option) end;
        13: begin L.Options := [soStrictDelimiter]; Write(L.StrictDelimiter, L.UseLocale, L.WriteBOM, L.TrailingLineBreak); L.Sort end;
        14: begin Write(L.Pop, L.Shift); Show(L); L.Clear; Write(L.Pop, L.Shift) end;
        15: begin Show(L.Reverse, True); Show(L.Slice(2), True); L.Fill('f', 1, -2); Show(L); L.Fill('g', -1, 9) end;
        16: Write(string.Join('|', L.ToStringArray(1, 2)), Length(L.ToStringArray(2, 1)), PtrInt(L.ToObjectArray[2]), Length(L.ToObjectArray(0, 1)));
        17: begin L.AddStrings(Other, True); L.AddStrings(['z'], False); Show(L); L.SetStrings(['k', 'l']); Show(L); L.SetStrings(Other); Write(L.Equals(Other), L.Equals(TObject(Stream))) end;
        18: begin Other.Delimiter := ';'; Other.NameValueSeparator := ':'; Other.LineBreak := '/'; Other.StrictDelimiter := True; Other.Sorted := True; Other.CaseSensitive := True;
              L.Assign(Other); Write(L.Delimiter, L.NameValueSeparator, L.Text, L.StrictDelimiter, L.Sorted, L.CaseSensitive) end;
        19: begin Raw := L.GetText; Write(Shown(Raw)); StrDispose(Raw); L.SetText('p'#10'q') end;
        20: begin L.Sorted := True; Write(L.AddObject('b', TObject(7)), L.SortStyle); Show(L); L.Duplicates := dupAccept; Write(L.AddObject('b', TObject(8)), L.AddObject('b', TObject(9)), L.IndexOf('B')) end;
        21: begin L.Sorted := True; L.Duplicates := dupError; L.Add('B') end;
        22: begin L.Sorted := True; L[0] := 'z' end;
        23: begin L.Sorted := True; L.Exchange(0, 1); Show(L); L.Move(0, 2) end;
        24: begin L.SortStyle := sslUser; Write(L.Sorted, L.Add('a'), L.Find('C=3', I), I); L.Insert(0, 'z'); L[0] := 'y'; L.Sort end;
        25: begin L.Sorted := True; L.CustomSort(@Backwards); Show(L); L.CaseSensitive := True end;
        26: L.Find('a', I);
        27: L.Exchange(0, 4);
        28: L.Move(0, 4);
        29: L.Insert(5, 'x');
        30: begin Write(L.Capacity, ' '); for I := 1 to 30 do begin L.Add(''); Write(L.Capacity, ' ') end; L.Clear; Write(L.Capacity); L.Capacity := 9; Write(L.Capacity); L.Add('a'); L.Add('b'); L.Capacity := 1; L.Capacity := -1 end;
        31: L.Assign(nil);
        32: begin L.Clear; L.OwnsObjects := True; for I := 1 to 3 do L.AddObject('n', TNoisy.Create); L.Delete(0); L.Move(0, 1); Write(L.Count) end;
        33: begin L.SaveToStream(Stream, TEncoding.UTF8); Write(Shown(Stream.DataString)); L.WriteBOM := True; L.SaveToStream(Stream, TEncoding.UTF8); L.SaveToStream(Stream); Write(Shown(Stream.DataString)) end;
        34, 35, 36:
          begin
            Stream.WriteBuffer(PChar(#$EF#$BB#$BF'a'#13#10'b')^, 7);
            Stream.Position := 0;
            if Step = 36 then L.LoadFromStream(Stream, TEncoding.UTF8) else L.LoadFromStream(Stream, Step = 35);
            Stream.Size := 0;
            L.SaveToStream(Stream);
            Write(L.WriteBOM, Stream.Size, ' ', L.Encoding = TEncoding.UTF8);
          end;
        37: begin L.SaveToFile('lines.txt', TEncoding.UTF8); L.LoadFromFile('lines.txt', True); Show(L); L.LoadFromFile('lines.txt', TEncoding.UTF8); L.SaveToFile('lines.txt', True); L.LoadFromFile('lines.txt') end;
        38: begin L.Clear; Write(ExtractStrings([';'], [' '], ' a; ;"b;c" d;;e ', L), ExtractStrings([';'], [], 'f;;g;', L, True), ExtractStrings([';'], [' '], ';h'#13#10'i', L, True)) end;
        39: begin L.Free; L := TByLength.Create; L.CommaText := 'ccc,a,bb,d,ee,f,g,hhh,i'; L.Sort; Write(L.IndexOf('zz')) end;
        40: begin L.Text := 'a'#0'b'#13#13#10'c'#10#10; Show(L); L.CommaText := 'a'#0'b,c' end;
        41: L.AddStrings(L);
        42: begin L.Sorted := True; L.Values['A'] := '2' end;
        43: begin L.Sorted := True; L.Duplicates := dupAccept; for I := 10 to 22 do L.AddObject(Chr(97 + I mod 2), TObject(PtrInt(I))); Write(L.Find('b', I), I) end;
        44: begin L.InsertObject(1, 'n', TObject(5)); L.Move(1, 3); L.Move(3, 0); Write(L.IndexOfObject(nil)) end;
        45: begin L.CommaText := 'b,A,_,a,B,10,9,a b,ab,'; L.Sort; Show(L); L.CaseSensitive := True; L.Sort end;
        46: L.Objects[4] := nil;
      end;
    except
      on E: Exception do Write(E.ClassName, ': ', E.Message);
    end;
    Show(L, True);
    Stream.Free;
    WriteLn;
  end;

  Traced := TTraced.Create;
  Traced.OnChange := @Traced.Note;
  Traced.OnChanging := @Traced.Note;
  for Step := 1 to 17 do
  begin
    with Traced do
      case Step of
        1: Add('b');
        2: AddObject('cc', TObject(4));
        3: Insert(0, 'dd');
        4: Strings[0] := 'ee';
        5: Exchange(0, 1);
        6: Move(0, 2);
        7: Sort;
        8: begin ForEach(@Visit); ForEach(@VisitAt); ForEach(@VisitItem); Write(Reduce(@Dashed, '^')); Show(Filter(@IsLong), True); Show(Map(@Doubled), True) end;
        9: Delete(0);
        10: Text := 'p'#10'q';
        11: CommaText := 'r,s';
        12: AddStrings(['t']);
        13: Assign(Other);
        14: begin BeginUpdate; BeginUpdate; Add('u'); EndUpdate; EndUpdate end;
        15: Sorted := True;
        16: begin Clear; Clear end;
        17: Sort;
      end;
    WriteLn(' ', Step);
  end;
  Traced.Add('v');
  Traced.Free;
  Other.Free;

  Bare := TBare.Create;
  Bare.CommaText := 'a,B,k=v';
  Bare[0] := 'z';
  Bare.Exchange(0, 1);
  Bare.Move(2, 0);
  WriteLn(Shown(Bare.Text), Bare.IndexOf('b'), Bare.Values['K'], Bare.Capacity);
  Bare.Free;
  WriteLn(Random(1000));
end.
