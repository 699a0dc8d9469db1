/* Operations on 128-bit integers that we compile in line, and other compilers may call. */

#include "runtime.h"

ROUTINE u128 __multi3(u128 a, u128 b)
{
    return a * b;
}

ROUTINE u128 __negti2(u128 value)
{
    return -value;
}

/* 0 for less, 1 for equal and 2 for greater. */
ROUTINE long __cmpti2(i128 a, i128 b)
{
    return (a >= b) + (a > b);
}

ROUTINE long __ucmpti2(u128 a, u128 b)
{
    return (a >= b) + (a > b);
}
