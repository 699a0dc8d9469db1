// flags: -lm
#include <assert.h>
#include <complex.h>
#include <math.h>

static double complex folded = (1 + 2 * I) * (3 - I);

static float complex narrow(float complex z, double scale) { return z * scale; }
static long double complex wide(long double complex z) { return conjl(z) + 1; }

int main(void)
{
    volatile double two = 2;
    double complex z = 1 + two * I;
    assert(creal(folded) == 5 && cimag(folded) == 5 && z * (3 - I) == folded && folded / z == 3 - I);
    assert(-z == CMPLX(-1, -2) && ~z == conj(z) && z != 1 && (double)z == 1 && z && !(z - z));
    assert(narrow(z, 2) == 2 + 4 * I && wide(z) == 2 - 2 * I && cabs(3 + 2 * two * I) == 5);
    z += 1;
    z *= I;
    __imag__ z = 7;
    assert(__real__ z == -2 && __imag__ z == 7);
    assert(isinf(creal(CMPLX(INFINITY, NAN) * z)) && isinf(cimagf((float complex)z * CMPLXF(NAN, -INFINITY))));
    assert(isnan(creal(CMPLX(NAN, two) * z)) && two + (float complex)z * (float complex)z == -43 - 28 * I);

    _Complex int gaussian = 3 + 4i;
    assert(gaussian * gaussian == -7 + 24i && sizeof gaussian == 8);
    static _Complex int truncated = (100 + 37i) / (2 - 9i);
    assert(truncated == -4 + 11i && (100 + 37i) / (gaussian + 4 - 1i) == 14 + 5i);

    _Complex signed char small = -56 + 100i;
    _Complex unsigned char byte = 200 + 100i;
    assert(sizeof(small + byte) == 2 && sizeof(small + 1) == 8 && sizeof(z ? small : byte) == 2);
    assert(small == byte && byte + byte == 144 + 200i && byte / byte == 1);

    static double complex huge = (0x1p600 + 0x1p600 * I) / (0x1p600 - 0x1p600 * I);
    assert(huge == I);

    static double complex endless = CMPLX(INFINITY, NAN) * CMPLX(2, -3), pole = CMPLX(2, -3) / CMPLX(-0.0, 0);
    static double complex far = CMPLX(INFINITY, -INFINITY) / CMPLX(2, 0), near = CMPLX(2, -3) / CMPLX(INFINITY, NAN);
    assert(endless == CMPLX(INFINITY, -INFINITY) && pole == -endless && far == endless);
    assert(near == 0 && !signbit(creal(near)) && signbit(cimag(near)));
}
