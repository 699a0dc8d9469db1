"""What a user sees of the optimiser: its flags, its census, and the shape of its code."""

import re
import sys

import pytest

from coachwhip.backend.opt.pipeline import PASSES

SQUARES = """
static int square(int n) { return n * n; }
int sum(int *items, int count) {
    int total = 0;
    for (int i = 0; i < count; i++) total += square(items[i]) / 10;
    return total;
}
"""


@pytest.fixture
def code(cc, write, run):
    """code(source, *flags) gives the instructions of the object, one to a line."""

    def disassemble(source, *flags):
        write("a.c", source)
        cc("-c", "a.c", *flags)
        listing = run("objdump", "-d", "--no-show-raw-insn", "a.o").stdout
        return "\n".join(re.findall(r"^ +\w+:\t(.*)$", listing, re.MULTILINE))

    return disassemble


def test_the_census_has_firings_and_refusals_only_when_optimising(cc, write):
    write("a.c", SQUARES + "__attribute__((noinline)) int g(void) { return 1; } int h() { g(); }")
    census = cc("-O2", "-c", "a.c", "--stats").stderr
    assert "inline.calls 1\n" in census
    assert "inline.declined.noinline" in census
    assert "inline." not in cc("-O0", "-c", "a.c", "--stats").stderr


def test_level_zero_loads_none_of_the_optimiser(whip_bin, run, write):
    write("a.c", SQUARES)
    command = [sys.executable, "-v", whip_bin / "whip-cc", "-c", "a.c"]
    assert not re.search(r"backend.opt|optimiser", run(*command).stderr)
    assert re.search(r"backend.opt|optimiser", run(*command, "-O1").stderr)


def test_the_ir_is_shown_after_a_pass(cc, write):
    write("a.c", SQUARES)
    assert "call @square" in cc("-O2", "-c", "a.c", "--dump-ir=record").stderr
    final = cc("-O2", "-c", "a.c", "--dump-ir").stderr
    assert "function sum" in final
    assert "call" not in final
    assert 'digraph "sum after last"' in cc("-O2", "-c", "a.c", "--dump-cfg").stderr


@pytest.mark.parametrize("flag", ["--dump-ir=nothing", "-fdisable-pass=inline,nothing"])
def test_an_unknown_pass_is_named(cc, write, flag):
    write("a.c", SQUARES)
    result = cc("-O2", "-c", "a.c", flag, check=False)
    assert result.returncode == 1
    assert "there is no pass 'nothing'" in result.stderr


@pytest.mark.parametrize("name", PASSES)
def test_any_pass_can_be_switched_off(run_c, name):
    source = (
        SQUARES
        + "int main() { int a[] = {10, 20}; switch (sum(a, 2)) case 50: return 0; return 1; }"
    )
    assert run_c(source, "-O2", "-fverify-passes", f"-fdisable-pass={name}").returncode == 0


def test_a_pass_that_is_switched_off_does_nothing(code):
    assert "idiv" not in code(SQUARES, "-O2")
    assert "idiv" in code(SQUARES, "-O2", "-fdisable-pass=divide-constants")
    assert "idiv" in code(SQUARES, "-Os")


def test_a_leaf_has_no_frame_and_short_branches(code):
    instructions = code(SQUARES, "-O1")
    assert not re.search(r"rsp|rbp|call", instructions)
    assert "rbp" in code(SQUARES, "-O0")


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


@pytest.mark.parametrize("level", ["-O1", "-O2", "-Og"])
def test_debug_information_never_changes_the_code(code, level):
    source = SQUARES + "char narrow(char c) { while (c) { if (c == 3) break; c--; } return c; }"
    assert code(source, level) == code(source, level, "-g")


def test_a_backtrace_has_the_right_lines(cc, write, run):
    write(
        "a.c",
        """#include <stdlib.h>
        __attribute__((noinline)) int inner(int n) {
            if (n > 1)
                abort();
            return rand();
        }
        __attribute__((noinline)) int outer(int n) {
            char text[40] = "kept";
            int first = atoi(text) + rand();
            return inner(n + 1) + first;
        }
        int main(int count, char **words) { return outer(count) + 1; }
        """,
    )
    cc("-O2", "-g", "a.c")
    commands = ["-iex", "set debuginfod enabled off", "-ex", "run"]
    commands += ["-ex", "bt", "-ex", "frame function outer", "-ex", "print text"]
    output = run("timeout", "60", "gdb", "-batch", "-nx", *commands, "./a.out").stdout
    assert re.search(r"inner .* at a.c:4\n.* outer .* at a.c:10\n.* main .* at a.c:12", output)
    assert '"kept"' in output


def test_a_backtrace_has_a_frame_for_each_inlined_call(cc, write, run):
    write(
        "a.c",
        """#include <stdlib.h>
        static int inner(int n) {
            if (n > 1) abort();
            return rand();
        }
        static int outer(int n) { return inner(n + 1) + inner(n - 1); }
        int main(int count, char **words) {
            return outer(count) + 1;
        }
        """,
    )
    assert "inline.calls 3" in cc("-O2", "-g", "--stats", "a.c").stderr
    commands = ["-iex", "set debuginfod enabled off", "-ex", "run", "-ex", "bt"]
    output = run("timeout", "60", "gdb", "-batch", "-nx", *commands, "./a.out").stdout
    assert re.search(r"inner .* at a.c:3\n.* outer .* at a.c:6\n.* main .* at a.c:8", output)


def test_an_error_in_assembly_is_located(cc, write):
    write("a.c", 'int f(int n) {\n__asm__("nonsense %0" : "+r"(n));\nreturn n; }')
    result = cc("-O2", "-c", "a.c", check=False)
    assert result.returncode == 1
    assert "a.c:2:" in result.stderr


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


def test_unwinding_is_right_at_each_step_around_a_late_frame(cc, write, run):
    write(
        "a.c",
        """int rand(void), items[3];
        __attribute__((noinline)) int inner(int n) {
            if (n == 7) return items[1];
            if (n < 0) return n;
            return (rand() & 0) + n;
        }
        int main(void) { return inner(7) + inner(-1) + inner(1); }
        """,
    )
    cc("-O2", "a.c")
    commands = ["-iex", "set debuginfod enabled off", "-ex", "break *inner", "-ex", "run"]
    commands += ["-ex", "nexti", "-ex", "bt"] * 40
    output = run("timeout", "60", "gdb", "-batch", "-nx", *commands, "./a.out", check=False).stdout
    callers = re.findall(r"#0 .* inner .*\n#1 .* in (\S+)", output)
    assert len(callers) > 15
    assert set(callers) == {"main"}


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


def test_bits_and_signs_take_the_quick_instructions(code):
    assert "tzcnt" in code("int f(long n) { return __builtin_ctzl(n); }", "-O1")
    instructions = code("double fabs(double); float f(float x) { return -(float)fabs(x); }", "-O1")
    assert "andps" in instructions
    assert not re.search(r"cvt|movq|movd", instructions)
