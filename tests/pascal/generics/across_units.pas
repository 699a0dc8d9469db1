{$mode objfpc}{$H+}
uses SysUtils, Containers;
type
  TLoud = class(specialize TStack<string>)
    procedure Push(const Item: string); override;
  end;

procedure TLoud.Push(const Item: string); begin inherited Push(UpperCase(Item)) end;
procedure Show(const Item: string); begin Write(Item, ' ') end;

var Numbers: TNumbers; Words: TLoud; Walker: TNumbers.TWalker;
begin
  Numbers := Primes;
  Walker.Stack := Numbers;
  while Walker.MoveNext do Write(Walker.Current, ' ');
  WriteLn(Numbers.Pop + Numbers.Pop, ' ', Numbers is TNumbers);
  try Numbers.Pop except on E: Exception do WriteLn(E.Message) end;
  Numbers.Free;
  specialize TStack<Char>.Create.Free;
  Words := TLoud.Create;
  Words.Push('one');
  Words.Push('two');
  Words.Each(@Show);
  Words.Free;
  WriteLn(TNumbers.Made, TLoud.Made);
  WriteLn(specialize Largest<Integer>([3, 9, 4]), specialize Largest<string>(['b', 'c', 'a']));
end.
