{$mode delphi}
type
  TSource = function: Integer;
  TBase = class
    constructor Create; overload;
    procedure Take(P: Pointer); overload;
  end;
  TChild = class(TBase)
    constructor Create(Size: Integer = 0); overload;
    procedure Take(const S: string); overload;
  end;

constructor TBase.Create; begin WriteLn('base') end;
procedure TBase.Take(P: Pointer); begin WriteLn('pointer') end;
constructor TChild.Create(Size: Integer); begin WriteLn('child') end;
procedure TChild.Take(const S: string); begin WriteLn('string') end;
procedure Use(N: Integer); overload; begin WriteLn('number') end;
procedure Use(Source: TSource); overload; begin WriteLn('source') end;
function Ten: Integer; begin Result := 10 end;
procedure Tags(const Items: array of const); begin WriteLn(Items[0].VType) end;

var Source: TSource; Text: array[0..3] of Char = 'abc';
begin
  Source := Ten;
  Use(Source);
  with TChild.Create do
  begin
    Take(PChar(Text));
    Free;
  end;
  Tags([Text]);
end.
