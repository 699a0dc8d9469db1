{ A record's Initialize, Finalize, AddRef and Copy run wherever one is made, copied or given up. }
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  TTraced = record
    Id: Integer;
    Text: string;
    class operator Initialize(var Target: TTraced);
    class operator Finalize(var Target: TTraced);
    class operator AddRef(var Target: TTraced);
    class operator Copy(constref Source: TTraced; var Target: TTraced);
  end;
  TPair = record
    First: TTraced;
    Between: Integer;
    Second: TTraced;
    Last: string;
  end;
  TParent = class
    A, B: TTraced;
  end;
  TChild = class(TParent)
    C: TTraced;
  end;
  generic TCounted<T> = record
    Value: T;
    class operator Initialize(var Target: TCounted);
  end;

var
  Made: Integer;

class operator TTraced.Initialize(var Target: TTraced);
begin
  Inc(Made);
  Target.Id := Made;
  Write(' I', Made, Target.Text);
end;

class operator TTraced.Finalize(var Target: TTraced);
begin
  Write(' F', Target.Id, Target.Text);
  Flush(Output);
end;

class operator TTraced.AddRef(var Target: TTraced);
begin
  Write(' A', Target.Id);
end;

class operator TTraced.Copy(constref Source: TTraced; var Target: TTraced);
begin
  Write(' C', Source.Id, '>', Target.Id);
end;

class operator TCounted.Initialize(var Target: TCounted);
begin
  Target.Value := 42;
end;

procedure ByValue(Given: TTraced); begin Given.Text := 'v' end;
procedure ByOut(out Given: TTraced); begin Given.Text := 'o' end;
procedure AllOut(out Given: array of TTraced); begin end;

procedure Parameters;
var
  One, Unused: TTraced;
begin
  ByValue(One);
  ByOut(One);
end;

function Named(const Text: string): TTraced;
begin
  Result.Text := Text;
end;

procedure Results;
var
  One: TTraced;
begin
  One := Named('n');
end;

procedure Records;
var
  Left, Right: TPair;
begin
  Right.Between := 7;
  Right.Last := 'end';
  Left := Right;
  Write(' ', Left.Between, Left.Last);
end;

procedure Arrays;
var
  Items, Others: array of TTraced;
begin
  SetLength(Items, 2);
  Others := Copy(Items, 1, 1);
  SetLength(Items, 1);
  AllOut(Items);
end;

procedure OnTheHeap;
var
  Block: ^TTraced;
begin
  TChild.Create.Free;
  New(Block);
  Dispose(Block);
end;

procedure Raising;
var
  One: TTraced;
begin
  One.Text := 'r';
  raise TObject.Create;
end;

procedure Run(Test: TProcedure);
begin
  Made := 0;
  try
    Test();
  except
    Write(' caught');
  end;
  WriteLn;
end;

var
  Global: TTraced;
  Counted: specialize TCounted<Byte>;
begin
  Global.Text := 'g';
  WriteLn(' ', Counted.Value);
  Run(@Parameters);
  Run(@Results);
  Run(@Records);
  Run(@Arrays);
  Run(@OnTheHeap);
  Run(@Raising);
end.
