"""Inline assembly in C does what it does under gcc."""

import pytest

HEAD = (
    '#include <stdio.h>\n#include <string.h>\n#define SHOW(x) printf("%lld\\n", (long long)(x))\n'
)

BODIES = {
    "registers by class and by name": r"""
        long a = 5, b = 7, sum; unsigned low, high;
        asm("leaq (%[left],%2), %[out]" : [out] "=r"(sum) : [left] "r"(a), "r"(b + 1));
        asm("mull %3" : "=a"(low), "=d"(high) : "0"(0x80000001u), "rm"(6u) : "cc");
        SHOW(sum); SHOW(low); SHOW(high);
    """,
    "widths": r"""
        signed char c = 100; unsigned short s = 0xfff0; int n = 0x1234; long wide = -1;
        asm("addb %1, %0" : "+q"(c) : "i"(100));
        asm("add%z0 $0x20, %0" : "+m"(s));
        asm("xchgb %b0, %h0" : "+Q"(n));
        asm("movl %k0, %k0; incw %w0; shlq $1, %q0" : "+r"(wide));
        SHOW(c); SHOW(s); SHOW(n); SHOW(wide);
    """,
    "memory": r"""
        static int global[4] = {1, 2, 3, 4}; int local[4] = {5, 6, 7, 8}, *p = local, i = 2, v = 9;
        struct { char pad; long n; } s = {0, 1};
        asm("incl %0; incl %1; incl %2; incl %3; incq %4; incl %5"
            : "+m"(global[1]), "+m"(local[i]), "+m"(*p), "+m"(v), "+m"(s.n), "+m"(global[i]));
        FILE *out; asm("movq %1, %0" : "=r"(out) : "m"(stdout));
        SHOW(global[1] + global[2]); SHOW(local[2] + local[0]); SHOW(v); SHOW(s.n);
        SHOW(out == stdout);
    """,
    "a number added to a memory operand": r"""
        static int global[2] = {1, 2}; int local[2] = {3, 4}, *volatile p = local, a, b, c;
        asm("movl 4+%3, %0; movl 4+%4, %1; movl 2*2 + %5, %2"
            : "=&r"(a), "=&r"(b), "=&r"(c) : "m"(global), "m"(local), "m"(*(int (*)[2])p));
        SHOW(a); SHOW(b); SHOW(c);
    """,
    "outputs that are not plain variables": r"""
        int a[3] = {0}, i = 0; struct { unsigned x : 3; int y : 5; } b = {1, 2};
        struct { short l, h; } pair = {1, 2};
        asm("movl $4, %0; movl $5, %1" : "=r"(a[i++]), "=r"(a[2]));
        asm("addl $15, %k0" : "+r"(b.y));
        asm("roll $16, %0" : "+r"(pair));
        SHOW(a[0]); SHOW(a[2]); SHOW(i); SHOW(b.x); SHOW(b.y); SHOW(pair.l);
    """,
    "immediates": r"""
        static int table[2] = {3, 4}; long a, b, c; int *p;
        asm("movq $%c3, %0; movq $%n3, %1; movq %4, %2"
            : "=r"(a), "=r"(b), "=r"(c) : "n"(6 * 7), "g"(-2));
        asm("leaq %c1(%%rip), %0" : "=r"(p) : "i"(&table[1]));
        asm("shlq %b1, %0; shlq %b2, %0" : "+r"(a) : "Ic"(3), "Ic"(*p));
        SHOW(a); SHOW(b); SHOW(c); SHOW(*p);
    """,
    "clobbers by number": r"""
        long x = 3, y;
        asm("xorl %%eax, %%eax; xorl %%edx, %%edx; movq %1, %0" : "=r"(y) : "r"(x) : "0", "1");
        SHOW(y);
    """,
    "an early clobber": r"""
        long x = 3, y; asm("movq $1, %0; addq %1, %0" : "=&r"(y) : "r"(x)); SHOW(y);
    """,
    "every register at once": r"""
        long v[14], sum = 0; for (int i = 0; i < 14; i++) v[i] = i;
        asm("addq %1, %0; addq %12, %0; addq %13, %0; incq %13"
            : "+r"(v[0]), "+r"(v[1]), "+r"(v[2]), "+r"(v[3]), "+r"(v[4]), "+r"(v[5]), "+r"(v[6]),
              "+r"(v[7]), "+r"(v[8]), "+r"(v[9]), "+r"(v[10]), "+r"(v[11]), "+r"(v[12]),
              "+r"(v[13]));
        for (int i = 0; i < 14; i++) sum = sum * 3 + v[i];
        SHOW(sum);
    """,
    "cached values survive": r"""
        int a = 1, b = a + 1; double d = b * 1.5;
        SHOW(a * 2 + ({ asm volatile("xorl %%eax, %%eax; xorl %%ecx, %%ecx; xorps %%xmm0, %%xmm0"
                                     ::: "rax", "ecx", "xmm0", "memory"); b; }) + d);
    """,
    "register variables": r"""
        register long ten asm("r10") = 10; register long out asm("r12");
        asm("leaq 1(%%r10), %%r12" : "=r"(out) : "r"(ten));
        long copy = out; SHOW(copy);
    """,
    "a system call": r"""
        long written;
        asm volatile("syscall" : "=a"(written) : "a"(1), "D"(1), "S"("hi\n"), "d"(3L)
                     : "rcx", "r11", "memory");
        SHOW(written);
    """,
    "flags": r"""
        unsigned n = -1; _Bool carry; int zero; long sign;
        asm("addl $1, %0" : "+r"(n), "=@ccc"(carry), "=@ccz"(zero), "=@ccs"(sign));
        SHOW(n); SHOW(carry); SHOW(zero); SHOW(sign);
    """,
    "vector registers": r"""
        double d = 2; float f; long bits; double back;
        asm("mulsd %1, %0" : "+x"(d) : "xm"(8.0));
        asm("sqrtss %1, %0" : "=x"(f) : "x"((float)d));
        asm("" : "=r"(bits) : "0"(d));
        asm("movq %1, %0" : "=x"(back) : "r"(bits));
        SHOW(d); SHOW(f); SHOW(bits); SHOW(back);
    """,
    "the x87 stack": r"""
        long double root, angle; double s, c; int rounded;
        for (int i = 0; i < 20; i++) {
            asm("fsqrt" : "=t"(root) : "0"(81.0L));
            asm("fpatan" : "=t"(angle) : "0"(1.0L), "u"(1.0L) : "st(1)");
            asm("fsincos" : "=t"(c), "=u"(s) : "0"(0.5));
            asm("fistl %0" : "=m"(rounded) : "t"(root));
            asm("fadd %1, %0" : "+t"(root) : "f"(angle));
        }
        SHOW(root * 100); SHOW(angle * 100); SHOW(s * 100); SHOW(c * 100); SHOW(rounded);
    """,
    "labels and dialects": r"""
        int n = 0;
        for (int i = 0; i < 2; i++) {
            asm("again%=: {incl %0|inc %0}; cmpl $5, %0; jl again%=" : "+r"(n));
            asm("1: incl %0; testl $3, %0; jnz 1b" : "+r"(n));
        }
        asm("nop # 100% basic {text}");
        SHOW(n);
    """,
    "alternatives": r"""
        int a = 1, b = 2; asm("addl %1, %0" : "+r,m"(a) : "I,r"(b)); SHOW(a);
    """,
    "goto": r"""
        for (int i = 0; i < 3; i++) {
            int n = i;
            asm goto("addl $10, %0; cmpl $11, %0; jb %l[less]; ja %l3" : "+r"(n) ::: less, more);
            SHOW(n); continue;
        less: SHOW(-n); continue;
        more: SHOW(100 * n);
        }
    """,
    "other sections": r"""
        const char *text; int n = 1;
        asm(".pushsection .rodata; 1: .string \"aside\"; .popsection; leaq 1b(%%rip), %0"
            : "=r"(text));
        asm("jmp 2f; 3: .subsection 1; 2: incl %0; jmp 3b; .previous" : "+r"(n));
        puts(text); SHOW(n);
    """,
}


@pytest.mark.parametrize("name", BODIES)
def test_statement(name, agrees_with_gcc):
    assert agrees_with_gcc(HEAD + "int main(void) {" + BODIES[name] + "}")


def test_a_pair_of_registers_holds_128_bits(agrees_with_gcc):
    body = """unsigned __int128 p; asm("mulq %2" : "=A"(p) : "a"(-1L), "r"(16L));
              asm("incq %%rdx" : "+A"(p)); SHOW(p >> 64); SHOW(p);"""
    assert agrees_with_gcc(HEAD + "int main(void) {" + body + "}") == "16\n-16\n"


def test_top_level_assembly_shares_symbols_with_c(agrees_with_gcc):
    source = r"""
        __attribute__((used)) static int helper(void) { return 20; }
        asm(".macro plus n; addl $\\n, %eax; .endm");
        asm(".data; counter: .long 2"); asm(".long 3; .text");
        asm("answer: push %rax; call helper; plus 22; pop %rcx; ret");
        int answer(void); extern int counter[2];
        int main(void) { SHOW(answer()); SHOW(counter[0] + counter[1]); }
    """
    assert agrees_with_gcc(HEAD + source) == "42\n5\n"


def test_registers_that_a_caller_relies_on_are_restored(cc, gcc, run, write):
    write("ours.c", """void wreck(void) { long b;
        asm volatile("xorl %%ebx, %%ebx; movq %%rbx, %%r12; movq %%rbx, %%r15"
                     : "=b"(b) :: "r12", "r15"); }""")  # fmt: skip
    write("main.s", """.globl main
        main: push %rbx; push %r12; push %r15; movl $1, %ebx; movl $2, %r12d; movl $4, %r15d
        call wreck; leal (%rbx,%r12), %eax; addl %r15d, %eax; pop %r15; pop %r12; pop %rbx; ret
        """)  # fmt: skip
    cc("-c", "ours.c")
    gcc("main.s", "ours.o")
    assert run("./a.out", check=False).returncode == 7


REJECTED = {
    'asm("frob");': "unknown instruction 'frob'",
    'asm("" :: "i"(n));': "needs a constant",
    'asm("" :: "I"(32));': "needs a constant that fits",
    'asm("" :: "y"(n));': "constraint 'y' is not supported",
    'asm("" : "r"(n));': "lacks '=' or '+'",
    'asm("" :: "=r"(n));': "an input constraint has",
    'asm("" : "=r"(n + 1));': "lvalue",
    'asm("" :: "a"(n), "a"(n + 1));': "no free register",
    'asm("" :: "a"(n) : "rax");': "no free register",
    'asm("" :: "1"(n));': "names no output",
    'asm("" : "=r,m"(n) : "r"(n));': "numbers of alternatives",
    'asm("incl %1" : "+r"(n) :: "r99");': "unknown register 'r99'",
    'asm("nop" ::: "rbp");': "frame pointer",
    'asm("incl %2" : "=r"(n));': "no operand number 2",
    'asm("incl %[x]" : "=r"(n));': "no operand is named 'x'",
    'asm("incl %eax" : "=r"(n));': "write '%%' for a register",
    'asm("jmp .Lnowhere");': "'.Lnowhere' is not defined",
    'asm(".cfi_endproc");': "not supported for a compiled function",
    'asm(".cfi_offset 3, 1");': "not a multiple of 8",
    'asm(".data; .cfi_undefined 3; .text");': "without '.cfi_startproc'",
    'asm("f: nop");': "'f' is already defined",
}


@pytest.mark.parametrize("statement", REJECTED)
def test_error_is_placed_in_the_c_source(statement, cc, write):
    write("a.c", f"void f(int n) {{\n    {statement}\n}}\n")
    result = cc("-c", "a.c", check=False)
    assert result.returncode == 1
    assert "a.c:2:" in result.stderr
    assert REJECTED[statement] in result.stderr
