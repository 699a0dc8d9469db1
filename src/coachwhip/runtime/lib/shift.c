/* Shifts of 128-bit integers, by 0 to 127 places. */

#include "runtime.h"

ROUTINE u128 __ashlti3(u128 value, int count)
{
    Halves halves = {value};
    if (count >= 64) {
        halves.high = halves.low << (count - 64);
        halves.low = 0;
    } else if (count) {
        halves.high = halves.high << count | halves.low >> (64 - count);
        halves.low <<= count;
    }
    return halves.whole;
}

ROUTINE u128 __lshrti3(u128 value, int count)
{
    Halves halves = {value};
    if (count >= 64) {
        halves.low = halves.high >> (count - 64);
        halves.high = 0;
    } else if (count) {
        halves.low = halves.low >> count | halves.high << (64 - count);
        halves.high >>= count;
    }
    return halves.whole;
}

ROUTINE i128 __ashrti3(i128 value, int count)
{
    return value < 0 ? ~__lshrti3(~value, count) : __lshrti3(value, count);
}
