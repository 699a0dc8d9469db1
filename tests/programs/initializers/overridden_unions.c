#include <assert.h>

struct holder { union { char small; int large; } u; };
static struct holder fixed = {.u.large = -1, .u = 2};

int main(void)
{
    struct holder automatic = {.u.large = -1, .u = 2};
    assert(fixed.u.large == 2 && automatic.u.large == 2);
}
