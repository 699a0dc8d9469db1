/* 128-bit floats and wide conversions: results and exceptions, in every rounding mode. */

#include "samples.h"

enum { COUNT = 12000 };
static const int MODES[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};

/* Exponents gather at the ends of each format's range, and of the integers'. */
static _Float128 sample(void)
{
    static const int centres[] = {0, 0, 0, 31, 63, 127, -14, -24, 15, -126, -149, 1023, -1022,
                                  -1074, 8191, -8191, 16384, -16383, -16383};
    int biased = 16383 + centres[below(sizeof centres / sizeof *centres)];
    int spread = below(4) ? 2 : 120;
    biased += below(2 * spread + 1) - spread;
    biased = biased < 0 ? 0 : biased > 0x7fff ? 0x7fff : biased;
    u128 bits = (u128)(biased | below(2) << 15) << 112;
    bits |= pattern() >> 16;
    _Float128 value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

#define CHECK_WITH(flags, Type, condition, expression) \
    REPEAT(COUNT, #Type " " #expression, \
           fesetround(FE_TONEAREST); \
           volatile Type a = sample(), b = round % 16 ? sample() : -a; \
           volatile u128 n = integer(); \
           if (condition) { \
               fesetround(MODES[round / 16 % 4]); \
               feclearexcept(FE_ALL_EXCEPT); \
               volatile __auto_type outcome = (expression); \
               NOTE(fetestexcept(flags)); \
               NOTE(outcome); \
           })
#define CHECK(Type, expression) CHECK_WITH(FE_ALL_EXCEPT, Type, 1, expression)

#define HARDWARE(Type) \
    CHECK(Type, (_Float128)a); \
    CHECK(_Float128, (Type)a); \
    CHECK_WITH(0, Type, 1, (Type)n); \
    CHECK_WITH(0, Type, 1, (Type)(i128)n); \
    CHECK_WITH(0, Type, a > -1 && a < 0x1p128L, (u128)a); \
    CHECK_WITH(0, Type, a >= -0x1p127L && a < 0x1p127L, (i128)a)

#define INTEGER(Type) \
    CHECK(_Float128, (_Float128)(Type)n); \
    CHECK(_Float128, (Type)a)

double __powidf2(double, int);
float __powisf2(float, int);

int main(void)
{
    CHECK(_Float128, a + b);
    CHECK(_Float128, a - b);
    CHECK(_Float128, a * b);
    CHECK(_Float128, a / b);
    CHECK(_Float128, a == b);
    CHECK(_Float128, a != -b);
    CHECK(_Float128, a < b);
    CHECK(_Float128, a <= -b);
    CHECK(_Float128, a > b);
    CHECK(_Float128, a >= -b);
    CHECK(_Float128, __builtin_isunordered(a, b));
    HARDWARE(float);
    HARDWARE(double);
    INTEGER(int);
    INTEGER(unsigned);
    INTEGER(long);
    INTEGER(u64);
    INTEGER(i128);
    INTEGER(u128);
    CHECK(float, __powisf2(a, round % 41 - 20));
    CHECK(double, __powidf2(a, round % 41 - 20));
    CHECK(long double, __builtin_powil(a, round % 41 - 20));
#ifdef __x86_64__
    HARDWARE(long double);
    CHECK(float, (_Float16)a);
    CHECK(double, (_Float16)a);
    CHECK(long double, (_Float16)a);
    CHECK(_Float128, (_Float16)a);
    CHECK(_Float16, (float)a);
    CHECK(_Float16, (_Float128)a);
#endif
}
