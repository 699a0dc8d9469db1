/* Every permutation of six arguments that are already in the argument registers. */
#include <assert.h>

#define DIGITS(a, b, c, d, e, f) (((((a * 10 + b) * 10 + c) * 10 + d) * 10 + e) * 10 + f)

static long integers(long a, long b, long c, long d, long e, long f) { return DIGITS(a, b, c, d, e, f); }
static double reals(double a, double b, double c, double d) { return DIGITS(0, 0, a, b, c, d); }
static long (*volatile indirect)(long, long, long, long, long, long) = integers;

enum { value_a = 1, value_b, value_c, value_d, value_e, value_f };

#define ONE(u, v, w, x, y, z) \
    static long u##v##w##x##y##z(long a, long b, long c, long d, long e, long f) { return integers(u, v, w, x, y, z); }
#define TWO(u, v, w, x, y, z) ONE(u, v, w, x, y, z) ONE(u, v, w, x, z, y)
#define THREE(u, v, w, x, y, z) TWO(u, v, w, x, y, z) TWO(u, v, w, y, z, x) TWO(u, v, w, z, x, y)
#define FOUR(u, v, w, x, y, z) \
    THREE(u, v, w, x, y, z) THREE(u, v, x, y, z, w) THREE(u, v, y, z, w, x) THREE(u, v, z, w, x, y)
#define FIVE(u, v, w, x, y, z) FOUR(u, v, w, x, y, z) FOUR(u, w, x, y, z, v) \
    FOUR(u, x, y, z, v, w) FOUR(u, y, z, v, w, x) FOUR(u, z, v, w, x, y)
#define ALL FIVE(a, b, c, d, e, f) FIVE(b, c, d, e, f, a) FIVE(c, d, e, f, a, b) \
    FIVE(d, e, f, a, b, c) FIVE(e, f, a, b, c, d) FIVE(f, a, b, c, d, e)

ALL

#undef ONE
#define ONE(u, v, w, x, y, z) \
    {u##v##w##x##y##z, DIGITS(value_##u, value_##v, value_##w, value_##x, value_##y, value_##z)},
static const struct { long (*function)(long, long, long, long, long, long), expected; } cases[] = {ALL};

static long still_live(long x, long y) { return integers(y, x, x, y, x, x) + x - y; }
static long through_pointers(long *a, long *b, int i) { return indirect(b[i], a[0], *b, a[i], i, a[1]); }
static double rotated(double a, double b, double c, double d) { return reals(b, c, a, a) + d; }

int main(void)
{
    assert(sizeof cases / sizeof *cases == 720);
    for (int i = 0; i < 720; i++)
        assert(cases[i].function(1, 2, 3, 4, 5, 6) == cases[i].expected);
    assert(still_live(1, 2) == 211210 && rotated(1, 2, 3, 0.5) == 2311.5);
    assert(through_pointers((long[]){1, 2}, (long[]){3, 4}, 1) == 413212);
}
