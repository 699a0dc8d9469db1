{$mode delphi}
type
  TBase = class
    function Size: Integer;
  end;
  TChild = class(TBase)
  strict private
    Size, Extra: Integer;
  end;
  THelper = class helper for TBase
    function Extra: Integer;
  end;

function TBase.Size: Integer; begin Result := 1 end;
function THelper.Extra: Integer; begin Result := 2 end;

var Child: TChild;
begin
  Child := TChild.Create;
  WriteLn(Child.Size, ' ', Child.Extra);
  Child.Free;
end.
