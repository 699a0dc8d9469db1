"""Breakpoints, stepping and backtraces in gdb."""

import re

import pytest

FLOW = """
int square(int n) {
    if (n < 0)
        return 0;
    return n * n;
}
int main(void) {
    int total = 0; // stop
    for (int i = 0; i < 3; i++) {
        if (i == 1)
            continue;
        else
            total += square(i);
    }
    while (total > 2)
        total--;
    switch (total) {
    case 1:
        total = 10;
        break;
    case 2:
        total = 20;
        break;
    default:
        total = 30;
    }
    do
        total -= 10;
    while (total);
    return total;
}
"""

SORTING = """
#include <stdlib.h>
static int order(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right; // stop
}
static void sort(int *numbers, int count) {
    int marker = count * 21;
    qsort(numbers, count, sizeof *numbers, order);
}
int main(void) {
    int numbers[] = {2, 1};
    sort(numbers, 2);
}
"""


def lines_of(answers):
    return [int(re.findall(r"^(\d+)\t", answer, re.MULTILINE)[-1]) for answer in answers]


def test_next_visits_the_lines_that_it_does_under_gcc(debug_c, gcc):
    expected = lines_of(debug_c(FLOW, *["next"] * 24, compiler=gcc))
    assert expected[-2:] == [30, 31]
    assert lines_of(debug_c(FLOW, *["next"] * 24, flags=["-Og"])) == expected
    # Otherwise `continue` is part of its test's branch, and `return` has its own epilogue.
    expected = [line for line in expected if line not in (11, 31)]
    assert lines_of(debug_c(FLOW, *["next"] * len(expected))) == expected


def test_step_enters_a_function_and_finish_gives_its_result(debug_c):
    answers = debug_c(FLOW, "break 13 if i == 2", "continue", "step", "step", "finish")
    assert answers[2].startswith("square (n=2) at test.c:3")
    assert lines_of(answers[3:4]) == [5]
    assert answers[4].endswith("= 4")


def test_breakpoint_on_a_closing_brace_catches_every_return(debug_c):
    source = """
    void f(int n) {
        if (n == 1)
            return;
        n *= 10;
    }
    int main(void) {
        f(1); f(2); // stop
    }
    """
    answers = debug_c(source, "break 6", "continue", "continue", flags=["-Og"])
    assert "f (n=1)" in answers[1] and "f (n=20)" in answers[2]


@pytest.mark.parametrize(
    "body", ["while (n) n--;", "do n--; while (n);", "again: if (--n) goto again;"]
)
def test_breakpoint_on_a_function_is_hit_once_a_call(debug_c, body):
    source = f"void f(int n) {{\n{body}\n}}\nint main(void) {{\nf(3); // stop\n}}\n"
    answers = debug_c(source, "break f", "continue", "continue")
    assert "f (n=3)" in answers[1] and "exited normally" in answers[2]


def test_watchpoint_sees_each_change_of_a_local(debug_c):
    answers = debug_c(FLOW, "next", "watch total", "continue", "continue", flags=["-Og"])
    assert "New value = 4" in answers[2] and "New value = 3" in answers[3]


@pytest.mark.parametrize(
    "flags",
    [[], ["-static"], ["-ffunction-sections", "-Wl,--gc-sections", "-fstack-protector-all"]],
)
def test_backtrace_through_libc(debug_c, flags):
    trace, _, marker = debug_c(SORTING, "bt", "frame function sort", "print marker", flags=flags)
    frames = trace.splitlines()
    assert "order (left=" in frames[0] and frames[0].endswith("test.c:4")
    assert "qsort" in "".join(frames[1:-2])
    assert frames[-2].endswith("sort (numbers=ADDRESS, count=2) at test.c:8")
    assert frames[-1].endswith("main () at test.c:12")
    assert marker == "42"


def test_backtrace_at_every_instruction(debug_c):
    answers = debug_c(FLOW, "break *square", "continue", *["bt", "stepi"] * 40)
    traces = [trace for trace in answers[2::2] if trace.startswith("#0  ") and "square" in trace]
    assert len(traces) > 10
    assert all(trace.endswith("main () at test.c:13") for trace in traces)


def test_crash_is_located(cc, write, gdb):
    write("test.c", "int main(void) {\n  int *p = 0, n = 3;\n  n++;\n  return *p + n;\n}\n")
    cc("-g", "test.c", "-o", "test")
    crash, value = gdb("./test", "run", "print n")
    assert "SIGSEGV" in crash and "test.c:4" in crash and value == "$1 = 4"


def test_headers_macros_and_line_directives(debug_c, write):
    write("a folder/twice.h", "static inline int twice(int n) {\n  return 2 * n;\n}\n")
    source = """
    #include "a folder/twice.h"
    #define BUMP(n) do { \\
        n++; } while (0)
    int main(void) {
        int n = twice(1); // stop
        BUMP(n);
    #line 2 "grammar.y"
        return n;
    }
    """
    write("grammar.y", "first\nsecond\n")
    answers = debug_c(source, "step", "finish", "next", "next", "bt")
    assert "twice (n=1) at a folder/twice.h:2" in answers[0]
    assert answers[2] == "7\t        BUMP(n);"
    assert answers[4].endswith("grammar.y:2")


def test_shared_library_and_objects_of_both_compilers(cc, gcc, write, gdb, tmp_path):
    write("library.c", "__thread int depth = 8;\nint inner(int n) {\n  return n + depth;\n}\n")
    write("middle.c", "int inner(int);\nint middle(int m) {\n  return inner(m + 1);\n}\n")
    write("main.c", "int middle(int);\nint main(void) {\n  return middle(1);\n}\n")
    cc("-g", "-fPIC", "-shared", "library.c", "-o", "libinner.so")
    gcc("-g", "-c", "middle.c")
    cc("-g", "-c", "main.c")
    for linker in cc, gcc:
        linker("main.o", "middle.o", "-L.", "-linner", f"-Wl,-rpath,{tmp_path}", "-o", "test")
        *_, trace, depth = gdb("./test", "start", "break inner", "continue", "bt", "print depth")
        assert re.findall(r"\w+ \(.*", trace) == [
            "inner (n=2) at library.c:3",
            "middle (m=1) at middle.c:3",
            "main () at main.c:3",
        ]
        assert depth == "$1 = 8"
