{ The default comparer looks at a variant's value, and not at its bytes. }
{ oracle: none, since the comparer of fpc crashes }
program ListsOfVariants;
{$mode delphi}
uses SysUtils, Variants, Generics.Collections;

var
  List: TList<Variant>;
  Counts: TDictionary<Variant, Integer>;
  Item: Variant;
begin
  List := TList<Variant>.Create;
  List.AddRange([300, -1, 2.5, 2]);
  List.Sort;
  for Item in List do
    Write(Item, ' ');
  WriteLn;
  List.Add(IntToHex(171, 2));
  WriteLn(List.IndexOf(2.0), ' ', List.IndexOf(UpperCase('ab')), ' ', List.IndexOf('x'));
  List.Free;
  Counts := TDictionary<Variant, Integer>.Create;
  Counts.Add(IntToHex(171, 2), 1);
  Counts.Add(7, 2);
  WriteLn(Counts[UpperCase('ab')], ' ', Counts[7], ' ', Counts.ContainsKey(8));
  Counts.Free;
end.
