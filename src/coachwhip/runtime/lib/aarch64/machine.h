/* What the portable routines need to know of AArch64. */

enum { INVALID = 1, DIVIDE_BY_ZERO = 2, OVERFLOW = 4, UNDERFLOW = 8, INEXACT = 16 };
#define TINY_AFTER_ROUNDING 0

/* Registers have DWARF's numbers. */
enum { EXCEPTION_REGISTER = 0, STACK_POINTER = 31, REGISTER_COUNT = 80 };

/* A signal handler returns to `mov x8, #139; svc #0`, which has no unwind table. These are the
   words of the stack, at that point, that hold x0 and the interrupted address. */
#define SIGNAL_RETURN_CODE {0xd2801168, 0xd4000001}
enum { SIGNAL_REGISTERS = 39, SIGNAL_ADDRESS = 71 };

#define HAS_SWAP_PAIR 1
static inline u128 swap_pair_if(void *object, u128 expected, u128 desired)
{
    Halves wanted = {expected}, new = {desired}, old;
    u64 low, high;
    u32 failed;
    /* A pair is read atomically only if a store to it succeeds, so a mismatch stores it back. */
    __asm__ volatile("1: ldaxp %0, %1, [%5]\n"
                     "cmp %0, %6; ccmp %1, %7, 0, eq\n"
                     "csel %2, %8, %0, eq; csel %3, %9, %1, eq\n"
                     "stlxp %w4, %2, %3, [%5]; cbnz %w4, 1b"
                     : "=&r"(old.low), "=&r"(old.high), "=&r"(low), "=&r"(high), "=&r"(failed)
                     : "r"(object), "r"(wanted.low), "r"(wanted.high), "r"(new.low), "r"(new.high)
                     : "cc", "memory");
    return old.whole;
}
