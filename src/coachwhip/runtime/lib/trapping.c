/* Signed arithmetic that aborts on overflow, for objects that gcc compiled with -ftrapv. */

#include "runtime.h"

#define TRAPPING(operation, mode, Type) \
    ROUTINE Type __##operation##v##mode##3(Type a, Type b) \
    { \
        Type result; \
        if (__builtin_##operation##_overflow(a, b, &result)) \
            abort(); \
        return result; \
    }

#define FAMILY(mode, Type) \
    TRAPPING(add, mode, Type) \
    TRAPPING(sub, mode, Type) \
    TRAPPING(mul, mode, Type) \
    ROUTINE Type __negv##mode##2(Type value) \
    { \
        return __subv##mode##3(0, value); \
    } \
    ROUTINE Type __absv##mode##2(Type value) \
    { \
        return value < 0 ? __negv##mode##2(value) : value; \
    }

FAMILY(si, int)
FAMILY(di, i64)
FAMILY(ti, i128)
