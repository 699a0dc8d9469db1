{ Declares, or if InBodies is defined implements, the helper of each type of number. }

{$define TNumber := ShortInt} {$define THelper := TShortIntHelper} {$i number_helper.inc}
{$define TNumber := Byte} {$define THelper := TByteHelper} {$i number_helper.inc}
{$define TNumber := SmallInt} {$define THelper := TSmallIntHelper} {$i number_helper.inc}
{$define TNumber := Word} {$define THelper := TWordHelper} {$i number_helper.inc}
{$define TNumber := LongInt} {$define THelper := TIntegerHelper} {$i number_helper.inc}
{$define TNumber := Cardinal} {$define THelper := TCardinalHelper} {$i number_helper.inc}
{$define TNumber := Int64} {$define THelper := TInt64Helper} {$i number_helper.inc}
{$define TNumber := QWord} {$define THelper := TQWordHelper} {$i number_helper.inc}
{$define IsReal}
{$define TNumber := Single} {$define THelper := TSingleHelper} {$i number_helper.inc}
{$define TNumber := Double} {$define THelper := TDoubleHelper} {$i number_helper.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
{$define TNumber := Extended} {$define THelper := TExtendedHelper} {$i number_helper.inc}
{$endif}
{$undef IsReal}
