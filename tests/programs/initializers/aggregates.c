/* The same initializers in static data and in code. */
#include <assert.h>
#include <string.h>

struct point { int x, y; };
struct shape { char name[4]; struct point corners[2]; union { long whole; char bytes[8]; } extra; };

#define EXERCISE(storage)                                                              \
    do {                                                                               \
        storage struct shape flat = {"abcd", 1, 2, 3, 4, 5};                           \
        assert(flat.name[3] == 'd' && flat.corners[1].x == 3 && flat.extra.whole == 5); \
        storage struct shape goes_on = {.corners[0].y = 2, 3, .extra.bytes[1] = 1, 2}; \
        assert(!goes_on.name[0] && goes_on.corners[1].x == 3 && goes_on.extra.whole == 0x20100); \
        storage struct point replaced[] = {[2] = {1, 2}, [2] = {.y = 5}, [0].x = 7, [0].y = 8}; \
        assert(sizeof replaced == 24 && !replaced[2].x && replaced[2].y == 5 && replaced[0].x == 7); \
        storage int ranges[] = {[1 ... 3] = 9, [2] = 0, [6] = 1, 2};                   \
        assert(!memcmp(ranges, (int[]){0, 9, 0, 9, 0, 0, 1, 2}, 32));                  \
        storage char words[][3] = {"a", {"bc"}, {'d'}, 'e', 'f'};                      \
        assert(sizeof words == 12 && !memcmp(words, "a\0\0bc\0d\0\0ef", 12));          \
        storage int grid[2][2] = {{1}, 2, 3}, scalar = {4}, empty[3] = {};             \
        assert(!grid[0][1] && grid[1][1] == 3 && scalar == 4 && !empty[2]);            \
        storage struct shape switched = {.extra.whole = -1, .extra.bytes = "x"};       \
        assert(switched.extra.whole == 'x');                                           \
        storage struct { float f; long double l; _Bool b; } mixed = {1, 2, 0.5};       \
        assert(mixed.f == 1 && mixed.l == 2 && mixed.b == 1);                          \
    } while (0)

static void soil_the_stack(void) { volatile char junk[2000]; for (int i = 0; i < 2000; i++) junk[i] = -1; }
static void automatic(void) { EXERCISE(auto); }

int main(void)
{
    EXERCISE(static);
    soil_the_stack();
    automatic();

    struct point origin = {1, 2};
    struct shape copied = {"", origin, {origin.y, origin.x}};
    assert(copied.corners[0].y == 2 && copied.corners[1].x == 2);
    origin = (struct point){origin.y, origin.x};
    assert(origin.x == 2 && origin.y == 1);
    for (int i = 0; i < 2; i++) {
        int *fresh = (int[2]){i};
        assert(fresh[0] == i && fresh[1]++ == 0);
    }
}
