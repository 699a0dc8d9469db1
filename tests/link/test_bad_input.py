import random

import pytest

from coachwhip.link.command_line import parse_link_arguments
from coachwhip.link.linker import link as link_in_memory
from coachwhip.platform.x86_64 import X86_64_LINUX
from coachwhip.support.diagnostics import CompileError

MAIN = {"main.c": "int main(void) {}"}

SOURCE = """extern int outside; __thread int counter; int common; static int *pointer = &outside;
    int f(void) { return *pointer + counter + common + "text"[outside]; }"""


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (b"\x7fELF\2\1\1", "input: file is truncated"),
        (b"\x7fELF\1\1\1" + bytes(60), "input: not a 64-bit little-endian ELF file"),
        (b"MZ\x90\0", "input: file format not recognized"),
        (b"BC\xc0\xde\0", "input: object holds only LLVM bitcode"),
        (b"int x;\n", "input:1: file format not recognized"),
        (b"!<arch>\nname", "input: file is truncated"),
        (b"\nSECTIONS { }", "input:2: the linker script command 'SECTIONS' is not supported"),
        (b"INPUT(input)", "include each other without end"),
        (b"INPUT(nothing.o)", "input:1: cannot find nothing.o"),
    ],
)
def test_foreign_file_is_named(refused, write, contents, message):
    write("input", contents)
    assert message in refused(MAIN, "input")


def test_object_for_another_machine(refused, gcc, write, tmp_path):
    gcc("-c", write("a.c", "int x;"))
    data = (tmp_path / "a.o").read_bytes()
    write("a.o", data[:18] + b"\xb7" + data[19:])
    assert "a.o: file is for ELF machine 183, not for x86_64" in refused(MAIN, "a.o")


def test_wrong_kinds_of_input(refused, library, link, write):
    library("a", "int x;")
    link(write("p.c", MAIN["main.c"]), "-o", "p")
    assert "cannot find -lnothing" in refused(MAIN, "-lnothing")
    assert "liba.so: attempted static link" in refused(MAIN, "-static", "liba.so")
    assert "p: cannot link with an executable" in refused(MAIN, "p")
    assert "compile it without -flto" in refused(MAIN, "-flto")


def test_position_dependent_code_is_refused(refused):
    source = {"a.c": "int x; int *f(void) { return &x; } int main(void) {}"}
    assert "R_X86_64_32 against 'x' cannot be used in a pos" in refused(source, "-fno-pie", "-pie")
    assert "R_X86_64_PC32 against 'x' cannot be used in a shared" in refused(source, "-shared")


def test_distance_to_a_missing_weak_symbol_is_refused(refused):
    code = ".weak absent\nlea absent(%rip), %rax\n"
    assert "against 'absent' cannot be used" in refused(MAIN | {"b.s": code}, "-pie")


def test_relocation_overflow(refused):
    source = "char a[3L << 30], b[3L << 30], c[3L << 30]; int main() { return *a + *b + *c; }"
    error = refused({"a.c": source})
    assert "function 'main' in" in error
    assert "is out of range" in error


@pytest.mark.parametrize("victim", ["a.o", "liba.a", "liba.so"])
def test_damaged_file_links_or_gives_an_error(gcc, run, write, tmp_path, victim):
    gcc("-c", "-fPIC", "-fcommon", "-O1", write("a.c", SOURCE))
    run("ar", "rc", "liba.a", "a.o")
    gcc("-shared", "-s", "-Wl,-z,noseparate-code,-z,norelro", "a.o", "-o", "liba.so")
    original = (tmp_path / victim).read_bytes()
    generator = random.Random(1)
    refusals = 0
    for _ in range(400):
        data = bytearray(original)
        for _ in range(4):
            data[generator.randrange(len(data))] = generator.choice([0, 1, 0x80, 0xFF])
        path = write("damaged", bytes(data))
        try:
            link_in_memory(parse_link_arguments(["-shared", "-uf", str(path)], X86_64_LINUX))
        except CompileError:
            refusals += 1
    assert 0 < refusals < 400
