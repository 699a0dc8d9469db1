{ The pairs of routines that read and write properties. }

{$define Getter := GetOrdProp} {$define Setter := SetOrdProp}
{$define TValue := Int64} {$i accessor.inc}
{$define Getter := GetInt64Prop} {$define Setter := SetInt64Prop}
{$define TValue := Int64} {$i accessor.inc}
{$define Getter := GetFloatProp} {$define Setter := SetFloatProp}
{$define TValue := Extended} {$i accessor.inc}
{$define Getter := GetObjectProp} {$define Setter := SetObjectProp}
{$define TValue := TObject} {$i accessor.inc}
{$define Getter := GetMethodProp} {$define Setter := SetMethodProp}
{$define TValue := TMethod} {$i accessor.inc}
{$define Getter := GetInterfaceProp} {$define Setter := SetInterfaceProp}
{$define TValue := IUnknown} {$i accessor.inc}
{$define Getter := GetVariantProp} {$define Setter := SetVariantProp}
{$define TValue := Variant} {$i accessor.inc}
{$define Getter := GetEnumProp} {$define Setter := SetEnumProp}
{$define TValue := string} {$i accessor.inc}
{$define Getter := GetStrProp} {$define Setter := SetStrProp}
{$define TValue := string} {$i accessor.inc}
{$define Getter := GetRawByteStrProp} {$define Setter := SetRawByteStrProp}
{$define TValue := string} {$i accessor.inc}
{$define Getter := GetUnicodeStrProp} {$define Setter := SetUnicodeStrProp}
{$define TValue := UnicodeString} {$i accessor.inc}
{$define Getter := GetWideStrProp} {$define Setter := SetWideStrProp}
{$define TValue := UnicodeString} {$i accessor.inc}
