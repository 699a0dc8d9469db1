{$mode objfpc}
type
  TNumbered = record Id: Cardinal; Value: Integer end;
  TNamed = record Name: string; Value: Integer end;
  TBase = class
    procedure One(var M: TNumbered); message 1;
    procedure Ping(var M: TNamed); message 'ping';
    procedure DefaultHandler(var M); override;
  end;
  TChild = class(TBase)
    procedure First(var M: TNumbered); message 1;
    procedure Second(var M: TNumbered); message 2;
  end;

procedure TBase.One(var M: TNumbered); begin WriteLn('one ', M.Value) end;
procedure TBase.Ping(var M: TNamed); begin WriteLn('ping ', M.Value) end;
procedure TBase.DefaultHandler(var M); begin WriteLn('default ', TNumbered(M).Id) end;
procedure TChild.First(var M: TNumbered); begin Inc(M.Value); inherited end;
procedure TChild.Second(var M: TNumbered); begin Write('second, '); inherited end;

var Child: TChild; Numbered: TNumbered; Named: TNamed = (Name: 'ping'; Value: 7); I: Integer;
begin
  Child := TChild.Create;
  for I := 1 to 3 do
  begin
    Numbered.Id := I;
    Child.Dispatch(Numbered);
  end;
  Child.DispatchStr(Named);
  Child.Free;
end.
