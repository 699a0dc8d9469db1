// flags: -pthread
#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>

enum { THREADS = 4, ROUNDS = 2000 };

static atomic_int standard;
static _Atomic double real;
static _Atomic(char *) pointer;
static long modern;
static unsigned char legacy;
static atomic_flag lock = ATOMIC_FLAG_INIT;
static int guarded;
static _Thread_local int own = 5;
static char buffer[THREADS * ROUNDS];

static void *work(void *unused)
{
    for (int i = 0; i < ROUNDS; i++) {
        standard++;
        real += 0.5;
        pointer++;
        own++;
        __atomic_fetch_sub(&modern, 2, __ATOMIC_RELAXED);
        __sync_add_and_fetch(&legacy, 1);
        while (atomic_flag_test_and_set(&lock))
            sched_yield();
        guarded++;
        atomic_flag_clear(&lock);
    }
    assert(own == 5 + ROUNDS);
    return unused;
}

int main(void)
{
    pthread_t threads[THREADS];
    pointer = buffer;
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], 0, work, 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], 0);
    int total = THREADS * ROUNDS;
    assert(standard == total && real == total / 2 && pointer == buffer + total && own == 5);
    assert(modern == -2 * total && legacy == total % 256 && guarded == total);

    int expected = 1;
    assert(!atomic_compare_exchange_strong(&standard, &expected, 2) && expected == total);
    assert(atomic_compare_exchange_strong(&standard, &expected, 6) && atomic_exchange(&standard, 12) == 6);
    assert(atomic_fetch_or(&standard, 1) == 12 && (standard *= 2) == 26);
    assert(__sync_val_compare_and_swap(&legacy, 64, 200) == 64 && __sync_nand_and_fetch(&legacy, 8) == 247);
}
