"""The x86 intrinsics give the results that gcc's do."""

import re
from pathlib import Path

import pytest

from coachwhip.api.search import runtime_folder

OUR_HEADERS = Path(runtime_folder(), "include")
DEFINITION = re.compile(r"static __inline__ ([\w ]+?) (_mm_\w+|_[a-z]\w+)\(([^)]*)\)")
# Their results differ from run to run, or they need particular operands.
CHECKED_APART = {"_mm_getcsr", "_mm_setcsr", "_mm_prefetch", "_mm_free", "_xgetbv"}
# The values to try for a last operand that gcc wants as a constant
IMMEDIATES = {
    r"shuffle_pd": [0, 1, 2, 3],
    r"shuffle": [0x00, 0x1B, 0x72, 0xE4],
    r"(extract|insert)_pi16": [0, 1, 3],
    r"(extract|insert)_epi16": [0, 5, 7],
    r"s[lr][la]i_": [0, 1, 7, 15, 16, 33, 64, 200],
}

HARNESS = r"""
#include <immintrin.h>
#include <stdio.h>
#include <string.h>

static unsigned long long seed = 1, digest;
static _Alignas(16) unsigned long long operands[17][2], memory[2];

static unsigned long long sample(void)
{
    static const float floats[] = {0, -0.0f, 1, -1, 2.5f, -3.5f, 300.75f, 3e9f, 1 / 0.0f};
    unsigned long long bits = seed = seed * 6364136223846793005 + 1442695040888963407;
    float pair[2] = {floats[(bits >> 40) % 9], floats[(bits >> 50) % 9]};
    double one = pair[0];
    switch (bits >> 61) {
    case 0: return bits >> 32 & 31;
    case 1: case 2: memcpy(&bits, pair, 8); return bits;
    case 3: case 4: memcpy(&bits, &one, 8); return bits;
    default: return bits ^ bits >> 31;
    }
}

static void note(const void *bytes, size_t size)
{
    while (size--)
        digest = (digest ^ ((const unsigned char *)bytes)[size]) * 0x100000001b3;
}

static void check(const char *name, void (*call)(void))
{
    digest = 0;
    for (int round = 0; round < 200; round++) {
        for (int i = 0; i < 17; i++)
            operands[i][0] = sample() | !!strstr(name, "scan"), operands[i][1] = sample();
        memcpy(memory, operands[16], 16);
        call();
        _mm_empty();
        note(memory, 16);
    }
    printf("%s %llx\n", name, digest);
}
"""


def calls_of(name, parameters):
    types = [re.sub(r"__\w+$", "", text).strip() for text in parameters.split(",")]
    operands = [
        "(void *)memory" if "*" in type_ else f"*({type_} *)operands[{index}]"
        for index, type_ in enumerate(types)
        if type_ != "void"
    ]
    for pattern, values in IMMEDIATES.items():
        if re.search(pattern, name):
            return [f"{name}({', '.join([*operands[:-1], str(value)])})" for value in values]
    return [f"{name}({', '.join(operands)})"]


def program_that_calls(definitions):
    functions, checks = [], []
    for result, name, parameters in definitions:
        body = "".join(
            f"{call};" if result == "void" else f"{{ {result} r = {call}; note(&r, sizeof r); }}"
            for call in calls_of(name, parameters)
        )
        functions.append(f"static void call{name}(void) {{ {body} }}\n")
        checks.append(f'check("{name}", call{name});\n')
    return f"{HARNESS}{''.join(functions)}int main(void) {{\n{''.join(checks)}}}\n"


def test_every_intrinsic(cc, agrees_with_gcc):
    text = cc("-E", "-P", "-", input="#include <immintrin.h>").stdout
    found = DEFINITION.findall(" ".join(text.split()))
    definitions = [item for item in found if item[1] not in CHECKED_APART]
    assert len(definitions) > 400
    agrees_with_gcc(program_that_calls(definitions))


@pytest.mark.parametrize("header", ["mmintrin.h", "xmmintrin.h", "emmintrin.h"])
def test_no_name_is_missing(header, cc, gcc):
    theirs = Path(gcc(f"-print-file-name=include/{header}").stdout.strip()).read_text()
    names = set(re.findall(r"^(?:#define )?(_(?:mm|m|MM)_\w+)", theirs, re.MULTILINE))
    source = f"#include <{header}>"
    ours = cc("-E", "-", input=source).stdout + cc("-E", "-dM", "-", input=source).stdout
    assert len(names) > 100
    assert names - set(re.findall(r"\w+", ours)) == set()


def test_constants(agrees_with_gcc):
    text = (OUR_HEADERS / "xmmintrin.h").read_text() + (OUR_HEADERS / "cpuid.h").read_text()
    names = re.findall(r"#define ((?:_MM|bit|signature)_\w+) ", text)
    names += ["_MM_HINT_T0", "_MM_HINT_NTA", "_MM_SHUFFLE(3, 0, 2, 1)", "_MM_SHUFFLE2(1, 0)"]
    names += ["__MMX__", "__SSE__", "__SSE2__", "__SSE_MATH__", "__SSE2_MATH__"]
    body = "".join(f'printf("{name} %x\\n", {name});\n' for name in names)
    includes = "".join(f"#include <{name}.h>\n" for name in ["cpuid", "stdio", "x86intrin"])
    agrees_with_gcc(f"{includes}int main(void) {{\n{body}}}")


def test_control_register_allocation_and_transposition(agrees_with_gcc):
    agrees_with_gcc(r"""
        #include <stdio.h>
        #include <x86intrin.h>
        int main(void) {
            __m128 *rows = _mm_malloc(4 * sizeof *rows, 256);
            for (int i = 0; i < 4; i++)
                rows[i] = _mm_setr_ps(i, 10 + i, 20 + i, 30.25f + i);
            _mm_prefetch(rows, _MM_HINT_T0);
            _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
            _MM_SET_ROUNDING_MODE(_MM_ROUND_UP);
            printf("%d %g %g %d %x\n", (int)((size_t)rows % 256), rows[0][3], rows[2][1],
                   _mm_cvtss_si32(rows[3]), _MM_GET_ROUNDING_MODE());
            _mm_free(rows);
            return __rdtsc() == 0;
        }""")


def test_cpuid(agrees_with_gcc):
    agrees_with_gcc(r"""
        #include <cpuid.h>
        #include <stdio.h>
        int main(void) {
            unsigned a, b, c, d;
            __cpuid(0, a, b, c, d);
            printf("%x %x %x %x\n", a, b, c, d);
            printf("%x %d\n", __get_cpuid_max(0x80000000, 0), __get_cpuid(0x7000, &a, &b, &c, &d));
            printf("%d\n", __get_cpuid_count(7, 0, &a, &b, &c, &d));
            printf("%x\n", b);
        }""")


def test_headers_are_quiet_in_strict_c89(cc):
    source = "#include <cpuid.h>\n#include <x86intrin.h>\nint x;\n"
    assert cc("-std=c89", "-Wall", "-fsyntax-only", "-", input=source).stderr == ""


@pytest.mark.parametrize("header", ["smmintrin.h", "avx2intrin.h", "arm_neon.h"])
def test_other_headers_are_refused_by_name(header, reject_c):
    message = reject_c(f"#include <{header}>\n")
    assert f"<{header}> is not supported" in message


def test_wider_vectors_are_refused_where_they_are_used(reject_c):
    message = reject_c("#include <immintrin.h>\n__m256i wide;\n")
    assert "test.c:2" in message
    assert "no intrinsics beyond SSE2" in message


@pytest.mark.parametrize("name", ["_mm_crc32_u32", "_pext_u32"])
def test_later_intrinsic_is_refused_by_name(name, reject_c):
    message = reject_c(f"#include <immintrin.h>\nint f(int n) {{ return {name}(n, n); }}")
    assert f"'{name}' is not declared" in message
