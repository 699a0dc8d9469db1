{$mode objfpc}{$H+}
type
  TGrid = class
  strict private
    FCells: array[0..2, 0..2] of Integer;
    FSize: record Width, Height: Integer end;
    FTitle: string;
    class var FCount: Integer;
    function GetCell(X, Y: Integer): Integer;
    procedure SetCell(X, Y, Value: Integer);
    function GetCorner(Index: Integer): Integer;
    function GetByName(const Name: string): string;
    procedure SetTitle(const Value: string);
  public
    const Limit = 2;
    property Title: string read FTitle write SetTitle;
    property Width: Integer read FSize.Width write FSize.Width;
    property Cells[X, Y: Integer]: Integer read GetCell write SetCell; default;
    property ByName[const Name: string]: string read GetByName;
    property First: Integer index 0 read GetCorner;
    property Last: Integer index Limit read GetCorner;
    class property Count: Integer read FCount write FCount;
  end;

  TBoard = class(TGrid)
  published
    property Width;
  end;

function TGrid.GetCell(X, Y: Integer): Integer; begin Result := FCells[X, Y] end;
procedure TGrid.SetCell(X, Y, Value: Integer); begin FCells[X, Y] := Value end;
function TGrid.GetCorner(Index: Integer): Integer; begin Result := Self[Index, Index] end;
function TGrid.GetByName(const Name: string): string; begin Result := Title + '.' + Name end;
procedure TGrid.SetTitle(const Value: string); begin FTitle := '<' + Value + '>' end;

var Board: TBoard;
begin
  Board := TBoard.Create;
  Board.Title := 'chess';
  Board[2, 2] := 5;
  Board.Cells[0, 0] := Board[2, 2] + 1;
  TGrid.Count := 4;
  with Board do
  begin
    Width := Width + TGrid.Limit;
    WriteLn(Title, Title[2], Width, First, Last, ByName['king'], Count);
    Free;
  end;
end.
