"""What a compilation leaves behind."""

import gc
import os

import pytest

import coachwhip

SOURCE = b"""
#include <stdarg.h>
#define TWICE(x) ((x) + (x))
typedef struct node { struct node *next; int value : 9; } node;
enum colour { RED, GREEN };
static const char *names[] = { [GREEN] = "green" };
static inline int unused(void) { return 0; }
int total(node *list, ...) {
    int sum = 0;
again:
    switch (list->value) { case RED: sum += TWICE(*names[1]); break; default: sum *= 1.5; }
    if ((list = list->next)) goto again;
    return sum;
}
"""


def resident_bytes():
    gc.collect()
    with open("/proc/self/statm") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")


@pytest.mark.slow
def test_a_thousand_compiles_leave_memory_flat():
    def compile_many(count):
        for number in range(count):
            coachwhip.compile(SOURCE, opt=number % 3, debug=number % 2 == 0)
            if number % 10 == 0:
                with pytest.raises(coachwhip.CompileError):
                    coachwhip.compile(SOURCE + b"int f(int a) { { return a + missing; } }")
                gc.collect()
        return resident_bytes()

    settled = compile_many(100)
    assert compile_many(1000) - settled < 1_000_000
