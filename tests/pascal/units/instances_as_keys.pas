{ The default comparers go by an instance's identity, whatever its Equals says. }
program InstancesAsKeys;
{$mode delphi}
uses Generics.Collections;

type
  TAlike = class
    function Equals(Other: TObject): Boolean; override;
    function GetHashCode: PtrInt; override;
  end;

function TAlike.Equals(Other: TObject): Boolean;
begin
  Result := True;
end;

function TAlike.GetHashCode: PtrInt;
begin
  Result := 1;
end;

var
  Keys: TObjectDictionary<TAlike, Integer>;
  First, Second: TAlike;
begin
  First := TAlike.Create;
  Second := TAlike.Create;
  Keys := TObjectDictionary<TAlike, Integer>.Create([doOwnsKeys]);
  Keys.Add(First, 1);
  WriteLn(Keys.ContainsKey(First), ' ', Keys.ContainsKey(Second));
  Keys.AddOrSetValue(Second, 2);
  WriteLn(Keys.Count);
  Keys.Free;
end.
