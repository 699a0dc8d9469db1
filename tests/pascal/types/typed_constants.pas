{$mode objfpc}{$H+}
type
  TPoint = record X, Y: Integer end;
  TEntry = record
    Name: string;
    Code: string[3];
    Corners: array[1..2] of TPoint;
    Flags: set of 0..7;
    Weight: Double;
  end;

function Twice(N: Integer): Integer;
begin
  Result := 2 * N;
end;

function Ticket: Integer;
const Last: Integer = 100;
var Fresh: Integer = 5;
begin
  Inc(Last);
  Inc(Fresh);
  Result := Last * Fresh;
end;

const
  Size = 2 * 3 + Ord('A') div Length('four');
  Greeting = 'hello' + ', ' + Chr(119) + 'orld';
  Half = Size / 2;
  Table: array[0..1, Boolean] of Char = (('a', 'b'), 'cd');
  Entry: TEntry = (Name: Greeting; Code: 'xy'; Corners: ((X: 1; Y: 2), (X: 3; Y: Size));
    Flags: [1, 5..6]; Weight: Half);
  Inside: ^Integer = @Entry.Corners[2].Y;
  Message: PChar = 'text';
  Action: function(N: Integer): Integer = @Twice;
  Growing: array of Integer = (4, 5, 6);
resourcestring
  Farewell = 'goodbye';
begin
  WriteLn(Size, ' ', Greeting, Greeting[2], ' ', Half:0:1, ' ', Table[1, False], Table[0][True]);
  with Entry do WriteLn(Name, Code, Corners[2].X, 6 in Flags, Weight:5:1);
  WriteLn(Inside^, Message, Action(4), Length(Growing), Growing[2], ' ', Farewell, Length(Farewell));
  WriteLn(Ticket);
  WriteLn(Ticket);
  Entry.Name[1] := 'J';
  WriteLn(Entry.Name, ' ', Greeting);
end.
