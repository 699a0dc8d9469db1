/* What an attribute means depends on where it stands. */
#include <assert.h>
#include <string.h>

static char order[8];
__attribute__((constructor(200), destructor(300))) static void early(void) { strcat(order, "a"); }
__attribute__((constructor(250))) static void later(void) { strcat(order, "b"); }
static inline void last(void) { strcat(order, "c"); }
static void last(void) __attribute__((constructor));

struct ignored { char c; __attribute__((packed)) struct { int n; }; };
struct members { char c; char *p; };

int main(void)
{
    struct members m;
    assert(strcmp(order, "abc") == 0);
    assert(sizeof(struct ignored) == 8);
    assert(_Alignof(int __attribute__((aligned(16)))) == 16);
    assert(__alignof__(1L + m.c) == 8 && __alignof__(*m.p) == 1);
}
