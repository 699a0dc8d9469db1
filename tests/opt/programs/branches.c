/* Switches of every shape, floating-point tests, and jumps too far for the short encodings. */
#include "check.h"
#include <limits.h>

#define CASES(F) F(LONG_MIN, 1) F(-3, 2) F(-2, 3) F(-1, 4) F(0, 5) F(2, 6) F(3, 2) F(100, 7) \
    F(103, 7) F(120, 7) F(140, 7) F(1L << 32, 8) F(LONG_MAX, 9)
#define AS_CASE(value, result) case value: return result;
#define AS_TEST(value, result) if (hidden == value) return result;
#define AS_ITEM(value, result) value,

OPAQUE static int by_switch(long n) { switch (n) { CASES(AS_CASE) case 500 ... 600: return 10; } return 0; }
OPAQUE static int by_tests(volatile long hidden) { CASES(AS_TEST) return hidden >= 500 && hidden <= 600 ? 10 : 0; }

OPAQUE static int top_half(unsigned n) {
    switch (n) {
    case 0xfffffffa: return 1; case 0xfffffffb: return 5; case 0xfffffffc: return 2;
    case 0xfffffffd: return 7; case 0xfffffffe: return 3; case 1: return 9;
    }
    return 0;
}

static volatile int sink;
#define TEN(x) x x x x x x x x x x

OPAQUE static int far(int bits, double a, double b) {
    int taken = 0;
    if (bits & 4) { TEN(TEN(TEN(sink++; sink++; sink++; sink++;))) taken |= 1; }
    if (a == b) { TEN(TEN(sink++;)) taken |= 2; }
    if (a != b) { TEN(TEN(sink--;)) taken |= 4; }
    return taken | !(a < b) << 3 | (a >= b) << 4;
}

int main(void) {
    static const long values[] = {CASES(AS_ITEM) 500, 600};
    for (unsigned i = 0; i < sizeof values / sizeof *values; i++)
        for (int near = -2; near <= 2; near++)
            CHECK(by_switch(values[i] + (unsigned long)near) == by_tests(values[i] + (unsigned long)near));
    CHECK(top_half(-3) == 7 && top_half(-1) == 0 && top_half(1) == 9 && top_half(-7) == 0);
    CHECK(far(4, 1, 1) == 27 && far(3, 1, 2) == 4 && far(0, __builtin_nan(""), 1) == 12);
}
