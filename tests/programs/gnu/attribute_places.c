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
struct indirect { char c; char *__attribute__((aligned(32))) *p; };

static void (__attribute__((noreturn)) *returns(void))(void) { return 0; }

typedef short __attribute__((aligned(64))) line;
static int is_aligned(char c, line n) { return (unsigned long)&n % 64 == 0 && n == -c; }

int main(void)
{
    struct members m;
    assert(strcmp(order, "abc") == 0);
    assert(sizeof(struct ignored) == 8);
    assert(_Alignof(int __attribute__((aligned(16)))) == 16);
    assert(__alignof__(1L + m.c) == 8 && __alignof__(*m.p) == 1);
    assert(sizeof(struct indirect) == sizeof(struct members) && !returns());
    assert(is_aligned(2, -2));
}
