"""glibc's checked functions, which its headers choose under _FORTIFY_SOURCE."""

import signal

import pytest

PROGRAM = r"""
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
char global[8];
int main(int count, char **words) {
    const char *text = words[1];
    size_t size = strlen(text) + 1;
    char local[8] = "";
    struct { char first[8], second[32]; } record;
    %s;
    return 0;
}
"""
FLAGS = ("-O2", "-D_FORTIFY_SOURCE=2")


@pytest.mark.parametrize(
    "call",
    [
        "strcpy(local, text)",
        "strcpy(record.first, text)",
        "strcpy((&record)->first, text)",
        "strcat(global, text)",
        "memcpy(local, text, size)",
        "memset(global + 2, 0, size)",
        "strncpy(&local[1], text, size)",
        'sprintf(local, "%s", text)',
        'snprintf(local, size, "%s", text)',
        'size = read(open("/dev/zero", O_RDONLY), local, size)',
    ],
)
def test_overflow_aborts(cc, write, run, call):
    write("test.c", PROGRAM % call)
    cc(*FLAGS, "test.c", "-o", "test")
    run("./test", "short")
    result = run("./test", "much too long", check=False)
    assert result.returncode == -signal.SIGABRT
    assert "buffer overflow detected" in result.stderr


def test_writable_format_may_not_store(cc, write, run):
    write("test.c", PROGRAM % "printf(text, &count)")
    cc(*FLAGS, "test.c", "-o", "test")
    assert "%n in writable segment" in run("./test", "%n", check=False).stderr


@pytest.mark.parametrize("level", [1, 2, 3])
def test_correct_program_is_unchanged(agrees_with_gcc, level):
    source = r"""
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    struct packet { int size; char data[1]; };
    int main(void) {
        struct { char a[4], b[4]; } pair;
        struct packet *packet = malloc(sizeof *packet + 20);
        char grid[2][8], *cursor = grid[0];
        memset(&pair, 0, sizeof pair);
        memcpy(pair.a, "1234567", 8);
        memset(grid, 0, sizeof grid);
        strcpy(packet->data, "past the end");
        strcpy(cursor++, "abc");
        fprintf(stdout, "%s %s %s %d\n", pair.b, packet->data, cursor, snprintf(0, 0, "%d", 100));
    }
    """
    agrees_with_gcc(source, "-O2", "-w", f"-D_FORTIFY_SOURCE={level}")
