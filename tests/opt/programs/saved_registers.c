/* After __builtin_unwind_init, a scan of the stack finds what the callers keep in registers. */
#include "check.h"
#include <stdint.h>

enum { COUNT = 5 };
static volatile uintptr_t seed = 0x5eed0000, sum;
static char *bottom;

OPAQUE static int count_on_stack(void) {
    volatile uintptr_t top = 0;
    unsigned found = 0;
    for (uintptr_t at = (uintptr_t)&top; at < (uintptr_t)bottom; at += sizeof top) {
        uintptr_t index = *(volatile uintptr_t *)at - seed;
        if (index < COUNT) found |= 1u << index;
    }
    return __builtin_popcount(found);
}

static int (*volatile scan)(void) = count_on_stack;

OPAQUE static int collect(void) {
    __builtin_unwind_init();
    return scan();
}

OPAQUE static int hold_across_a_call(void) {
    uintptr_t a = seed, b = seed + 1, c = seed + 2, d = seed + 3, e = seed + 4;
    __asm__("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d), "+r"(e));
    int found = collect();
    sum = a, sum = b, sum = c, sum = d, sum = e;
    return found;
}

int main(void) {
    bottom = __builtin_frame_address(0);
    CHECK(hold_across_a_call() == COUNT);
}
