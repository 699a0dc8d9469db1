"""Programs that are linked with musl. Debian installs it only for the host's machine."""

import pytest

from scripts.run_programs import HOST

PROGRAM = r"""
#include <math.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdio.h>
#ifdef __GLIBC__
#error the headers are glibc's
#endif
static _Thread_local int own = 5;
static jmp_buf back;
static void *work(void *result) { *(int *)result = ++own; return 0; }
__attribute__((destructor)) static void last(void) { puts("last"); }
int main(int count, char **words) {
    pthread_t thread;
    int result;
    pthread_create(&thread, 0, work, &result);
    pthread_join(thread, 0);
    if (!setjmp(back)) longjmp(back, 1);
    printf("%d %d %.18Lf %d\n", own, result, sqrtl(count + 1), (int)(((__int128)count << 99) % 7));
}
"""


@pytest.mark.parametrize("flag", ["-pie", "-no-pie", "-static", "-static-pie"])
def test_program_runs_with_musl(run_c, tmp_path, flag):
    result = run_c(PROGRAM, f"--target={HOST}-linux-musl", flag, "-pthread", "-lm")
    assert result.stdout == "5 6 1.414213562373095049 1\nlast\n"
    assert b"GLIBC" not in (tmp_path / "test").read_bytes()
