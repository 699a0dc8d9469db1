#include <assert.h>

typedef __int128 i128;
typedef unsigned __int128 u128;

static const u128 pattern = (u128)0x0123456789abcdef << 64 | 0xfedcba9876543210;

static i128 twice(int before, i128 value, int after) { return value * 2 + before - after; }

int main(void)
{
    volatile u128 big = pattern;
    volatile i128 minus = -5;
    volatile int count = 68;

    assert((unsigned long)(big >> 64) == 0x0123456789abcdef && (char)big == 0x10);
    assert(big >> count == 0x0123456789abcde && big << count >> count == 0x0edcba9876543210);
    assert(minus >> count == -1 && minus < 0 && (u128)minus > big && -minus == 5 && ~minus == 4);
    assert(big / 1000003 * 1000003 + big % 1000003 == pattern && minus / 2 == -2 && minus % 2 == -1);
    assert((u128)~0ul * ~0ul == ((u128)0xfffffffffffffffe << 64 | 1));
    assert(twice(3, minus, 1) == -8 && (double)minus == -5 && (i128)(double)(big >> 90) == pattern >> 90);

    u128 carry = ~0ul;
    assert(carry++ == ~0ul && carry >> 64 == 1 && carry && !(carry - carry) && --carry == ~0ul);
    assert((count ? carry : minus) == ~0ul && (count < 0 ? 1 : minus) == -5);
    switch (minus & 3) {
    case 1: assert(0);
    case 3: return 0;
    }
    return 1;
}
