{ The messages of the library's lists, streams, components and dates. }
unit RtlConsts;

{$mode objfpc}{$H+}{$R-}{$Q-}

interface

resourcestring
  SArgumentOutOfRange = 'Argument out of range';
  SAssignError = 'Cannot assign a %s to a %s.';
  SBitsIndexError = 'Bits index out of range.';
  SCheckSynchronizeError = 'CheckSynchronize called from non-main thread "$%x"';
  SClassNotFound = 'Class "%s" not found';
  SDuplicateItem = 'Duplicates not allowed in this list ($0%x)';
  SDuplicateName = 'Duplicate name: A component named "%s" already exists';
  SDuplicateString = 'String list does not allow duplicates';
  SErrFindNeedsSortedList = 'Cannot use find on unsorted list';
  SErrInvalidBitIndex = 'Invalid bit index : %d';
  SErrNoNameValuePairAt = 'No name=value pair at position %d.';
  SErrNotObserver = '"%s" is not an observer';
  SFCreateError = 'Unable to create file "%s"';
  SFCreateErrorEx = 'Unable to create file "%s": %s';
  SFOpenError = 'Unable to open file "%s"';
  SFOpenErrorEx = 'Unable to open file "%s": %s';
  SInvalidDate = '"%s" is not a valid date';
  SInvalidDateDay = '(%d, %d) is not a valid DateDay pair';
  SInvalidDateMonthWeek = '(%d, %d, %d, %d) is not a valid DateMonthWeek quad';
  SInvalidDateTime = '"%s" is not a valid date and time';
  SInvalidDateWeek = '(%d, %d, %d) is not a valid DateWeek triplet';
  SInvalidName = '"%s" is not a valid component name';
  SInvalidPropertyValue = 'Invalid value for property';
  SItemNotFound = 'Item not found ($0%x)';
  SListCapacityError = 'List capacity (%d) exceeded.';
  SListCountError = 'List count (%d) out of bounds.';
  SListIndexError = 'List index (%d) out of bounds';
  SListItemSizeError = 'Incompatible item size in source list';
  SMapKeyError = 'Map key (address $%x) does not exist';
  SMemoryStreamError = 'Out of memory while expanding memory stream';
  SOutOfRange = 'Value must be between %d and %d';
  SRangeError = 'Range error';
  SReadError = 'Stream read error';
  SSeekNotImplemented = '%s.Seek not implemented';
  SSortedListError = 'Operation not allowed on sorted list';
  SStreamInvalidSeek = 'Invalid stream operation %s.Seek';
  SStreamNoReading = 'Reading from %s is not supported';
  SStreamNoWriting = 'Writing to %s is not supported';
  SStreamSetSize = 'Error setting stream size';
  SThreadExternal = 'Thread was created from extern';
  SWriteError = 'Stream write error';

implementation

end.
