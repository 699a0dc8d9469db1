/* A table that the linker gathers has one entry of the right size for each declaration. */
#include <assert.h>

#define IN(name) __attribute__((section(name), used))

static struct flags { char tag; int last : 8; } first IN("flags") = {1, 2}, second IN("flags") = {3, 4};
extern char __start_flags[], __stop_flags[];

#define LOGGED(n) ({ static int entry IN("log") = n; entry; })
extern int __start_log[], __stop_log[];

int main(void)
{
    assert(__stop_flags - __start_flags == 2 * sizeof(struct flags));

    int measured[] = {LOGGED(1)};
    assert(measured[0] + _Generic(0, default: LOGGED(2)) == 3);
    assert(__stop_log - __start_log == 2);
}
