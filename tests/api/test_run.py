"""`whip run` against the same program, linked."""

import sys

import pytest

WHERE = """
#include <stdio.h>
#include <string.h>
#include <unistd.h>
int main(void) {
    char path[4096] = "";
    readlink("/proc/self/exe", path, sizeof path - 1);
    puts(strstr(path, "memfd") ? "executed" : "loaded");
}
"""

LIFE = r"""
#define _GNU_SOURCE
#include <errno.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
static int zeros[1000], *data = zeros + 1;
static _Thread_local int own = 5;
static void leave(void) { puts("atexit"); }
static void *work(void *unused) { own += 10; printf("thread %d\n", own); return 0; }
__attribute__((constructor)) static void start(int n, char **words) { printf("start %d\n", n); }
__attribute__((destructor)) static void stop(void) { puts("stop"); }
int main(int n, char **words, char **environment) {
    pthread_t thread;
    printf("%d %d %s %s\n", errno, *data, program_invocation_short_name, setlocale(LC_ALL, 0));
    printf("%d %d %d\n", !words[n], environment == environ, !getenv("LC_CTYPE"));
    for (int number = 1; number < 32; number++) {
        struct sigaction action;
        sigaction(number, 0, &action);
        putchar(action.sa_handler == SIG_DFL ? '.' : 'x');
    }
    printf("%c %c\n", getopt(n, words, "a"), getchar());
    own++;
    atexit(leave);
    pthread_create(&thread, 0, work, 0);
    pthread_join(thread, 0);
    printf("main %d\n", own);
    write(1, "unbuffered\n", 11);
    ENDING;
}
"""


@pytest.mark.parametrize(
    ("ending", "environment"),
    [
        ("return 3", {"LANG": "C.UTF-8"}),
        ("exit(4)", {"LANG": "C", "LC_ALL": ""}),
        ("pthread_exit(0)", {"PYTHONUNBUFFERED": "1"}),
    ],
)
def test_program_behaves_as_it_does_when_linked(ending, environment, whip, gcc, run, write):
    write("life.c", LIFE.replace("ENDING", ending))
    gcc("life.c", "-w", "-o", "life")
    options = {"check": False, "input": "x", "env": environment}
    expected = run("./life", "-a", **options)
    result = whip("run", "-w", "life.c", "-a", **options)
    assert "atexit\nstop" in expected.stdout
    assert result.stdout.replace("life.c", "life") == expected.stdout
    assert (result.returncode, result.stderr) == (expected.returncode, "")


@pytest.mark.parametrize(
    ("flags", "addition", "expected"),
    [
        ([], "", "loaded"),
        (["-lm", "-pthread", "-O2"], "", "loaded"),
        (["-static"], "", "executed"),
        (["-no-pie"], "", "executed"),
        (["-Wl,-z,now"], "", "executed"),
        ([], "int opterr = 0;", "executed"),
    ],
)
def test_program_is_loaded_unless_it_could_tell(flags, addition, expected, whip):
    assert whip("run", *flags, "-", input=WHERE + addition).stdout == expected + "\n"


def test_c_library_uses_the_programs_malloc(whip):
    source = """
    #include <string.h>
    static _Alignas(16) char heap[1 << 16], *next = heap;
    void *malloc(size_t size) { return (next += size + 15 & -16) - (size + 15 & -16); }
    void free(void *block) {}
    int main(void) { char *copy = strdup("text"); return copy < heap || copy >= next; }
    """
    assert whip("run", "-w", "-", input=source).returncode == 0


def test_undefined_names_are_reported(whip):
    for source, name in [("int f(void); int main(void) { return f(); }", "f"), ("int x;", "main")]:
        result = whip("run", "-", input=source, check=False)
        assert result.returncode == 1 and f"undefined reference to '{name}'" in result.stderr


def test_library_is_found_in_its_folder(whip, gcc, write):
    gcc("-shared", write("lib/six.c", "int six(void) { return 6; }"), "-o", "lib/libsix.so")
    source = "int six(void); int main(void) { return six(); }"
    assert whip("run", "-Llib", "-lsix", "-", input=source, check=False).returncode == 6


@pytest.mark.parametrize("line", ["{whip} run -DN=2", "/usr/bin/env -S {whip} run -DN=2"])
def test_script(line, whip_bin, run, write):
    text = "int main(int count, char **words) { return N * count + __LINE__; }"
    write("script", f"#!{line.format(whip=whip_bin / 'whip')}\n{text}").chmod(0o755)
    assert run("./script", "a", "b", check=False).returncode == 8


@pytest.mark.slow
def test_gdb_sees_the_program_from_its_first_constructor(whip_bin, run, write):
    write(
        "a.c",
        "int n;\n__attribute__((constructor)) void start(void) {\n n = 6;\n}\n"
        "int main(void) {\n return n;\n}",
    )
    commands = ["set breakpoint pending on", "break a.c:3", "break a.c:6", "run", "continue"]
    flags = [word for command in [*commands, "print n"] for word in ("-ex", command)]
    program = [sys.executable, whip_bin / "whip", "run", "-g", "a.c"]
    shown = run("gdb", "-nx", "-batch", *flags, "--args", *program).stdout
    assert "start () at a.c:3" in shown and "main () at a.c:6" in shown and "$1 = 6" in shown
