/* setjmp, volatile and inline assembly all see, and may change, what the program last stored. */
#include <assert.h>
#include <setjmp.h>
#include <signal.h>

static jmp_buf back;
static volatile sig_atomic_t signalled;

static void leave(int value) { longjmp(back, value); }
static void handle(int number) { signalled = number; }

static int across_longjmp(int unchanged)
{
    volatile int count = 0;
    int doubled = unchanged * 2;
    switch (setjmp(back)) {
    case 0: count++; leave(1);
    case 1: count += 10; leave(2);
    }
    return count + doubled + unchanged;
}

static int across_assembly(int n)
{
    int in_memory = n, in_register = n, copy = in_register;
    __asm__ volatile("" : "+m"(in_memory) : : "memory");
    __asm__("" : "=r"(in_register) : "0"(n + 5));
    return in_memory + in_register * 10 + copy * 100;
}

struct many { long items[5]; };

static struct many aggregate_result(long a, long b, long c, long d, long e, long f, long g, long h, long i)
{
    return (struct many){{a + b, c + d, e + f, g + h, i}};
}

int main(void)
{
    assert(across_longjmp(100) == 311 && across_assembly(1) == 161);

    signal(SIGUSR1, handle);
    signalled = 0;
    raise(SIGUSR1);
    assert(signalled == SIGUSR1);

    struct many many = aggregate_result(1, 2, 3, 4, 5, 6, 7, 8, 9);
    assert(many.items[0] == 3 && many.items[2] == 11 && many.items[4] == 9);
}
