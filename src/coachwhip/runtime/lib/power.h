/* __builtin_powi: an integer power, by repeated squaring. */

#include "runtime.h"

#define POWER(name, Type) \
    ROUTINE Type name(Type base, int exponent) \
    { \
        unsigned rest = exponent < 0 ? -(unsigned)exponent : exponent; \
        Type result = rest & 1 ? base : 1; \
        while (rest >>= 1) { \
            base *= base; \
            if (rest & 1) \
                result *= base; \
        } \
        return exponent < 0 ? 1 / result : result; \
    }
