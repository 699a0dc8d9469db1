/* A register must stop standing for a variable once either changes. */
#include <assert.h>

static volatile int seed = 7;

static int constant_on_the_left(void)
{
    int x = seed, y;
    y = 5 * x;
    y += 100 - x;
    y += 70 / x;
    y += 1 << x;
    y += 20 % x;
    return y * 10 + x;
}

static int copies(void)
{
    int a = seed, b = a, c = b;
    a++;
    b = b * 2 + a;
    int old = c--;
    a += a;
    return a * 1000000 + b * 10000 + c * 100 + old;
}

static int across_branches(int way)
{
    int a = seed, b = a + 1;
    if (way)
        a = b / a;
    else
        b = a << b;
    return a + b;
}

static int reused_slots(void)
{
    int total = 0;
    { int a = seed; total += a; }
    { int b[1] = {1}; total += b[0]; }
    { long c = -seed; { int d = 3; total += d; } total += c; }
    return total;
}

static int narrow_stores(int n)
{
    signed char c = n;
    unsigned char u = n;
    short in_memory[1];
    int stored = in_memory[0] = n << 8;
    return (c < 0) + 2 * (u > 200) + 4 * (stored < 0) + 8 * (++u == 0) + 16 * ((c += 1) == -128);
}

int main(void)
{
    assert(constant_on_the_left() == 2727 && copies() == 16220607 && reused_slots() == 4);
    assert(across_branches(1) == 9 && across_branches(0) == 1799);
    assert(narrow_stores(127) == 16 && narrow_stores(128) == 5);
    assert(narrow_stores(255) == 15 && narrow_stores(256) == 0);
}
