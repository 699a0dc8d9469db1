// Objects aligned more strictly than the stack: locals, parameters, results and literals.
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>

struct line { _Alignas(64) int v[3]; };
struct page { _Alignas(512) char c[600]; };

static void check(const void *address, uintptr_t alignment) {
    if ((uintptr_t)address % alignment) abort();
}

static struct line make(int n) { return (struct line){{n, n + 1, n + 2}}; }

static int take(int a, struct line line, int b, struct page page) {
    check(&line, 64);
    check(&page, 512);
    return a + line.v[2] + b + page.c[599];
}

static int take_unnamed(int count, ...) {
    va_list list;
    va_start(list, count);
    while (va_arg(list, int)) count += va_arg(list, struct line).v[1];
    va_end(list);
    return count;
}

static void run(int n) {
    char before = 1;
    struct page page = {{[599] = 7}};
    _Alignas(32) long scalar = n;
    char after = 2;
    check(&page, 512);
    check(&scalar, 32);
    check(make(n).v, 64);
    check(&(struct line){{0}}, 64);
    struct line copy = n & 1 ? make(1) : make(2);
    if (copy.v[n & 1] != 2) abort();
    if (take(1, make(n), 2, page) != n + 12) abort();
    if (take_unnamed(0, 1, make(n), 1, copy, 0) != n + 1 + copy.v[1]) abort();
    if (before != 1 || after != 2 || scalar != n) abort();
}

int main(void) {
    for (int n = 0; n < 40; n++) {
        volatile char shift[16 * n + 1];
        shift[0] = 0;
        run(n);
    }
    return 0;
}
