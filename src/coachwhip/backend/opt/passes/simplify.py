"""Propagates constants and copies, applies identities, and shares equal computations.

One walk in reverse postorder sees each instruction after its inputs. A computation is replaced by
an equal one that dominates it, and a branch that is decided becomes a jump. `rules/` has the rest.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.conditions import UNKNOWN
from coachwhip.backend.opt.analysis.order import find_dominators, order_blocks
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction, current
from coachwhip.backend.opt.ir.numbers import magnitude
from coachwhip.backend.opt.rules.comparisons import simplify_selection, simplify_test
from coachwhip.backend.opt.rules.constant_memory import constant_at
from coachwhip.backend.opt.rules.identities import simplified
from coachwhip.codegen.values import OFFSET_LIMIT
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import I32, size_of
from coachwhip.support.native import Final, final, i64

_MOST_REWRITES: Final = 6  # of one instruction


def simplify(function: Function, context: Context) -> None:
    find_dominators(function)
    _Simplifier(function, context).run()


@final
class _Simplifier:
    def __init__(self, function: Function, context: Context) -> None:
        self._function: Final = function
        self._context: Final = context
        self._builder: Final = Builder(function)
        self._computed: Final[dict[int, Instruction]] = {}
        self._serial: i64 = 0
        self._folded: i64 = 0
        self._shared: i64 = 0
        self._rewritten_count: i64 = 0
        self._has_deleted = False  # an instruction that is still in its block

    def run(self) -> None:
        function = self._function
        for block in function.blocks:
            if block is function.entry or self._is_reached(block):
                self._simplify_block(block)
        order_blocks(function)
        folded_in_order = self._folded
        for block in function.blocks:
            for phi in block.phis:
                if phi.opcode == ir.PHI:
                    self._simplify_phi(phi)
        if self._has_deleted or self._folded > folded_in_order:
            function.sweep()
        else:
            function.sweep_phis()
        self._context.add("simplify.rewritten", self._rewritten_count)
        self._context.add("simplify.folded", self._folded)
        self._context.add("simplify.shared", self._shared)

    def _is_reached(self, block: Block) -> bool:
        """Cut off a block that has lost its last way in, so that phis further on lose inputs."""
        for predecessor in block.predecessors:
            if not block.dominates(predecessor):
                return True
        for successor in block.successors:
            successor.remove_predecessor(block)
        block.successors = []
        return False

    def _simplify_block(self, block: Block) -> None:
        builder = self._builder
        for phi in block.phis:
            self._simplify_phi(phi)
        for instruction in builder.rebuild(block):
            instruction.update_inputs()
            builder.position = instruction.position
            first_new: i64 = len(block.instructions)
            value = self._rewritten(instruction)
            for index in range(first_new, i64(len(block.instructions))):
                self._has_deleted = self._share(block.instructions[index]) or self._has_deleted
            if value is not instruction:
                instruction.replace_with(current(value))
                self._folded += 1
            elif not self._share(instruction):
                builder.keep(instruction)
        self._decide(block)

    def _simplify_phi(self, phi: Instruction) -> None:
        self._serial += 1
        phi.serial = self._serial
        phi.update_inputs()
        only: Instruction | None = None
        has_undefined = False
        for value in phi.inputs:
            if value.opcode == ir.UNDEFINED:
                has_undefined = True
            elif value is not phi and value is not only:
                if only is not None:
                    return
                only = value
        if only is None:
            only = self._function.undefined(phi.type)
        elif not only.is_floating():
            if only.block.number >= phi.block.number:
                return  # not yet simplified: a cycle has lost one of its several entries
            if has_undefined and not only.block.dominates(phi.block):
                return
        phi.replace_with(only)
        self._folded += 1

    def _rewritten(self, instruction: Instruction) -> Instruction:
        """The value that stands for the instruction, which may have been changed in place."""
        opcode = instruction.opcode
        if opcode == ir.LOAD or opcode == ir.STORE or opcode == ir.PREFETCH:
            return self._simplify_access(instruction)
        if opcode == ir.SELECT:
            return simplify_selection(instruction, self._builder)
        if opcode == ir.COMPARE:
            outcome = simplify_test(instruction, self._builder)
            return instruction if outcome == UNKNOWN else self._function.constant(I32, outcome)
        if ir.is_computation(opcode) and opcode != ir.EXTREME:
            for _ in range(i64(_MOST_REWRITES)):
                value = simplified(instruction, self._builder, self._context)
                if value is not instruction:
                    return instruction if value is None else value
                self._rewritten_count += 1
        return instruction

    def _simplify_access(self, access: Instruction) -> Instruction:
        address = access.inputs[0]
        if address.has_constant(op.ADD):
            offset = address.inputs[1].number
            if -OFFSET_LIMIT - access.number < offset < OFFSET_LIMIT - access.number:
                access.number += offset
                self._rewritten_count += 1
                address = access.inputs[0] = current(address.inputs[0])
        if access.opcode == ir.STORE:
            value = access.inputs[1]
            if value.opcode == ir.EXTEND and size_of(value.mode) >= size_of(access.mode):
                if value.inputs[0].type == value.type:
                    access.inputs[1] = current(value.inputs[0])
        elif access.opcode == ir.LOAD and address.opcode == ir.GLOBAL and not access.is_volatile:
            constant = constant_at(access, self._builder, self._context)
            if constant is not None:
                return constant
        return access

    def _share(self, instruction: Instruction) -> bool:
        """Replace a computation with an equal one, or else note it for later ones."""
        self._serial += 1
        instruction.serial = self._serial
        if not ir.is_computation(instruction.opcode) and instruction.opcode != ir.THREAD_ADDRESS:
            return False
        if self._has_deleted:
            instruction.update_inputs()
        key = instruction.opcode + (instruction.mode << 7) + (instruction.condition << 11)
        key += instruction.number << 17
        for value in instruction.inputs:
            key = (key * 1_000_003 + self._identity_of(value)) & 0xFF_FFFF_FFFF
        earlier = self._computed.get(key)
        if earlier is not None and _are_equal(earlier, instruction):
            if earlier.block.dominates(instruction.block):
                earlier.uses += instruction.uses
                instruction.replace_with(earlier)
                self._shared += 1
                return True
        self._computed[key] = instruction
        return False

    def _identity_of(self, value: Instruction) -> i64:
        if value.opcode == ir.CONSTANT:
            return (value.number ^ value.number >> 29) & 0xFFFF_FFFF
        return value.serial << 2 | value.opcode & 3

    def _decide(self, block: Block) -> None:
        terminator = block.terminator()
        if terminator.opcode == ir.BRANCH:
            outcome = simplify_test(terminator, self._builder)
            if outcome != UNKNOWN:
                self._function.keep_successor(block, block.successors[1 - outcome])
                self._context.count("simplify.branches")
        elif terminator.opcode == ir.SWITCH and terminator.inputs[0].opcode == ir.CONSTANT:
            self._function.keep_successor(block, case_for(block, terminator.inputs[0].number))
            self._context.count("simplify.branches")


def case_for(block: Block, number: i64) -> Block:
    """Where a switch goes for this value."""
    mode = block.terminator().mode
    value = magnitude(mode, number)
    for case in block.cases or []:
        if magnitude(mode, case.low) <= value <= magnitude(mode, case.high):
            return block.successors[case.successor]
    return block.successors[0]


def _are_equal(first: Instruction, second: Instruction) -> bool:
    if first.opcode != second.opcode or first.type != second.type or first.mode != second.mode:
        return False
    if first.number != second.number or first.condition != second.condition:
        return False
    for index in range(i64(len(first.inputs))):
        if first.inputs[index] is not second.inputs[index]:
            return False
    return True
