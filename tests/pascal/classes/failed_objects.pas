{ An exception that leaves an object's constructor undoes New. }
{$mode objfpc}{$H+}
type
  PBase = ^TBase;
  TBase = object
    Name: string;
    constructor Init(Fails: Boolean);
  end;
  PThing = ^TThing;
  TThing = object(TBase)
    constructor Init(Fails: Boolean);
    destructor Done; virtual;
  end;

constructor TBase.Init(Fails: Boolean);
begin
  Name := StringOfChar('n', 3);
  if Fails then
    raise TObject.Create;
end;

constructor TThing.Init(Fails: Boolean);
begin
  inherited Init(Fails);
end;

destructor TThing.Done;
begin
  WriteLn('done ', Name);
end;

var
  Base: PBase;
  Thing: PThing;
  Fixed: TThing;
  Before: PtrUInt;
begin
  try New(Base, Init(True)) except WriteLn('base') end;
  Before := GetFPCHeapStatus.CurrHeapUsed;
  try New(Thing, Init(True)) except WriteLn('thing') end;
  Thing := New(PThing, Init(False));
  Dispose(Thing, Done);
  WriteLn(GetFPCHeapStatus.CurrHeapUsed = Before);
  try Fixed.Init(True) except WriteLn('fixed ', Fixed.Name) end;
end.
