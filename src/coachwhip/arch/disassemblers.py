"""Finds the disassembler for a machine."""

from __future__ import annotations

from coachwhip.arch.disassembly import Disassembler
from coachwhip.arch.parts import create_part
from coachwhip.platform.targets import platform_of_elf


def is_known_machine(elf_machine: int) -> bool:
    return platform_of_elf(elf_machine) is not None


def disassembler_for(elf_machine: int) -> Disassembler:
    disassembler = create_part(elf_machine, "disassembly")
    assert isinstance(disassembler, Disassembler)
    return disassembler
