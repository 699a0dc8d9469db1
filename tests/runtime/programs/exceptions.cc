// Exceptions pass through destructors, realigned frames and the C library.

#include <pthread.h>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

struct Noisy {
    const char *name;
    ~Noisy() { std::printf("~%s\n", name); }
};

static Noisy global{"global"};

__attribute__((noipa)) static int fail(const void *, const void *)
{
    Noisy local{"thrower"};
    throw std::runtime_error(std::string(20, 'x'));
}

__attribute__((noipa)) static void realigned(int count)
{
    alignas(64) int fixed[2] = {};
    int varying[count];
    Noisy local{"realigned"};
    varying[0] = 0;
    try {
        std::qsort(fixed, 2, sizeof(int), fail);
    } catch (std::logic_error &) {
        fail(fixed, varying);
    } catch (...) {
        std::puts("rethrowing");
        throw;
    }
}

// The arguments live in preserved registers across the call.
__attribute__((noipa)) static void keep(long a, long b, long c, long d, long e, double f)
{
    try {
        realigned(a);
    } catch (std::exception &error) {
        std::printf("%s %ld %ld %ld %ld %ld %g\n", error.what(), a, b, c, d, e, f);
    }
}

static void *leave(void *)
{
    Noisy local{"thread"};
    try {
        pthread_exit(nullptr);
    } catch (...) {
        throw;
    }
}

int main()
{
    keep(1, 2, 3, 4, 5, 6.5);
    pthread_t thread;
    pthread_create(&thread, nullptr, leave, nullptr);
    pthread_join(thread, nullptr);
}
