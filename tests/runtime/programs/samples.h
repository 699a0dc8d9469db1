/* Awkward operands, and a digest of results that shows which routine went wrong. */

#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned long long u64;
typedef unsigned __int128 u128;
typedef __int128 i128;

static u64 seed = 1, digest;

static u64 next(void)
{
    seed = seed * 6364136223846793005 + 1442695040888963407;
    return (seed ^ seed >> 29) * 0xbf58476d1ce4e5b9 >> 32 | seed >> 32 << 32;
}

static unsigned below(unsigned limit)
{
    return (next() >> 32) % limit;
}

/* Runs of ones and zeros are what bring out carries and ties. */
static u128 pattern(void)
{
    u128 bits = 0;
    if (below(3) == 0) {
        bits = next();
        bits = bits << 64 | next();
    }
    for (int flips = below(5); flips; flips--)
        bits ^= ~(u128)0 >> below(128);
    return bits;
}

static u128 integer(void)
{
    u128 bits = pattern();
    bits >>= below(2) ? below(128) : 0;
    return below(4) ? bits : -bits;
}

static void note_bytes(const void *bytes, size_t size)
{
    for (size_t at = 0; at < size; at++)
        digest = (digest ^ ((const unsigned char *)bytes)[at]) * 0x100000001b3;
    if (getenv("SHOW_EVERY_RESULT")) {
        while (size--)
            printf("%02x", ((const unsigned char *)bytes)[size]);
        printf("\n");
    }
}

#define SIGNIFICANT_SIZE(x) _Generic(x, long double: __LDBL_MANT_DIG__ == 64 ? 10 : 16, default: sizeof x)

/* Which NaN comes out differs between machines. */
#define NOTE(expression) \
    do { \
        __auto_type result = (expression); \
        if (result != result) \
            note_bytes("NaN", 3); \
        else \
            note_bytes(&result, SIGNIFICANT_SIZE(result)); \
    } while (0)

#define REPEAT(count, name, ...) \
    do { \
        digest = 0; \
        for (int round = 0; round < (count); round++) { \
            __VA_ARGS__; \
        } \
        printf("%s %016llx\n", name, digest); \
    } while (0)
