import io

import pytest
from elftools.elf.elffile import ELFFile


@pytest.fixture
def triple():
    return "aarch64-linux-gnu"


@pytest.fixture
def assemble_both(write, whip, gnu, triple, tmp_path):
    """assemble_both(source) gives our object and that of GNU as."""

    def assemble(source):
        write("test.s", source)
        gnu("as", "-march=armv8.5-a+crypto", "-W", "test.s", "-o", "gnu.o")
        whip("as", f"--target={triple}", "test.s", "-o", "ours.o")
        return [ELFFile(io.BytesIO((tmp_path / name).read_bytes())) for name in ("ours.o", "gnu.o")]

    return assemble
