{$mode objfpc}{$M+}
type
  TBase = class
  published
    procedure First;
  end;
  TMiddle = class(TBase)
  published
    Helper: TBase;
  end;
  TLast = class(TMiddle)
  private
    procedure Third(const Text: ShortString); overload;
  published
    procedure Second; virtual;
    procedure Third; overload;
  end;

  TAction = procedure of object;
  TNamedCode = packed record
    Name: PShortString;
    Code: CodePointer;
  end;
  TListing = packed record
    Count: LongWord;
    Items: array[1..9] of TNamedCode;
  end;

procedure TBase.First; begin WriteLn(' one') end;
procedure TLast.Second; begin WriteLn(' two') end;
procedure TLast.Third(const Text: ShortString); begin WriteLn(Text) end;
procedure TLast.Third; begin Third(' three') end;

procedure RunAll(Instance: TObject; Table: PVmt);
var
  I: Integer;
  Method: TMethod;
begin
  if Table^.vParent <> nil then
    RunAll(Instance, Table^.vParent);
  WriteLn(Table^.vClassName^, ' ', Table^.vInstanceSize);
  Method.Data := Instance;
  if Table^.vMethodTable <> nil then
    with TListing(Table^.vMethodTable^) do
      for I := 1 to Count do
      begin
        Write(Items[I].Name^);
        Method.Code := Items[I].Code;
        TAction(Method)();
      end;
end;

var
  Last: TLast;
begin
  Last := TLast.Create;
  RunAll(Last, PVmt(TLast));
  WriteLn(PVmt(TLast)^.vTypeInfo = TLast.ClassInfo, Last.FieldAddress('helper') = @Last.Helper);
  WriteLn(Last.FieldAddress('First') = nil, TLast.MethodAddress('Helper') = nil);
  Last.Free;
end.
