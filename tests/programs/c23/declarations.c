// flags: -std=c2x
#include <assert.h>
#include <stdarg.h>
#include <stdckdint.h>
#include <stddef.h>

#define COUNT(...) (0 __VA_OPT__(+1))

constexpr int size = 1'000 / 250;
enum byte : unsigned char { LOW, HIGH = 255 };
static_assert(sizeof(enum byte) == 1 && COUNT() == 0 && COUNT(a, b) == 1);
static thread_local alignas(16) int items[size] = {};
static const unsigned char itself[] = {
#embed "declarations.c" limit(2) suffix(, 0)
};

[[nodiscard, gnu::const]] static int second(int, [[maybe_unused]] int n) { return n; }

static int first_of(...)
{
    va_list list;
    va_start(list);
    int n = va_arg(list, int);
    va_end(list);
    return n;
}

int main()
{
    auto real = 1.5f;
    const typeof(real) copy = real;
    typeof_unqual(copy) changed = copy;
    nullptr_t nothing = nullptr;
    int *pointer = nothing;
    bool flag = ++changed;
    assert(_Generic(real, float: true) && changed == 2.5 && !pointer && flag == true);
    assert(sizeof items == 16 && second(1, 2) == 2 && first_of(7, 8) == 7);
    assert(sizeof itself == 3 && itself[1] == '/' && _Generic(HIGH, enum byte: 1));

    short small;
    assert(ckd_add(&small, 32767, 1) && !ckd_mul(&small, -128, 256) && small == -32768);
    switch (size) {
    case size:
        int declared_after_label = 0;
        [[fallthrough]];
    default:
    }
}

/* After the specifiers, an attribute belongs to their type. */
struct pointers { char c; int [[gnu::aligned(32)]] *to_aligned; };
static_assert(sizeof(struct pointers) == 2 * sizeof(int *));
static_assert(alignof(struct { int [[gnu::aligned(32)]] n; }) == 32);
