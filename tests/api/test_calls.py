"""Arguments and results of loaded functions."""

import array
import ctypes
import errno
import math
import os
import threading

import numpy
import pytest

import coachwhip

INTEGERS = {
    "signed char": (-(2**7), 2**7 - 1),
    "unsigned char": (0, 2**8 - 1),
    "short": (-(2**15), 2**15 - 1),
    "unsigned short": (0, 2**16 - 1),
    "int": (-(2**31), 2**31 - 1),
    "unsigned": (0, 2**32 - 1),
    "long": (-(2**63), 2**63 - 1),
    "unsigned long": (0, 2**64 - 1),
    "__int128": (-(2**127), 2**127 - 1),
    "unsigned __int128": (0, 2**128 - 1),
    "_Bool": (0, 1),
}
ECHOED = [*INTEGERS, "float", "double", "long double", "_Complex double", "_Complex float"]
ECHOES = "".join(
    f"{t} echo_{t.replace(' ', '_')}({t} x) {{ calls++; return x; }}\n" for t in ECHOED
)

SOURCE = f"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
int calls;
{ECHOES}
double dot(const double *a, const double *b, int n) {{
    double sum = 0;
    calls++;
    while (n--) sum += a[n] * b[n];
    return sum;
}}
void scale(double *a, int n, double by) {{ calls++; while (n--) a[n] *= by; }}
void upper(char *text) {{ calls++; for (; *text; text++) *text &= ~32; }}
unsigned long where(const void *p) {{ return (unsigned long)p; }}
int first(const int *p) {{ return p ? *p : -1; }}
void divide(int a, int b, int *quotient) {{ *quotient = a / b; }}
void name_of(int n, const char **name) {{ *name = n ? "one" : "zero"; }}
const char *maybe(int n) {{ return n ? "a\\0b" : 0; }}
int total_length(const char *const *words, int n) {{
    return n ? strlen(*words) + total_length(words + 1, n - 1) : 0;
}}
double trace(const double m[][2]) {{ return m[0][0] + m[1][1]; }}
double many(char a, double b, short c, float d, long e, int f, int g, int h, int i, double j,
            double k, double l, double m, double n, double o, double p, float q) {{
    return a + 2*b + 3*c + 4*d + 5*e + 6*f + 7*g + 8*h + 9*i + 10*j + 11*k + 12*l + 13*m + 14*n
        + 15*o + 16*p + 17*q;
}}
double old_style(a, b) char a; float b; {{ return a + b; }}
_Float128 quad(void) {{ return 1; }}
"""


@pytest.fixture(scope="module")
def lib():
    return coachwhip.load(SOURCE)


@pytest.fixture
def refuses(lib):
    def check(error, message, function, *arguments):
        calls = lib.calls
        with pytest.raises(error, match=message):
            function(*arguments)
        assert lib.calls == calls

    return check


@pytest.mark.parametrize("name", INTEGERS)
def test_integers_pass_up_to_their_limits_and_no_further(lib, refuses, name):
    echo = getattr(lib, "echo_" + name.replace(" ", "_"))
    lowest, highest = INTEGERS[name]
    assert (echo(lowest), echo(highest), echo(numpy.int8(1))) == (lowest, highest, 1)
    for outside in (lowest - 1, highest + 1, 10**5000):
        refuses(OverflowError, r"argument 1 \(x\): .* is outside", echo, outside)
    for wrong in (1.0, "1", None):
        refuses(TypeError, "expected", echo, wrong)


def test_reals_and_complex_numbers(lib, refuses):
    assert lib.echo_float(0.1) == numpy.float32(0.1)
    assert lib.echo_float(-math.inf) == -math.inf
    assert math.isnan(lib.echo_float(math.nan))
    assert (lib.echo_double(-1), lib.echo_long_double(0.1)) == (-1.0, 0.1)
    assert (lib.echo__Complex_double(1 - 2j), lib.echo__Complex_float(3)) == (1 - 2j, 3)
    assert lib.echo__Bool(1) is True
    refuses(OverflowError, "too large for 'float'", lib.echo_float, 1e39)
    refuses(OverflowError, "too large", lib.echo_double, 10**400)
    refuses(TypeError, "expected 'double', not str", lib.echo_double, "1")
    refuses(TypeError, "expected 'double', not complex", lib.echo_double, 1j)


def test_arguments_beyond_the_registers(lib):
    assert lib.many(*range(1, 18)) == sum(n * n for n in range(1, 18))


def test_old_style_parameters_are_promoted(lib):
    assert lib.old_style(1, 0.5) == 1.5


def test_argument_count_is_checked(lib, refuses):
    refuses(TypeError, r"dot\(\) takes 3 arguments \(1 given\)", lib.dot, None)
    with pytest.raises(TypeError, match="keyword"):
        lib.echo_int(x=1)


def test_function_shows_its_declaration(lib):
    assert lib.dot.__name__ == "dot"
    assert lib.dot.__doc__ == "double dot(const double *a, const double *b, int n)"


def test_type_that_python_lacks_is_named(lib):
    with pytest.raises(AttributeError, match="_Float128"):
        lib.quad()


def test_buffers_pass_without_a_copy(lib):
    numbers = numpy.arange(4.0)
    for buffer in (b"abc", bytearray(3), array.array("i", [1]), numbers, memoryview(b"abc")[1:]):
        assert lib.where(buffer) == numpy.frombuffer(buffer, "B").ctypes.data
    lib.scale(numbers[2:], 2, 10)
    assert numbers.tolist() == [0, 1, 20, 30]
    assert lib.dot(array.array("d", [1, 2]), (ctypes.c_double * 2)(3, 4), 2) == 11


def test_buffer_is_checked(lib, refuses):
    frozen = numpy.ones(2)
    frozen.flags.writeable = False
    assert lib.dot(frozen, frozen, 2) == 2
    for message, buffer in [
        ("a buffer of 'f'", numpy.ones(2, "f")),
        ("a buffer of 'l'", numpy.ones(2, "i8")),
        ("a buffer of '>d'", numpy.ones(2, ">f8")),
        ("a buffer of 'B'", bytearray(16)),
        ("not C-contiguous", numpy.ones(4)[::2]),
        ("not C-contiguous", numpy.ones((2, 2)).T),
        ("read-only", frozen),
        ("not aligned", memoryview(bytearray(17))[1:].cast("d")),
        ("list, which C cannot write to", [1.0, 2.0]),
        (r"not 'const double\[2\]'", lib["const double[2]"]()),
        ("not int", 4096),
    ]:
        refuses(TypeError, message, lib.scale, buffer, 2, 1.0)
    refuses(TypeError, "a buffer of 'I'", lib.first, array.array("I", [1]))
    refuses(TypeError, "a buffer of 'O'", lib.where, numpy.array([None]))


def test_buffer_is_let_go_after_a_call_and_after_a_refusal(lib):
    numbers = array.array("d", [1])
    lib.dot(numbers, numbers, 1)
    with pytest.raises(TypeError):
        lib.dot(numbers, numbers, "1")
    numbers.append(2)
    assert len(numbers) == 2


def test_rows_of_a_matrix_must_have_the_declared_length(lib):
    assert lib.trace(numpy.array([[1.0, 2], [3, 4]])) == lib.trace([[1, 2], [3, 4]]) == 5
    with pytest.raises(TypeError, match=r"shape \(2, 3\)"):
        lib.trace(numpy.ones((2, 3)))


def test_lists_are_copied_for_pointers_to_const(lib):
    assert lib.dot([1, 2], (3, 4), 2) == 11
    assert lib.total_length(["ab", b"cde"], 2) == 5
    assert (lib.first(None), lib.first([7])) == (-1, 7)


def test_strings(lib, refuses):
    assert (lib.strlen("é"), lib.strlen(b"abc")) == (2, 3)
    assert (lib.maybe(1), lib.maybe(0), lib.maybe(1).pointer[:3]) == (b"a", None, b"a\0b")
    assert lib.wcslen(ctypes.create_unicode_buffer("été")) == 3
    text = bytearray(b"abc")
    lib.upper(text)
    assert text == b"ABC"
    assert bytes(lib.strchr(text, ord("B"))) == b"BC"
    refuses(TypeError, "read-only", lib.upper, b"abc")
    refuses(TypeError, "str, which C cannot write to", lib.upper, "abc")
    refuses(TypeError, "not str", lib.dot, "a", "b", 0)
    refuses(TypeError, "surrogates", lib.strlen, "\ud800")


def test_out_parameters(lib):
    cell = ctypes.c_int()
    for count, reference in enumerate([cell, ctypes.byref(cell), ctypes.pointer(cell)], 1):
        lib.divide(count * 3, 3, reference)
        assert cell.value == count
    with pytest.raises(TypeError, match="a buffer of '<q'|a buffer of '<l'"):
        lib.divide(1, 1, ctypes.byref(ctypes.c_long()))
    name, plain = lib["const char *"](), ctypes.c_char_p()
    lib.name_of(1, name)
    lib.name_of(0, plain)
    assert (bytes(name), plain.value) == (b"one", b"zero")


def test_variadic_arguments_take_their_types_from_python(lib):
    out = bytearray(80)
    arguments = (-1, 2**64 - 1, 0.5, "é", b"b", None, ctypes.c_longdouble(2), numpy.float32(3))
    count = lib.snprintf(out, len(out), "%d %lu %g %s %s %p %Lg %g", *arguments)
    assert out[:count].decode() == "-1 18446744073709551615 0.5 é b (nil) 2 3"
    cell = ctypes.c_int()
    assert (lib.sscanf("42", "%d", ctypes.byref(cell)), cell.value) == (1, 42)
    for wrong in (object(), numpy.bool_(True)):
        with pytest.raises(TypeError, match="argument 4"):
            lib.snprintf(out, 1, "", wrong)
    with pytest.raises(TypeError, match="3 or more"):
        lib.snprintf(out)


def test_each_thread_keeps_the_errno_of_its_latest_call(lib, tmp_path):
    assert lib.fopen(str(tmp_path / "absent"), "r") is None
    thread = threading.Thread(target=lib.strtol, args=("9" * 30, None, 10))
    thread.start()
    thread.join()
    assert not os.path.exists("/dev/null/absent")  # which sets the real one to ENOTDIR
    assert lib.errno == errno.ENOENT
    lib.errno = 0
    assert (lib.strtol("1", None, 10), lib.errno) == (1, 0)


def test_other_threads_run_during_a_call_only_if_it_releases_the_lock():
    source = """
    int PyGILState_Check(void);
    volatile int started, done;
    int holds(void) { return PyGILState_Check(); }
    int wait(void) { started = 1; while (!done); return holds(); }
    """
    symbols = {"PyGILState_Check": ctypes.pythonapi.PyGILState_Check}
    assert not coachwhip.load(source, symbols=symbols, release_gil=True).holds()
    lib = coachwhip.load(source, symbols=symbols, release_gil=["wait"])
    assert lib.holds()
    waiter = threading.Thread(target=lib.wait)
    waiter.start()
    while not lib.started:
        waiter.join(0.001)
    lib.done = 1
    waiter.join()
    with pytest.raises(ValueError, match="'wiat'"):
        coachwhip.load(source, symbols=symbols, release_gil=["wiat"])
