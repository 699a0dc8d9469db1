/* Pointers and long have four bytes, and everything that depends on that agrees. */
#include <assert.h>
#include <inttypes.h>
#include <limits.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#define HAS_TYPE(value, type) _Generic(value, type: 1, default: 0)

static_assert(sizeof(void *) == 4 && sizeof(long) == 4 && LONG_MAX == INT_MAX, "");
static_assert(_Alignof(long long) == 8 && sizeof(long double) == 16, "");
static_assert(HAS_TYPE(sizeof 0, size_t) && HAS_TYPE((char *)0 - (char *)0, ptrdiff_t), "");
static_assert(HAS_TYPE(1L + 1U, unsigned long) && HAS_TYPE(3000000000, long long), "");
static_assert(HAS_TYPE(0x80000000L, unsigned long) && HAS_TYPE(INT64_C(1), int64_t), "");
static_assert(sizeof(enum { LARGE = 1LL << 40 }) == 8, "");

static int numbers[3000] = {[1] = 7};
static int *middle = numbers + 2000, *before = &numbers[0] - 1;
static int same = &numbers[2] + -1 == &numbers[1], lower = &numbers[2] - 1 < &numbers[2];
static struct { char c; void *p; long l; } record = {1, &record.l, -1};

int main(int count, char **arguments)
{
    long long back = -1999 * count;
    assert(middle[back] == 7 && (numbers + 2000)[(int)back] == 7 && before[2] == 7);
    assert((count ? 1 : back) == 1 && (!count ? 1 : back) == -1999);
    assert(same && lower && __builtin_object_size(arguments, 0) == SIZE_MAX);
    assert(numbers - middle == -2000 && sizeof record == 12 && *(long *)record.p == -1);
    assert((unsigned long long)(uintptr_t)(void *)-count == 0xffffffff);
    assert((char *)(back + 0x100000000 + 2000) == (char *)1);
    assert(__builtin_clzl(count) == 31 && __builtin_popcountl(-count) == 32);
    long product;
    assert(__builtin_smull_overflow(65536 * count, 65536, &product));

    char rows[count + 2][back + 2004];
    assert(sizeof rows == 15 && &rows[2] - &rows[0] == 2);

    char text[80];
    unsigned __int128 square = (unsigned __int128)-count * (unsigned long long)-count;
    sprintf(text, "%zu %ld %" PRIx64 " %.25Lf", sizeof rows, -5L, (uint64_t)(square >> 64),
            count / 3.0L);
    assert(!strcmp(text, "15 -5 ffffffffffffffff 0.3333333333333333333333333"));
    return arguments[count] != NULL;
}
