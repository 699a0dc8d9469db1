{ Declares Getter and Setter or, if InBodies is defined, implements their forms that take a name. }

{$ifndef InBodies}
function Getter(Instance: TObject; Prop: PPropInfo): TValue;
function Getter(Instance: TObject; const Name: string): TValue;
procedure Setter(Instance: TObject; Prop: PPropInfo; const Value: TValue);
procedure Setter(Instance: TObject; const Name: string; const Value: TValue);
{$else}
function Getter(Instance: TObject; const Name: string): TValue;
begin
  Result := Getter(Instance, FindPropInfo(Instance, Name));
end;

procedure Setter(Instance: TObject; const Name: string; const Value: TValue);
begin
  Setter(Instance, FindPropInfo(Instance, Name), Value);
end;
{$endif}
