{$mode objfpc}{$H+}{$R+}{$Q+}{$C+}
uses SysUtils;

type TColor = (Red, Green);

procedure TakesByte(B: Byte);
begin
end;

function Past(const Values: array of Integer): Integer;
begin
  Result := Values[Length(Values)];
end;

var
  Fixed: array[1..3] of Integer;
  Growing: array of Integer;
  S: string = 'abc';
  Digit: 0..9;
  Color: TColor = Green;
  Four: Integer = 4;
  Top: Integer = High(Integer);
  Long: Int64 = High(Int64);
  Unsigned: QWord = 0;
  Which: Integer;
begin
  SetLength(Growing, 4);
  for Which := 1 to 16 do
    try
      Write(Which, ' ');
      case Which of
        1: Fixed[Four] := 1;
        2: Growing[Four] := 1;
        3: Write(S[Four]);
        4: Past(Fixed);
        5: Digit := Four * 3;
        6: TakesByte(-Four);
        7: Color := Succ(Color);
        8: Top := Top + 1;
        9: Unsigned := -Four;
        10: Long := Long + 1;
        11: Long := Long * Four;
        12: Long := -Long - Four;
        13: Unsigned := Unsigned - 1;
        14: begin Digit := Four + 5; Long := Top * Top; TakesByte(Byte(Top)) end;
        15: {$R-} Top := Top + 1; {$R+}
        16: Assert(Four = 5, 'four');
      end;
      WriteLn('passes');
    except
      on E: EAssertionFailed do WriteLn(Copy(E.Message, 1, 6), ExtractFileExt(E.Message));
      on E: Exception do WriteLn(E.ClassName, ': ', E.Message);
    end;
  {$C-}
  Assert(False);
end.
