"""Every instruction form, against GNU as and objdump."""

import random
import re

import pytest

from coachwhip.arch.riscv64.assembly import table
from coachwhip.arch.riscv64.assembly.names import REGISTER_NAMES
from coachwhip.arch.riscv64.formats import constant_instructions

INTEGERS = REGISTER_NAMES[:32]
FLOATS = REGISTER_NAMES[32:]
EDGES = [0, 1, 2, 4, 8, 16, 31, 32, 63, 64, 124, 128, 248, 252, 256, 496, 504, 512, 1020, 1024]
# Where a short form means the same, but GNU as does not look for it.
GNU_KEEPS_LONG = re.compile(r"jalr |jal zero|add\w* \w+, (zero, \w+|\w+, 0)$|(add|slli) zero")


def random_operand(letter, chance):
    # Few registers, so that they often coincide or are the ones with short forms.
    index = chance.choice([chance.randrange(32), chance.choice([0, 2, 8, 15, 16]), 9, 9])
    number = chance.choice([chance.choice(EDGES) * chance.choice([1, 1, -1]), 2047, -2048, -33])
    if letter in "dstDSTR":
        return (INTEGERS if letter.islower() else FLOATS)[index]
    choices = {
        "i": [number],
        "u": [1, 31, 32, 0, 0xFFFE0, 0xFFFDF, 0xFFFFF, chance.randrange(1 << 20)],
        ">": range(64),
        "<": range(32),
        "z": range(32),
        "l": [f"{number}({INTEGERS[index]})"],
        "w": [f"{number}({INTEGERS[index]})"],
        "a": [f"({INTEGERS[index]})", f"0({INTEGERS[index]})"],
        "b": [f".{2 * chance.randrange(-2048, 2048):+}", f".{2 * chance.randrange(-130, 130):+}"],
        "j": [f".{2 * chance.randrange(-(1 << 19), 1 << 19):+}", f".{2 * number:+}"],
        "m": ["rne", "rtz", "rdn", "rup", "rmm", "dyn"],
        "c": ["fcsr", "frm", "cycle", chance.randrange(4096)],
        "p": ["iorw", "rw", "r", "w", "io", "ow"],
        "q": ["iorw", "rw", "r", "w", "ir"],
    }
    return str(chance.choice(choices[letter]))


@pytest.fixture
def same_as_gnu(write, gnu, cross_cc, linked_bytes):
    def compare(lines):
        write("test.s", "\n".join(lines) + "\n")
        gnu("as", "-march=rv64gc_zihintpause", "-mno-relax", "-fpic", "test.s", "-o", "gnu.o")
        cross_cc("-c", "test.s", "-o", "ours.o")
        if linked_bytes("ours.o") != linked_bytes("gnu.o"):
            texts = [gnu("objdump", "-dr", name).stdout for name in ("ours.o", "gnu.o")]
            rows = [re.findall(r"^ +\w+:\t\w+ [^#<\n]*", text, re.MULTILINE) for text in texts]
            first = next((pair for pair in zip(*rows, strict=False) if pair[0] != pair[1]), "")
            pytest.fail(f"ours and GNU's differ: {first}")

    return compare


@pytest.mark.parametrize("option", ["norvc", "rvc"])
def test_every_instruction_is_encoded_as_by_gnu_as(same_as_gnu, option):
    chance = random.Random(1)
    lines = []
    for name, (_, letters) in table.instructions().items():
        for count in range(6 if "." in name else 150):
            operands = [random_operand(letter, chance) for letter in letters]
            line = f"{name} " + ", ".join(
                operands[:-1] if count == 0 and "m" in letters else operands
            )
            if option == "norvc" or not GNU_KEEPS_LONG.match(line):
                lines.append(line)
    same_as_gnu([f".option {option}", *lines])


def test_every_alias_means_what_it_does_to_gnu_as(same_as_gnu):
    samples = {"r": ["a1", "s3", "t4"], "f": ["fa1", "fs3", "ft4"], "m": ["8(a2)"] * 3}
    lines = [".option norvc"]
    for name, kinds in table.aliases():
        samples["e"] = [".+8" if name[0] == "b" or name in ("j", "jal") else "3"] * 3
        if not name.startswith("c."):
            lines.append(f"{name} " + ", ".join(samples[kind][i] for i, kind in enumerate(kinds)))
    same_as_gnu(lines)


def test_every_compressed_instruction_comes_back_from_gnu_objdump(
    write, gnu, cross_cc, linked_bytes
):
    halves = [half for half in range(1 << 16) if half & 3 != 3]
    write("all", b"".join(half.to_bytes(2, "little") for half in halves))
    dump = gnu("objdump", "-D", "-bbinary", "-mriscv:rv64", "-Mno-aliases", "all").stdout
    rows = re.findall(r"^ +(\w+):\t(\w{4}) +\t(c\.\w+)\t?([^#\n]*)", dump, re.MULTILINE)
    lines, expected = [], b""
    for address, half, name, operands in rows:
        is_hint = operands.startswith("zero") and name[:3] != "c.s" or name.endswith("64")
        is_hint |= name == "c.slli" and operands.startswith("zero")
        # These have a second short form, which is the one that we choose.
        has_twin = re.fullmatch(
            r"c.addi \w+,0|c.addi16sp sp,(-?16|-32|0)", f"{name} {operands.strip()}"
        )
        if name in ("c.j", "c.beqz", "c.bnez"):
            distance = int(operands.rpartition(",")[2], 16) - int(address, 16)
            operands = re.sub(r"0x\w+", f".{distance:+}", operands)
        if not is_hint and not has_twin:
            lines.append(f"{name} {operands.strip()}")
            expected += int(half, 16).to_bytes(2, "little")
    assert len(lines) > 46_000
    write("test.s", "\n".join(lines))
    cross_cc("-c", "test.s")
    assert linked_bytes("test.o")[".text"] == expected


def test_symbols_get_the_relocations_of_gnu_as(same_as_gnu):
    same_as_gnu(
        """
        .globl f; f: call f; call g@plt; tail g; call t0, g; jump g, t2
        lla a0, d+4; la a1, f; .option push; .option nopic; la a1, d; .option pop
        la.tls.ie a0, t; la.tls.gd a0, t; lw a0, d; sd a1, d+8, t0; fld fa0, d, t1; fsw fa0, d, t2
        1: auipc a0, %pcrel_hi(d); sw a1, %pcrel_lo(1b)(a0); addi a0, a0, %pcrel_lo(1b)
        lui a0, %hi(d); ld a1, %lo(d)(a0); sb a1, %lo(d)(a0)
        lui a0, %hi(0x12345fff); addi a1, a0, %lo(0x12345fff)
        lui a0, %tprel_hi(t); add a3, a0, tp, %tprel_add(t); lw a0, %tprel_lo(t)(a3)
        g: unimp; li a0, ','; li a0, 0x12345000
        .data; d: .half 1; .word f; .dword g; .align 4; .word f - .
        .section .tbss,"awT",@nobits; .zero 8; t: .zero 4
        """.splitlines()
    )


@pytest.mark.parametrize("gap", [200, 300, 3000, 5000])
def test_branches_grow_to_reach_their_targets(same_as_gnu, gap):
    jumps = ["beqz a0, {}", "bne t0, zero, {}", "bltu a0, a1, {}", "j {}"]
    forward, backward = ([jump.format(label) for jump in jumps] for label in ("2f", "1b"))
    same_as_gnu(["1:", *forward, f".skip {gap}", *backward, "2: ret"])


def test_any_constant_is_built_in_at_most_eight_instructions(write, cross_cc, emulate):
    chance = random.Random(2)
    values = [sign * (1 << bit) + step for bit in range(63) for sign in (1, -1) for step in (-1, 0)]
    values += [0x7FFF_F800, 0x7FFF_FFFF_FFFF_F800, (1 << 63) - 1, -(1 << 63)]
    values += [chance.getrandbits(64) - (1 << 63) >> chance.randrange(50) for _ in range(300)]
    assert max(len(constant_instructions(10, value)) for value in values) <= 8
    checks = [f"li a1, {v}; ld a2, 1f; bne a1, a2, 2f; .data; 1: .quad {v}; .text" for v in values]
    write("test.s", "\n".join([".globl main; main: li a0, 1", *checks, "li a0, 0; 2: ret"]))
    cross_cc("test.s", "-o", "test")
    assert emulate("./test").returncode == 0


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("addi a0, a0, 2048", "the value 2048 does not fit"),
        ("addi a0, a0, late; .set late, 4096", "the value 4096 does not fit"),
        ("addi a0, a0, symbol", "a symbol needs an operator"),
        ("slliw a0, a0, 32", "from 0 to 31"),
        ("add a0, a1", "'add' has no form"),
        ("add a0, , a1", "an operand is missing"),
        ("fadd.d fa0, fa1, a2", "'fadd.d' has no form"),
        ("vsetvli a0, a1, e8", "unknown instruction 'vsetvli'"),
        ("c.addi a0, 32", "do not fit in a compressed instruction"),
        ("c.beqz a0, 1f; .skip 300; 1:", "too far"),
        ("j 1f; .skip 1<<20; 1:", "too far"),
        ("lui a0, %lo(x)", "'%lo' cannot be used"),
        ("lr.w a0, 4(a1)", "from 0 to 0"),
        ("fence x, r", "a fence orders"),
        (".option pop", "has no '.option push'"),
        (".option arch, +v", "is not supported"),
    ],
)
def test_bad_statements_are_refused(write, cross_cc, source, message):
    write("test.s", source + "\n")
    result = cross_cc("-c", "test.s", check=False)
    assert result.returncode == 1
    assert result.stderr.startswith("test.s:1:") and message in result.stderr
