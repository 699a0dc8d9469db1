"""`always_inline` functions without an external definition, which fortified headers are made of."""

import pytest

HEAD = r"""
#include <stdio.h>
#define INLINE extern inline __attribute__((gnu_inline, always_inline))
"""


@pytest.mark.parametrize("flags", [[], ["-g", "-Og"], ["-O2", "-fstack-protector-strong"]], ids=str)
def test_expansion_behaves_as_a_call(agrees_with_gcc, flags):
    source = r"""
    struct pair { long a; double b; };
    int n = 100;
    void release(int *p) { printf("[%d]", *p); }
    INLINE int global(void) { return n; }
    INLINE int root(int limit) {
        for (int i = 0;; i++) { if (i * i > limit) goto found; n++; continue; found: return i; }
    }
    INLINE signed char narrow(unsigned char c) { switch (c) { case 1: return 5; } return c; }
    INLINE struct pair scale(struct pair p, float by) { p.a *= by; p.b *= by; return p; }
    INLINE long double twice(long double x) { return x + x; }
    INLINE int guarded(int v) { int g __attribute__((cleanup(release))) = v; return g++; }
    INLINE int outer(int v) { int a[v]; a[v - 1] = root(v); return a[v - 1] + root(v + 9); }
    int main(int count, char **words) {
        int n = count + 2;
        struct pair p = {2, 1.5};
        for (int i = 0; i < 3; i++) {
            if (i == 1 && root(i)) continue;
            printf("%d ", n * 7 + (i ? root(20) : narrow(200 + i)) - (n + i) * narrow(count));
        }
        printf("%g %ld %Lg ", scale(scale(p, 2), 3).b, p.a, twice(twice(n)) + 1);
        printf("%d %d ", guarded(4) + n, outer(n));
        printf("%d %d\n", global(), (int)sizeof(root(1)));
    }
    """
    agrees_with_gcc(HEAD + source, *flags)


def test_unnamed_arguments_are_passed_on(run_c):
    source = r"""
    INLINE int say(const char *format, ...) {
        printf("%d:", __builtin_va_arg_pack_len());
        return printf(format, __builtin_va_arg_pack());
    }
    INLINE int relay(const char *format, ...) { return say(format, 0, __builtin_va_arg_pack()); }
    int main(int count, char **words) {
        say("none\n");
        say("%d %g %Lg %s %d\n", (char)count, 1.5f, 2.5L, "text", say("%d\n", count));
        relay("%d %d %d %d %d %d %d %d\n", 1, 2, 3, 4, 5, 6, count);
    }
    """
    expected = ["0:none", "1:1", "5:1 1.5 2.5 text 2", "8:0 1 2 3 4 5 6 1"]
    assert run_c(HEAD + source, "-O2").stdout.splitlines() == expected


def test_object_size_sees_through_two_expansions(agrees_with_gcc):
    source = r"""
    INLINE long room(char *p) { return __builtin_object_size(p, 1); }
    INLINE long relayed(char *p) { return room(p); }
    struct record { char first[8], last[4]; };
    int main(int count, char **words) {
        struct record r, *volatile far = &r;
        char text[10];
        printf("%ld %ld %ld\n", relayed(text + 3), relayed(r.first), relayed(far->last));
    }
    """
    assert agrees_with_gcc(HEAD + source, "-O2") == "7 8 -1\n"


def test_object_size_forgets_a_parameter_that_changes(agrees_with_gcc):
    source = r"""
    INLINE size_t replaced(char *p, char *q) { (p) = q; return __builtin_object_size(p, 0); }
    INLINE size_t moved(char *p) { p--; return __builtin_object_size(p, 0); }
    int main(void) {
        char small[2], large[20];
        printf("%d %d\n", replaced(small, large) >= 20, moved(large + 1) >= 20);
    }
    """
    assert agrees_with_gcc(HEAD + source, "-O2") == "1 1\n"
