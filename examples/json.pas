(* Check JSON and print it with indentation.

       whip run examples/json.pas                             a built-in sample
       echo '{"a":[1,2]}' | whip run examples/json.pas -      standard input, or a file's name *)
program Json;

{$mode objfpc}{$H+}

uses
  SysUtils;

const
  Deepest = 1000;
  Digit = ['0'..'9'];
  Sample = '{"name":"coachwhip","species":"Masticophis flagellum","venomous":false,'
    + '"metres":[1.27,1.83e0],"eats":[{"prey":"lizards","often":true},{}],"legs":null}';

type
  ESyntax = class(Exception);

  TPrinter = class
  private
    FText: string;
    FPosition, FLine: Integer;
    function Next: Char;
    procedure Expected(const What: string);
    function Echo(const Characters: TSysCharSet): Boolean;
    procedure SkipSpace;
    procedure Digits;
    procedure Number;
    procedure Escape;
    procedure Quoted;
    procedure Keyword(const Spelling: string);
    procedure Key;
    procedure Container(Depth: Integer; Closer: Char);
    procedure Value(Depth: Integer);
  public
    procedure Print(const Source: string);
  end;

{ The character that has not been taken yet; #0 at the end. }
function TPrinter.Next: Char;
begin
  Result := PChar(FText)[FPosition];
end;

procedure TPrinter.Expected(const What: string);
begin
  raise ESyntax.CreateFmt('line %d: expected %s', [FLine, What]);
end;

{ Copy the next character to the output if it is one of these. }
function TPrinter.Echo(const Characters: TSysCharSet): Boolean;
begin
  Result := Next in Characters;
  if Result then
  begin
    Write(Next);
    Inc(FPosition);
  end;
end;

procedure TPrinter.SkipSpace;
begin
  while Next in [' ', #9, #10, #13] do
  begin
    Inc(FLine, Ord(Next = #10));
    Inc(FPosition);
  end;
end;

procedure TPrinter.Digits;
begin
  if not (Next in Digit) then
    Expected('a digit');
  while Echo(Digit) do;
end;

procedure TPrinter.Number;
begin
  Echo(['-']);
  if not Echo(['0']) then
    Digits;
  if Echo(['.']) then
    Digits;
  if Echo(['e', 'E']) then
  begin
    Echo(['+', '-']);
    Digits;
  end;
end;

procedure TPrinter.Escape;
var
  I: Integer;
begin
  if Echo(['"', '\', '/', 'b', 'f', 'n', 'r', 't']) then
    Exit;
  if not Echo(['u']) then
    Expected('an escape sequence');
  for I := 1 to 4 do
    if not Echo(Digit + ['a'..'f', 'A'..'F']) then
      Expected('a hexadecimal digit');
end;

procedure TPrinter.Quoted;
begin
  if not Echo(['"']) then
    Expected('a string');
  while not Echo(['"']) do
    if Echo(['\']) then
      Escape
    else if not Echo([' '..#255]) then
      Expected('the end of the string');
end;

procedure TPrinter.Keyword(const Spelling: string);
var
  Letter: Char;
begin
  for Letter in Spelling do
    if not Echo([Letter]) then
      Expected(Spelling);
end;

procedure TPrinter.Key;
begin
  SkipSpace;
  Quoted;
  SkipSpace;
  if not Echo([':']) then
    Expected(''':''');
  Write(' ');
end;

{ An object or an array, whose opening bracket has been copied. }
procedure TPrinter.Container(Depth: Integer; Closer: Char);
begin
  SkipSpace;
  if Echo([Closer]) then
    Exit;
  if Depth = Deepest then
    Expected('less nesting');
  repeat
    Write(LineEnding, '':2 * Depth + 2);
    if Closer = '}' then
      Key;
    Value(Depth + 1);
  until not Echo([',']);
  Write(LineEnding, '':2 * Depth);
  if not Echo([Closer]) then
    Expected(''','' or ' + QuotedStr(Closer));
end;

procedure TPrinter.Value(Depth: Integer);
begin
  SkipSpace;
  if Echo(['{']) then
    Container(Depth, '}')
  else if Echo(['[']) then
    Container(Depth, ']')
  else
    case Next of
      '"': Quoted;
      '-', '0'..'9': Number;
      't': Keyword('true');
      'f': Keyword('false');
      'n': Keyword('null');
    else
      Expected('a value');
    end;
  SkipSpace;
end;

procedure TPrinter.Print(const Source: string);
begin
  FText := Source;
  FPosition := 0;
  FLine := 1;
  Value(0);
  if FPosition < Length(FText) then
    Expected('the end of the input');
  WriteLn;
end;

function Source: string;
var
  Line: string;
begin
  if ParamCount = 0 then
    Exit(Sample);
  if ParamStr(1) <> '-' then
  begin
    Assign(Input, ParamStr(1));
    Reset(Input);
  end;
  Result := '';
  while not Eof do
  begin
    ReadLn(Line);
    Result := Result + Line + #10;
  end;
end;

var
  Printer: TPrinter;
begin
  Printer := TPrinter.Create;
  try
    Printer.Print(Source);
  except
    on Error: Exception do
    begin
      Flush(Output);
      WriteLn(StdErr, LineEnding, Error.Message);
      ExitCode := 1;
    end;
  end;
  Printer.Free;
end.
