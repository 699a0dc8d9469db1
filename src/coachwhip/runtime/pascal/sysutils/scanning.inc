{ SScanf, whose specifiers are %d, %f, %s and %c. It gives the number of values that it stored. }

function SScanf(const S, Fmt: string; const Targets: array of Pointer): Integer;
var
  Next: PChar;

  function TakeWhile(const Wanted: TSysCharSet): string;
  begin
    while Next^ = ' ' do
      Inc(Next);
    while Next^ in Wanted do
    begin
      Result := Result + Next^;
      Inc(Next);
    end;
  end;

  function Store(Letter: Char; Target: Pointer): Boolean;
  var
    Text: string;
  begin
    case Letter of
      'd': Text := TakeWhile(['+', '-', '0'..'9']);
      'f': Text := TakeWhile(['+', '-', '0'..'9', 'e', 'E', DecimalSeparator]);
      's': Text := TakeWhile([#1..#255] - [' ']);
      'c': Text := StartOf(Next, 1);
    else
      raise EFormatError.Create('Invalid format specifier : "' + Fmt + '"');
    end;
    Result := Text <> '';
    if Result then
      case Letter of
        'd': PLongInt(Target)^ := StrToInt(Text);
        'f': PExtended(Target)^ := StrToFloat(Text);
        's': PString(Target)^ := Text;
        'c': PChar(Target)^ := Next^;
      end;
    Inc(Next, Ord(Result and (Letter = 'c')));
  end;

var
  Pattern: PChar;
begin
  Result := 0;
  Next := PChar(S);
  Pattern := PChar(Fmt);
  while (Pattern^ <> #0) and (Result < Length(Targets)) do
  begin
    if Pattern^ = '%' then
    begin
      Inc(Pattern);
      if not Store(Pattern^, Targets[Result]) then
        Exit;
      Inc(Result);
    end
    else if Pattern^ <> ' ' then
    begin
      TakeWhile([]);
      if Next^ <> Pattern^ then
        Exit;
      Inc(Next);
    end;
    Inc(Pattern);
  end;
end;
