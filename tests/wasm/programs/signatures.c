/* Calls that C allows, or that old programs make, though WebAssembly checks every signature. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

int later(), lenient(), sprintf();
static int order;

__attribute__((weak)) void absent(int);
__attribute__((constructor(200))) static void second(void) { order = order * 10 + 2; }
__attribute__((constructor(101))) static int first(void) { return order = 1; }
__attribute__((destructor)) static void last(void) { _Exit(order != 12); }

int other_name() __attribute__((alias("later")));
static size_t (*only_addressed)(const char *, const char *) = strspn;

void main(void)
{
    assert(later(1, 2.5f) == 3 && lenient(4, "spare") == 4);
    assert(only_addressed("aab", "a") == 2 && other_name == later);
    char text[9];
    assert(sprintf(text, "%d", 12) == 2 && !strcmp(text, "12"));
    if (absent)
        absent(1);
    exit(1);
}

int later(a, b) char a; float b; { return a + b; }
int lenient(a) int a; { return a; }
