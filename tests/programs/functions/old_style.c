// flags: -std=gnu89 -w
#include <assert.h>

static double scale();

static narrow(c, s) char c; unsigned short s; { return c + s; }

main()
{
    assert(scale(1.5, 2) == 3 && narrow(0x101, -1) == 65536 && later(2) == 3);
    return 0;
}

static double scale(factor, count) float factor; { return factor * count; }

later(n) register n; { return n + 1; }
