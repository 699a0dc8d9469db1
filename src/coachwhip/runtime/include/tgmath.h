/* Type-generic mathematics (C17 7.25), for the standard floating types. */

#ifndef _TGMATH_H
#define _TGMATH_H

#include <complex.h>
#include <math.h>

/* An expression of the type that an argument counts as: an integer counts as a double. */
#define __TG(x) \
    _Generic((x) + (__int128)0, __int128: 0.0, unsigned __int128: 0.0, default: (x))

#define __TG_REALS(name) float: name##f, double: name, long double: name##l
#define __TG_COMPLEXES(name) \
    _Complex float: name##f, _Complex double: name, _Complex long double: name##l

#define __TG_REAL(name, type) (__extension__ _Generic(type, __TG_REALS(name)))
#define __TG_COMPLEX(name, type) \
    (__extension__ _Generic(type, __TG_REALS(name), __TG_COMPLEXES(name)))
#define __TG_EITHER(name, complex_name, type) \
    (__extension__ _Generic(type, __TG_REALS(name), __TG_COMPLEXES(complex_name)))

#define acos(x) __TG_EITHER(acos, cacos, __TG(x))(x)
#define acosh(x) __TG_EITHER(acosh, cacosh, __TG(x))(x)
#define asin(x) __TG_EITHER(asin, casin, __TG(x))(x)
#define asinh(x) __TG_EITHER(asinh, casinh, __TG(x))(x)
#define atan(x) __TG_EITHER(atan, catan, __TG(x))(x)
#define atanh(x) __TG_EITHER(atanh, catanh, __TG(x))(x)
#define cos(x) __TG_EITHER(cos, ccos, __TG(x))(x)
#define cosh(x) __TG_EITHER(cosh, ccosh, __TG(x))(x)
#define exp(x) __TG_EITHER(exp, cexp, __TG(x))(x)
#define log(x) __TG_EITHER(log, clog, __TG(x))(x)
#define sin(x) __TG_EITHER(sin, csin, __TG(x))(x)
#define sinh(x) __TG_EITHER(sinh, csinh, __TG(x))(x)
#define sqrt(x) __TG_EITHER(sqrt, csqrt, __TG(x))(x)
#define tan(x) __TG_EITHER(tan, ctan, __TG(x))(x)
#define tanh(x) __TG_EITHER(tanh, ctanh, __TG(x))(x)
#define fabs(x) __TG_EITHER(fabs, cabs, __TG(x))(x)
#define pow(x, y) __TG_EITHER(pow, cpow, __TG(x) + __TG(y))(x, y)

#define atan2(x, y) __TG_REAL(atan2, __TG(x) + __TG(y))(x, y)
#define cbrt(x) __TG_REAL(cbrt, __TG(x))(x)
#define ceil(x) __TG_REAL(ceil, __TG(x))(x)
#define copysign(x, y) __TG_REAL(copysign, __TG(x) + __TG(y))(x, y)
#define erf(x) __TG_REAL(erf, __TG(x))(x)
#define erfc(x) __TG_REAL(erfc, __TG(x))(x)
#define exp2(x) __TG_REAL(exp2, __TG(x))(x)
#define expm1(x) __TG_REAL(expm1, __TG(x))(x)
#define fdim(x, y) __TG_REAL(fdim, __TG(x) + __TG(y))(x, y)
#define floor(x) __TG_REAL(floor, __TG(x))(x)
#define fma(x, y, z) __TG_REAL(fma, __TG(x) + __TG(y) + __TG(z))(x, y, z)
#define fmax(x, y) __TG_REAL(fmax, __TG(x) + __TG(y))(x, y)
#define fmin(x, y) __TG_REAL(fmin, __TG(x) + __TG(y))(x, y)
#define fmod(x, y) __TG_REAL(fmod, __TG(x) + __TG(y))(x, y)
#define frexp(x, y) __TG_REAL(frexp, __TG(x))(x, y)
#define hypot(x, y) __TG_REAL(hypot, __TG(x) + __TG(y))(x, y)
#define ilogb(x) __TG_REAL(ilogb, __TG(x))(x)
#define ldexp(x, y) __TG_REAL(ldexp, __TG(x))(x, y)
#define lgamma(x) __TG_REAL(lgamma, __TG(x))(x)
#define llrint(x) __TG_REAL(llrint, __TG(x))(x)
#define llround(x) __TG_REAL(llround, __TG(x))(x)
#define log10(x) __TG_REAL(log10, __TG(x))(x)
#define log1p(x) __TG_REAL(log1p, __TG(x))(x)
#define log2(x) __TG_REAL(log2, __TG(x))(x)
#define logb(x) __TG_REAL(logb, __TG(x))(x)
#define lrint(x) __TG_REAL(lrint, __TG(x))(x)
#define lround(x) __TG_REAL(lround, __TG(x))(x)
#define nearbyint(x) __TG_REAL(nearbyint, __TG(x))(x)
#define nextafter(x, y) __TG_REAL(nextafter, __TG(x) + __TG(y))(x, y)
#define nexttoward(x, y) __TG_REAL(nexttoward, __TG(x))(x, y)
#define remainder(x, y) __TG_REAL(remainder, __TG(x) + __TG(y))(x, y)
#define remquo(x, y, z) __TG_REAL(remquo, __TG(x) + __TG(y))(x, y, z)
#define rint(x) __TG_REAL(rint, __TG(x))(x)
#define round(x) __TG_REAL(round, __TG(x))(x)
#define scalbn(x, y) __TG_REAL(scalbn, __TG(x))(x, y)
#define scalbln(x, y) __TG_REAL(scalbln, __TG(x))(x, y)
#define tgamma(x) __TG_REAL(tgamma, __TG(x))(x)
#define trunc(x) __TG_REAL(trunc, __TG(x))(x)

/* A C library may have macros of its own for these two. */
#undef cimag
#undef creal
#define carg(x) __TG_COMPLEX(carg, __TG(x))(x)
#define cimag(x) __TG_COMPLEX(cimag, __TG(x))(x)
#define conj(x) __TG_COMPLEX(conj, __TG(x))(x)
#define cproj(x) __TG_COMPLEX(cproj, __TG(x))(x)
#define creal(x) __TG_COMPLEX(creal, __TG(x))(x)

#endif
