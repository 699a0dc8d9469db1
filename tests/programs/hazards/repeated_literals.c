/* A compound literal that is evaluated again within its lifetime is still one object. */
#include <assert.h>

struct row { int cells[12]; };

static void fill_the_frame(volatile int *junk)
{
    for (int i = 0; i < 12; i++)
        junk[i] = 99;
}

static int in_the_step(void)
{
    int total = 0, n = 0;
    for (struct row *p = 0; n < 3; p = &(struct row){.cells[5] = ++n}) {
        int junk[12];
        fill_the_frame(junk);
        total += p ? p->cells[5] : 0;
    }
    return total;
}

static int in_the_test(void)
{
    int total = 0;
    struct row *p = 0;
    do {
        int junk[12];
        fill_the_frame(junk);
        total += p ? p->cells[5] : 0;
    } while (p = &(struct row){.cells[5] = p ? p->cells[5] + 1 : 1}, p->cells[5] < 4);
    return total;
}

static int from_its_last_value(void)
{
    int *pair = (int[]){0, 1};
again:
    pair = (int[]){pair[1], pair[0] + pair[1]};
    if (pair[1] < 20)
        goto again;
    return pair[0];
}

int main(void)
{
    assert(in_the_step() == 3);
    assert(in_the_test() == 6);
    assert(from_its_last_value() == 13);
}
