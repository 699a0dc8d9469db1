{ status: 201 }
{$mode delphi}
uses
  Types;

var
  Bytes: array[0..5] of Byte;
  Letters: array[0..4] of Char = 'vwxyz';
begin
  WriteLn(Hash(''), ' ', Hash('ab'), ' ', Hash('a rather longer name'));
  MoveChar0(PChar('ab'#0'cd')^, Letters, 5);
  MoveChar0(PChar('AB')^, Letters, 1);
  WriteLn(Letters);
  FillChar(Bytes, SizeOf(Bytes), 0);
  TBitConverter.From<LongInt>($01020304, Bytes, 2);
  TBitConverter.UnsafeFrom<Byte>(9, Bytes);
  WriteLn(TBitConverter.InTo<Word>(Bytes, 4), ' ', TBitConverter.UnsafeInTo<Word>(Bytes));
  WriteLn(TBitConverter.InTo<Word>(Bytes, 5));
end.
