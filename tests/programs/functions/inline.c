#include <assert.h>

int missing(void);

static inline int never_used(void) { return missing(); }
static inline int used_later(int);
static int (*pointer)(int) = used_later;
static inline int counter(void) { static int count; return ++count; }
static inline int used_later(int n) { return n ? used_later(n - 1) : counter(); }

inline int made_external(int n) { return n + 1; }
extern int made_external(int);

extern inline __attribute__((gnu_inline, always_inline)) int only_inlined(int n)
{
    if (n < 0)
        return -1;
    return n * 2;
}

int main(void)
{
    int (*volatile external)(int) = made_external;
    assert(pointer(3) == 1 && counter() == 2 && external(1) == 2);
    assert(1 + only_inlined(only_inlined(2)) + only_inlined(-5) == 8);
}
