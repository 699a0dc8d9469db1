{ The types of C, for declaring its functions. }
unit CTypes;

interface

{$i ctypes/types.inc}

implementation

end.
