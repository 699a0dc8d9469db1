/* An assignment's value stays what was assigned, even if a call then changes the object. */
#include <assert.h>

static __int128 wide;
static _Complex double point;
static struct box { int n; } box, three = {3};

static int spoil(void)
{
    wide = point = box.n = 100;
    return 0;
}

static int open(struct box given, int extra) { return given.n + extra; }

int main(void)
{
    assert((wide = 5) + spoil() == 5);
    assert((point = 2) + spoil() == 2);
    assert(open(box = three, spoil()) == 3);
}
