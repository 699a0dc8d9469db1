import pytest

pytestmark = pytest.mark.slow

MODELS = {
    "general-dynamic": ["-fPIC", "-ftls-model=global-dynamic"],
    "local-dynamic": ["-fPIC", "-O2"],
    "no-plt": ["-fPIC", "-O2", "-fno-plt"],
    "descriptors": ["-fPIC", "-O2", "-mtls-dialect=gnu2"],
    "initial-exec": ["-fPIC", "-ftls-model=initial-exec"],
}

VARIABLES = """
    __thread int shared = 1;
    static __thread char first = 10;
    static __thread _Alignas(128) long second;
    int step(void) {
        long *volatile address = &second;
        return ++shared + ++first + (second += 100) + (long)address % 128;
    }"""

MAIN = """#include <pthread.h>
    #include <stdio.h>
    extern __thread int shared;
    static __thread int own = 1000;
    int step(void);
    static void *work(void *unused) {
        int sum = step();
        printf("%d ", sum + shared + own++);
        return 0;
    }
    int main(void) {
        pthread_t thread;
        work(0);
        pthread_create(&thread, 0, work, 0);
        pthread_join(thread, 0);
        work(0);
    }"""

EXPECTED = "1115 1115 1219 "


@pytest.mark.parametrize("model", [*MODELS, "local-exec"])
def test_in_a_program(build_and_run, kind, model):
    flags = MODELS.get(model, ["-ftls-model=local-exec"])
    assert build_and_run({"a.c": MAIN, "b.c": VARIABLES}, *kind, *flags) == EXPECTED


@pytest.mark.parametrize("model", MODELS)
def test_in_a_library(build_and_run, library, dynamic_kind, model):
    library("v", VARIABLES, *MODELS[model])
    assert build_and_run({"a.c": MAIN}, *dynamic_kind, *MODELS[model], "-lv") == EXPECTED


def test_unusual_sequence_is_left_to_the_loader(build_and_run):
    access = """.globl get
        get: push %rax
        lea value@tlsgd(%rip), %rdi
        call __tls_get_addr@PLT
        pop %rcx
        mov (%rax), %eax
        ret"""
    main = """#include <stdio.h>
        __thread int other = 1, value = 8; int get(void);
        int main(void) { printf("%d", get()); }"""
    assert build_and_run({"a.c": main, "b.s": access + "\n"}) == "8"


def test_variable_must_be_declared_thread_local(refused):
    error = refused({"a.c": "extern int v; int main(void) { return v; }", "b.c": "__thread int v;"})
    assert "against 'v' is not thread-local, but" in error


def test_local_exec_is_refused_in_a_library(refused):
    source = "__thread int v; int get(void) { return v; }"
    assert "recompile with -fPIC" in refused({"a.c": source}, "-shared", "-ftls-model=local-exec")
