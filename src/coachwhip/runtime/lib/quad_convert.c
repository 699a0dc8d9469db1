/* Conversions to and from 128-bit floats. */

#include "real.h"

/* Truncate. What is out of range is invalid, and gives the nearest integer that is in range. */
static u128 to_integer(Real real, int bits, bool is_signed)
{
    u128 greatest = ~(u128)0 >> (128 - bits + is_signed);
    u128 limit = !real.negative ? greatest : is_signed ? greatest + 1 : 0;
    int places = -real.exponent; /* after the point */
    u128 whole = places >= 0 && places < 128 ? real.significand >> places : 0;
    if (real.kind > FINITE || places < 0 || whole > limit) {
        raise_exceptions(INVALID);
        whole = limit;
    } else if ((whole ? whole << places : 0) != real.significand) {
        raise_exceptions(INEXACT);
    }
    return real.negative ? -whole : whole;
}

#define INTEGERS(mode, Signed, Unsigned) \
    ROUTINE quad __float##mode##tf(Signed value) \
    { \
        return to_tf(normalised(value < 0, magnitude(value), 0)); \
    } \
    ROUTINE quad __floatun##mode##tf(Unsigned value) \
    { \
        return to_tf(normalised(false, value, 0)); \
    } \
    ROUTINE Signed __fixtf##mode(quad value) \
    { \
        return to_integer(from_tf(value), 8 * sizeof(Signed), true); \
    } \
    ROUTINE Unsigned __fixunstf##mode(quad value) \
    { \
        return to_integer(from_tf(value), 8 * sizeof(Unsigned), false); \
    }

#define FLOATS(mode, Type) \
    ROUTINE quad __extend##mode##tf2(Type value) \
    { \
        return to_tf(from_##mode(value)); \
    } \
    ROUTINE Type __trunctf##mode##2(quad value) \
    { \
        return to_##mode(from_tf(value)); \
    }

INTEGERS(si, int, u32)
INTEGERS(di, i64, u64)
INTEGERS(ti, i128, u128)
FLOATS(sf, float)
FLOATS(df, double)
#if HAS_EXTENDED
FLOATS(xf, long double)
#endif
