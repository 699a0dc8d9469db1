/* A variable's address is taken after, in the text, a store through that address. */
#include <assert.h>

static int in_loop(void)
{
    int x, other, *p = &other, r = 0;
    for (int i = 0; i < 2; i++) {
        x = 1;
        *p = 2;
        r += x;
        p = &x;
    }
    return r;
}

static int after_label(void)
{
    int x, other, *p = &other, r = 0, i = 0;
again:
    x = 1;
    *p = 2;
    r += x;
    p = (int *)&((x));
    if (++i < 2)
        goto again;
    return r;
}

static int parameter(int x, int *p)
{
    int r = 0;
    for (int i = 0; i < 2; i++) {
        x = 1;
        *p = 2;
        r += x;
        p = &_Generic(0, int: x);
    }
    return r;
}

static int *escaped;
static int bump(void) { return ++*escaped; }

static int compared_after_call(int a)
{
    escaped = &a;
    int before = a;
    return (before < bump()) + (bump(), a - before);
}

int main(void)
{
    int other;
    assert(in_loop() == 3 && after_label() == 3 && parameter(0, &other) == 3);
    assert(compared_after_call(5) == 3);
}
