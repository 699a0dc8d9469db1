{ Published methods and fields are found by name. }
program Members;
{$mode objfpc}{$H+}{$M+}
type
  TBase = class
    Part: TBase;
    procedure First;
  public
    procedure Hidden;
  end;
  TDerived = class(TBase)
  published
    procedure Second; virtual;
  end;
  TAction = procedure of object;

procedure TBase.First; begin WriteLn('first') end;
procedure TBase.Hidden; begin end;
procedure TDerived.Second; begin WriteLn('second') end;

const
  Names: array[1..3] of string = ('FIRST', 'Second', 'Hidden');
var
  Thing: TDerived;
  Method: TMethod;
  Name: string;
begin
  Thing := TDerived.Create;
  Method.Data := Thing;
  for Name in Names do
  begin
    Method.Code := Thing.MethodAddress(Name);
    Write('[', Thing.MethodName(Method.Code), '] ');
    if Method.Code <> nil then
      TAction(Method)();
  end;
  WriteLn(Thing.FieldAddress('part') = @Thing.Part, ' ', Thing.FieldAddress('none') = nil);
  WriteLn(Thing.QualifiedClassName, ' ', TObject.UnitName);
  Thing.Free;
end.
