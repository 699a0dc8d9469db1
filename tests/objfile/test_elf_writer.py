import io

from elftools.elf.elffile import ELFFile

from coachwhip.arch.x86_64.relocation_types import R_GOTPCREL, R_PC32, R_PLT32
from coachwhip.objfile import model
from coachwhip.objfile.elf_reader import ElfFile
from coachwhip.objfile.elf_writer import write_object
from coachwhip.objfile.source import memory_source
from coachwhip.platform.description import EM_X86_64

CODE = model.ALLOC | model.EXECUTE


def define(symbol, section, value=0, binding=model.LOCAL):
    symbol.section, symbol.value, symbol.binding = section.number, value, binding
    return symbol


def parse(obj):
    file = ELFFile(io.BytesIO(write_object(obj)))
    return file, list(file.get_section_by_name(".symtab").iter_symbols())


def test_gnu_ld_links_it(gcc, run, write):
    obj = model.ObjectFile(EM_X86_64, b"a.c")
    text = obj.section(b".text", model.PROGBITS, CODE)
    strings = obj.section(b".rodata", model.PROGBITS, model.ALLOC)
    strings.data.write(b"..hello\0")
    text.data.write(b"\x48\x8d\x3d\0\0\0\0\xe9\0\0\0\0")  # lea string, %rdi; jmp puts
    text.relocate(3, R_PC32, define(obj.unnamed_symbol(), strings, 2).number, -4)
    text.relocate(8, R_PLT32, obj.symbol(b"puts").number, -4)
    define(obj.symbol(b"main"), text, binding=model.GLOBAL)
    assert gcc(write("a.o", write_object(obj))).stderr == ""
    assert run("./a.out", check=False).stdout == "hello\n"


def test_labels_are_kept_only_where_a_section_would_not_do():
    obj = model.ObjectFile(EM_X86_64, b"a.c")
    text = obj.section(b".text", model.PROGBITS, CODE)
    merged = obj.section(b".rodata.str", model.PROGBITS, model.ALLOC | model.MERGE)
    text.pad(16)
    text.relocate(0, R_PC32, define(obj.symbol(b".Lplain"), text, 9).number, -4)
    text.relocate(4, R_GOTPCREL, define(obj.symbol(b".Lgot"), text, 9).number, -4)
    text.relocate(8, R_PC32, define(obj.symbol(b".Lstring"), merged, 9).number, -4)
    obj.symbol(b"never_used")
    file, symbols = parse(obj)
    assert [symbol.name for symbol in symbols] == ["", "a.c", "", ".Lgot", ".Lstring"]
    relocations = file.get_section_by_name(".rela.text").iter_relocations()
    found = [(item["r_info_sym"], item["r_addend"]) for item in relocations]
    assert found == [(2, 5), (3, -4), (4, -4)]


def test_second_copy_of_a_group_is_discarded(gcc, run, write):
    obj = model.ObjectFile(EM_X86_64, b"")
    text = obj.section(b".text.main", model.PROGBITS, CODE, b"main")
    text.data.write(b"\x31\xc0\xc3")
    define(obj.symbol(b"main"), text, binding=model.GLOBAL)
    obj.section(b".rodata", model.PROGBITS, model.ALLOC, b"no symbol has this name")
    gcc(write("a.o", write_object(obj)), "a.o")
    assert run("./a.out").returncode == 0


def test_more_sections_than_sixteen_bits_can_count(run, write):
    obj = model.ObjectFile(EM_X86_64, b"a.c")
    for number in range(66000):
        section = obj.section(b".data.%d" % number, model.PROGBITS, model.ALLOC)
    define(obj.symbol(b"last"), section, binding=model.GLOBAL)
    data = write_object(obj)
    listing = run("readelf", "-sW", write("a.o", data))
    assert listing.stderr == ""
    assert listing.stdout.split()[-2:] == ["66000", "last"]
    file = ElfFile(memory_source("a.o", data))
    assert file.sections[file.symbols()[-1].section].name == b".data.65999"
