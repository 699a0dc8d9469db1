function Getter(Instance: TObject; Prop: PPropInfo): TValue;
function Getter(Instance: TObject; const Name: string): TValue;
procedure Setter(Instance: TObject; Prop: PPropInfo; const Value: TValue);
procedure Setter(Instance: TObject; const Name: string; const Value: TValue);
