/* The atomics that gcc calls on AArch64, so that its library can choose their instructions. */

#include "../runtime.h"

#define UPDATE(name, Type, builtin, operand, order) \
    ROUTINE Type __aarch64_##name(Type value, Type *object) \
    { \
        return builtin(object, operand, order); \
    }

#define SIZE(suffix, Type, order, order_on_failure) \
    UPDATE(swp##suffix, Type, __atomic_exchange_n, value, order) \
    UPDATE(ldadd##suffix, Type, __atomic_fetch_add, value, order) \
    UPDATE(ldclr##suffix, Type, __atomic_fetch_and, ~value, order) \
    UPDATE(ldeor##suffix, Type, __atomic_fetch_xor, value, order) \
    UPDATE(ldset##suffix, Type, __atomic_fetch_or, value, order) \
    ROUTINE Type __aarch64_cas##suffix(Type expected, Type desired, Type *object) \
    { \
        __atomic_compare_exchange_n(object, &expected, desired, false, order, order_on_failure); \
        return expected; \
    }

#define ORDER(name, order, order_on_failure) \
    SIZE(1_##name, u8, order, order_on_failure) \
    SIZE(2_##name, u16, order, order_on_failure) \
    SIZE(4_##name, u32, order, order_on_failure) \
    SIZE(8_##name, u64, order, order_on_failure) \
    ROUTINE u128 __aarch64_cas16_##name(u128 expected, u128 desired, u128 *object) \
    { \
        u128 old = swap_pair_if(object, expected, desired); \
        __atomic_thread_fence(order); \
        return old; \
    }

ORDER(relax, __ATOMIC_RELAXED, __ATOMIC_RELAXED)
ORDER(acq, __ATOMIC_ACQUIRE, __ATOMIC_ACQUIRE)
ORDER(rel, __ATOMIC_RELEASE, __ATOMIC_RELAXED)
ORDER(acq_rel, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)
ORDER(sync, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)
