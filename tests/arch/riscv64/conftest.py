"""RISC-V's tools: ours, Debian's cross binutils and gcc as oracles, and the emulator."""

import io

import pytest
from elftools.elf.elffile import ELFFile

TRIPLE = "riscv64-linux-gnu"


@pytest.fixture
def gnu(run):
    """gnu("gcc", "-c", "a.c")"""
    return lambda tool, *arguments, **options: run(f"{TRIPLE}-{tool}", *arguments, **options)


@pytest.fixture
def cross_cc(cc):
    return lambda *arguments, **options: cc(f"--target={TRIPLE}", *arguments, **options)


@pytest.fixture
def emulate(run):
    def start(program, **options):
        return run("qemu-riscv64", "-L", f"/usr/{TRIPLE}", program, **options)

    return start


@pytest.fixture
def linked_bytes(gnu, tmp_path):
    """The loaded sections of an object once GNU ld has linked it, so that relocations count."""

    def link(name):
        flags = ["--no-relax", "-e0", "--unresolved-symbols=ignore-all"]
        gnu("ld", *flags, name, "-o", "linked")
        elf = ELFFile(io.BytesIO((tmp_path / "linked").read_bytes()))
        sections = [section for section in elf.iter_sections() if section["sh_addr"]]
        return {item.name: item.data() for item in sections if item.name != ".eh_frame"}

    return link


@pytest.fixture
def agrees(write, gnu, cross_cc, emulate):
    """agrees(source, *flags) asserts that our build prints what gcc's does, and returns that."""

    def compare(source, *flags):
        write("test.c", source)
        gnu("gcc", "-w", "-fwrapv", "-ffp-contract=off", "test.c", "-latomic", "-o", "gnu", *flags)
        cross_cc("-w", "test.c", "-o", "ours", *flags)
        expected = emulate("./gnu").stdout
        assert expected, "the program prints nothing to compare"
        assert emulate("./ours").stdout.splitlines() == expected.splitlines()
        return expected

    return compare
