/* IEEE 754 numbers of any binary format, taken apart and put together again with rounding. */

#include "environment.h"

typedef struct {
    int exponent_bits, fraction_bits;
} Format;

#define HALF ((Format){5, 10})
#define SINGLE ((Format){8, 23})
#define DOUBLE ((Format){11, 52})
#define EXTENDED ((Format){15, 63}) /* without the x87's explicit leading bit */
#define QUAD ((Format){15, 112})

#define TOP_BIT ((u128)1 << 127)

/* A FINITE value is significand * 2^exponent. A NaN's fraction is at the top of `significand`. */
typedef struct {
    enum { ZERO, FINITE, INFINITE, NOT_A_NUMBER } kind;
    bool negative;
    int exponent;
    u128 significand;
} Real;

/* Whatever falls off sets the last bit, which keeps an inexact value from looking exact. */
static inline u128 shift_right_sticky(u128 value, int count)
{
    if (count >= 128)
        return value != 0;
    u128 kept = value >> count;
    return kept | (kept << count != value);
}

/* The result's significand has its top bit set. */
static inline Real normalised(bool negative, u128 significand, int exponent)
{
    if (significand == 0)
        return (Real){ZERO, negative};
    int shift = leading_zeros(significand);
    return (Real){FINITE, negative, exponent - shift, significand << shift};
}

static inline bool is_signalling(Real real)
{
    return real.kind == NOT_A_NUMBER && real.significand < TOP_BIT;
}

static inline Real unpack(u128 bits, Format format)
{
    int all_ones = (1 << format.exponent_bits) - 1;
    int top = bits >> format.fraction_bits;
    int biased = top & all_ones;
    bool negative = top >> format.exponent_bits & 1;
    u128 fraction = bits << (128 - format.fraction_bits);
    if (biased == all_ones)
        return (Real){fraction ? NOT_A_NUMBER : INFINITE, negative, 0, fraction};
    int exponent = biased - all_ones / 2 - 127;
    if (biased == 0)
        return normalised(negative, fraction, exponent);
    return (Real){FINITE, negative, exponent, TOP_BIT | fraction >> 1};
}

static inline u128 round_off(Real real, int dropped, bool *is_inexact)
{
    u128 quarters = shift_right_sticky(real.significand, dropped - 2);
    *is_inexact = (int)quarters & 3;
    return (quarters >> 2) + (*is_inexact && rounds_up(real.negative, quarters));
}

/* The leading bit, or a carry out of it, adds itself to the exponent's field. */
static inline u128 pack_magnitude(Real real, Format format, u128 infinity)
{
    int all_ones = (1 << format.exponent_bits) - 1;
    int biased = real.exponent + 127 + all_ones / 2;
    int dropped = 127 - format.fraction_bits;
    bool is_inexact;
    if (biased < 1) {
        bool is_tiny = !TINY_AFTER_ROUNDING || biased < 0
            || round_off(real, dropped, &is_inexact) >> format.fraction_bits == 1;
        u128 bits = round_off(real, dropped + 1 - biased, &is_inexact);
        if (is_tiny && is_inexact)
            raise_exceptions(UNDERFLOW);
        return bits;
    }
    if (biased < all_ones) {
        u128 bits = (u128)(biased - 1) << format.fraction_bits;
        bits += round_off(real, dropped, &is_inexact);
        if (bits < infinity)
            return bits;
    }
    raise_exceptions(OVERFLOW);
    return infinity - !rounds_up(real.negative, 7);
}

static inline u128 pack(Real real, Format format)
{
    u128 infinity = (u128)((1 << format.exponent_bits) - 1) << format.fraction_bits;
    u128 sign = (u128)real.negative << (format.exponent_bits + format.fraction_bits);
    if (real.kind == FINITE)
        return sign | pack_magnitude(real, format, infinity);
    if (real.kind == ZERO)
        return sign;
    if (real.kind == INFINITE)
        return sign | infinity;
    if (is_signalling(real))
        raise_exceptions(INVALID);
    return sign | infinity | (real.significand | TOP_BIT) >> (128 - format.fraction_bits);
}

/* Each format has a pair of functions that bear its name among gcc's machine modes. */
#define PACKING(mode, Type, format) \
    static inline Real from_##mode(Type value) \
    { \
        union { \
            u128 bits; \
            Type value; \
        } both = {0}; \
        both.value = value; \
        return unpack(both.bits, format); \
    } \
    static inline Type to_##mode(Real real) \
    { \
        union { \
            u128 bits; \
            Type value; \
        } both = {pack(real, format)}; \
        return both.value; \
    }

PACKING(sf, float, SINGLE)
PACKING(df, double, DOUBLE)
PACKING(tf, quad, QUAD)

#if HAS_EXTENDED
typedef union {
    long double value;
    struct {
        u64 significand;
        u16 sign_and_exponent;
    };
} Extended;

static inline Real from_xf(long double value)
{
    Extended parts = {value};
    return unpack(join(parts.sign_and_exponent, parts.significand << 1) >> 1, EXTENDED);
}

static inline long double to_xf(Real real)
{
    Halves bits = {pack(real, EXTENDED) << 1};
    Extended parts;
    parts.sign_and_exponent = bits.high;
    parts.significand = bits.low >> 1 | (u64)((bits.high & 0x7fff) != 0) << 63;
    return parts.value;
}
#endif
