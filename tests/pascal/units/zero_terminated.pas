uses Strings;

var
  Buffer: array[0..31] of Char;
  Twin: PChar;
begin
  StrCopy(Buffer, 'Hello');
  StrCat(Buffer, ', world');
  WriteLn(Buffer, ' ', StrLen(Buffer), ' ', StrEnd(Buffer) - PChar(@Buffer));
  WriteLn(StrPos(Buffer, 'wor'), '|', StrScan(Buffer, 'l'), '|', StrRScan(Buffer, 'l'), '|',
    StrPos(Buffer, 'xyz') = nil);
  Twin := StrNew(Buffer);
  WriteLn(StrComp(Twin, Buffer), ' ', StrComp('a', 'b') < 0, ' ', StrIComp(StrUpper(Twin), Buffer),
    ' ', StrLComp('abc', 'abd', 2), ' ', Twin);
  WriteLn(StrLower(Twin));
  StrDispose(Twin);
  WriteLn(StrLCopy(Buffer, 'abcdef', 3), ' ', StrPas(Buffer));
  WriteLn(StrLCat(Buffer, 'uvwxyz', 5));
  WriteLn(StrPCopy(Buffer, 'from Pascal'));
end.
