"""What ties optimised code to its source: lines, backtraces and messages."""

import re

import pytest


@pytest.mark.parametrize("level", ["-O1", "-O2", "-Og"])
def test_debug_information_never_changes_the_code(code, level, squares):
    source = squares + "char narrow(char c) { while (c) { if (c == 3) break; c--; } return c; }"
    assert code(source, level) == code(source, level, "-g")


def test_a_backtrace_has_the_right_lines(cc, write, run):
    write(
        "a.c",
        """#include <stdlib.h>
        __attribute__((noinline)) int inner(int n) {
            if (n > 1)
                abort();
            return rand();
        }
        __attribute__((noinline)) int outer(int n) {
            char text[40] = "kept";
            int first = atoi(text) + rand();
            return inner(n + 1) + first;
        }
        int main(int count, char **words) { return outer(count) + 1; }
        """,
    )
    cc("-O2", "-g", "a.c")
    commands = ["-iex", "set debuginfod enabled off", "-ex", "run"]
    commands += ["-ex", "bt", "-ex", "frame function outer", "-ex", "print text"]
    output = run("timeout", "60", "gdb", "-batch", "-nx", *commands, "./a.out").stdout
    assert re.search(r"inner .* at a.c:4\n.* outer .* at a.c:10\n.* main .* at a.c:12", output)
    assert '"kept"' in output


def test_a_backtrace_has_a_frame_for_each_inlined_call(cc, write, run):
    write(
        "a.c",
        """#include <stdlib.h>
        static int inner(int n) {
            if (n > 1) abort();
            return rand();
        }
        static int outer(int n) { return inner(n + 1) + inner(n - 1); }
        int main(int count, char **words) {
            return outer(count) + 1;
        }
        """,
    )
    assert "inline.calls 3" in cc("-O2", "-g", "--stats", "a.c").stderr
    commands = ["-iex", "set debuginfod enabled off", "-ex", "run", "-ex", "bt"]
    output = run("timeout", "60", "gdb", "-batch", "-nx", *commands, "./a.out").stdout
    assert re.search(r"inner .* at a.c:3\n.* outer .* at a.c:6\n.* main .* at a.c:8", output)


def test_an_error_in_assembly_is_located(cc, write):
    write("a.c", 'int f(int n) {\n__asm__("nonsense %0" : "+r"(n));\nreturn n; }')
    result = cc("-O2", "-c", "a.c", check=False)
    assert result.returncode == 1
    assert "a.c:2:" in result.stderr


def test_unwinding_is_right_at_each_step_around_a_late_frame(cc, write, run):
    write(
        "a.c",
        """int rand(void), items[3];
        __attribute__((noinline)) int inner(int n) {
            if (n == 7) return items[1];
            if (n < 0) return n;
            return (rand() & 0) + n;
        }
        int main(void) { return inner(7) + inner(-1) + inner(1); }
        """,
    )
    cc("-O2", "a.c")
    commands = ["-iex", "set debuginfod enabled off", "-ex", "break *inner", "-ex", "run"]
    commands += ["-ex", "nexti", "-ex", "bt"] * 40
    output = run("timeout", "60", "gdb", "-batch", "-nx", *commands, "./a.out", check=False).stdout
    callers = re.findall(r"#0 .* inner .*\n#1 .* in (\S+)", output)
    assert len(callers) > 15
    assert set(callers) == {"main"}
