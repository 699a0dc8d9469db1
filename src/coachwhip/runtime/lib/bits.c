/* Counting and reordering bits. The builtins would call these very routines on some machines. */

#include "runtime.h"

ROUTINE int __popcountdi2(u64 value)
{
    u64 pairs = value - (value >> 1 & 0x5555555555555555);
    u64 nibbles = (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333);
    u64 bytes = (nibbles + (nibbles >> 4)) & 0x0f0f0f0f0f0f0f0f;
    return bytes * 0x0101010101010101 >> 56;
}

ROUTINE int __popcountti2(u128 value)
{
    return __popcountdi2(value) + __popcountdi2(high_half(value));
}

ROUTINE int __paritydi2(u64 value)
{
    return __popcountdi2(value) & 1;
}

ROUTINE int __parityti2(u128 value)
{
    return __popcountti2(value) & 1;
}

ROUTINE int __clzdi2(u64 value)
{
    for (int distance = 1; distance < 64; distance *= 2)
        value |= value >> distance;
    return __popcountdi2(~value);
}

ROUTINE int __clzti2(u128 value)
{
    return high_half(value) ? __clzdi2(high_half(value)) : 64 + __clzdi2(value);
}

ROUTINE int __ctzdi2(u64 value)
{
    return __popcountdi2(~value & (value - 1));
}

ROUTINE int __ctzti2(u128 value)
{
    return __popcountti2(~value & (value - 1));
}

ROUTINE int __ffsdi2(u64 value)
{
    return value ? __ctzdi2(value) + 1 : 0;
}

ROUTINE int __ffsti2(u128 value)
{
    return value ? __ctzti2(value) + 1 : 0;
}

ROUTINE int __clrsbdi2(i64 value)
{
    return __clzdi2(value < 0 ? ~value : value) - 1;
}

ROUTINE int __clrsbti2(i128 value)
{
    return __clzti2(value < 0 ? ~value : value) - 1;
}

ROUTINE u32 __bswapsi2(u32 value)
{
    u32 swapped = value << 16 | value >> 16;
    return (swapped & 0x00ff00ff) << 8 | (swapped >> 8 & 0x00ff00ff);
}

ROUTINE u64 __bswapdi2(u64 value)
{
    return (u64)__bswapsi2(value) << 32 | __bswapsi2(value >> 32);
}

/* The length of each byte in bits. The C library reads it where no instruction counts zeros. */
ROUTINE const u8 __clz_tab[256] = {
    0, 1, 2, 2, [4 ... 7] = 3, [8 ... 15] = 4, [16 ... 31] = 5,
    [32 ... 63] = 6, [64 ... 127] = 7, [128 ... 255] = 8,
};
