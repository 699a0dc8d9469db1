{$define ONE}
{$i parts/limits.inc}
begin
  {$ifdef ONE} WriteLn('one'); {$else} this is never read {$endif}
  {$ifndef TWO} WriteLn('not two'); {$endif}
  {$undef ONE}
  {$ifdef one} {$ifdef FPC} no {$else} nor this {$endif} {$else} WriteLn('undefined'); {$endif}
  {$if Limit > 20} WriteLn('large');
  {$elseif (Limit = 10) and defined(HAS_LIMIT) and not defined(TWO)} WriteLn('ten');
  {$else} WriteLn('other'); {$ifend}
  {$if declared(Limit) and (SizeOf(Pointer) = 8)} WriteLn('declared'); {$endif}
  {$if FPC_FULLVERSION >= 30202} WriteLn('recent'); {$endif}
  {$R+} {$push} {$R-} {$ifopt R-} WriteLn('unchecked'); {$endif} {$pop}
  (*$ifopt R+*) WriteLn('checked'); (*$endif*)
  {$if defined(LINUX) and defined(UNIX) and defined(CPU64) and defined(ENDIAN_LITTLE)}
  WriteLn('line ', {$I %LINE%}, ' of ', {$I %FILE%});
  {$endif}
  {$macro on} {$define Twice := 2 *}
  WriteLn(Twice Limit);
  {$define Item := Byte}
  {$if (Item <> Word) and (Item = Byte) and (Limit in [1, 10])} WriteLn('compared'); {$endif}
  {$if ((0 - 7) div 2 = 0 - 3) and ((0 - 7) mod 2 = 0 - 1)} WriteLn('towards zero'); {$endif}
end.
