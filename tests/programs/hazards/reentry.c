/* A local lives from its block's start, so code before its declaration must leave its slot alone. */
#include <assert.h>
#include <setjmp.h>

static int same(int x) { return x; }

static int after_inner_block(void)
{
    int *kept = 0;
again:
    {
        int junk[4] = {9, 9, 9, 9};
        same(junk[0]);
    }
    if (kept)
        return *kept;
    int late[4] = {5};
    kept = late;
    goto again;
}

static int after_temporaries(void)
{
    goto set;
add:
    assert(same(7) + same(8) + same(9) == 24);
    goto get;
    int late;
set:
    late = 1;
    goto add;
get:
    return late;
}

static jmp_buf handler;
static int *published;

static int after_handler(void)
{
    if (setjmp(handler)) {
        int junk[4] = {9, 9, 9, 9};
        return *published + junk[0];
    }
    int late[4] = {5};
    published = late;
    longjmp(handler, 1);
}

int main(void)
{
    assert(after_inner_block() == 5);
    assert(after_temporaries() == 1);
    assert(after_handler() == 14);
}
