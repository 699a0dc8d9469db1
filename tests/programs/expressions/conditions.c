#include <assert.h>
#include <string.h>

static char log[16];
static int note(char letter, int value) { log[strlen(log)] = letter; return value; }
static int logged(const char *expected)
{
    int same = !strcmp(log, expected);
    memset(log, 0, sizeof log);
    return same;
}
static int sum(int a, int b, int c) { return a * 100 + b * 10 + c; }

int main(void)
{
    volatile int yes = 1, no = 0;
    assert((note('a', 0) && note('b', 1) || note('c', 2) && !note('d', 0)) == 1 && logged("acd"));
    assert(!(note('a', 1) || note('b', 1)) == 0 && logged("a"));
    assert((0 && note('a', 1)) + (1 || note('b', 1)) + (note('c', 1) && 0) == 1 && logged("c"));
    assert((no ? note('a', 1) : yes ? note('b', 2) : note('c', 3)) == 2 && logged("b"));
    assert((note('a', 4) ?: note('b', 5)) == 4 && logged("a"));
    no ? (void)note('a', 0) : (void)note('b', 0);
    assert(logged("b"));

    /* The first arm is converted to a type that only the second decides. */
    assert((yes ? -1 : 2.5) == -1.0 && (yes ? -1 : 0L) == -1 && (yes ? -1 : 0u) > 0);
    assert((yes ? 1.5f : 1.0L) == 1.5 && (yes ? 3 : 1.0f) / 2 == 1.5 && (yes ? 0 : log) == 0);
    assert(sum(yes && no, yes ? 2 : 3, no || yes) == 21 && yes + (no || yes) * (yes && yes) == 2);
    assert(_Generic(yes ? (const char *)log : (void *)log, const void *: 1));
    assert(_Generic(yes ? log : (void *)0, char *: 1) && sizeof(yes ? 'a' : (char)0) == 4);
    assert(sizeof note('a', 0) == 4 && _Generic(note('b', 0), int: 1, long: note('c', 0)) && logged(""));
}
