{$mode objfpc}
uses Classes, Guarded_Overloads;
type
  THeir = class(TOpened)
    procedure Run(N: LongInt);
  end;

procedure THeir.Run(N: LongInt);
begin
  Put(N);
  Grow(N);
end;

var
  Thing: TOpened;
  Stream: TMemoryStream;
  N: LongInt = 3;
begin
  Thing := THeir.Create;
  Thing.Put(N);
  Thing.Grow(N);
  Thing.Last := N;
  THeir(Thing).Run(N);
  Thing.Free;
  Stream := TMemoryStream.Create;
  Stream.SetSize(N);
  WriteLn(Stream.Size);
  Stream.Free;
end.
