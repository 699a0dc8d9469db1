#include <alloca.h>
#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define BOTH_WAYS(function, T, argument, expected)            \
    do {                                                      \
        _Static_assert(function(argument) == expected, #function); \
        volatile T hidden = argument;                         \
        assert(function(hidden) == expected);                 \
    } while (0)

int main(void)
{
    BOTH_WAYS(__builtin_clz, unsigned, 0x10000, 15);
    BOTH_WAYS(__builtin_clzl, long, 1, 63);
    BOTH_WAYS(__builtin_ctzll, long, 1L << 40, 40);
    BOTH_WAYS(__builtin_ffs, int, 0, 0);
    BOTH_WAYS(__builtin_ffsl, long, LONG_MIN, 64);
    BOTH_WAYS(__builtin_clrsb, int, -2, 30);
    BOTH_WAYS(__builtin_popcountl, long, -2, 63);
    BOTH_WAYS(__builtin_parity, int, 7, 1);
    BOTH_WAYS(__builtin_bswap16, unsigned short, 0x12f4, 0xf412);
    BOTH_WAYS(__builtin_bswap32, unsigned, 0x010203f4, 0xf4030201);
    BOTH_WAYS(__builtin_bswap64, long, 0x0102, 0x0201000000000000);
    BOTH_WAYS(abs, int, -5, 5);
    BOTH_WAYS(__builtin_labs, long, LONG_MAX, LONG_MAX);

    volatile long most = LONG_MAX;
    long wide;
    unsigned long unsigned_wide;
    signed char narrow;
    assert(__builtin_add_overflow(most, 1, &wide) && wide == LONG_MIN);
    assert(!__builtin_add_overflow(most, most, &unsigned_wide) && unsigned_wide == -2ul);
    assert(__builtin_mul_overflow(-1ul, most * 2ul + 1, &unsigned_wide) && unsigned_wide == 1);
    assert(!__builtin_mul_overflow(-16, 8u, &narrow) && narrow == -128);
    assert(__builtin_sub_overflow(0u, 1, &unsigned_wide) && __builtin_smull_overflow(most, 2, &wide));

    assert(__builtin_constant_p(1 + 2) && !__builtin_constant_p(most) && __builtin_expect(most, 0));
    assert(__builtin_choose_expr(sizeof narrow == 1, 5, (void)0) == 5 && __builtin_LINE() == __LINE__);

    char *first = strcpy(alloca(most % 100), "abc"), *second = strcpy(alloca(4), "def");
    assert(!strcmp(first, "abc") && !__builtin_strcmp(second, "def"));
}
