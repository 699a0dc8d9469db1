"""What is particular to compiled RISC-V code, against gcc under the emulator."""

import random
import re

import pytest

INTEGERS = ["signed char", "unsigned char", "short", "unsigned short"]
INTEGERS += ["int", "unsigned", "long", "unsigned long"] * 2
NUMBERS = [0, 1, 31, 32, 255, 2047, 2048, -2048, -2049, -1, 0x7FFFF800, 0x7FFFFFFF, 0x80000000]
NUMBERS += [0xFFFFFFFF, 0x100000000, 0x180000001, 0x7FFFFFFF80000000, -0x123456789ABC]
PRINTF = "int printf(const char *, ...);\n"


def expression(chance, depth):
    if depth == 0:
        index = chance.randrange(len(INTEGERS))
        constant = f"({chance.choice(INTEGERS)}){chance.choice(NUMBERS)}L"
        return chance.choice([f"v{index}", f"v{index}", f"g{index}", f"a[v{index} & 3]", constant])
    left, right = expression(chance, depth - 1), expression(chance, chance.randrange(depth))
    operator = chance.choice("+ - * & | ^ < <= > >= == != && ||".split())
    return chance.choice(
        [
            f"({left} {operator} {right})",
            f"({left} {operator} {right})",
            f"({chance.choice(INTEGERS)}){left}",
            f"({chance.choice(INTEGERS)}){left}",
            f"({left} {chance.choice(['<<', '>>'])} ({right} & 31))",
            f"({left} {chance.choice('/%')} ({right} & 0x7ffffffe | 2))",
            f"({chance.choice('-~!')}{left})",
            f"({left} {operator} {right} ? {left} : v4)",
            f"same{chance.randrange(len(INTEGERS))}({left})",
            f"(long)({chance.choice(['float', 'double'])})({left} / 4)",
        ]
    )


def arithmetic_program(seed, count):
    chance = random.Random(seed)
    lines = [PRINTF, "long a[] = {-1, 0x80000000, 0x1ffffffff, 7};"]
    for index, type_ in enumerate(INTEGERS):
        lines.append(f"{type_} g{index} = {chance.choice(NUMBERS)}L;")
        lines.append(f"{type_} same{index}({type_} x) {{ return x; }}")
    lines.append("int main(void) {")
    lines += [f"{type_} v{i} = {chance.choice(NUMBERS)}L;" for i, type_ in enumerate(INTEGERS)]
    for _ in range(count):
        name = chance.choice("vvg") + str(chance.randrange(len(INTEGERS)))
        lines.append(f"{name} {chance.choice(['', '+', '^'])}= {expression(chance, 3)};")
        lines.append(f'printf("%ld %ld\\n", (long){name}, (long){expression(chance, 2)});')
    return "\n".join([*lines, "}"])


def test_words_stay_sign_extended_through_random_arithmetic(agrees):
    agrees(arithmetic_program(seed=1, count=400))


def test_gcc_can_rely_on_extended_arguments_and_results(write, gnu, cross_cc, emulate):
    write(
        "theirs.c",
        """
        unsigned narrowed(long);
        int all_top(unsigned a, int b, int c, int d, int e, int f, int g, int h, unsigned stacked) {
            return a == 0x80000000 && stacked == 0x80000000 && narrowed(0x180000000) == a;
        }
        """,
    )
    write(
        "ours.c",
        """
        int all_top(unsigned, int, int, int, int, int, int, int, unsigned);
        unsigned narrowed(long x) { return x; }
        int main(void) { long x = 0x780000000; return !all_top(x, 0, 0, 0, 0, 0, 0, 0, x); }
        """,
    )
    gnu("gcc", "-O2", "-c", "theirs.c")
    cross_cc("ours.c", "theirs.o")
    assert emulate("./a.out").returncode == 0


def test_floats_compare_and_convert(agrees):
    tests = [f"x {operator} y" for operator in ("<", "<=", ">", ">=", "==", "!=")]
    body = "".join(
        f'printf("%d%d", {test}, !({test})); if ({test}) printf("y"); if (!({test})) printf("n");'
        for test in tests
    )
    agrees(
        PRINTF
        + f"""
        double values[] = {{0.0, -0.0, 1.5, 3e9, 1e19, __builtin_inf(), __builtin_nan("")}};
        int main(void) {{
            for (int i = 0; i < 49; i++) {{
                {{ double x = values[i / 7], y = values[i % 7]; {body} }}
                {{ float x = values[i / 7], y = values[i % 7]; {body} printf("%a\\n", -x * 3); }}
            }}
            unsigned u = values[3]; unsigned long ul = values[4]; int i = -values[2];
            printf("%u %lu %d %a %a %a\\n", u, ul, i, (double)u, (float)ul, (float)(u + 1));
        }}
        """
    )


def test_bits_are_counted_and_swapped(agrees):
    agrees(
        PRINTF
        + r"""
        int main(void) {
            for (unsigned long x = 0x81; x; x <<= 1) {
                unsigned w = x | x >> 32;
                printf("%d %d %d %d ", __builtin_clzl(x), __builtin_ctzl(x), __builtin_clz(w),
                       __builtin_ctz(w));
                printf("%lx %ld %x\n", __builtin_bswap64(x), (long)(int)__builtin_bswap32(w),
                       __builtin_bswap16(w));
            }
        }
        """
    )


@pytest.mark.parametrize("size", [1700, 1800, 5000, 1 << 21])
def test_large_frames(agrees, size):
    agrees(
        PRINTF
        + f"""
        struct block {{ char bytes[61]; }};
        struct large {{ char bytes[{size}]; }} global;
        double f(int n, ...) {{
            struct large a = {{{{1}}}};
            struct block near = {{"near"}}, far[40];
            long words[300];
            double reals[300];
            for (int i = 0; i < 300; i++) words[i] = reals[i] = i * n;
            far[39] = near;
            a.bytes[{size} - 1] = n;
            global = a;
            printf("%s %d %ld\\n", far[39].bytes, global.bytes[{size} - 1], words[n]);
            return reals[299];
        }}
        int main(void) {{ printf("%f\\n", f(7)); }}
        """
    )


@pytest.mark.parametrize(
    "filler",
    ["x = x * 3 + i; " * 900, 'asm("j 1f; .skip 1000000; 1:");' * 2],
    ids=["statements", "assembly"],
)
def test_branches_cross_long_code(write, cross_cc, emulate, filler):
    write(
        "test.c",
        f"""
        int main(void) {{
            unsigned x = 0, visits = 0;
            char large[4000];
            for (int i = 0; i < 6; i++) {{
                if (i == 1) continue;
                if (i == 4) break;
                if (i == 2) goto skipped;
                {filler}
                visits += 10;
            skipped:
                large[i] = visits++;
                if (i == 5) return 1;
            }}
            return visits != 23 || large[3] != 22;
        }}
        """,
    )
    cross_cc("test.c")
    assert emulate("./a.out").returncode == 0


def test_narrow_atomics_leave_their_neighbours_alone(agrees):
    agrees(
        r"""
        #include <pthread.h>
        #include <stdio.h>
        struct { unsigned char a; signed char b; short c; unsigned d; long e; } s;
        #define STEP(x) do { \
            __atomic_fetch_add(&x, 3, __ATOMIC_SEQ_CST); \
            __typeof__(x) old = __atomic_load_n(&x, __ATOMIC_SEQ_CST); \
            while (!__atomic_compare_exchange_n(&x, &old, old - 10, 0, 5, 5)) {} \
        } while (0)
        void *work(void *unused) {
            for (int i = 0; i < 20001; i++) {
                STEP(s.a); STEP(s.b); STEP(s.c); STEP(s.d); STEP(s.e);
            }
            return 0;
        }
        int main(void) {
            pthread_t other;
            pthread_create(&other, 0, work, 0);
            work(0);
            pthread_join(other, 0);
            printf("%d\n", __atomic_exchange_n(&s.b, -2, __ATOMIC_SEQ_CST));
            printf("%d %d %d %u %ld\n", s.a, s.b, s.c, s.d, s.e);
        }
        """
    )


def test_thread_locals_in_a_library_and_a_program(write, cross_cc, emulate):
    write("library.c", "__thread int a = 4; static __thread int b = 3; int f() { return a + b++; }")
    write(
        "main.c",
        """
        extern __thread int a; __thread long own[2] = {1, 2}; int f(void);
        int main(void) { a += own[1]; return f() != 9 || f() != 10; }
        """,
    )
    cross_cc("-shared", "-fPIC", "library.c", "-o", "library.so")
    cross_cc("main.c", "./library.so")
    assert emulate("./a.out").returncode == 0


def test_the_c_library_unwinds_through_our_frames(agrees):
    source = """
        #include <execinfo.h>
        #include <stdio.h>
        int depth(void) { void *frames[20]; return backtrace(frames, 20); }
        int variadic(int n, ...) { if (n > 5) return 0; char big[9000]; return depth() + 0; }
        int dynamic(int n) { char array[n]; return variadic(n) + 0; }
        int main(void) { printf("%d\\n", dynamic(3) - depth()); }
        """
    assert agrees(source, "-funwind-tables") == "2\n"


def test_inline_assembly(agrees):
    agrees(
        PRINTF
        + r"""
        int global = 5;
        int main(void) {
            char padding[5000];
            long sum; unsigned word; double root; int local = 7, old;
            asm("add%i2 %0, %1, %2" : "=r"(sum) : "r"(40L), "rI"(2));
            asm("li %0, 0x180000000; or %0, %0, %z1" : "=&r"(word) : "rJ"(0));
            asm("fsqrt.d %0, %1" : "=f"(root) : "f"(2.25) : "fs0", "ft11", "s1", "t1", "ra");
            asm("amoadd.w %0, %2, %1" : "=r"(old), "+A"(global) : "r"(3));
            asm("lw t1, %1; sw t1, %0" : "=m"(local) : "m"(global) : "t1");
            register long a7 asm("a7") = 172, a0 asm("a0");
            asm volatile("ecall" : "=r"(a0) : "r"(a7) : "memory");
            int has_id = a0 > 0;
            asm goto("bnez %0, %l1" : : "r"(sum) : : taken);
            sum = 0;
        taken:
            printf("%ld %d %f %d %d %d\n", sum, word == 0x80000000, root, old, local, has_id);
        }
        """
    )


def test_a_listing_assembles_to_the_same_code(write, gnu, cross_cc, linked_bytes):
    source = arithmetic_program(seed=2, count=40).replace("int printf", "static int printf")
    source += """
        static int printf(const char *format, ...) { static __thread int calls; return calls++; }
        int pick(int x) {
            while (x > 9) x -= 2;
            switch (x) { case 0: case 1: return 4; case 2: case 3: case 4: x++; }
            return x;
        }
        """
    write("test.c", source)
    cross_cc("-w", "-c", "test.c", "-o", "direct.o")
    cross_cc("-w", "-S", "test.c")
    cross_cc("-c", "test.s", "-o", "ours.o")
    gnu("as", "-march=rv64gc", "-mno-arch-attr", "test.s", "-o", "gnu.o")
    assert linked_bytes("ours.o") == linked_bytes("gnu.o") == linked_bytes("direct.o")


def test_compiled_code_has_compressed_instructions(write, gnu, cross_cc):
    write("test.c", "long f(long *p, long n) { return *p + n + 1; }")
    cross_cc("-c", "test.c")
    names = re.findall(r"\t(c\.\w+)", gnu("objdump", "-dMno-aliases", "test.o").stdout)
    assert {"c.ld", "c.add", "c.addi", "c.sdsp", "c.ldsp", "c.mv", "c.jr"} <= set(names)
