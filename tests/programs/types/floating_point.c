// flags: -lm
#include <assert.h>
#include <float.h>
#include <math.h>

#define EXERCISE(T)                                                        \
    do {                                                                   \
        volatile T zero = 0, one = 1, three = 3;                           \
        T nan = zero / zero, half = one / 2;                               \
        assert(three - one == 2 && one - three == -2 && three / 2 == 1.5); \
        assert(!(nan < one) && !(nan >= one) && nan != nan && !(nan == nan) && nan); \
        assert(!!half && !-zero && signbit(-zero) && (_Bool)half && (int)half == 0); \
        assert((int)-(three + half) == -3 && (unsigned char)(three * 80) == 240);    \
        assert(isnan(nan) && isinf(one / zero) && isfinite(half) && isnormal(half)); \
        assert(fpclassify(zero) == FP_ZERO && fpclassify(nan) == FP_NAN);  \
        assert(isunordered(nan, one) && isless(half, one) && !islessgreater(nan, one)); \
        T counter = half;                                                  \
        assert(counter++ == 0.5 && --counter == 0.5 && (counter *= 4) == 2); \
        volatile unsigned long large = 0x8000000000000000;                 \
        assert((T)large == 0x1p63 && (unsigned long)((T)large * 1.5f) == large / 2 * 3); \
        volatile unsigned word = 0x80000000;                               \
        assert((T)word == 0x1p31 && (unsigned)(T)word == word);            \
    } while (0)

int main(void)
{
    EXERCISE(float);
    EXERCISE(double);
    EXERCISE(long double);

    assert(0.1f != 0.1 && 0.1 != 0.1L && 1e-45f > 0 && 0x1.8p1 == 3 && DBL_MAX == 1.7976931348623157e308);
    assert(1 + LDBL_EPSILON > 1 && (double)(1 + LDBL_EPSILON) == 1);
    volatile unsigned long odd = 0x8000008000000001;
    assert((float)odd == 0x1.000002p63f); /* rounded once */

    volatile double negative = -2.5;
    assert(fabs(negative) == 2.5 && copysign(1, negative) == -1 && fabsl(negative) == 2.5);
    assert(copysignf(negative, 1) == 2.5f && __builtin_copysignl(3, negative) == -3);

    _Float128 quad = 1;
    _Float32 single = 0.5f32;
    assert(quad + 0x1p-112f128 > quad && (quad / 4 + single) == 0.75 && sizeof(_Float64x) == 16);
}
