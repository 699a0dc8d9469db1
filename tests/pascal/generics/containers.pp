unit Containers;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
interface
type
  generic TStack<T> = class
  type
    TVisitor = procedure(const Item: T);
    TWalker = record
      Stack: TStack;
      Index: Integer;
      function MoveNext: Boolean;
      function GetCurrent: T;
      property Current: T read GetCurrent;
    end;
  class var Made: Integer;
  private
    FItems: array of T;
  public
    constructor Create;
    procedure Push(const Item: T); virtual;
    function Pop: T;
    procedure Each(Visitor: TVisitor);
  end;
  TNumbers = specialize TStack<Integer>;

generic function Largest<T>(const Items: array of T): T;
function Primes: TNumbers;

implementation
uses SysUtils;

constructor TStack.Create; begin Inc(Made) end;

procedure TStack.Push(const Item: T);
begin
  SetLength(FItems, Length(FItems) + 1);
  FItems[High(FItems)] := Item;
end;

function TStack.Pop: T;
begin
  if FItems = nil then raise Exception.Create(ClassName + ' is empty');
  Result := FItems[High(FItems)];
  SetLength(FItems, Length(FItems) - 1);
end;

procedure TStack.Each(Visitor: TVisitor);
  procedure From(Index: Integer);
  begin
    case Index < Length(FItems) of
      True: begin Visitor(FItems[Index]); From(Index + 1) end;
    end;
  end;
begin
  From(0);
end;

function TStack.TWalker.MoveNext: Boolean;
begin
  Inc(Index);
  Result := Index <= Length(Stack.FItems);
end;

function TStack.TWalker.GetCurrent: T; begin Result := Stack.FItems[Index - 1] end;

generic function Largest<T>(const Items: array of T): T;
var Item: T;
begin
  Result := Items[0];
  for Item in Items do
    if Item > Result then Result := Item;
end;

function Primes: TNumbers;
begin
  Result := TNumbers.Create;
  Result.Push(2);
  Result.Push(3);
end;

end.
