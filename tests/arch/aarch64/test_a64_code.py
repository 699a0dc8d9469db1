"""C that exercises what is particular to AArch64."""

import pytest


@pytest.mark.parametrize("size", [300, 5000, 70_000, 17_000_000])
def test_large_frames(agrees, size):
    agrees(
        r"""
        #include <pthread.h>
        #include <stdio.h>
        static void *work(void *seed) {
            char before[SIZE + 1];
            long middle[40];
            struct { char c[3]; } odd = {{1, 2, 3}};
            for (int i = 0; i <= SIZE; i++) before[i] = i;
            for (int i = 0; i < 40; i++) middle[i] = before[SIZE - i] + odd.c[i % 3];
            printf("%ld %ld %d\n", middle[0], middle[39], before[7]);
            return seed;
        }
        int main(void) {
            pthread_attr_t attributes;
            pthread_t thread;
            pthread_attr_init(&attributes);
            pthread_attr_setstacksize(&attributes, 1 << 25);
            pthread_create(&thread, &attributes, work, 0);
            pthread_join(thread, 0);
        }
        """,
        f"-DSIZE={size}",
    )


def test_branches_cross_more_than_a_mebibyte(write, cross_cc, emulate):
    filler = '__asm__("b 1f; .zero 300000; 1:"); total++;' * 5
    write(
        "test.c",
        """
        int main(void) {
            int total = 0;
            for (int i = 0; i < 3; i++) {
                if (i == 1) { FILLER }
                if (!i) continue;
                int again = 2;
                do { FILLER } while (--again);
            }
            return total;
        }
        """.replace("FILLER", filler),
    )
    cross_cc("test.c", "-o", "test")
    assert emulate("./test", check=False).returncode == 25


def test_inline_assembly(agrees):
    agrees(r"""
        #include <stdio.h>
        static int global = 5;
        static long process(void) {
            register long number __asm__("x8") = 172, result __asm__("x0");
            __asm__ volatile("svc #0" : "=r"(result) : "r"(number) : "memory");
            return result;
        }
        static int jumps(int n) {
            char far[5000] = {0};
            __asm__ goto("cbz %w0, %l[zero]" : : "r"(n) : : zero);
            return 1 + far[n];
        zero:
            return 7;
        }
        int main(void) {
            int sum, old, failed, less, local = 3;
            unsigned char bytes[16] = {1, 3, 7, 255};
            double root;
            __asm__("add %w0, %w1, %2; and %w0, %w0, %3" : "=r"(sum) : "r"(local), "I"(9), "K"(14));
            __asm__("1: ldxr %w0, %2; stxr %w1, %w3, %2; cbnz %w1, 1b"
                    : "=&r"(old), "=&r"(failed), "+Q"(global) : "rZ"(0));
            __asm__("str %w1, %0" : "=m"(local) : "r"(sum));
            __asm__("fsqrt %d0, %d1" : "=w"(root) : "w"(2.0) : "v8", "v31", "x19", "cc");
            __asm__("ld1 {v0.16b}, [%0]; cnt v0.16b, v0.16b; st1 {v0.16b}, [%0]"
                    : : "r"(bytes) : "v0", "memory");
            __asm__("cmp %w1, %w2" : "=@cclt"(less) : "r"(old), "r"(sum));
            printf("%d %d %d %d %f %d %d\n", sum, old, global, local, root, bytes[3], less);
            printf("%d %d %d\n", process() > 0, jumps(0), jumps(2));
        }
    """)


def test_constraints_take_shifted_constants(agrees):
    agrees(r"""
        #include <stdio.h>
        #define SHOW(type, text, letter, number) \
            { type n = 1; __asm__(text : "+r"(n) : letter((type)number)); printf("%lx ", (long)n); }
        int main(void) {
            SHOW(long, "add %0, %0, %1", "I", 0xABC000)
            SHOW(long, "sub %0, %0, %n1", "J", -0xABC000)
            SHOW(int, "mov %w0, %1", "M", 0x12340000)
            SHOW(unsigned, "mov %w0, %1", "M", 0x1234FFFF)
            SHOW(long, "mov %0, %1", "N", 0x9234L << 48)
            SHOW(long, "mov %0, %1", "N", ~(0x1234L << 32))
        }
    """)


@pytest.mark.parametrize("operand", ['"I"(0x1001)', '"J"(-0x1001)', '"M"(0x12345)', '"N"(0x12345)'])
def test_constraints_refuse_what_no_shift_makes(operand, cc, write):
    write("a.c", f'void f(void) {{ __asm__("" : : {operand}); }}')
    assert "needs a constant that fits" in cc("--target=aarch64", "-c", "a.c", check=False).stderr


def test_unnamed_bit_fields_align_their_structure(agrees):
    agrees(r"""
        #include <stdio.h>
        struct a { char c; long : 3; };
        struct b { char c; int : 0; char d; };
        struct __attribute__((packed)) c { char c; int : 0; char d; long : 2; };
        union d { char c; short : 1; };
        #define SHOW(t) printf("%zu %zu\n", sizeof(t), _Alignof(t));
        int main(void) { SHOW(struct a) SHOW(struct b) SHOW(struct c) SHOW(union d) }
    """)
