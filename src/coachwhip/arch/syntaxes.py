"""Finds a machine's assembly language, loading that machine's alone."""

from __future__ import annotations

from coachwhip.arch.inline_assembly import InlineRules
from coachwhip.arch.parts import create_part
from coachwhip.arch.syntax import Syntax
from coachwhip.support.native import i64


def syntax_for(elf_machine: i64) -> Syntax:
    syntax = create_part(elf_machine, "assembly.syntax")
    assert isinstance(syntax, Syntax)
    return syntax


def inline_rules_for(elf_machine: i64) -> InlineRules:
    rules = create_part(elf_machine, "assembly.inline")
    assert isinstance(rules, InlineRules)
    return rules
