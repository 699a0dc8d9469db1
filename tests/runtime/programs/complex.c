/* Complex products and quotients, of ordinary numbers and of every mixture of special ones. */

#include <math.h>

#include "samples.h"

static const double SPECIAL[] = {0, -0.0, 1, -2, INFINITY, -INFINITY, NAN};

static double ordinary(void)
{
    double fraction = (long long)next();
    return ldexp(fraction, (int)below(20) - 70);
}

static double special(int round, int place)
{
    while (place--)
        round /= 7;
    return SPECIAL[round % 7];
}

#define CHECK(Type, routine) \
    _Complex Type routine(Type, Type, Type, Type); \
    REPEAT(2000, #routine, \
           Type a = ordinary(), b = ordinary(), c = ordinary(), d = ordinary(); \
           _Complex Type z = routine(a / 3, b, c / 7, d); \
           NOTE(__real__ z); NOTE(__imag__ z)); \
    REPEAT(7 * 7 * 7 * 7, #routine " special", \
           _Complex Type z = routine(special(round, 0), special(round, 1), special(round, 2), \
                                     special(round, 3)); \
           NOTE(__real__ z); NOTE(__imag__ z))

static void show(_Complex double z)
{
    printf("%.10g %.10g\n", __real__ z, __imag__ z);
}

int main(void)
{
    CHECK(float, __mulsc3);
    CHECK(float, __divsc3);
    CHECK(double, __muldc3);
    CHECK(double, __divdc3);
    CHECK(_Float128, __multc3);
    CHECK(_Float128, __divtc3);
#ifdef __x86_64__
    CHECK(long double, __mulxc3);
    CHECK(long double, __divxc3);
#endif
    volatile double huge = 0x1p1023, tiny = 0x1p-1074;
    show(__divdc3(huge, huge, huge, huge));
    show(__divdc3(1, 1, 1, huge));
    show(__divdc3(3 * tiny, tiny, 7 * tiny, 2 * tiny));
    show(__divdc3(huge, 0x1p-1023, 0x1p677, 0x1p-677));
    show(__divdc3(0x1p-347, 0x1p-54, 0x1p-1037, 0x1p-1058));
    show(__muldc3(huge, NAN, huge, huge));
}
