"""`whip objdump` agrees with GNU objdump on the facts, and mostly on the layout."""

import re

import pytest
from asm.oracle import gnu

SOURCE = """
    .globl f
    .hidden f
    .weak w
    .comm c, 12, 4
    .type f, @function
f:  call puts
    leaq message(%rip), %rdi
1:  jne 1b
    .size f, .-f
w:  ret
    .byte 0x06
    .data
message: .string "hello, reader of dumps"
    .quad f+3
"""


@pytest.fixture
def sample(tmp_path):
    gnu(SOURCE, tmp_path)
    return "gnu.o"


def body(result):
    lines = result.stdout.splitlines()[2:]
    return [re.sub(r"0x0+", "0x", line).split() for line in lines if line]


@pytest.mark.parametrize("flag", ["-t", "-r", "-s"])
def test_tables_match_gnu_objdump(flag, sample, whip, run):
    assert body(whip("objdump", flag, sample)) == body(run("objdump", flag, sample))


def test_disassembly_shows_symbols_targets_and_relocations(sample, whip):
    text = whip("objdump", "-dr", sample).stdout
    assert "0000000000000000 <f>:" in text
    assert "1: R_X86_64_PLT32\tputs-0x4" in text
    assert re.search(r"c:\t75 fe +\tjne +0xc <f\+0xc>", text)
    assert "(bad)" in text


def test_section_headers_can_be_chosen_by_name(sample, whip):
    rows = body(whip("objdump", "-h", "-j", ".data", sample))
    assert [row[1:3] for row in rows[2:]] == [[".data", "0000001f"]]


def test_programs_and_archives(sample, gcc, run, whip, write):
    write("a.c", "int twice(int n) { return 2 * n; } int main(void) { return twice(0); }")
    gcc("a.c")
    assert re.search(r"callq +0x\w+ <twice>", whip("objdump", "-d").stdout)
    run("ar", "rc", "lib.a", sample)
    assert "<w>:" in whip("objdump", "-d", "lib.a").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["-d", "gnu.s"], "not recognized"), (["-d", "absent"], "absent"), (["-Z"], "'-Z'")],
)
def test_bad_requests_are_explained(arguments, message, sample, whip):
    result = whip("objdump", *arguments, check=False)
    assert result.returncode == 1
    assert message in result.stderr
