import re

import pytest

SQUARES = """
static int square(int n) { return n * n; }
int sum(int *items, int count) {
    int total = 0;
    for (int i = 0; i < count; i++) total += square(items[i]) / 10;
    return total;
}
"""


@pytest.fixture
def squares():
    """A loop with a call to inline and a division to replace."""
    return SQUARES


@pytest.fixture
def code(cc, write, run):
    """code(source, *flags) gives the instructions of the object, one to a line."""

    def disassemble(source, *flags):
        write("a.c", source)
        cc("-c", "a.c", *flags)
        listing = run("objdump", "-d", "--no-show-raw-insn", "a.o").stdout
        return "\n".join(re.findall(r"^ +\w+:\t(.*)$", listing, re.MULTILINE))

    return disassemble
