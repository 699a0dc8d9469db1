{ An enumeration inside a generic is one type, and its constants are seen outside. }
{$mode objfpc}
type
  generic TCell<T> = class
  type
    TState = (Empty, Filled);
  var
    State: TState;
    Side: (Left, Right);
    procedure Fill;
  end;

procedure TCell.Fill;
begin
  State := Filled;
end;

var
  Small: specialize TCell<Byte>;
  Large: specialize TCell<Int64>;
begin
  Small := specialize TCell<Byte>.Create;
  Large := specialize TCell<Int64>.Create;
  Small.Fill;
  Large.Side := Right;
  WriteLn(Small.State = Filled, ' ', Small.State = Large.State, ' ', Large.State, ' ', Large.Side);
  Small.Free;
  Large.Free;
end.
