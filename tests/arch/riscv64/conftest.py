import io

import pytest
from elftools.elf.elffile import ELFFile


@pytest.fixture
def triple():
    return "riscv64-linux-gnu"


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
