#include <assert.h>

struct pair { int a, b; };
struct flags { unsigned low : 3, high : 7; };
union either { long whole; struct { short x, y; } halves; };

#define CHECK(storage) { \
    storage struct pair elided[2] = {[0].b = 1, [1].b = 2, [0 ... 1] = 3}; \
    assert(elided[0].a == 3 && elided[0].b == 1 && elided[1].a == 3 && elided[1].b == 2); \
    storage struct flags bits[3] = {[0].low = 5, [0 ... 2].high = 99}; \
    assert(bits[0].low == 5 && bits[0].high == 99 && !bits[1].low && bits[1].high == 99); \
    storage union either around[2] = {[0].whole = -1, [0 ... 1].halves.x = 1}; \
    assert(around[0].halves.x == 1 && around[0].halves.y == 0); \
    storage union either within[2] = {[0].halves.x = 1, [0 ... 1] = {-1}, [0].halves.x = 2}; \
    assert(within[0].halves.x == 2 && within[0].halves.y == 0 && within[1].whole == -1); \
}

int main(void)
{
    CHECK(static)
    CHECK(auto)
}
