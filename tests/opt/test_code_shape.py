"""The shape of optimised code."""

import re


def test_a_leaf_has_no_frame_and_short_branches(code, squares):
    instructions = code(squares, "-O1")
    assert not re.search(r"rsp|rbp|call", instructions)
    assert "rbp" in code(squares, "-O0")


def test_a_stored_value_reaches_every_kind_of_use(code):
    source = """
    int take(int);
    int f(int *p, int *q, int n) {
        *p = n * 3;
        if (*p > 9) goto out;
        q[1] = p[0] + 1;
        return 0;
    out:
        return *p == 12 ? *p : take(*p);
    }
    """
    loads = re.compile(r"^(mov|add|cmp)\w* +\S*\(%\w+\),|^cmp.*\(", re.MULTILINE)
    assert not loads.search(code(source, "-O1"))
    assert loads.search(code(source, "-O0"))


def test_an_interpreter_keeps_its_variables_in_registers(code):
    cases = "".join(f"case {n}: a += step(b + {n}); b ^= *pc++; break;" for n in range(40))
    source = f"""
    long step(long);
    long run(unsigned char *pc, long a, long b) {{
        for (;;) switch (*pc++) {{ {cases} default: return a + b; }}
    }}
    """
    assert "(%rsp)" not in code(source, "-O2")


def test_an_unlikely_arm_goes_last(code):
    source = """
    void a(void), b(void);
    int f(int n) { if (__builtin_expect(n, %d)) n *= 77, a(); b(); return n; }
    """
    unlikely, likely = code(source % 0, "-O2"), code(source % 1, "-O2")
    assert unlikely.index("ret") < unlikely.index("imul")
    assert likely.index("imul") < likely.index("ret")


def test_a_function_that_may_be_interposed_is_not_inlined(code):
    source = "int one(void) { return 1; } int two(void) { return one() + 1; }"
    assert "call" not in code(source, "-O2")
    assert "call" in code(source, "-O2", "-fPIC")


def test_finding_a_shared_thread_local_may_change_any_temporary_float_register(cc, write, run):
    names = [f"x{n}" for n in range(16)]
    loads = "".join(f"double {name} = p[{n}];" for n, name in enumerate(names))
    stores = "".join(f"p[{n + 16}] = {name};" for n, name in enumerate(names))
    write("a.c", f"_Thread_local int t; void f(volatile double *p) {{ {loads} t = 1; {stores} }}")
    cc("--target=riscv64-linux-gnu", "-O2", "-fPIC", "-c", "a.c")
    listing = run("riscv64-linux-gnu-objdump", "-dr", "a.o").stdout
    after_call = listing.partition("__tls_get_addr")[2]
    accesses = re.findall(r"\t(fld|fsd)\s+(f[at]\d+)", after_call)
    first_accesses = {register: mnemonic for mnemonic, register in reversed(accesses)}
    assert set(first_accesses.values()) == {"fld"}


def test_an_early_return_has_no_frame(code):
    source = "int g(int); int f(int n) { return n < 2 ? n : g(n) + g(n + 1) * n; }"
    assert not re.search(r"push|rsp", code(source, "-O2").partition("jl")[0].partition("jge")[0])
    assert code(source, "-O2", "-fdisable-pass=late-frames").startswith("push")


def test_no_pointer_reaches_a_static_variable_that_keeps_its_address(code):
    source = "%s int n; int f(int *p) { n = 1; *p = 2; return n; }"
    assert "$0x1,%eax" in code(source % "static", "-O2")
    assert "$0x1,%eax" not in code(source % "", "-O2")


def test_a_function_with_assembly_is_called_each_time(code):
    source = """
    __attribute__((noinline)) static int now(void) { int n = 1; %s; return n; }
    int f(void) { return now() * now(); }
    """
    assert code(source % "", "-O2").count("call") == 1
    assert code(source % '__asm__ volatile("rdtsc" : "=a"(n) : : "rdx")', "-O2").count("call") == 2


def test_nothing_is_assumed_from_the_body_of_a_noipa_function(code):
    source = """
    static __attribute__((%s)) int twice(int n) { return 2 * n; }
    int f(int n) { return twice(n) - 3 * twice(n); }
    """
    assert code(source % "noinline", "-O2").count("call") == 1
    assert code(source % "noipa", "-O2").count("call") == 2


def test_bits_and_signs_take_the_quick_instructions(code):
    assert "tzcnt" in code("int f(long n) { return __builtin_ctzl(n); }", "-O1")
    instructions = code("double fabs(double); float f(float x) { return -(float)fabs(x); }", "-O1")
    assert "andps" in instructions
    assert not re.search(r"cvt|movq|movd", instructions)


def test_a_square_and_the_parts_of_a_complex_number_take_no_call(code):
    source = """#include <complex.h>
        #include <math.h>
        float f(double complex z) { return pow(creal(z), 2) + powf(cimag(conj(z)), 2); }
        double g(double x) { return 1 + pow(x, 3); }"""
    assert code(source, "-O2").count("call") == 1


def test_a_complex_product_is_made_before_any_call(code):
    listing = code(
        "_Complex double f(_Complex double a, _Complex double b) { return a * b; }", "-O2"
    )
    assert "mulsd" in listing.partition("ret")[0]
    assert "call" not in listing.partition("ret")[0]
