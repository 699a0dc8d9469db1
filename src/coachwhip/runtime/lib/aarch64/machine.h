/* What the portable routines need to know of AArch64. */

enum { INVALID = 1, DIVIDE_BY_ZERO = 2, OVERFLOW = 4, UNDERFLOW = 8, INEXACT = 16 };
#define TINY_AFTER_ROUNDING 0

/* Registers have DWARF's numbers. */
enum { EXCEPTION_REGISTER = 0, STACK_POINTER = 31, REGISTER_COUNT = 80 };

/* A signal handler returns to `mov x8, #139; svc #0`, which has no unwind table. These are the
   words of the stack, at that point, that hold x0 and the interrupted address. */
#define SIGNAL_RETURN_CODE {0xd2801168, 0xd4000001}
enum { SIGNAL_REGISTERS = 39, SIGNAL_ADDRESS = 71 };

/* With pointer authentication, a saved return address is signed. XPACLRI is otherwise a NOP. */
#define HAS_SIGNED_ADDRESSES 1
static inline u64 without_signature(u64 address)
{
    __asm__("mov x30, %0; xpaclri; mov %0, x30" : "+r"(address) : : "x30");
    return address;
}

/* The size of a frame with SVE vectors depends on their length, which DWARF calls a register. */
#define VECTOR_GRANULES 46
static inline u64 vector_granules(void)
{
    register u64 count __asm__("x0");
    __asm__ volatile(".inst 0x04e0e3e0" : "=r"(count)); /* CNTD X0 */
    return count;
}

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
