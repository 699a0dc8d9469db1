"""A machine's tools: ours, Debian's cross binutils and gcc as oracles, and the emulator.

Each machine's folder supplies the fixture `triple`.
"""

import pytest


@pytest.fixture
def gnu(run, triple):
    """gnu("gcc", "-c", "a.c")"""
    return lambda tool, *arguments, **options: run(f"{triple}-{tool}", *arguments, **options)


@pytest.fixture
def cross_cc(cc, triple):
    return lambda *arguments, **options: cc(f"--target={triple}", *arguments, **options)


@pytest.fixture
def emulate(run, triple):
    qemu = [f"qemu-{triple.partition('-')[0]}", "-L", f"/usr/{triple}"]
    return lambda *words, **options: run(*qemu, *words, **options)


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
