/* Atomic operations on objects of any size, under libatomic's names. All are sequentially
   consistent. An object that no instruction can swap is guarded by a lock. */

#include "runtime.h"

int sched_yield(void);
void *memcpy(void *, const void *, size_t);
int memcmp(const void *, const void *, size_t);

enum { ORDER = __ATOMIC_SEQ_CST, LOCK_COUNT = 64, CACHE_LINE = 64 };

/* Exported, so that a program and its libraries agree on the lock of an object that they share. */
__attribute__((weak, visibility("default"))) int __coachwhip_locks[LOCK_COUNT][CACHE_LINE / 4];

static int *lock(const void *object)
{
    int *held = __coachwhip_locks[(size_t)object / CACHE_LINE % LOCK_COUNT];
    while (__atomic_exchange_n(held, 1, ORDER))
        sched_yield();
    return held;
}

static void unlock(int *held)
{
    __atomic_store_n(held, 0, ORDER);
}

static bool is_aligned_unit(size_t size, const void *object, size_t largest)
{
    return size && size <= largest && ((size | (size_t)object) & (size - 1)) == 0;
}

static bool needs_lock(size_t size, const void *object)
{
#ifdef HAS_SWAP_PAIR
    return !is_aligned_unit(size, object, 16);
#else
    return !is_aligned_unit(size, object, 8);
#endif
}

static u128 read_unit(size_t size, const void *bytes)
{
    u128 value = 0;
    memcpy(&value, bytes, size);
    return value;
}

#define SWAP_IF(Type) \
    case sizeof(Type): { \
        Type seen = expected; \
        __atomic_compare_exchange_n((Type *)object, &seen, (Type)desired, false, ORDER, ORDER); \
        return seen; \
    }

/* Store `desired` if the object holds `expected`. Return what it held. */
static u128 swap_unit_if(size_t size, void *object, u128 expected, u128 desired)
{
    switch (size) {
        SWAP_IF(u8)
        SWAP_IF(u16)
        SWAP_IF(u32)
        SWAP_IF(u64)
    }
#ifdef HAS_SWAP_PAIR
    return swap_pair_if(object, expected, desired);
#else
    abort();
#endif
}

static u128 load_unit(size_t size, void *object)
{
    switch (size) {
    case 1:
        return __atomic_load_n((u8 *)object, ORDER);
    case 2:
        return __atomic_load_n((u16 *)object, ORDER);
    case 4:
        return __atomic_load_n((u32 *)object, ORDER);
    case 8:
        return __atomic_load_n((u64 *)object, ORDER);
    default:
        return swap_unit_if(size, object, 0, 0);
    }
}

/* The compiler keeps these names for its builtins, so a definition takes one by a label. */
#define NAMED(symbol, Result, name, parameters) \
    ROUTINE Result name parameters __asm__(symbol); \
    Result name parameters
#define LIBATOMIC(Result, name, parameters) \
    NAMED("__atomic_" #name, Result, atomic_##name, parameters)

LIBATOMIC(bool, is_lock_free, (size_t size, const void *object))
{
    return is_aligned_unit(size, object, 8);
}

LIBATOMIC(void, load, (size_t size, void *object, void *result, int order))
{
    if (needs_lock(size, object)) {
        int *held = lock(object);
        memcpy(result, object, size);
        unlock(held);
    } else {
        u128 value = load_unit(size, object);
        memcpy(result, &value, size);
    }
}

LIBATOMIC(bool, compare_exchange,
          (size_t size, void *object, void *expected, void *desired, int success, int failure))
{
    if (needs_lock(size, object)) {
        int *held = lock(object);
        bool matches = memcmp(object, expected, size) == 0;
        memcpy(matches ? object : expected, matches ? desired : object, size);
        unlock(held);
        return matches;
    }
    u128 wanted = read_unit(size, expected);
    u128 seen = swap_unit_if(size, object, wanted, read_unit(size, desired));
    if (seen != wanted)
        memcpy(expected, &seen, size);
    return seen == wanted;
}

/* `old` may be `new` itself, or null. */
LIBATOMIC(void, exchange, (size_t size, void *object, void *new, void *old, int order))
{
    if (needs_lock(size, object)) {
        int *held = lock(object);
        for (size_t at = 0; at < size; at++) {
            u8 byte = ((u8 *)object)[at];
            ((u8 *)object)[at] = ((u8 *)new)[at];
            if (old)
                ((u8 *)old)[at] = byte;
        }
        unlock(held);
    } else {
        u128 seen = 0;
        while (!atomic_compare_exchange(size, object, &seen, new, ORDER, ORDER))
            continue;
        if (old)
            memcpy(old, &seen, size);
    }
}

LIBATOMIC(void, store, (size_t size, void *object, void *new, int order))
{
    atomic_exchange(size, object, new, NULL, order);
}

LIBATOMIC(u128, load_16, (void *object, int order))
{
    u128 value;
    atomic_load(16, object, &value, order);
    return value;
}

LIBATOMIC(u128, exchange_16, (void *object, u128 value, int order))
{
    atomic_exchange(16, object, &value, &value, order);
    return value;
}

LIBATOMIC(void, store_16, (void *object, u128 value, int order))
{
    atomic_store(16, object, &value, order);
}

LIBATOMIC(bool, compare_exchange_16,
          (void *object, void *expected, u128 desired, int success, int failure))
{
    return atomic_compare_exchange(16, object, expected, &desired, success, failure);
}

#define UPDATE(operation, new_value) \
    LIBATOMIC(u128, fetch_##operation##_16, (void *object, u128 operand, int order)) \
    { \
        u128 old = 0; \
        while (!atomic_compare_exchange_16(object, &old, new_value, order, order)) \
            continue; \
        return old; \
    } \
    LIBATOMIC(u128, operation##_fetch_16, (void *object, u128 operand, int order)) \
    { \
        u128 old = atomic_fetch_##operation##_16(object, operand, order); \
        return new_value; \
    }

UPDATE(add, old + operand)
UPDATE(sub, old - operand)
UPDATE(and, old & operand)
UPDATE(or, old | operand)
UPDATE(xor, old ^ operand)
UPDATE(nand, ~(old & operand))
