{ Lists, stacks, queues, dictionaries and sets of any type. }
unit Generics.Collections;

{$mode delphi}{$H+}{$R-}{$Q-}

interface

uses
  SysUtils, Classes, Generics.Defaults, WhipItems;

{$i generics/interface_sequences.inc}
{$i generics/interface_dictionaries.inc}

implementation

{$i generics/sequences.inc}
{$i generics/dictionaries.inc}

end.
