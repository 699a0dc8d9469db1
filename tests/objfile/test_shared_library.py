from coachwhip.objfile.elf_reader import ElfFile
from coachwhip.objfile.shared_library import SharedLibrary
from coachwhip.objfile.source import file_source


def test_lookups_in_the_c_library_agree_with_nm(gcc, run):
    path = gcc("-print-file-name=libc.so.6").stdout.strip()
    library = SharedLibrary(ElfFile(file_source(path)))
    lines = [line.split() for line in run("nm", "-D", path).stdout.splitlines()]
    defined = [line for line in lines if len(line) == 3 and "@" in line[2]]
    assert len(defined) > 1000
    for address, _, versioned in defined:
        name, *_, version = versioned.encode().split(b"@")
        assert library.find(name, version).value == int(address, 16)
        if "@@" in versioned:
            assert library.version(library.find(name, b"")) == version
    undefined = {line[1].partition("@")[0].encode() for line in lines if len(line) == 2}
    assert {symbol.name for symbol in library.undefined()} == undefined
    assert library.find(b"no_such_function", b"") is None
    assert library.soname == b"libc.so.6"
