"""gcc compiles the inputs, so that these tests depend on the linker alone."""

import subprocess

import pytest
from elftools.elf.elffile import ELFFile

KINDS = {
    "pie": ["-fPIE", "-pie"],
    "no-pie": ["-fno-pie", "-no-pie"],
    "static": ["-fno-pie", "-static"],
    "static-pie": ["-fPIE", "-static-pie"],
}


@pytest.fixture(scope="session")
def linker_folder(whip_bin, tmp_path_factory):
    """A folder for gcc's -B, in which `ld` is ours."""
    folder = tmp_path_factory.mktemp("linker")
    (folder / "ld").symlink_to(whip_bin / "whip-ld")
    answer = subprocess.run(["gcc", f"-B{folder}", "-Wl,--version"], capture_output=True, text=True)
    assert "coachwhip" in answer.stdout
    return folder


@pytest.fixture
def link(run, linker_folder):
    """link("a.c", "-o", "a") is gcc with our linker."""

    def run_gcc(*arguments, driver="gcc", **options):
        return run(driver, f"-B{linker_folder}", *arguments, **options)

    return run_gcc


@pytest.fixture
def build_and_run(link, run, write):
    """build_and_run({"a.c": text}, *flags) returns what the program prints."""

    def build(sources, *flags, **options):
        for name, text in sources.items():
            write(name, text)
        link(*sources, *flags, "-L.", "-Wl,-rpath,$ORIGIN", "-o", "program", **options)
        return run("./program").stdout

    return build


@pytest.fixture
def library(link, write):
    """library("a", text, *flags) makes liba.so."""

    def build(name, text, *flags):
        write(f"{name}.c", text)
        link("-shared", "-fPIC", f"{name}.c", "-L.", *flags, "-o", f"lib{name}.so")

    return build


@pytest.fixture
def refused(link, write, tmp_path):
    """refused({"a.c": text}, *flags) returns the error of a link that must fail cleanly."""

    def attempt(sources, *flags):
        for name, text in sources.items():
            write(name, text)
        result = link(*sources, *flags, "-o", "refused", check=False)
        assert "ld returned 1 exit status" in result.stderr
        assert not (tmp_path / "refused").exists()
        return result.stderr

    return attempt


@pytest.fixture(params=KINDS)
def kind(request):
    """gcc's flags for each kind of executable."""
    return KINDS[request.param]


@pytest.fixture(params=["pie", "no-pie"])
def dynamic_kind(request):
    return KINDS[request.param]


class Output:
    """A linked file, as pyelftools reads it."""

    def __init__(self, file):
        self.elf = ELFFile(file)

    def symbols(self, table=".symtab"):
        return {item.name: item for item in self.elf.get_section_by_name(table).iter_symbols()}

    def exports(self):
        symbols = self.symbols(".dynsym").items()
        return {name for name, item in symbols if item["st_shndx"] != "SHN_UNDEF"}

    def tags(self, name):
        return list(self.elf.get_section_by_name(".dynamic").iter_tags(name))

    def needed(self):
        return [tag.needed for tag in self.tags("DT_NEEDED")]

    def segments(self, type_):
        return list(self.elf.iter_segments(type_))


@pytest.fixture
def inspect(tmp_path):
    files = []

    def open_output(name="program"):
        files.append((tmp_path / name).open("rb"))
        return Output(files[-1])

    yield open_output
    for file in files:
        file.close()
