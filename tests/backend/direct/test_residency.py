"""Each rule of the register cache, on the instructions that x86-64 gets."""

import io

import capstone
import pytest
from elftools.elf.elffile import ELFFile

import coachwhip

PROLOGUE = ["push", "mov", "sub"]
DECLARATIONS = "long g(long), h(long, long, long); long global;"


def body(source):
    """The instructions of the one function, between its prologue and its last epilogue."""
    data = coachwhip.compile(f"{DECLARATIONS}\n{source}", flags=["--target=x86_64-linux-gnu"])
    code = ELFFile(io.BytesIO(data)).get_section_by_name(".text").data()
    decoder = capstone.Cs(capstone.CS_ARCH_X86, capstone.CS_MODE_64)
    lines = [f"{name} {operands}".strip() for _, _, name, operands in decoder.disasm_lite(code, 0)]
    assert mnemonics(lines[:3]) == PROLOGUE and lines[-2:] == ["leave", "ret"]
    return [line.replace("qword ptr ", "").replace("dword ptr ", "") for line in lines[3:-2]]


def mnemonics(lines):
    return [line.split()[0] for line in lines]


def frame_stores(lines):
    return [line for line in lines if line.startswith("mov [rbp")]


def frame_loads(lines):
    return [line for line in lines if ", [rbp" in line]


def slots(lines):
    return {line.partition("[rbp")[2].partition("]")[0] for line in lines if "[rbp" in line}


def test_sum_is_computed_into_its_variables_register():
    assert body("long f(long a, long b) { long x = a + b; return x; }") == ["lea rax, [rdi + rsi]"]


def test_variable_is_updated_in_its_own_register():
    assert body("long f(long a, long b) { a = a - b; a += 3; return a; }") == [
        "sub rdi, rsi",
        "add rdi, 3",
        "mov rax, rdi",
    ]


def test_condition_is_one_compare_and_one_branch():
    lines = body("void f(long a, long b) { if (a < b) global = 1; }")
    assert [line for line in lines if line not in frame_stores(lines)][0] == "cmp rdi, rsi"
    assert [name for name in mnemonics(lines) if name != "mov"] == ["cmp", "jge"]


def test_unused_value_of_an_assignment_is_not_duplicated():
    assert body("void f(long *p, long a) { *p = a; p[1] += a; p[2]++; }") == [
        "mov [rdi], rsi",
        "add [rdi + 8], rsi",
        "add [rdi + 0x10], 1",
    ]


def test_read_after_a_store_does_not_reload():
    lines = body("long f(long *p) { long x = *p; long y = x * x; return y - x; }")
    assert not slots(lines)


def test_variable_stays_in_its_register_past_a_branch():
    assert not frame_loads(body("long f(long a, long b) { if (a) global = b; return a + b; }"))


def test_narrow_store_is_extended_before_the_register_is_reused():
    assert body("int f(int n) { signed char c = n; return c; }") == ["movsx eax, dil"]


def test_victims_are_taken_in_turn():
    variables = "".join(f"long v{n} = p[{n}];" for n in range(12))
    evicted = [
        line.split()[-1] for line in frame_stores(body(f"void f(long *p) {{ {variables} }}"))
    ]
    assert len(evicted) >= 4 and len(set(evicted)) == len(evicted)


def test_arguments_go_from_register_to_register():
    lines = body("long f(long a, long b, long c) { return h(b, c, a); }")
    moves = [line for line in lines if line not in frame_stores(lines)]
    assert not frame_loads(lines)
    assert mnemonics(moves) == ["mov"] * 4 + ["call"]  # a cycle of three takes one more


def test_only_a_temporary_that_outlives_a_call_is_spilled():
    assert not slots(body("long f(void) { return h(global + 1, global * 3, 2); }"))
    lines = body("long f(void) { return global * 3 + g(global + 1); }")
    assert len(frame_stores(lines)) == len(frame_loads(lines)) == 1


def test_clean_variable_is_not_written_back_again():
    assert len(frame_stores(body("void f(long a) { g(a); g(a); g(a); }"))) == 1


def test_result_stays_in_its_register():
    assert mnemonics(body("long f(void) { long x = g(1); return x; }")) == ["mov", "call"]


def test_return_writes_nothing_back():
    assert not slots(body("long f(long a, long b) { long c = a * b; b = c + 1; return b; }"))


def test_temporary_has_no_slot_until_it_is_spilled():
    lines = body("void f(void) { global = (global + 1) * (global + 2) + g(0); }")
    assert slots(lines) == {" - 8"}


def test_slot_of_a_temporary_is_reused_by_the_next_statement():
    lines = body("void f(void) { global = g(1) + g(2); global = g(3) + g(4); }")
    assert len(frame_stores(lines)) == 2 and len(slots(lines)) == 1


@pytest.mark.parametrize(
    ("right", "instruction"),
    [("5", "xor rax, 5"), ("b", "xor rax, rsi"), ("p[1]", "xor rax, [rdi + 8]")],
)
def test_plain_right_operand_is_used_in_place(right, instruction):
    assert body(f"long f(long *p, long b) {{ return *p ^ {right}; }}") == [
        "mov rax, [rdi]",
        instruction,
    ]


def test_constant_is_loaded_straight_into_the_register_that_needs_it():
    assert body("long f(void) { return h(1, 2, 3); }")[:-1] == [
        "mov edx, 3",
        "mov esi, 2",
        "mov edi, 1",
    ]


def test_identities_are_folded():
    assert body("unsigned long f(unsigned long a) { return (a + 0) * 8 / 1 + (2 + 3) * 0; }") == [
        "mov rax, rdi",
        "shl rax, 3",
    ]


@pytest.mark.parametrize("statement", ["*p;", "(void)*p;", "global = *p + 1;"])
def test_volatile_wide_value_is_read_once(statement):
    lines = body(f"void f(volatile __int128 *p) {{ {statement} }}")
    reads = [line.partition(", ")[2] for line in lines if "[rdi" in line]
    assert reads and len(set(reads)) == len(reads)
