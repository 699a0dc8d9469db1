{$mode objfpc}{$H+}
uses SysUtils;

type
  TBase = class
    Field: Integer;
    procedure Missing; virtual; abstract;
  end;
  TOther = class(TBase);

var
  Zero: Integer;
  Nothing: TBase;
  Base: TBase;
  Action: procedure;
  Which: Integer;
  F: Text;
begin
  Base := TBase.Create;
  for Which := 1 to 11 do
    try
      case Which of
        1: WriteLn(7 div Zero);
        2: WriteLn(High(QWord) mod QWord(Zero));
        3: WriteLn(PInteger(Nothing)^);
        4: Nothing.Field := 1;
        5: Nothing.Missing;
        6: Action;
        7: Base.Missing;
        8: WriteLn((Base as TOther).Field);
        9: begin Assign(F, 'no such file'); Reset(F) end;
        10: WriteLn(F, 'closed');
        11: ReadStr('x', Zero);
      end;
    except
      on E: EInOutError do WriteLn(E.ErrorCode, ' ', E.Message);
      on E: Exception do WriteLn(E.ClassName, ': ', E.Message);
    end;
  Base.Free;
end.
