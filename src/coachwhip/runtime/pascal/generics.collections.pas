{ Lists, stacks, queues, dictionaries, trees and sets of any type. }
unit Generics.Collections;

{$mode delphi}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, Classes, Generics.Defaults, WhipItems;

{$i generics/interface_arrays.inc}
{$i generics/interface_sequences.inc}
{$i generics/interface_dictionaries.inc}
{$i generics/interface_trees.inc}
{$i generics/interface_sets.inc}

implementation

uses
  RtlConsts, WhipTrees;

const
  SDuplicateKey = 'Duplicates not allowed in dictionary';
  SNoSuchKey = 'Dictionary key does not exist';

function AdmitsDuplicate(Policy: TDuplicates): Boolean;
begin
  if Policy = dupError then
    raise EListError.Create('Collection does not allow duplicates');
  Result := Policy = dupAccept;
end;

{$i generics/arrays.inc}
{$i generics/sequences.inc}
{$i generics/dictionaries.inc}
{$i generics/trees.inc}
{$i generics/sets.inc}

end.
