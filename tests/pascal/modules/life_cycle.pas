{ status: 3 }
{ Units start in the order of use and finish in reverse; a later unit's names hide an earlier one's. }
uses Hens, Eggs, Farm;
const Name = 'program';
begin
  WriteLn(Name, ' ', Hens.Name, ' ', Eggs.Name, ' ', Shared, ' ', Lay(3), ' ', Count);
  System.Halt(3);
end.
