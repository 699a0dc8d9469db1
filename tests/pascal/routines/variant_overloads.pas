{ Which overload a variant goes to. }
{$mode objfpc}
uses Variants;

procedure Text(Value: Char); begin WriteLn('Char') end;
procedure Text(const Value: ShortString); begin WriteLn('ShortString') end;
procedure Text(const Value: AnsiString); begin WriteLn('AnsiString') end;

procedure Wide(const Value: AnsiString); begin WriteLn('AnsiString') end;
procedure Wide(const Value: UnicodeString); begin WriteLn('UnicodeString') end;

procedure Mixed(const Value: AnsiString); begin WriteLn('AnsiString') end;
procedure Mixed(Value: Int64); begin WriteLn('Int64') end;
procedure Mixed(Value: Double); begin WriteLn('Double') end;

procedure Number(Value: Double); begin WriteLn('Double') end;
procedure Number(Value: LongInt); begin WriteLn('LongInt') end;

var
  Value: Variant;
begin
  Value := -3;
  Text(Value);
  Wide(Value);
  Mixed(Value);
  Number(Value);
  WriteLn(Abs(Value):0:1, ' ', Sqr(Value):0:1);
end.
