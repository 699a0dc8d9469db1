/* What the portable routines need to know of x86-64. */

enum { INVALID = 1, DIVIDE_BY_ZERO = 4, OVERFLOW = 8, UNDERFLOW = 16, INEXACT = 32 };
#define TINY_AFTER_ROUNDING 1

/* Registers have DWARF's numbers. */
enum { EXCEPTION_REGISTER = 0, STACK_POINTER = 7, REGISTER_COUNT = 17 };

#define HAS_DIVIDE_WORDS 1
static inline u64 divide_words(u64 high, u64 low, u64 divisor)
{
    __asm__("divq %2" : "+a"(low), "+d"(high) : "r"(divisor) : "cc");
    return low;
}

#define HAS_SWAP_PAIR 1
static inline u128 swap_pair_if(void *object, u128 expected, u128 desired)
{
    Halves old = {expected}, new = {desired};
    __asm__ volatile("lock cmpxchg16b (%2)"
                     : "+a"(old.low), "+d"(old.high)
                     : "r"(object), "b"(new.low), "c"(new.high)
                     : "cc", "memory");
    return old.whole;
}
