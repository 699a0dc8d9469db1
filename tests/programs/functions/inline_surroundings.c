/* An inline body means what it would where it is written, wherever it is compiled. */
#include <assert.h>
#include <string.h>

#define EXPANDED extern inline __attribute__((gnu_inline, always_inline))

EXPANDED const char *own_name(void) { return __func__; }
EXPANDED int unpacked(void) { return sizeof(struct { char c; int n; }); }

static inline int own_tag(void)
{
    struct later *p;
    struct later { int n; };
    return sizeof *p;
}

struct later { char text[100]; };
#pragma pack(1)

int main(void)
{
    assert(strcmp(own_name(), "own_name") == 0);
    assert(unpacked() == 8 && sizeof(struct { char c; int n; }) == 5);
    assert(own_tag() == 4);
}
