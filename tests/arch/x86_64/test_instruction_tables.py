"""Every row of the instruction tables gives GNU as's bytes, with low and high registers."""

import itertools

import pytest
from asm.oracle import gnu, ours, section_data

from coachwhip.arch.x86_64.assembly.forms import VEX, floating_and_vector_table, general_table
from coachwhip.arch.x86_64.assembly.registers import GENERAL_NAMES

SUFFIXES = {1: "b", 2: "w", 4: "l", 8: "q"}
SIZES = {"b": 1, "w": 2, "d": 4, "q": 8}
ADDRESSES = ["(%rcx)", "300(%r13,%r12,4)"]
SLOT = 32


def spellings(kind, place, size, vector, high):
    """The ways to write operand number `place` of this kind."""
    letter, width = kind[0], kind[1:]
    number = (9 if high else 1) + 2 * place
    if letter in "%$":
        return [kind]
    if letter == "*":
        return ["*" + text for text in spellings(width, place, size, vector, high)]
    if letter == "I":
        widest = {"s": 1, "z": min(size, 4), "v": size}.get(width) or SIZES[width]
        return ["$0x" + "1234567812345678"[: 2 * widest]]
    if letter in "GERBZFA":
        register = GENERAL_NAMES[SIZES.get(width, size)][0 if letter == "A" else number]
        return ["%" + register] + ([ADDRESSES[high]] if letter == "E" else [])
    stem = {"o": "%xmm", "h": "%ymm"}.get(width, vector)
    if letter in "VWUHL":
        return [f"{stem}{number}"] + ([ADDRESSES[high]] if letter == "W" else [])
    if letter in "PQN":
        return [f"%mm{number % 8}"] + ([ADDRESSES[high]] if letter == "Q" else [])
    fixed = {"M": ADDRESSES[high], "K": f"8(%rax,{stem}{number},2)", "T": "%st(3)", "S": "%fs"}
    fixed |= {"C": "%cr3", "D": "%dr2", "X": "(%rsi)", "Y": "(%rdi)", "J": ".+9"}
    return [(fixed | {"O": "0x123456789a"})[letter]]


def statements(table):
    for name in table.entries:
        for mnemonic in (name, "v" + name):
            for form, suffix in table.candidates(mnemonic):
                if not suffix:
                    yield from statements_of_form(mnemonic, form)


def statements_of_form(mnemonic, form):
    vectors = ["%xmm", "%ymm"] if form.flags & VEX else ["%xmm"]
    for size, vector, high in itertools.product(form.sizes or [0], vectors, [0, 1]):
        choices = [spellings(k, i, size, vector, high) for i, k in enumerate(form.operands)]
        for operands in itertools.product(*choices):
            shown = any(
                kind[-1] == "v" and kind[0] != "I" and text[0] == "%"
                for kind, text in zip(form.operands, operands, strict=True)
            )
            suffix = SUFFIXES[size] if size and not shown else ""
            yield f"{mnemonic}{suffix} {', '.join(operands)}"


def differences(lines, folder):
    source = "".join(f"{line}\n.balign {SLOT}, 0xcc\n" for line in lines)
    expected = section_data(gnu(source, folder), ".text")
    actual = section_data(ours(source), ".text")
    slots = [slice(start, start + SLOT) for start in range(0, len(expected), SLOT)]
    return [
        (line, actual[slot].rstrip(b"\xcc").hex(), expected[slot].rstrip(b"\xcc").hex())
        for line, slot in zip(lines, slots, strict=True)
        if actual[slot] != expected[slot]
    ]


@pytest.mark.parametrize("table", [general_table, floating_and_vector_table])
def test_every_form_is_encoded_as_gnu_as_does(table, tmp_path):
    lines = sorted(set(statements(table())))
    assert len(lines) > 2000
    assert differences(lines, tmp_path) == []


def test_every_base_and_index_is_encoded_as_gnu_as_does(tmp_path):
    bases = [""] + ["%" + name for name in GENERAL_NAMES[8]]
    indexes = [""] + [f",%{name},{1 << n % 4}" for n, name in enumerate(GENERAL_NAMES[8]) if n != 4]
    addresses = [
        f"{offset}({base}{index})" if base or index else str(offset)
        for base, index, offset in itertools.product(bases, indexes, [0, -128, 127, 128, -129])
    ]
    lines = [f"movq {address}, %r9" for address in addresses]
    lines += [f"vpxor {address}, %ymm2, %ymm3" for address in addresses]
    assert differences(lines, tmp_path) == []


def test_byte_registers_get_a_rex_prefix_only_when_they_need_one(tmp_path):
    names = GENERAL_NAMES[1]
    old = names[:4] + ["ah", "ch", "dh", "bh"]
    pairs = [*itertools.product(names, names), *itertools.product(old, old)]
    lines = [f"movb %{source}, %{target}" for source, target in pairs]
    lines += [f"movzbl %{name}, %esi" for name in names + old]
    lines += [f"movb $1, %{name}" for name in names + old]
    assert differences(lines, tmp_path) == []


def test_immediates_take_the_shortest_form(tmp_path):
    values = [0, 1, -1, 127, 128, -128, -129, 255]
    lines = [f"{op} ${v}, {r}" for v in values for op in ("add", "mov") for r in ("%ax", "%rbx")]
    lines += ["andl $0xffffff80, %ecx", "andw $0xff80, %cx", "andb $~0x80, %cl"]
    lines += ["movq $0x80000000, %rax", "movq $-0x80000000, %rax", "andq $0xffffffffffffff80, %rax"]
    lines += ["push $127", "push $128", "shl $1, %eax", "int $3", "int $0x80"]
    assert differences(lines, tmp_path) == []


def test_prefixes_and_segments(tmp_path):
    lines = """lock addw $1, (%rdi) | lock; incl (%rax) | rep stosw | rep movsq | repne scasb
        | rep ret | rep nop | rep bsf %eax, %ecx | notrack jmp *%rax | movq %fs:40, %rax
        | movl %gs:8(%eax,%ecx), %edx | movl %ds:(%rax), %eax | movl %ds:(%rbp), %eax
        | cs nopw 0(%rax,%rax) | data16 leaq 8(%rip), %rdi | xchg %eax, %eax | xchg %ax, %ax
        | rep stos %al, %es:(%rdi) | inb (%dx), %al | {disp32} movl 8(%rax), %eax
        | leal 0x80000000(%rax), %eax | MOVL %EAX, %EBX | call *8 | jmp (%rax)
        | movl (,%rax), %eax"""
    assert differences([line.strip() for line in lines.split("|")], tmp_path) == []
