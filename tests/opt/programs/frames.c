/* Stack arguments, moving stack pointers and variable arguments, inlined and not. */
#include "check.h"
#include <alloca.h>
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

struct large { long words[9]; };
struct mixed { float real; char small; short middle; };
struct aligned { _Alignas(64) long word; };

static long twelve(int a, int b, int c, int d, int e, int f, int g, int h, char i, long j, double k,
                   struct large l) {
    l.words[0] += a + b + c + d + e + f + g + h;
    return l.words[0] + l.words[8] + i * j + (long)k;
}
static long (*volatile far_twelve)(int, int, int, int, int, int, int, int, char, long, double,
                                   struct large) = twelve;

static struct mixed doubled(struct mixed m) { return (struct mixed){m.real * 2, m.small * 2, m.middle * 2}; }
OPAQUE static long word_of(int before, struct aligned a) { return before + a.word; }

OPAQUE static double total(int count, ...) {
    va_list list;
    double sum = 0;
    va_start(list, count);
    while (count--)
        sum += count & 1 ? va_arg(list, int) : va_arg(list, double);
    va_end(list);
    return sum;
}

OPAQUE static long with_moving_stack(int size, struct large l) {
    long sum = 0;
    _Alignas(128) char aligned[3] = {1, 2, 3};
    char *kept = memset(alloca(size), 7, size);
    for (int i = 1; i < 4; i++) {
        char passing[size * i];
        memset(passing, i, sizeof passing);
        sum += far_twelve(1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4, l) + passing[0] + passing[size * i - 1];
    }
    volatile uintptr_t address = (uintptr_t)aligned;
    return sum + kept[0] + kept[size - 1] + address % 128 + word_of(1, (struct aligned){2});
}

OPAQUE static int with_huge_frame(int n) {
    volatile char bytes[70000];
    bytes[0] = 1, bytes[69999] = 2, bytes[n] = 3;
    return bytes[0] + bytes[69999] + bytes[n] + abs(rand()) * 0;
}

OPAQUE static int run(const unsigned char *code) {
    static const void *const handlers[] = {&&stop, &&add, &&twice, &&print};
    int value = 0;
    goto *handlers[*code++];
add: value += *code++; goto *handlers[*code++];
twice: value *= 2; goto *handlers[*code++];
print: value += total(2, value, 0.5); goto *handlers[*code++];
stop: return value;
}

int main(void) {
    struct large l = {{1, [8] = 100}};
    CHECK(twelve(1, 2, 3, 4, 5, 6, 7, 8, 2, 10, 3.5, l) == 160 && l.words[0] == 1);
    struct mixed m = doubled(doubled((struct mixed){1.5f, 3, -400}));
    CHECK(m.real == 6 && m.small == 12 && m.middle == -1600);
    CHECK(total(20, 1, .5, 1, .5, 1, .5, 1, .5, 1, .5, 1, .5, 1, .5, 1, .5, 1, .5, 1, .5) == 15);
    CHECK(with_moving_stack(37, l) == 3 * 119 + 12 + 14 + 3);
    CHECK(with_huge_frame(40000) == 6);
    CHECK(run((const unsigned char[]){1, 5, 2, 3, 1, 1, 0}) == 21);
}
