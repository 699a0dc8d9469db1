"""Our freestanding headers give the values and types that gcc's do."""

import re
from pathlib import Path

import pytest

from coachwhip.api.search import runtime_folder

SHOW = r"""
int printf(const char *, ...);
#define KIND(x) _Generic(x, int: "i", unsigned: "u", long: "l", unsigned long: "ul", \
    long long: "ll", unsigned long long: "ull", float: "f", double: "d", long double: "ld", \
    _Float32: "32", _Float64: "64", _Float128: "128", _Float32x: "32x", _Float64x: "64x")
#define SHOW(x) printf(#x " %s %La\n", KIND(x), (long double)(x));
"""


@pytest.mark.parametrize("header", ["float.h", "limits.h", "stdint.h"])
@pytest.mark.parametrize(
    "flags",
    [
        "-std=c17",
        "-std=c2x -funsigned-char",
        "-std=c2x -ffreestanding",
        "-ffreestanding -D__STDC_WANT_IEC_60559_TYPES_EXT__",
    ],
)
def test_limits(header, flags, agrees_with_gcc):
    parts = [header, "__float_types.h"]
    text = "".join(Path(runtime_folder(), "include", part).read_text() for part in parts)
    names = set(re.findall(r"#define ([A-Z]\w+) ", text))
    names -= {"LONG_LONG_MAX", "LONG_LONG_MIN", "ULONG_LONG_MAX", "MB_LEN_MAX"}
    body = "".join(f"#ifdef {name}\nSHOW({name})\n#endif\n" for name in sorted(names))
    source = f"#include <{header}>\n{SHOW}int main(void) {{\n{body}return 0; }}"
    agrees_with_gcc(source, *flags.split())


def test_small_headers(agrees_with_gcc):
    headers = "stddef stdarg stdbool stdalign stdnoreturn iso646".split()
    source = "".join(f"#include <{header}.h>\n" for header in headers) + SHOW
    agrees_with_gcc(
        source
        + """
        noreturn void exit(int);
        struct s { bool b; alignas(16) char c; };
        int second(int n, ...) {
            va_list a, b;
            va_start(a, n); va_arg(a, int); va_copy(b, a); n = va_arg(b, int); va_end(a);
            return n;
        }
        int main(void) {
            SHOW(offsetof(struct s, c)) SHOW(alignof(max_align_t)) SHOW(sizeof(max_align_t))
            SHOW((ptrdiff_t)-1) SHOW((wchar_t)-1) SHOW(sizeof NULL) SHOW(second(0, 1, 2))
            SHOW(true and not false) SHOW(compl 5 bitand 15 xor 3 bitor 16)
            exit(0);
        }"""
    )


def test_c_library_can_ask_for_one_name(cc):
    source = """
        #define __need_size_t
        #include <stddef.h>
        #if defined NULL || defined offsetof || defined __need_size_t
        #error too much
        #endif
        size_t size; int ptrdiff_t_is_free(int ptrdiff_t);
        #include <stddef.h>
        ptrdiff_t difference; void *pointer = NULL;
    """
    assert cc("-fsyntax-only", "-", input=source).stderr == ""


def test_type_generic_mathematics(agrees_with_gcc):
    text = Path(runtime_folder(), "include", "tgmath.h").read_text()
    body = ""
    for name, parameters, kind in re.findall(r"#define ([a-z]\w+)\((.*?)\) __TG_(\w+)", text):
        others = {"frexp": ", &n", "remquo": ", f, &n"}.get(name, ", i" * parameters.count(","))
        for first in "ifdl" if kind == "REAL" else "ifdlzw":
            body += f"SHOW({name}({first}{others}))\n"
    source = r"""
        #include <stdio.h>
        #include <tgmath.h>
        #define SHOW(x) printf("%s %zu %.5g\n", #x, sizeof x, (double)x);
        short i = 1; float f = 1.5; double d = 2.5; long double l = 3.5; int n;
        float complex z = 1 + I; long double complex w = 2 - I;
        int main(void) { SHOW(pow(f, f)) SHOW(pow(f, w)) SHOW(fma(f, f, l)) SHOW(sin(cos(f)))
    """
    agrees_with_gcc(f"{source}{body}}}", "-lm", "-w")
