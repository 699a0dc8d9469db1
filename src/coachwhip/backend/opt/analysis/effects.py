"""Finds which functions write no memory, and which static variables no pointer can reach."""

from __future__ import annotations

from itertools import pairwise

from coachwhip.backend.opt.analysis.aliases import is_plain_write, may_write_anything, object_of
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.graph import Function, Instruction
from coachwhip.codegen.cells import INTERNAL, KEPT, Global


def only_reads(function: Function) -> bool:
    """Whether it writes nothing outside its frame, unless its calls to itself do."""
    for block in function.blocks:
        for instruction in block.instructions:
            if is_plain_write(instruction):
                if object_of(instruction.inputs[0]).opcode != ir.SLOT:
                    return False
            elif instruction.fragment is not None:
                return False  # it may give a new answer each time, as a clock does
            elif may_write_anything(instruction) and not calls_itself(function, instruction):
                return False
    return True


def calls_itself(function: Function, instruction: Instruction) -> bool:
    return instruction.opcode == ir.CALL and instruction.inputs[0].symbol is function.symbol


def unaddressed_variables(functions: list[Function]) -> list[Global]:
    """The static variables that these functions name only as the place of a load or a store."""
    accessed: set[Global] = set()
    addressed: set[Global] = set()
    for function in functions:
        for block in function.blocks:
            for phi in block.phis:
                _note_globals(phi, accessed, addressed)
            for instruction in block.instructions:
                _note_globals(instruction, accessed, addressed)
    # An assembler name can make a second Global for one symbol.
    names = [symbol.name for symbol in accessed | addressed if symbol.name]
    repeated = {name for name, other in pairwise(sorted(names)) if name == other}
    return [
        symbol
        for symbol in accessed - addressed
        if symbol.linkage == INTERNAL and symbol.name not in repeated
        if not symbol.section and not symbol.traits & KEPT
    ]


def _note_globals(user: Instruction, accessed: set[Global], addressed: set[Global]) -> None:
    is_place = user.opcode == ir.LOAD or user.opcode == ir.STORE
    for value in user.inputs:
        if value.opcode == ir.GLOBAL and not value.symbol.is_function:
            (accessed if is_place else addressed).add(value.symbol)
        is_place = False
