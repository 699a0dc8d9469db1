{$mode delphi}
type
  TPair<K, V> = record
    Key: K;
    Value: V;
    constructor Create(const AKey: K; const AValue: V);
    class operator Equal(const A, B: TPair<K, V>): Boolean;
  end;
  TNode<T>=class
    Item: T;
    Next: TNode<T>;
    function Count: Integer;
  end;
  TMaker<T: class, constructor> = class
    class function Make: T;
  end;
  TTools = class
    class procedure Swap<T>(var A, B: T); static;
    function Size<T>: Integer;
  end;

constructor TPair<K, V>.Create(const AKey: K; const AValue: V);
begin
  Key := AKey;
  Value := AValue;
end;

class operator TPair<K, V>.Equal(const A, B: TPair<K, V>): Boolean;
begin
  Result := (A.Key = B.Key) and (A.Value = B.Value);
end;

function TNode<T>.Count: Integer;
begin
  Result := 1;
  if Next <> nil then Inc(Result, Next.Count);
end;

class function TMaker<T>.Make: T; begin Result := T.Create end;

class procedure TTools.Swap<T>(var A, B: T);
var Held: T;
begin
  Held := A; A := B; B := Held;
end;

function TTools.Size<T>: Integer; begin Result := SizeOf(T) end;

function Twice<T>(const Value: T): TArray<T>;
begin
  SetLength(Result, 2);
  Result[0] := Value;
  Result[1] := Default(T);
end;

type TEntry = TNode<TPair<string, Integer>>;
var
  Node: TEntry;
  A, B: string;
  Tools: TTools;
begin
  Node := TEntry.Create;
  Node.Next := TEntry.Create;
  Node.Item := TPair<string, Integer>.Create('one', 1);
  WriteLn(Node.Count, ' ', Node.Item.Key, ' ', Node.Item = Node.Next.Item);
  A := 'a';
  B := 'b';
  TTools.Swap<string>(A, B);
  Tools := TMaker<TTools>.Make;
  WriteLn(A, B, ' ', A < B, ' ', Tools.Size<Word>, ' ', Length(Twice<Char>('x')));
end.
