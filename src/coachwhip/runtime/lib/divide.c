/* Division of 128-bit integers: long division, as in Knuth's algorithm D (TAOCP 4.3.1). */

#include "runtime.h"

#ifndef HAS_DIVIDE_WORDS
/* Bring down a 32-bit digit beside the remainder, and return the next digit of the quotient. */
static u64 next_digit(u64 *remainder, u32 brought, u64 divisor)
{
    u128 part = join(*remainder >> 32, *remainder << 32 | brought);
    u64 digit = *remainder / (divisor >> 32); /* at most two too large */
    while ((u128)digit * divisor > part)
        digit--;
    *remainder = (u64)part - digit * divisor;
    return digit;
}

/* The quotient must fit in a word. */
static u64 divide_words(u64 high, u64 low, u64 divisor)
{
    int shift = __builtin_clzll(divisor);
    Halves scaled = {join(high, low) << shift};
    u64 upper = next_digit(&scaled.high, scaled.low >> 32, divisor << shift);
    return upper << 32 | next_digit(&scaled.high, scaled.low, divisor << shift);
}
#endif

ROUTINE u128 __udivti3(u128 dividend, u128 divisor)
{
    Halves top = {dividend}, bottom = {divisor};
    if (bottom.high == 0) {
        if (top.high < bottom.low)
            return divide_words(top.high, top.low, bottom.low);
        u64 rest = top.high % bottom.low;
        return join(top.high / bottom.low, divide_words(rest, top.low, bottom.low));
    }
    /* Dividing by the divisor's first 64 bits gives the quotient, or one more. */
    int dropped = 64 - __builtin_clzll(bottom.high);
    top.whole >>= dropped;
    u64 quotient = divide_words(top.high, top.low, divisor >> dropped);
    if (quotient)
        quotient--;
    return quotient + (u64)(dividend - quotient * divisor >= divisor);
}

ROUTINE u128 __umodti3(u128 dividend, u128 divisor)
{
    return dividend - __udivti3(dividend, divisor) * divisor;
}

ROUTINE u128 __udivmodti4(u128 dividend, u128 divisor, u128 *remainder)
{
    u128 quotient = __udivti3(dividend, divisor);
    if (remainder)
        *remainder = dividend - quotient * divisor;
    return quotient;
}

ROUTINE i128 __divti3(i128 dividend, i128 divisor)
{
    u128 quotient = __udivti3(magnitude(dividend), magnitude(divisor));
    return (dividend < 0) != (divisor < 0) ? -quotient : quotient;
}

ROUTINE i128 __modti3(i128 dividend, i128 divisor)
{
    return dividend - (u128)__divti3(dividend, divisor) * divisor;
}

ROUTINE i128 __divmodti4(i128 dividend, i128 divisor, i128 *remainder)
{
    i128 quotient = __divti3(dividend, divisor);
    *remainder = dividend - (u128)quotient * divisor;
    return quotient;
}
