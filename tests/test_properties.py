"""What is written is read back the same, and what is scanned loses nothing."""

import io

from asm.oracle import model_of, ours
from elftools.elf.elffile import ELFFile
from hypothesis import given, settings
from hypothesis import strategies as st

from coachwhip.api.compilation import Compilation
from coachwhip.api.settings import Settings
from coachwhip.asm.listing import listing
from coachwhip.frontend.pascal.options import Options
from coachwhip.frontend.pascal.scanning import tokens as tk
from coachwhip.frontend.pascal.scanning.scanner import Scanner
from coachwhip.frontend.pascal.scanning.words import Words
from coachwhip.objfile import model
from coachwhip.objfile.archive import Archive
from coachwhip.objfile.archive_writer import write_archive
from coachwhip.objfile.elf_reader import ElfFile
from coachwhip.objfile.elf_writer import write_object
from coachwhip.objfile.source import memory_source
from coachwhip.objfile.wasm import model as wasm
from coachwhip.objfile.wasm import reader, writer
from coachwhip.platform.x86_64 import X86_64_LINUX
from coachwhip.support.diagnostics import Diagnostics, WarningOptions
from coachwhip.support.positions import SourceMap

quickly = settings(max_examples=40, deadline=None, derandomize=True, database=None)
NAMES = st.text("ab_.$ é", min_size=1, max_size=20).map(lambda text: b"n" + text.encode())
OFFSETS = st.integers(0, 2**63 - 1)


@quickly
@given(st.dictionaries(NAMES, st.tuples(st.binary(), st.integers(0, 8), OFFSETS), max_size=6))
def test_elf_object(parts):
    written = model.ObjectFile(X86_64_LINUX.elf_machine, b"a.c")
    for name, (data, power, size) in parts.items():
        section, symbol = written.section(name, model.PROGBITS, model.ALLOC), written.symbol(name)
        section.align(1 << power)
        section.data.write(data)
        symbol.section, symbol.size, symbol.binding = section.number, size, power % 3
    file = ElfFile(memory_source("a.o", write_object(written)))
    read = {}
    for symbol in file.symbols():
        if symbol.name in parts:
            header = file.section(symbol.section)
            assert header.name == symbol.name
            read[symbol.name] = (
                file.contents(header),
                header.alignment.bit_length() - 1,
                symbol.size,
            )
    assert read == parts


@quickly
@given(st.lists(st.tuples(NAMES.map(bytes.decode), st.binary()), max_size=6))
def test_archive(members):
    sources = [(name, memory_source(name, data)) for name, data in members]
    archive = Archive(memory_source("a.a", write_archive(sources, False, False)))
    assert [(each.name, archive.open(each).load()) for each in archive.members()] == members


@quickly
@given(st.dictionaries(NAMES, st.tuples(st.binary(), st.integers(-(2**31), 2**31 - 1)), max_size=6))
def test_wasm_object(parts):
    unit = wasm.WasmObject("a.o")
    for name, (data, addend) in parts.items():
        symbol = wasm.Symbol(wasm.DATA, name, 0)
        pointer = wasm.Relocation(wasm.MEMORY_ADDR_I32, len(data), symbol, addend)
        symbol.define(wasm.Chunk(name, data + bytes(4), [pointer]))
        unit.symbols.append(symbol)
        unit.segments.append(symbol.chunk)
    read = reader.read_object(memory_source("a.o", writer.write_object(unit)))
    chunks = {symbol.name: symbol.chunk for symbol in read.symbols}
    assert {name: (c.contents[:-4], c.relocations[0].addend) for name, c in chunks.items()} == parts


@quickly
@given(st.binary(min_size=1), st.lists(st.integers(-(2**63), 2**63 - 1)))
def test_assembly_of_data_and_its_listing(text, numbers):
    escaped = "".join(f"\\{byte:03o}" for byte in text)
    source = f'.data\n.ascii "{escaped}"\n' + "".join(f".quad {number}\n" for number in numbers)
    expected = text + b"".join(number.to_bytes(8, "little", signed=True) for number in numbers)
    for image in ours(source), ours(listing(model_of(source))):
        assert ELFFile(io.BytesIO(image)).get_section_by_name(".data").data() == expected


C_TOKENS = (
    r"""a _1 L é 0 1e+5 .5 0x1p-2 "" "/*\"" 'x' u8"//" + ++ - -> . ... << <<= & && ( ;""".split()
)
C_GAPS = [" ", "\t", "\f", "\n", "\r\n", " \\\n", " \\\r\n", "/* \xff\n*/", "// */\n"]


@quickly
@given(st.lists(st.tuples(st.sampled_from(C_TOKENS), st.sampled_from(C_GAPS))))
def test_c_tokens_survive_any_gaps(pairs):
    text = "".join(token + gap for token, gap in pairs).encode()
    printed = Compilation(Settings(), "a.c", text).preprocess(False).decode()
    assert printed.split() == [token for token, _ in pairs]


PASCAL_GAPS = [b" ", b"\t", b"\f", b"\r\n", b"{ (* \xff }", b"(* { *)", b"// {\n"]
PRINTABLE = st.lists(st.integers(32, 255)).map(bytes)


@quickly
@given(st.lists(st.tuples(OFFSETS | PRINTABLE, st.sampled_from(PASCAL_GAPS))))
def test_pascal_literals_survive_any_gaps(pairs):
    def spelled(value):
        return b"%d" % value if isinstance(value, int) else b"'%s'" % value.replace(b"'", b"''")

    scanner = Scanner(Diagnostics(SourceMap(), WarningOptions()), Words())
    scanner.start("a.pas", b"".join(spelled(v) + gap for v, gap in pairs), Options(), X86_64_LINUX)
    for value, _ in pairs:
        scanner.advance()
        assert (scanner.integer if scanner.kind == tk.INTEGER else scanner.string) == value
    scanner.advance()
    assert scanner.kind == tk.END_OF_FILE
