// flags: -frounding-math
/* Nothing that rounds moves past a change of the rounding mode. */
#include "check.h"
#include <fenv.h>
#include <math.h>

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

struct results { double third, root; float odd, tenth; long double wide_third, long_odd; _Float128 quad; };
static const double fixed_third = 1.0 / 3;

OPAQUE static struct results from_constants(int mode) {
    fesetround(mode);
    __int128 big = ((__int128)1 << 120) + 1;
    struct results results = {1.0 / 3, sqrt(2), (1 << 24) + 1, 0.1, 1.0L / 3, ((__int128)1 << 120) + 1, big};
    return results;
}

int main(void) {
    round_each_way(2, (1 << 24) + 1, (1L << 53) + 1, 3);
    CHECK(narrow[0] < narrow[1]);
    CHECK(wide[0] < wide[1]);
    CHECK(quotients[0] < quotients[1]);

    struct results down = from_constants(FE_DOWNWARD), up = from_constants(FE_UPWARD);
    CHECK(down.third == fixed_third && down.third < up.third && down.wide_third < up.wide_third);
    CHECK(down.odd < up.odd && down.tenth < up.tenth);
    CHECK(down.root < up.root && down.long_odd < up.long_odd && down.quad < up.quad);
}
