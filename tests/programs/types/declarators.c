#include <assert.h>

#define IS(T, value) _Static_assert(__builtin_types_compatible_p(T, __typeof__(value)), #value)

typedef int T;
static int first(int x) { return x + 1; }
static int (*choose(int which))(int) { return which ? first : 0; }
static int (*(*table[2])(int))(int) = {choose};
extern int incomplete[];
int incomplete[3];
int tentative, tentative;
enum small { A = -1, B, C = 5, D };
enum large { HUGE = 0x100000000 };

IS(int[3], incomplete);
IS(int, table[0](1)(2));
IS(int, D);
IS(char[4], "abc");

static int shadows(T T) { return T * 2; }

int main(void)
{
    assert((*table[0])(1)(2) == 3 && (****first)(1) == 2 && !table[1] && tentative == 0);
    assert(B == 0 && D == 6 && sizeof(enum large) == 8 && shadows(4) == 8);
    {
        T T = 2, (*grid)[2][3] = 0;
        assert(T * T == 4 && sizeof *grid == 24);
    }
    struct tag { int outer; };
    {
        struct tag;
        struct tag *pointer = 0;
        struct tag { char inner[3]; };
        assert(sizeof *pointer == 3);
    }
    {
        int tentative = 5;
        {
            extern int tentative;
            assert(tentative == 0);
        }
    }
}
