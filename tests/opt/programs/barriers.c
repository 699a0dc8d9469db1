/* What an optimiser must not see through, or assume. */
#include "check.h"
#include <limits.h>
#include <setjmp.h>
#include <signal.h>
#include <string.h>

static jmp_buf escape;
static volatile sig_atomic_t signals;
int first[2], second[2];
extern int other_name[2] __attribute__((alias("first")));

OPAQUE static void leave(void) { longjmp(escape, 1); }
static void count(int number) { signals++; }

OPAQUE static int after_longjmp(int n) {
    int unchanged = n * 3;
    volatile int changed = 1;
    if (setjmp(escape))
        return unchanged + changed;
    for (int i = 0; i < n; i++)
        changed += abs(rand()) >= 0;
    leave();
    return 0;
}

OPAQUE static int through_other_type(int *word, short *half) { *word = 0; *half = 1; return *word; }
OPAQUE static int wraps(int n) { return n + 1 < n; }
OPAQUE static int through_alias(void) { first[0] = 1; other_name[0] = 2; return first[0]; }

OPAQUE static int through_difference(void) {
    volatile unsigned long distance = (unsigned long)second - (unsigned long)first;
    second[0] = 1;
    *(int *)((unsigned long)first + distance) = 2;
    return second[0];
}

OPAQUE static int guarded(int *maybe_null, int divisor, int rounds) {
    int total = 0;
    for (int i = 0; i < rounds; i++)
        if (maybe_null && divisor)
            total += *maybe_null + 100 / divisor;
    return total;
}

OPAQUE static long counts_past_the_top(unsigned from) {
    long total = 0;
    for (unsigned i = from; i != 2; i++)
        total += i;
    return total;
}

OPAQUE static int hidden_by_assembly(int n) {
    int kept = n + 1, *address = &kept;
    __asm__("" : "+r"(n));
    __asm__ volatile("" : : "r"(address) : "memory");
    return n + kept;
}

OPAQUE static int sum(const char *bytes, int size) { return size ? bytes[0] + sum(bytes + 1, size - 1) : 0; }
static int filled(int value) { char bytes[40]; memset(bytes, value, sizeof bytes); return sum(bytes, 40); }

OPAQUE static int shares_no_memory(void) {
    char outer[40];
    memset(outer, 1, sizeof outer);
    return filled(2) + ({ char inner[40] = {5}; filled(3) + sum(inner, 40); }) + sum(outer, 40);
}

int main(void) {
    int word;
    CHECK(after_longjmp(5) == 21);
    CHECK(through_other_type(&word, (short *)&word) == 1);
    CHECK(wraps(INT_MAX));
    CHECK(through_alias() == 2);
    CHECK(through_difference() == 2);
    CHECK(guarded(NULL, 1, 9) == 0 && guarded(&word, 0, 9) == 0);
    CHECK(counts_past_the_top(UINT_MAX - 1) == 2L * UINT_MAX);
    CHECK(hidden_by_assembly(4) == 9);
    CHECK(shares_no_memory() == 245);
    signal(SIGUSR1, count);
    CHECK(signals == 0 && raise(SIGUSR1) == 0 && signals == 1);
}
