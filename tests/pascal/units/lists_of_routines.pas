{ Two method pointers are equal only if their instances are too. }
program ListsOfRoutines;
{$mode delphi}
uses Generics.Collections;

type
  TSource = function: Integer;
  THandler = function: Integer of object;

  TListener = class
    function Hear: Integer;
  end;

function TListener.Hear: Integer;
begin
  WriteLn('called');
  Result := 0;
end;

function One: Integer;
begin
  WriteLn('called');
  Result := 1;
end;

function Two: Integer;
begin
  Result := 2;
end;

var
  A, B: TListener;
  Handlers: TList<THandler>;
  Names: TDictionary<THandler, string>;
  Sources: TList<TSource>;
begin
  A := TListener.Create;
  B := TListener.Create;
  Handlers := TList<THandler>.Create;
  Handlers.Add(A.Hear);
  Handlers.Add(B.Hear);
  WriteLn(Handlers.IndexOf(B.Hear));
  Handlers.Remove(A.Hear);
  Handlers.Remove(A.Hear);
  WriteLn(Handlers.Count);
  Names := TDictionary<THandler, string>.Create;
  Names.Add(A.Hear, 'a');
  Names.Add(B.Hear, 'b');
  WriteLn(Names[B.Hear]);
  Sources := TList<TSource>.Create;
  Sources.Add(One);
  Sources.Add(Two);
  WriteLn(Sources.IndexOf(Two));
  Sources.Free;
  Names.Free;
  Handlers.Free;
  A.Free;
  B.Free;
end.
