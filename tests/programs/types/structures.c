#include <assert.h>
#include <stdalign.h>
#include <stddef.h>
#include <stdlib.h>

struct inner { char c; double d; };
struct outer { short s; struct inner inner[2]; union { int i; struct { char low, high; }; }; };
struct flexible { int count; long items[]; };
struct large { int items[300]; };
struct aligned { char c; alignas(32) int i; };
#pragma pack(push, 2)
struct squeezed { char c; long l; };
#pragma pack(pop)

static struct large make(int last) { struct large made = {{1}}; made.items[299] = last; return made; }
static int change(struct large copy) { return copy.items[299]++; }

int main(void)
{
    assert(sizeof(struct outer) == 48 && offsetof(struct outer, inner[1].d) == 32);
    assert(offsetof(struct outer, high) == 41 && sizeof(struct flexible) == 8);
    assert(sizeof(struct aligned) == 64 && sizeof(struct squeezed) == 10);

    struct outer a = {1, {{2, 3}, {4, 5}}, {0x0706}}, b, c;
    c = b = a;
    b.inner[0] = b.inner[1];
    assert(c.inner[0].d == 3 && b.inner[0].d == 5 && c.low == 6 && c.high == 7);
    assert((a.s ? b : c).inner[0].c == 4 && (a.s, c).i == 0x706 && (b = c).inner[0].c == 2);

    struct large large = make(9);
    assert(change(large) == 9 && large.items[299] == 9 && make(4).items[299] + make(5).items[299] == 9);

    struct flexible *list = malloc(sizeof *list + 3 * sizeof(long));
    list->items[2] = 7;
    assert(2[list->items] == 7 && &list->items[2] - list->items == 2);
    free(list);

    struct aligned local;
    assert((size_t)&local.i % 32 == 0);
}
