#include <assert.h>

struct holder { union { char small; int large; } u; };
static struct holder fixed = {.u.large = -1, .u = 2};
static union { int whole; struct { short x, y; }; } table[3] = {[0 ... 2].x = 1, [0].y = 2};
static union { int : 3; struct { char x, y; }; } padded = {1, 2, .y = 3};

int main(void)
{
    struct holder automatic = {.u.large = -1, .u = 2};
    assert(fixed.u.large == 2 && automatic.u.large == 2);
    assert(padded.x == 1 && padded.y == 3);
    assert(table[0].x == 1 && table[0].y == 2 && table[1].x == 1 && table[1].y == 0);
}
