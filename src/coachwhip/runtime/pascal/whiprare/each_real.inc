{ Declares, or if InBodies is defined implements, the record of each floating-point type. }

{$define TView := TSingleRec} {$define TNumber := Single} {$define TBits := DWord}
{$define FractionBits := 23} {$define ExponentBits := 8} {$i real_record.inc}
{$define TView := TDoubleRec} {$define TNumber := Double} {$define TBits := QWord}
{$define FractionBits := 52} {$define ExponentBits := 11} {$i real_record.inc}
{$ifdef FPC_HAS_TYPE_EXTENDED}
{$define TView := TExtended80Rec} {$define TNumber := Extended} {$define TBits := QWord}
{$define FractionBits := 63} {$define ExponentBits := 15} {$i real_record.inc}
{$endif}
