"""AArch64's tools: ours, Debian's cross binutils and gcc as oracles, and the emulator."""

import io

import pytest
from elftools.elf.elffile import ELFFile

TRIPLE = "aarch64-linux-gnu"


@pytest.fixture
def gnu(run):
    """gnu("gcc", "-c", "a.c")"""
    return lambda tool, *arguments, **options: run(f"{TRIPLE}-{tool}", *arguments, **options)


@pytest.fixture
def cross_cc(cc):
    return lambda *arguments, **options: cc(f"--target={TRIPLE}", *arguments, **options)


@pytest.fixture
def emulate(run):
    return lambda *words, **options: run("qemu-aarch64", "-L", f"/usr/{TRIPLE}", *words, **options)


@pytest.fixture
def assemble_both(write, whip, gnu, tmp_path):
    """assemble_both(source) gives our object and that of GNU as."""

    def assemble(source):
        write("test.s", source)
        gnu("as", "-march=armv8.5-a+crypto", "-W", "test.s", "-o", "gnu.o")
        whip("as", f"--target={TRIPLE}", "test.s", "-o", "ours.o")
        return [ELFFile(io.BytesIO((tmp_path / name).read_bytes())) for name in ("ours.o", "gnu.o")]

    return assemble


@pytest.fixture
def agrees(write, gnu, cross_cc, emulate):
    """agrees(source, *flags) asserts that our build and gcc's print the same, and returns it."""

    def compare(source, *flags):
        write("test.c", source)
        gnu("gcc", "-w", "test.c", "-o", "theirs", *flags)
        cross_cc("test.c", "-o", "ours", *flags)
        expected = emulate("./theirs").stdout
        assert expected, "the program prints nothing to compare"
        assert emulate("./ours").stdout == expected
        return expected

    return compare
