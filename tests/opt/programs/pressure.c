/* More live values than registers, across calls and loops, in cycles of phis. */
#include "check.h"

#define EACH(F) F(0) F(1) F(2) F(3) F(4) F(5) F(6) F(7) F(8) F(9) F(10) F(11) F(12) F(13) F(14) \
    F(15) F(16) F(17) F(18) F(19) F(20) F(21) F(22) F(23) F(24) F(25) F(26) F(27) F(28) F(29) \
    F(30) F(31) F(32) F(33)

static int (*volatile call)(int) = abs;

#define DECLARE(n) QUALIFIER unsigned long i##n = seed * (n + 3); QUALIFIER double d##n = seed + n;
#define ROTATE(n) { unsigned long i = i##n; i##n = carried; carried = i; \
                    double d = d##n; d##n = real; real = d; }
#define MIX(n) i##n += (i##n >> (round & 7)) % (round + n + 1);
#define SUM(n) carried = carried * 31 + i##n + (unsigned long)d##n;
#define BODY { \
    unsigned long carried = 1; double real = 2; \
    EACH(DECLARE) \
    for (int round = 0; round < 40; round++) { \
        EACH(ROTATE) \
        if (round % 3 == 0) carried += call(-round); \
        else for (int inner = 0; inner < round % 4; inner++) { EACH(MIX) } \
    } \
    EACH(SUM) \
    return carried; }

#define QUALIFIER
OPAQUE static unsigned long in_registers(unsigned long seed) BODY
#undef QUALIFIER
#define QUALIFIER volatile
OPAQUE static unsigned long in_memory(unsigned long seed) BODY

int main(void) {
    CHECK(in_registers(12345) == in_memory(12345));
}
