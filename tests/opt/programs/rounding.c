// flags: -frounding-math
/* Nothing that rounds moves past a change of the rounding mode. */
#include "check.h"
#include <fenv.h>

static const int modes[] = {FE_DOWNWARD, FE_UPWARD};
static float narrow[2];
static double wide[2], quotients[2];

OPAQUE static void round_each_way(int count, int odd, long long_odd, double three) {
    for (int i = 0; i < count; i++) {
        fesetround(modes[i]);
        narrow[i] = odd;
        wide[i] = long_odd;
        quotients[i] = 1 / three;
    }
}

int main(void) {
    round_each_way(2, (1 << 24) + 1, (1L << 53) + 1, 3);
    CHECK(narrow[0] < narrow[1]);
    CHECK(wide[0] < wide[1]);
    CHECK(quotients[0] < quotients[1]);
}
