/* The stack in linear memory is aligned, and is given back on every way out. */
#include <assert.h>
#include <stdint.h>
#include <string.h>

static uintptr_t height(void)
{
    char here;
    return (uintptr_t)&here;
}

static int allocates(int size)
{
    char *block = __builtin_alloca(size);
    memset(block, 1, size);
    assert((uintptr_t)block % 16 == 0);
    return size > 5 ? block[5] : 0;
}

static void realigns(void)
{
    char small = 1;
    _Alignas(256) char aligned[3] = {small};
    assert((uintptr_t)aligned % 256 == 0 && aligned[0] == *&small);
}

struct large { int parts[40]; };

static int changes_its_copy(struct large copy)
{
    return ++copy.parts[39];
}

int main(void)
{
    uintptr_t start = height();
    for (int round = 1; round < 1000; round++) {
        char varying[100000 + round];
        varying[0] = allocates(round);
        if (round % 2)
            continue;
        realigns();
    }
    struct large original = {.parts[39] = 4};
    assert(changes_its_copy(original) == 5 && original.parts[39] == 4);
    return height() != start;
}
