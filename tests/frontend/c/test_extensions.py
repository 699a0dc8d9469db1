"""What gcc's users count on beyond the standard, and the extensions that are refused by name."""

import pytest


def test_constant_mathematics_and_fabs_need_no_libm(run_c):
    run_c("#include <math.h>\nint main(int n, char **v) { return sqrt(4) + fabs(-n) != 3; }")


def test_no_builtin_calls_the_programs_own_function(run_c):
    source = """
        int abs(int); double sqrt(double);
        int main(void) { return abs(-1) + sqrt(4) != 14; }
        int abs(int n) { return 7; }
        double sqrt(double x) { return 7; }
    """
    run_c(source, "-fno-builtin")


def test_single_instruction_builtins(run_c):
    source = """
        int main(void) {
            unsigned long long before = __builtin_ia32_rdtsc();
            __builtin_ia32_pause();
            __builtin_ia32_lfence();
            return !(before > 0xffff && __builtin_ia32_rdtsc() != before);
        }
    """
    run_c(source)


def test_headers_work_when_posing_as_an_old_gcc(run_c):
    run_c("#include <stdlib.h>\nint main(void) { _Float32 x = 0; return x; }", "-fgnuc-version=5")


def test_static_local_takes_its_assembler_name(run_c):
    run_c('int main(void) { static int n asm("tally"); asm("incl tally(%rip)"); return n != 1; }')


def test_retained_object_survives_the_collection_of_sections(cc, write, tmp_path):
    source = """
        __attribute__((used, retain, section("kept"))) static const char kept[] = "retained text";
        __attribute__((used, section("lost"))) static const char lost[] = "collected text";
        int main(void) {}
    """
    cc(write("a.c", source), "-Wl,--gc-sections", "-o", "a")
    program = (tmp_path / "a").read_bytes()
    assert b"retained text" in program and b"collected text" not in program


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_symbol_may_be_made_weak_after_a_test_of_its_address(run_c, level):
    source = """
        void absent(void); extern int missing;
        int main(void) { if (absent) absent(); return &missing != 0; }
        #pragma weak absent
        extern int missing __attribute__((weak));
    """
    run_c(source, level)


def test_later_local_survives_a_second_return(run_c):
    source = """
        #include <setjmp.h>
        int mark(jmp_buf) asm("_setjmp") __attribute__((returns_twice));
        static jmp_buf handler;
        static int *published;
        int main(void) {
            if (mark(handler)) {
                int junk[4] = {9, 9, 9, 9};
                return *published + junk[0] != 14;
            }
            int late[4] = {5};
            published = late;
            longjmp(handler, 1);
        }
    """
    run_c(source)


def test_aliases_cannot_form_a_cycle(reject_c):
    source = 'void a(void) __attribute__((alias("b"))), b(void) __attribute__((alias("a")));'
    assert "cycle of aliases" in reject_c(source)


def test_variable_cannot_live_in_the_stack_pointer(cc, write):
    source = write("a.c", 'void *f(void) { register void *top asm("rsp"); return top; }')
    assert "cannot be in register 'rsp'" in cc("-c", source, check=False).stderr


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("void f(void) { void g(void) {} }", "nested functions"),
        ("void f(int n) { struct { int a[n]; } s; }", "variably modified type"),
        ("void f(int n; int a[n], int n);", "forward parameters"),
        ("struct s { __int128 a : 100; };", "128-bit type"),
        ("void f(void) { static int d = &&a - &&b; a: b: ; }", "difference of label addresses"),
        ('register long r asm("rbx");', "global register variable"),
        ("char c = 1; extern char c __attribute__((aligned(64)));", "after its definition"),
        ("struct { int b : 3; } s; int n = __builtin_add_overflow_p(3, 3, s.b);", "bit-field"),
        ("_Decimal64 d;", "'_Decimal64'"),
        ("_Float16 h;", "'_Float16'"),
        ("_BitInt(7) b;", "'_BitInt'"),
        ("unsigned _BitInt(7) b;", "'_BitInt'"),
        ("int f(void **p) { return __builtin_setjmp(p); }", "'__builtin_setjmp'"),
        ("int f(__int128 a) { return __builtin_add_overflow(a, 1, &a); }", "128-bit integers"),
        ("__attribute__((ms_abi)) void f(void);", "'ms_abi'"),
    ],
)
def test_refusal_names_the_construct(reject_c, source, named):
    message = reject_c(source)
    assert named in message and "not supported" in message
