/* The floating-point environment, reached by doing arithmetic in it.

   That needs no knowledge of the machine's control registers, and traps where traps are on. */

#include "runtime.h"

static inline float hardware_quotient(float dividend, float divisor)
{
    volatile float operand = dividend;
    volatile float result = operand / divisor;
    return result;
}

/* Overflow and underflow bring INEXACT with them. */
static inline void raise_exceptions(int exceptions)
{
    if (exceptions & INVALID)
        hardware_quotient(0, 0);
    if (exceptions & DIVIDE_BY_ZERO)
        hardware_quotient(1, 0);
    if (exceptions & OVERFLOW)
        hardware_quotient(__FLT_MAX__, __FLT_MIN__);
    if (exceptions & UNDERFLOW)
        hardware_quotient(__FLT_MIN__, __FLT_MAX__);
    if (exceptions & INEXACT)
        hardware_quotient(1, 3);
}

/* Say whether a magnitude rounds up, and raise INEXACT if it is not whole. `last_bits` holds its
   units bit, its halves bit, and a bit that is set if anything follows those. */
static inline bool rounds_up(bool negative, int last_bits)
{
    float sign = negative ? -1 : 1;
    volatile float whole = sign * (0x1p23f + (last_bits >> 2 & 1));
    volatile float rounded = whole + sign * 0.25f * (last_bits & 3);
    return rounded != whole;
}

/* So it is when rounding downwards. */
static inline bool cancellation_is_negative(void)
{
    volatile float one = 1;
    return __builtin_signbit(one - one);
}
