// A name with a size takes its object for an unsigned integer of that size.
#include <assert.h>

#define CHECK(N, Type) \
    do { \
        static signed Type cells[3] = {-1, 5, -1}, expected; \
        void *p = cells + 1; \
        assert(__sync_fetch_and_add_##N(p, 2) == 5 && __sync_sub_and_fetch_##N(p, 8) > 0); \
        assert(__atomic_load_##N(p, 5) == (unsigned Type)-1 && sizeof __atomic_load_##N(p, 5) == N); \
        __atomic_store_##N(p, 12, 5); \
        assert(__atomic_fetch_or_##N(p, 1, 5) == 12 && __atomic_xor_fetch_##N(p, 4, 5) == 9); \
        assert(!__atomic_compare_exchange_##N(p, &expected, 3, 0, 5, 5) && expected == 9); \
        assert(__atomic_exchange_##N(p, 4, 5) == 9 && __sync_bool_compare_and_swap_##N(p, 4, 6)); \
        assert(__sync_val_compare_and_swap_##N(p, 6, 7) == 6); \
        assert(__sync_lock_test_and_set_##N(p, 1) == 7); \
        __sync_lock_release_##N(p); \
        assert(cells[0] == -1 && cells[1] == 0 && cells[2] == -1); \
    } while (0)

int main(void)
{
    CHECK(1, char);
    CHECK(2, short);
    CHECK(4, int);
    CHECK(8, long long);

    static int word = 0x1ff;
    assert(__sync_add_and_fetch_1(&word, 1) == 0 && word == 0x100);
}
