{ Zero-terminated strings. }
unit Strings;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

{$i strings/interface.inc}

implementation

{$i strings/implementation.inc}

end.
