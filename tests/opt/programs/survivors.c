/* Values that must outlast a call, whatever the callee does with the registers and the frame. */
#include "check.h"
#include <setjmp.h>

static volatile double one = 1;
static jmp_buf again;

OPAQUE static void clobber(void) { fflush(stdout); }

OPAQUE static double uses_preserved_floats(void) {
    double a = one, b = one, c = one;
    for (int i = 0; i < 9; i++)
        clobber(), a += b, b += c, c += a;
    return a + b + c;
}

OPAQUE static long double wider_than_is_preserved(long double kept) {
    for (int i = 0; i < 9; i++)
        uses_preserved_floats();
    return kept;
}

OPAQUE static void leave(void) { longjmp(again, 1); }

/* C leaves `changed` indeterminate, but it is in memory, as docs/optimiser.md says. */
OPAQUE static int after_second_return(int changed) {
    changed *= 2;
    if (setjmp(again))
        return changed;
    changed += 5;
    leave();
    return 0;
}

int main(void) {
    CHECK(wider_than_is_preserved(3.25L) == 3.25L);
    CHECK(after_second_return(2) == 9);
}
