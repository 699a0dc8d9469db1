/* What a plain rendering of the operations as C would get wrong. */
#include <assert.h>
#include <limits.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static volatile int one = 1;

/* Names that the written file uses for itself. */
static int word = 1, top = 2, u32 = 3, word_ = 4;
int AT(int t1) { return t1 + word + top + u32 + word_; }

static int punned(int *integer, float *real) {
    *integer = 1;
    *real = 0;
    return *integer;
}

struct __attribute__((packed)) odd { char c; volatile long long n; };

/* Without reuse, these arrays would come to 4 GB of stack. */
static int arrays_in_a_loop(void) {
    int sum = 0;
    for (int turn = 0; turn < 40000; turn++) {
        char outer[100000 + turn];
        outer[0] = 1;
        {
            char inner[one + turn];
            inner[turn] = 2;
            sum += outer[0] + inner[turn];
        }
    }
    return sum;
}

static jmp_buf back;
static void leave(char *array, int size) { memset(array, 1, size), longjmp(back, 1); }

static int arrays_after_a_jump(void) {
    volatile int turns = 0;
    setjmp(back);
    char array[5000 * one];
    if (++turns < 3) leave(array, sizeof array);
    memset(array, 0, sizeof array);
    return turns;
}

static int by_table(int which) {
    static void *const table[] = {&&first, &&second};
    goto *table[which];
first:
    return 10;
second:
    return 20;
}

struct mixed { float f; char c; };
union either { double d; struct { float a, b; } pair; };

static double unnamed(int count, ...) {
    va_list list;
    va_start(list, count);
    struct mixed mixed = va_arg(list, struct mixed);
    union either either = va_arg(list, union either);
    double sum = mixed.f + mixed.c + either.pair.b + va_arg(list, long double);
    va_end(list);
    return sum;
}

/* A temporary's name could be that of a type. */
static float many_floats(float x) {
#define FOUR(e) (e) * (x + 1) + (e) * (x + 2) + (e) * (x + 3) + (e) * (x + 4)
    float (*volatile same)(float) = many_floats;
    return x ? same(0) : FOUR(FOUR(FOUR(x)));
}

int old_style();
int calls_it(void) { return old_style(1.5f, 'a'); }
int old_style(real, small) float real; char small; { return real * 2 + small; }

static struct ring { const struct ring *next; char text[5]; } ring = {&ring, "?\?/\"1"};
static _Thread_local int own = 5;
static int started;
__attribute__((constructor)) static void start(void) { started = 1; }
extern int absent(void) __attribute__((weak));

int main(void) {
    union { int integer; float real; } both;
    struct odd odd = {0, 0};
    int n = one, kept = 7;
    assert(AT(5) == 15 && started && own == 5 && !absent);
    assert(punned(&both.integer, &both.real) == 0);
    odd.n += LLONG_MIN;
    assert(odd.n < 0 && INT_MAX + n == INT_MIN && -n << 31 == INT_MIN);
    assert(arrays_in_a_loop() == 120000 && arrays_after_a_jump() == 3);
    assert(by_table(n) == 20 && calls_it() == 100 && div(7, n + 1).rem == 1);
    assert(unnamed(3, (struct mixed){1, 2}, (union either){.pair.b = 4}, 0x1.8p3L) == 19);
    assert(!memcmp(ring.next->text, "?\?/\"1", 5) && ((__int128)n << 100) / 3 > 0);
    assert(many_floats(1) == 0);
    assert(!(__builtin_nan("") >= n) && __builtin_signbit(-0.0 * n));
    __asm__("" : "+r"(kept) : "m"(odd), "i"(3));
    return kept - 7;
}
