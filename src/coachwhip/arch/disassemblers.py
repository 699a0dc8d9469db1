"""Finds the disassembler for a machine."""

from __future__ import annotations

from coachwhip.arch.disassembly import Disassembler
from coachwhip.arch.x86_64.relocation_types import ELF_MACHINE


def is_known_machine(elf_machine: int) -> bool:
    return elf_machine == ELF_MACHINE


def disassembler_for(elf_machine: int) -> Disassembler:
    assert is_known_machine(elf_machine)
    from coachwhip.arch.x86_64.disassembly import X86Disassembler

    return X86Disassembler()
