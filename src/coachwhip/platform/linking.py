"""What the linker and the object writer need to know about each platform."""

from __future__ import annotations

from coachwhip.platform.description import Platform
from coachwhip.support.native import Final, i64

_EM_X86_64: Final = 62


def library_folders(platform: Platform) -> list[str]:
    """Where the system keeps libraries and start files, in search order, below the sysroot."""
    roots = ["/usr/local/lib", "/lib", "/usr/lib"]
    multiarch = [f"{root}/{platform.triple}" for root in roots]
    return [*multiarch, *(root + "64" for root in roots), *roots, f"/usr/{platform.triple}/lib"]


def additive_relocations(elf_machine: i64) -> list[int]:
    """The relocation types that use only the sum of symbol and addend.

    These can name a symbol's section instead. Others, such as those that go through the global
    offset table, need the symbol itself.
    """
    if elf_machine == _EM_X86_64:
        # 64, PC32, PLT32, 32, 32S, 16, PC16, 8, PC8, PC64, GOTOFF64
        return [1, 2, 4, 10, 11, 12, 13, 14, 15, 24, 25]
    return []


def emulation_name(platform: Platform) -> str:
    """What GNU ld's `-m` calls the platform."""
    return {"x86_64": "elf_x86_64"}[platform.machine]
