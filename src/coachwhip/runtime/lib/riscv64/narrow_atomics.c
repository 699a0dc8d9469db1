/* The atomics of one and two bytes, which gcc before version 13 calls on RISC-V. */

#include "../runtime.h"

/* The compiler knows these names as built-in, so each routine gets its own by a label. */
#define DEFINE(Result, name, parameters, result) \
    ROUTINE Result narrow_##name parameters __asm__("__" #name); \
    Result narrow_##name parameters \
    { \
        return result; \
    }

#define UPDATE(operation, size, Type) \
    DEFINE(Type, atomic_fetch_##operation##_##size, (Type *object, Type operand, int order), \
           __atomic_fetch_##operation(object, operand, order)) \
    DEFINE(Type, sync_fetch_and_##operation##_##size, (Type *object, Type operand), \
           __sync_fetch_and_##operation(object, operand)) \
    DEFINE(Type, sync_##operation##_and_fetch_##size, (Type *object, Type operand), \
           __sync_##operation##_and_fetch(object, operand))

#define SIZE(size, Type) \
    UPDATE(add, size, Type) \
    UPDATE(sub, size, Type) \
    UPDATE(and, size, Type) \
    UPDATE(or, size, Type) \
    UPDATE(xor, size, Type) \
    UPDATE(nand, size, Type) \
    DEFINE(Type, atomic_exchange_##size, (Type *object, Type value, int order), \
           __atomic_exchange_n(object, value, order)) \
    DEFINE(bool, atomic_compare_exchange_##size, \
           (Type *object, Type *expected, Type desired, int success, int failure), \
           __atomic_compare_exchange_n(object, expected, desired, false, success, failure)) \
    DEFINE(Type, sync_lock_test_and_set_##size, (Type *object, Type value), \
           __sync_lock_test_and_set(object, value)) \
    DEFINE(Type, sync_val_compare_and_swap_##size, (Type *object, Type expected, Type desired), \
           __sync_val_compare_and_swap(object, expected, desired)) \
    DEFINE(bool, sync_bool_compare_and_swap_##size, (Type *object, Type expected, Type desired), \
           __sync_bool_compare_and_swap(object, expected, desired))

SIZE(1, u8)
SIZE(2, u16)
