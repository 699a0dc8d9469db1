/* Threads update objects of awkward sizes. A torn or lost update changes what is printed. */

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

enum { THREADS = 4, ROUNDS = 20000 };

typedef struct { unsigned char parts[3]; } Small;
typedef struct { long parts[2]; } Pair;
typedef struct { long parts[11]; } Large;

static _Atomic Small small;
static _Atomic Pair pair;
static _Atomic Large large;
static _Atomic unsigned __int128 wide = -1000ull;
static _Atomic double real;
static _Atomic long word;

#define INCREMENT(Type, object) \
    do { \
        Type old = object, new; \
        do \
            for (unsigned i = 0; i < sizeof old.parts / sizeof *old.parts; i++) \
                new.parts[i] = old.parts[i] + i + 1; \
        while (!atomic_compare_exchange_weak(&object, &old, new)); \
    } while (0)

static void *work(void *unused)
{
    for (int round = 0; round < ROUNDS; round++) {
        INCREMENT(Small, small);
        INCREMENT(Pair, pair);
        INCREMENT(Large, large);
        atomic_fetch_add(&wide, 3);
        wide -= 1;
        real += 0.5;
        word++;
    }
    return NULL;
}

int main(void)
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, work, NULL);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    Small three = atomic_exchange(&small, ((Small){{1, 2, 3}}));
    Pair two = atomic_exchange(&pair, ((Pair){{4, 5}}));
    Large eleven = large;
    printf("%d %ld %ld %g %ld\n", three.parts[2], two.parts[1], eleven.parts[10], real, word);
    large = (Large){{[10] = 6}};
    three = small, two = pair, eleven = large;
    printf("%d %ld %ld\n", three.parts[2], two.parts[1], eleven.parts[10]);
    printf("%lx %lx\n", (long)(wide >> 64), (long)wide);
    wide |= 0xf00;
    wide &= 0xff0;
    wide ^= 0x111;
    printf("%lx %d\n", (long)wide, atomic_is_lock_free(&large));
}
