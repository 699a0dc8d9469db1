/* Counters that are widened or trimmed, at the ends of their types. Volatile twins do the same. */
#include "check.h"
#include <limits.h>

#define MIX(i) (sum = sum * 31 + (long)(i) + 7 * (long)(T)((i) + 1u) + 3 * (long)(T)((i) - 2u))
#define BODY(qualifier, type, loop) { \
        typedef type T; \
        unsigned long sum = 0, rounds = 0; \
        T first = a, last = b; \
        qualifier T i; \
        loop { MIX(i); if (++rounds == 300) break; } \
        return sum; \
    }
#define TWINS(name, type, loop) \
    OPAQUE static unsigned long name(long a, long b) BODY(, type, loop) \
    OPAQUE static unsigned long name##_twin(long a, long b) BODY(volatile, type, loop)
#define LOOPS(F, name, type) \
    F(name##_up, type, for (i = first; i < last; i += 1u)) \
    F(name##_through, type, for (i = first; i <= last; i += 1u)) \
    F(name##_stride, type, for (i = 3; i < last; i += 5u)) \
    F(name##_down, type, for (i = first; i >= 0; i -= 1u)) \
    F(name##_above, type, for (i = first; i > last; i -= 1u)) \
    F(name##_short, type, for (i = first; i < 127; i += 2u)) \
    F(name##_after, type, for (i = first - 1u; i += 1u, i < last;)) \
    F(name##_left, type, for (i = first; i -= 1u, (T)(i + 1u);))
#define ALL(F) LOOPS(F, s8, signed char) LOOPS(F, u16, unsigned short) LOOPS(F, s32, int) LOOPS(F, u32, unsigned)
#define AGREE(name, type, loop) CHECK(name(ends[a], ends[b]) == name##_twin(ends[a], ends[b]));

ALL(TWINS)

int main(void) {
    static const long ends[] = {INT_MIN, INT_MIN + 1, -128, -3, -1, 0, 1, 9, 126, INT_MAX - 2, INT_MAX};
    for (int a = 0; a < 11; a++)
        for (int b = 0; b < 11; b++) { ALL(AGREE) }
}
