function Getter(Instance: TObject; const Name: string): TValue;
begin
  Result := Getter(Instance, FindPropInfo(Instance, Name));
end;

procedure Setter(Instance: TObject; const Name: string; const Value: TValue);
begin
  Setter(Instance, FindPropInfo(Instance, Name), Value);
end;
