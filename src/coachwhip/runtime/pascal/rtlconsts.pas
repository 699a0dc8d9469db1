{ The messages of the library's lists and streams. }
unit RtlConsts;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

resourcestring
  SArgumentOutOfRange = 'Argument out of range';
  SAssignError = 'Cannot assign a %s to a %s.';
  SBitsIndexError = 'Bits index out of range';
  SDuplicateItem = 'Duplicates not allowed in this list ($0%x)';
  SDuplicateString = 'String list does not allow duplicates';
  SErrFindNeedsSortedList = 'Cannot use find on unsorted list';
  SItemNotFound = 'Item not found';
  SListCapacityError = 'List capacity (%d) exceeded.';
  SListCountError = 'List count (%d) out of bounds.';
  SListIndexError = 'List index (%d) out of bounds';
  SListItemSizeError = 'Incompatible item size in source list';
  SMapKeyError = 'Map key (address $%x) does not exist';
  SReadError = 'Stream read error';
  SSortedListError = 'Operation not allowed on sorted list';
  SWriteError = 'Stream write error';

implementation

end.
