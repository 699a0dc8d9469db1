/* What clang calls for a checked multiplication of 128-bit integers. */

#include "../runtime.h"

ROUTINE i128 __muloti4(i128 a, i128 b, int *overflows)
{
    u128 limit = join(1ULL << 63, 0) - ((a < 0) == (b < 0));
    *overflows = a != 0 && magnitude(b) > limit / magnitude(a);
    return (u128)a * (u128)b;
}
