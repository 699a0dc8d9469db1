#include <assert.h>
#include <string.h>

static int n = 3;
static int before_its_namesake(int rows[][n], int n) { return sizeof *rows + n; }
static int in_result(int n, int (*(*get)(void))[n]) { return sizeof *get(); }
static int increment(int *p) { return ++*p; }
static int through_an_address(int n, char rows[][increment(&n)]) { return sizeof *rows + n; }

static int (*nothing(void))[] { return 0; }

static int outlasting_array(int length)
{
    char *kept;
    {
        char array[length];
        kept = strcpy(__builtin_alloca(8), strcpy(array, "kept"));
    }
    char later[length * 8];
    memset(later, 1, sizeof later);
    return strcmp(kept, "kept") == 0;
}

int main(void)
{
    assert(before_its_namesake(0, 7) == 19);
    assert(in_result(5, nothing) == 20);
    assert(through_an_address(2, 0) == 6);
    assert(outlasting_array(32));
}
