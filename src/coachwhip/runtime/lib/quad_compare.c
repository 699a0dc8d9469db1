/* Comparisons of 128-bit floats. The caller compares the result with zero. */

#include "environment.h"

#define SIGN_BIT ((u128)1 << 127)
#define INFINITY_BITS ((u128)0x7fff << 112)
#define QUIET_BIT ((u128)1 << 111)

enum { UNORDERED = 2 };

static u128 bits_of(quad value)
{
    union {
        quad value;
        u128 bits;
    } both = {value};
    return both.bits;
}

static bool is_nan(u128 bits, bool tolerates_quiet)
{
    if ((bits & ~SIGN_BIT) <= INFINITY_BITS)
        return false;
    if (!tolerates_quiet || !(bits & QUIET_BIT))
        raise_exceptions(INVALID);
    return true;
}

/* An integer that sorts as the number does. */
static i128 rank(u128 bits)
{
    return bits & SIGN_BIT ? SIGN_BIT - bits : bits;
}

static long compare(quad a, quad b, bool tolerates_quiet)
{
    u128 left = bits_of(a), right = bits_of(b);
    if (is_nan(left, tolerates_quiet) | is_nan(right, tolerates_quiet))
        return UNORDERED;
    return left == right ? 0 : (rank(left) > rank(right)) - (rank(left) < rank(right));
}

ROUTINE long __unordtf2(quad a, quad b)
{
    return compare(a, b, true) == UNORDERED;
}

ROUTINE long __eqtf2(quad a, quad b)
{
    return compare(a, b, true);
}

ROUTINE long __netf2(quad a, quad b)
{
    return compare(a, b, true);
}

ROUTINE long __lttf2(quad a, quad b)
{
    return compare(a, b, false);
}

ROUTINE long __letf2(quad a, quad b)
{
    return compare(a, b, false);
}

ROUTINE long __gttf2(quad a, quad b)
{
    return -compare(b, a, false);
}

ROUTINE long __getf2(quad a, quad b)
{
    return -compare(b, a, false);
}
