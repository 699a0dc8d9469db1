{ What may be asked of a character, which has a Code and a Category. }

{$define Reader := CodeAt}
{$define TAnswer := TUnicodeCategory}
{$define Question := GetUnicodeCategory} {$define Answer := Category}
{$i question.inc}
{$define TAnswer := Double}
{$define Question := GetNumericValue} {$define Answer := ValueOf(Code)}
{$i question.inc}
{$define TAnswer := Boolean}
{$define Question := IsLetter} {$define Answer := Category in [ucUppercaseLetter..ucOtherLetter]}
{$i question.inc}
{$define Question := IsDigit} {$define Answer := Category = ucDecimalNumber}
{$i question.inc}
{$define Question := IsLetterOrDigit}
{$define Answer := Category in [ucUppercaseLetter..ucOtherLetter, ucDecimalNumber, ucLetterNumber]}
{$i question.inc}
{$define Question := IsNumber} {$define Answer := Category in [ucDecimalNumber..ucOtherNumber]}
{$i question.inc}
{$define Question := IsUpper} {$define Answer := Category = ucUppercaseLetter}
{$i question.inc}
{$define Question := IsLower} {$define Answer := Category = ucLowercaseLetter}
{$i question.inc}
{$define Question := IsPunctuation}
{$define Answer := Category in [ucConnectPunctuation..ucOtherPunctuation]}
{$i question.inc}
{$define Question := IsSymbol} {$define Answer := Category in [ucMathSymbol..ucOtherSymbol]}
{$i question.inc}
{$define Question := IsSeparator} {$define Answer := Category in Separators}
{$i question.inc}
{$define Question := IsControl} {$define Answer := Category = ucControl}
{$i question.inc}
{$define Question := IsWhiteSpace}
{$define Answer := (Category in Separators) or (Code in [9..13, $85])}
{$i question.inc}

{$define Reader := UnitAt}
{$define Question := IsSurrogate} {$define Answer := Category = ucSurrogate}
{$i question.inc}
{$define Question := IsHighSurrogate} {$define Answer := Code shr 10 = $D800 shr 10}
{$i question.inc}
{$define Question := IsLowSurrogate} {$define Answer := Code shr 10 = $DC00 shr 10}
{$i question.inc}
