"""Our freestanding headers give the values and types that gcc's do."""

import re
from pathlib import Path

import pytest

from coachwhip.api.search import runtime_folder

SHOW = r"""
int printf(const char *, ...);
#define KIND(x) _Generic(x, int: "i", unsigned: "u", long: "l", unsigned long: "ul", \
    long long: "ll", unsigned long long: "ull", float: "f", double: "d", long double: "ld")
#define SHOW(x) printf(#x " %s %La\n", KIND(x), (long double)(x));
"""


@pytest.mark.parametrize("header", ["float.h", "limits.h", "stdint.h"])
@pytest.mark.parametrize("flags", ["-std=c17", "-std=c2x -funsigned-char", "-ffreestanding"])
def test_limits(header, flags, agrees_with_gcc):
    text = Path(runtime_folder(), "include", header).read_text()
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
