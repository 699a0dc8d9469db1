"""Finds the Machine for a platform."""

from __future__ import annotations

from coachwhip.arch.machine import Machine
from coachwhip.arch.x86_64.machine import X86Machine
from coachwhip.arch.x86_64.relocation_types import ELF_MACHINE
from coachwhip.objfile.model import ObjectFile
from coachwhip.platform.description import Platform
from coachwhip.support.native import i64


def create_machine(platform: Platform, object_file: ObjectFile) -> Machine:
    assert platform.machine == "x86_64"
    return X86Machine(object_file)


def elf_machine(platform: Platform) -> i64:
    assert platform.machine == "x86_64"
    return ELF_MACHINE
