/* What has no single instruction, or has one that would trap. */
#include <assert.h>
#include <stdatomic.h>

static int sparse(unsigned long long n)
{
    switch (n) {
    case 1: case 2: case 3: return 1;
    case 5: case 6: return 2;
    case 0x100000001 ... 0x200000000: return 3;
    case 1ULL << 63: return 4;
    case -2: case -1: return 5;
    }
    return 0;
}

static int dense(long long n)
{
    switch (n) {
    case -2: return 1;
    case -1: return 2;
    case 1 ... 3: return 3;
    case 5: return 4;
    }
    return 0;
}

_Thread_local int own = 3;

int main(int one, char **arguments)
{
    assert(sparse(2) == 1 && sparse(4) == 0 && sparse(0x100000002) == 3 && sparse(-1) == 5);
    assert(sparse(1ULL << 63) == 4 && sparse(0x100000000) == 0);
    assert(dense(-2) == 1 && dense(0) == 0 && dense(3) == 3 && dense(0x100000001) == 0);

    assert(__builtin_bswap16(0x1234 * one) == 0x3412);
    assert(__builtin_bswap64(0x0102030405060780 * one) == 0x8007060504030201);

    double nan = 0.0 / (one - 1);
    assert(!(nan < 1) && !(nan >= 1) && nan != nan && !!nan == 1 && ((one & 4 | 6) != 0) == 1);
    volatile int unspecified = nan;
    assert((unsigned)(4e9 * one) == 4000000000u && (float)(-1ULL * one) == 0x1p64f);

    _Atomic signed char small = -1;
    signed char expected = 0;
    assert(!atomic_compare_exchange_strong(&small, &expected, 5) && expected == -1);
    assert(atomic_compare_exchange_strong(&small, &expected, 5) && small++ == 5 && small == 6);
    __asm__ volatile("" : "+r"(one) : : "memory");
    return ++own != 3 + one;
}
