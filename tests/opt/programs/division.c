/* Each division by a constant must agree with the same one by a volatile variable. */
#include "check.h"
#include <stdint.h>

#define AGREES(type, divisor) \
    do { \
        volatile type hidden = (type)(divisor); \
        CHECK((type)n / (type)(divisor) == (type)n / hidden); \
        CHECK((type)n % (type)(divisor) == (type)n % hidden); \
    } while (0)
#define BY(divisor) \
    AGREES(int32_t, divisor); AGREES(uint32_t, divisor); \
    AGREES(int64_t, divisor); AGREES(uint64_t, divisor)

OPAQUE static void divide(uint64_t n) {
    BY(2); BY(3); BY(7); BY(10); BY(15); BY(64); BY(641); BY(-2); BY(-7); BY(0x7fffffff);
    BY(0x80000000); BY(0x80000001); BY(0x100000007); BY(0x7ffffffffffffff1);
    AGREES(int64_t, INT64_MIN);
}

int main(void) {
    uint64_t random = 1;
    for (int bit = 0; bit < 64; bit++)
        for (int near = -2; near <= 2; near++) {
            random = random * 6364136223846793005u + 1442695040888963407u;
            divide((1ull << bit) + near);
            divide(-(1ull << bit) + near);
            divide(random >> bit);
        }
}
