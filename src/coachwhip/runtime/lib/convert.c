/* Conversions between wide integers and the floating types that the hardware has. */

#include "runtime.h"

/* Shorten an integer to 62 bits that round as it does, and return the places that it lost. */
static int shorten(u128 *value)
{
    int excess = *value ? 66 - leading_zeros(*value) : 0;
    if (excess <= 0)
        return 0;
    *value = *value >> excess | (*value << (128 - excess) != 0);
    return excess;
}

static double power_of_two(int exponent)
{
    union {
        u64 bits;
        double value;
    } power = {(u64)(1023 + exponent) << 52};
    return power.value;
}

/* The sign goes on before the one rounding, whose direction may depend on it. */
#define FROM_WIDE(mode, Type) \
    static Type to_##mode(u128 value, bool negative) \
    { \
        Type scale = power_of_two(shorten(&value)); \
        return (Type)(negative ? -(i64)value : (i64)value) * scale; \
    } \
    ROUTINE Type __floatti##mode(i128 value) \
    { \
        return to_##mode(magnitude(value), value < 0); \
    } \
    ROUTINE Type __floatunti##mode(u128 value) \
    { \
        return to_##mode(value, false); \
    }

/* The high word has no more significant bits than the value, so the subtraction is exact. */
#define TO_WIDE(mode, Type) \
    ROUTINE u128 __fixuns##mode##ti(Type value) \
    { \
        if (value < 0x1p64f) \
            return (u64)value; \
        u64 high = value * 0x1p-64f; \
        return join(high, value - (Type)high * 0x1p64f); \
    } \
    ROUTINE i128 __fix##mode##ti(Type value) \
    { \
        return value < 0 ? -__fixuns##mode##ti(-value) : __fixuns##mode##ti(value); \
    }

#define CAST(name, From, To) \
    ROUTINE To name(From value) \
    { \
        return value; \
    }

#define WORDS(mode, Type) \
    CAST(__floatdi##mode, i64, Type) \
    CAST(__floatundi##mode, u64, Type) \
    CAST(__fix##mode##di, Type, i64) \
    CAST(__fixuns##mode##di, Type, u64)

FROM_WIDE(sf, float)
TO_WIDE(sf, float)
WORDS(sf, float)

FROM_WIDE(df, double)
TO_WIDE(df, double)
WORDS(df, double)

#if HAS_EXTENDED
TO_WIDE(xf, long double)
WORDS(xf, long double)

/* Each half is exact in this format, so only the sum rounds. */
ROUTINE long double __floattixf(i128 value)
{
    return (i64)high_half(value) * 0x1p64L + (u64)value;
}

ROUTINE long double __floatuntixf(u128 value)
{
    return high_half(value) * 0x1p64L + (u64)value;
}
#endif
