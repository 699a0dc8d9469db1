/* Conversions of _Float16, for gcc's objects. It travels in the low bits of an SSE register, where
   a float's low bits do. */

#include "../real.h"

PACKING(hf, float, HALF)

#define CONVERSIONS(mode, Type) \
    ROUTINE Type __extendhf##mode##2(float half) \
    { \
        return to_##mode(from_hf(half)); \
    } \
    ROUTINE float __trunc##mode##hf2(Type value) \
    { \
        return to_hf(from_##mode(value)); \
    }

CONVERSIONS(sf, float)
CONVERSIONS(df, double)
CONVERSIONS(xf, long double)
CONVERSIONS(tf, quad)

ROUTINE long __eqhf2(float a, float b)
{
    return __extendhfsf2(a) != __extendhfsf2(b);
}

ROUTINE long __nehf2(float a, float b)
{
    return __eqhf2(a, b);
}
