#include <assert.h>
#include <limits.h>

static int dense(int n)
{
    switch (n) {
    case -2: return 1;
    case -1: n = 10; /* fall through */
    case 0: return n + 2;
    default: return -1;
    case 1: case 2: break;
    case 4 ... 6: return 4;
    }
    return 3;
}

static int sparse(unsigned long n)
{
    switch (n) {
    case 0: return 1;
    case 1000: return 2;
    case 0x80000000: return 3;
    case 0x100000000 ... 0x200000000: return 4;
    case LONG_MAX: return 5;
    case -1: return 6;
    }
    return 0;
}

static void unrolled_copy(char *to, const char *from, int count)
{
    int rounds = (count + 3) / 4;
    switch (count % 4) {
    case 0: do { *to++ = *from++;
    case 3:      *to++ = *from++;
    case 2:      *to++ = *from++;
    case 1:      *to++ = *from++;
            } while (--rounds);
    }
}

int main(void)
{
    int expected[] = {-1, 1, 12, 2, 3, 3, -1, 4, 4, 4, -1};
    for (int n = -3; n <= 7; n++)
        assert(dense(n) == expected[n + 3]);
    assert(dense(INT_MIN) == -1 && dense(INT_MAX) == -1);
    assert(sparse(1000) == 2 && sparse(0x80000000) == 3 && sparse(0x1ffffffff) == 4);
    assert(sparse(LONG_MAX) == 5 && sparse(-1) == 6 && sparse(-2) == 0 && sparse(0xffffffff) == 0);

    char copy[8] = "";
    unrolled_copy(copy, "abcdefg", 6);
    assert(copy[5] == 'f' && !copy[6]);

    int total = 0;
    for (signed char c = -1; c < 3; c++) {
        switch (c) {
        case 255: assert(0);
        case 0: continue;
        case 1: switch (sizeof c) { case 2: assert(0); case 1: total += 10; break; default: assert(0); }
        }
        total++;
    }
    assert(total == 13);
}
