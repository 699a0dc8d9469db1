{$mode objfpc}{$H+}
function Total(const Values: array of Integer): Integer;
begin
  if Length(Values) = 0 then Exit(0);
  if High(Values) = 0 then Exit(Values[0]);
  Result := Values[0] + Total(Values[1..High(Values)]);
end;

procedure Fill(var Values: array of Integer);
var I: Integer;
begin
  for I := Low(Values) to High(Values) do Values[I] := I + 1;
end;

procedure Spoil(Words: array of string);
begin
  Words[0] := Words[0] + '!';
  WriteLn(Words[0], Words[High(Words)], SizeOf(Words));
end;

procedure Describe(const Arguments: array of const);
var I: Integer;
begin
  for I := 0 to High(Arguments) do
    with Arguments[I] do
      case VType of
        vtInteger: Write('integer ', VInteger, '; ');
        vtBoolean: Write('boolean ', VBoolean, '; ');
        vtChar: Write('char ', VChar, '; ');
        vtExtended: Write('real ', VExtended^:0:1, '; ');
        vtString: Write('short ', VString^, '; ');
        vtAnsiString: Write('long ', AnsiString(VAnsiString), '; ');
        vtPChar: Write('pchar ', VPChar, '; ');
        vtPointer: Write('pointer ', VPointer = nil, '; ');
        vtInt64: Write('int64 ', VInt64^, '; ');
        vtQWord: Write('qword ', VQWord^, '; ');
        vtClass: Write('class ', VClass.ClassName, '; ');
      end;
  WriteLn(Length(Arguments));
end;

var
  Fixed: array[5..8] of Integer;
  Growing: array of Integer;
  Words: array[1..2] of string = ('a', 'b');
  Short: ShortString = 'brief';
  One: Integer = 9;
begin
  SetLength(Growing, 3);
  Fill(Fixed);
  Fill(Growing);
  WriteLn(Total(Fixed), ' ', Total(Growing), ' ', Total([One, 2 * One]), ' ', Total([]), ' ', Total(One),
    ' ', Total(Fixed[6..7]), ' ', Total(Slice(Fixed, 2)));
  Spoil(Words);
  Spoil([Words[1] + 'x', Short, 'c']);
  WriteLn(Words[1]);
  Describe([One, True, 'c', 1.5, Short, 'literal', Words[1] + Words[2]]);
  Describe([PChar('p'), nil, Int64(One), High(QWord), TObject]);
  Describe([]);
end.
