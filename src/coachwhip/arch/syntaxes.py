"""Finds a machine's assembly language, loading that machine's alone."""

from __future__ import annotations

from coachwhip.arch.inline_assembly import InlineRules
from coachwhip.arch.syntax import Syntax
from coachwhip.arch.x86_64.relocation_types import ELF_MACHINE
from coachwhip.support.native import i64


def syntax_for(elf_machine: i64) -> Syntax:
    assert elf_machine == ELF_MACHINE
    from coachwhip.arch.x86_64.assembly.syntax import AttSyntax

    return AttSyntax()


def inline_rules_for(elf_machine: i64) -> InlineRules:
    assert elf_machine == ELF_MACHINE
    from coachwhip.arch.x86_64.assembly.inline import X86InlineRules

    return X86InlineRules()
