"""Lets a call reach further than its instruction can, by way of a veneer.

Addresses are not known until sizes are. So when there is that much code, each section gets room at
its end for a veneer to everything that it calls, and a call uses one only if it must.
"""

from __future__ import annotations

from coachwhip.arch.linking import CALL, LinkingMachine
from coachwhip.link.model import InputObject, InputSection
from coachwhip.objfile import model

_RUN_ON = (b".init", b".fini")  # the pieces of these fall through into each other


def reserve_veneers(files: list[InputObject], machine: LinkingMachine) -> None:
    sections = [section for file in files for section in file.sections if section.is_live]
    code = [section for section in sections if section.flags & model.EXECUTE]
    if sum([section.size + section.alignment for section in code]) < machine.call_reach:
        return
    for section in code:
        if section.name not in _RUN_ON:
            _reserve_in(section, machine)


def _reserve_in(section: InputSection, machine: LinkingMachine) -> None:
    by_target: dict[tuple[int, int], int] = {}
    veneers: dict[int, int] = {}
    for index in range(section.relocation_count()):
        if machine.formula(section.relocation_type(index)) == CALL:
            target = (section.relocation_symbol_number(index), section.relocation_addend(index))
            if target not in by_target:
                by_target[target] = section.reserve(machine.veneer_size, 4)
            veneers[index] = by_target[target]
    section.veneers = veneers
