/* Recursion that becomes a loop or is unrolled, frames that are made late, and floats chosen without a branch. */
#include "check.h"
#include <math.h>

OPAQUE static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
OPAQUE static unsigned long factorial(int n) { return n ? n * factorial(n - 1) : 1; }
OPAQUE static int divisor(int a, int b) { return b ? divisor(b, a % b) : a; }
OPAQUE static int mixed(int n) { return n < 2 ? 3 : n & 1 ? 2 * mixed(n - 1) + 1 : 5 + mixed(n - 1); }
OPAQUE static int nodes(int depth) { return depth ? 1 + nodes(depth - 1) + nodes(depth - 1) : 1; }

static int trail;
static void hanoi(int n) { if (n) hanoi(n - 1), trail = trail * 2 % 1009 + n, hanoi(n - 1), trail++; }
static int ackermann(int m, int n) { return !m ? n + 1 : ackermann(m - 1, n ? ackermann(m, n - 1) : 1); }
static double halves(float x, char n) { return n ? x - halves(x / 2, n - 1) : x; }
static int nested(int n) { return n > 100 ? n - 10 : nested(nested(n + 11)); }

OPAQUE static long crowded(long a, long b, long c, long d, long e, long f) {
    long g = a * b, h = c * d, i = e * f, j = a ^ f, k = b - e, l = c + 77 * d, m = a * e;
    if (g + h + i + j + k + l + m < 1000) return g ^ h ^ i ^ j ^ k ^ l ^ m;
    return divisor(a, b) + a + b + c + d + e + f + g + h + i + j + k + l + m;
}

OPAQUE static double lesser(double a, double b) { return a < b ? a : b; }
OPAQUE static float greater(float a, float b) { return !(b > a) ? a : b; }
OPAQUE static float below_zero(float a) { return -fabsf(a); }

typedef struct { float x, y, z; } vector;
static float dot(vector a, vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
OPAQUE static float dot_first(vector *p) { vector old = *p; p->y = 0; return dot(old, p[1]); }

int main(void) {
    CHECK(fibonacci(15) == 610 && factorial(20) == 2432902008176640000 && divisor(84, 36) == 12);
    CHECK(mixed(5) == 45 && nodes(4) == 31);
    hanoi(4);
    CHECK(trail == 834 && ackermann(2, 3) == 9 && halves(16, 4) == 11 && nested(trail % 50) == 91);
    CHECK(crowded(1, 2, 3, 4, 5, 6) == (2 ^ 12 ^ 30 ^ 7 ^ -3 ^ 311 ^ 5));
    CHECK(crowded(1, 2, 3, 40, 5, 6) == 1 + 57 + 2 + 120 + 30 + 7 - 3 + 3083 + 5);
    CHECK(lesser(1, 2) == 1 && lesser(NAN, 2) == 2 && isnan(lesser(1, NAN)) && signbit(lesser(0.0, -0.0)));
    CHECK(greater(1, 2) == 2 && greater(1, NAN) == 1 && isnan(greater(NAN, 1)) && signbit(greater(-0.0f, 0)));
    CHECK(dot_first((vector[]){{1, 2, 3}, {100, 10, 1}}) == 123);
    CHECK(below_zero(2) == -2 && below_zero(-3) == -3 && signbit(below_zero(0)));
}
