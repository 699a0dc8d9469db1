"""C calling Python."""

import array
import ctypes
import sys

import pytest

import coachwhip

SOURCE = """
#include <pthread.h>
#include <stdlib.h>
typedef int handler(int);
handler *saved;
int finished;
struct button { handler *pressed; };
void save(handler *h) { saved = h; }
int fire(int n) { int result = saved(n); finished++; return result; }
int press(struct button *b) { return b->pressed(1); }
int negate(int n) { return -n; }
double halve(double x) { return x / 2; }
handler *choose(void) { return negate; }
double mixed(double (*f)(signed char, float, const char *, long double, unsigned long)) {
    return f(-1, 0.5f, "text", 2, -1);
}
static void *run(void *n) { return (void *)(long)saved((long)n); }
long in_thread(long n) {
    pthread_t thread;
    void *result;
    pthread_create(&thread, 0, run, (void *)n);
    pthread_join(thread, &result);
    return (long)result;
}
"""


@pytest.fixture(scope="module")
def lib():
    return coachwhip.load(SOURCE, release_gil=["in_thread"])


def test_qsort_takes_a_python_function(lib):
    numbers = array.array("i", [3, -1, 2])
    as_int = lib["const int *"]
    lib.qsort(numbers, 3, 4, lambda a, b: as_int(a)[0] - as_int(b)[0])
    assert numbers.tolist() == [-1, 2, 3]


def test_arguments_are_converted(lib):
    seen = []
    assert lib.mixed(lambda *arguments: seen.extend(arguments) or 1.5) == 1.5
    assert seen == [-1, 0.5, b"text", 2, 2**64 - 1]


def test_exception_is_raised_when_c_returns(lib):
    def fail(n):
        raise KeyError(n)

    lib.save(fail)
    finished = lib.finished
    with pytest.raises(KeyError, match="5"):
        lib.fire(5)
    assert lib.finished == finished + 1


def test_first_of_several_exceptions_is_raised(lib):
    errors = [KeyError(), IndexError(), IndexError(), IndexError()]

    def fail(a, b):
        raise errors.pop(0)

    with pytest.raises(KeyError):
        lib.qsort(bytearray(3), 3, 1, fail)
    assert len(errors) < 3


def test_result_is_checked(lib):
    for error, result in [(TypeError, None), (OverflowError, 2**31)]:
        lib.saved = lambda n, result=result: result
        with pytest.raises(error, match="the result of"):
            lib.fire(0)


def test_pointer_lasts_as_long_as_the_callable(lib):
    class Adder:
        def add(self, n):
            return n + 1

    adder = Adder()
    lib.save(adder.add)
    assert lib.fire(1) == 2
    del adder
    with pytest.raises(ReferenceError, match="no longer exists"):
        lib.fire(1)


def test_new_callable_is_not_taken_for_a_dead_one_at_the_same_address(lib):
    for number in range(40):

        def add(n, number=number):
            return n + number

        for _ in range(2):
            lib.save(add)
            assert lib.fire(1) == number + 1
        del add


def test_members_keep_their_callables_and_each_has_its_own_address(lib):
    buttons = [lib.button(lambda n, k=k: n + k) for k in range(40)]
    assert [lib.press(button) for button in buttons] == list(range(1, 41))
    assert buttons[3].pressed(10) == 13


def test_functions_of_c_and_of_ctypes_pass_as_they_are(lib):
    for function in (lib.negate, lib.choose(), lib.handler(lib.negate)):
        lib.save(function)
        assert lib.fire(4) == -4
    lib.save(ctypes.CDLL(None).abs)
    assert lib.fire(-4) == 4
    with pytest.raises(TypeError, match=r"not a function of type 'double\(double\)'"):
        lib.save(lib.halve)
    with pytest.raises(TypeError, match="not int"):
        lib.save(1)


def test_callbacks_nest(lib):
    lib.saved = lambda n: n * lib.fire(n - 1) if n else 1
    assert lib.fire(5) == 120


def test_thread_of_c_calls_python(lib, monkeypatch):
    lost = []
    monkeypatch.setattr(sys, "unraisablehook", lambda report: lost.append(report.exc_type))
    lib.saved = lambda n: 12 // n
    assert (lib.in_thread(4), lib.in_thread(0), lost) == (3, 0, [ZeroDivisionError])


def test_symbols_supply_functions_and_variables():
    source = """
    int atoi(const char *), twice(int);
    extern int limits[2];
    int (*const table[])(int) = {twice};
    int f(void) { limits[1] = 9; return atoi("1") + table[0](limits[0]); }
    """
    limits = array.array("i", [4, 0])
    symbols = {"atoi": lambda text: 100, "twice": lambda n: 2 * n, "limits": limits}
    lib = coachwhip.load(source, symbols=symbols)
    del symbols
    assert (lib.f(), limits[1], lib.twice(1)) == (108, 9, 2)


def test_one_library_supplies_another(lib):
    source = "int flip(int); int f(void) { return flip(3); }"
    assert coachwhip.load(source, symbols={"flip": lib.negate}).f() == -3


@pytest.mark.parametrize(
    ("error", "message", "symbols"),
    [
        (ValueError, "not declared", {"unknown": print}),
        (ValueError, "defines itself", {"f": print}),
        (TypeError, "symbol 'g': expected", {"g": "text"}),
        (TypeError, "too small", {"v": array.array("i", [1])}),
        (coachwhip.CompileError, "undefined reference to 'g'", {}),
    ],
)
def test_wrong_symbols_are_refused(error, message, symbols):
    with pytest.raises(error, match=message):
        coachwhip.load("extern int v[2]; int g(void); int f(void) { return g(); }", symbols=symbols)
