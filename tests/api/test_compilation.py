import gc
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from coachwhip.api.compilation import Compilation
from coachwhip.api.settings import Settings
from coachwhip.support.diagnostics import CompileError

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


def compile_text(text):
    settings = Settings()
    settings.complete()
    return Compilation(settings, "test.c", text).compile()


def resident_bytes():
    gc.collect()
    with open("/proc/self/statm") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def test_library_gives_the_bytes_that_the_command_does(cc, write):
    write("test.c", SOURCE)
    assert compile_text(SOURCE) == cc("-c", "test.c", "-o", "-", text=False).stdout


def test_error_is_raised_as_data_and_nothing_is_printed(capfd):
    with pytest.raises(CompileError) as caught:
        compile_text(b"int x;\nint y = missing;\n")
    first = caught.value.diagnostics[0]
    assert (first.severity, first.path, first.line, first.column) == ("error", "test.c", 2, 9)
    assert capfd.readouterr() == ("", "")


def test_compilations_at_once_share_nothing():
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(compile_text, [SOURCE] * 8)) == {compile_text(SOURCE)}


@pytest.mark.slow
def test_a_thousand_compiles_leave_memory_flat():
    def compile_many(count):
        for number in range(count):
            compile_text(SOURCE)
            if number % 10 == 0:
                with pytest.raises(CompileError):
                    compile_text(SOURCE + b"int f(int a) { { return a + missing; } }")
                gc.collect()
        return resident_bytes()

    settled = compile_many(100)
    assert compile_many(1000) - settled < 1_000_000
