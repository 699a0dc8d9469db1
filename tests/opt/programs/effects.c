/* What calls, pointers and loops may do to memory, where the optimiser believes that they don't. */
#include "check.h"
#include <string.h>

static int hidden, lent, listed;
static int *list[] = {&listed};

OPAQUE static int peek(const int *p) { return *p + hidden; }
OPAQUE static int poke(int *p) { return ++*p; }
OPAQUE static int *lend(void) { return &lent; }

OPAQUE static int through(int *p, int n) {
    hidden = lent = listed = 0;
    for (int i = 0; i < n; i++) { hidden++; lent++; listed++; *p += 10; }
    return hidden + lent + listed;
}

OPAQUE static int rarely(int n) {
    lent = 0;
    for (int i = 0; i < n; i++)
        if (__builtin_expect(++lent % 5 == 0, 0)) poke(lend());
    return lent;
}

struct large { long words[6]; };
OPAQUE __attribute__((const)) static struct large filled(long n) { return (struct large){{n, n, n, n, n, n}}; }
OPAQUE __attribute__((const)) static long last(struct large all) { return all.words[5]++; }

OPAQUE static int shortens(char *text) {
    int rounds = 0;
    for (size_t i = 0; i < strlen(text); i++, rounds++) text[strlen(text) - 1] = 0;
    return rounds;
}

OPAQUE static unsigned long big_end(const unsigned char *p) { return p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3]; }
OPAQUE static unsigned long little_end(const unsigned char *p) { return p[0] + (p[1] << 8) + (p[2] << 16) + ((long)p[3] << 24); }

int main(void) {
    int n = 1, other = 0;
    int before = peek(&n) + peek(&n);
    hidden = 5;
    int between = peek(&n);
    poke(&n);
    CHECK(before == 2 && between == 6 && peek(&n) == 7);
    CHECK(through(&other, 3) == 9 && through(lend(), 3) == 39 && through(list[0], 3) == 39);
    CHECK(rarely(20) == 24);
    for (long i = 0; i < 30; i++) CHECK(last(filled(i)) + last(filled(i + 1)) == 2 * i + 1);
    CHECK(shortens((char[]){"abcdefgh"}) == 4);
    const unsigned char bytes[] = {0, 0x81, 2, 3, 0x84};
    CHECK(big_end(bytes + 1) == 0xffffffff81020384 && little_end(bytes + 1) == 0x84030281);
}
