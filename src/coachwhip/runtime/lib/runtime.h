/* What every file of the runtime library shares. None of them reads the C library's headers. */

#ifndef RUNTIME_H
#define RUNTIME_H

#include <stdbool.h>
#include <stddef.h>

/* A program's own definition wins, and a shared library keeps its copy to itself. */
#define ROUTINE __attribute__((weak, visibility("hidden")))
#define INTERNAL __attribute__((visibility("hidden")))

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned u32;
typedef unsigned long long u64;
typedef unsigned __int128 u128;
typedef long long i64;
typedef __int128 i128;

#if __LDBL_MANT_DIG__ == 64
#define HAS_EXTENDED 1 /* long double has the x87's format */
typedef _Float128 quad;
#else
#define HAS_EXTENDED 0
typedef long double quad;
#endif

/* A wide shift is itself a call, so the halves are reached through memory. */
typedef union {
    u128 whole;
    struct {
        u64 low, high;
    };
} Halves;

static inline u128 join(u64 high, u64 low)
{
    Halves halves;
    halves.low = low;
    halves.high = high;
    return halves.whole;
}

static inline u64 high_half(u128 value)
{
    Halves halves = {value};
    return halves.high;
}

static inline u128 magnitude(i128 value)
{
    return value < 0 ? -(u128)value : (u128)value;
}

/* The value must not be zero. */
static inline int leading_zeros(u128 value)
{
    Halves halves = {value};
    return halves.high ? __builtin_clzll(halves.high) : 64 + __builtin_clzll(halves.low);
}

_Noreturn void abort(void);

#include <machine.h>

#endif
