{ Declares, or if InBodies is defined implements, what several types have alike. }

{$define TNumber := ShortInt} {$define THelper := TShortIntHelper} {$i integer_helper.inc}
{$define TNumber := Byte} {$define THelper := TByteHelper} {$i integer_helper.inc}
{$define TNumber := SmallInt} {$define THelper := TSmallIntHelper} {$i integer_helper.inc}
{$define TNumber := Word} {$define THelper := TWordHelper} {$i integer_helper.inc}
{$define TNumber := LongInt} {$define THelper := TIntegerHelper} {$i integer_helper.inc}
{$define TNumber := Cardinal} {$define THelper := TCardinalHelper} {$i integer_helper.inc}
{$define TNumber := Int64} {$define THelper := TInt64Helper} {$i integer_helper.inc}
{$define TNumber := QWord} {$define THelper := TQWordHelper} {$i integer_helper.inc}
{$define TNumber := Single} {$define THelper := TSingleHelper} {$define RealSize := 4}
{$i real_helper.inc}
{$define TNumber := Double} {$define THelper := TDoubleHelper} {$define RealSize := 8}
{$i real_helper.inc}
{$define TNumber := Extended} {$define THelper := TExtendedHelper}
{$ifdef FPC_HAS_TYPE_EXTENDED} {$define RealSize := 10} {$endif}
{$i real_helper.inc}

{$define TText := AnsiString} {$define TUnit := Char} {$define TBuilder := TAnsiStringBuilder}
{$i builder.inc}
{$define TText := UnicodeString} {$define TUnit := WideChar}
{$define TBuilder := TUnicodeStringBuilder} {$define IsWide}
{$i builder.inc}
{$undef IsWide}
