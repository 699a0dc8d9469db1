"""Finds the Machine for a platform, loading that one alone."""

from __future__ import annotations

from coachwhip.arch.machine import Machine
from coachwhip.objfile.model import ObjectFile
from coachwhip.platform.description import EM_X86_64, Platform


def create_machine(platform: Platform, object_file: ObjectFile) -> Machine:
    if platform.elf_machine == EM_X86_64:
        from coachwhip.arch.x86_64.machine import X86Machine

        return X86Machine(object_file)
    from coachwhip.arch.parts import create_part

    machine = create_part(platform.elf_machine, "machine", object_file)
    assert isinstance(machine, Machine)
    return machine
