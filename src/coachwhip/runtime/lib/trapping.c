/* Signed arithmetic that aborts on overflow, for objects that gcc compiled with -ftrapv. */

#include "runtime.h"

#define FAMILY(mode, Type, Unsigned) \
    ROUTINE Type __addv##mode##3(Type a, Type b) \
    { \
        Type sum = (Unsigned)a + (Unsigned)b; \
        if ((sum < a) != (b < 0)) \
            abort(); \
        return sum; \
    } \
    ROUTINE Type __subv##mode##3(Type a, Type b) \
    { \
        Type difference = (Unsigned)a - (Unsigned)b; \
        if ((difference > a) != (b < 0)) \
            abort(); \
        return difference; \
    } \
    ROUTINE Type __negv##mode##2(Type value) \
    { \
        return __subv##mode##3(0, value); \
    } \
    ROUTINE Type __absv##mode##2(Type value) \
    { \
        return value < 0 ? __negv##mode##2(value) : value; \
    } \
    ROUTINE Type __mulv##mode##3(Type a, Type b) \
    { \
        if (b == -1) /* the division below could itself overflow */ \
            return __negv##mode##2(a); \
        Type product = (Unsigned)a * (Unsigned)b; \
        if (b != 0 && product / b != a) \
            abort(); \
        return product; \
    }

FAMILY(si, int, u32)
FAMILY(di, i64, u64)
FAMILY(ti, i128, u128)
