"""Puts in a register each constant or address that its instruction cannot take as it is.

One literal serves its block as far as the next call. In a loop it is made before the loop, and the
allocator makes it again where it is used if there is no register to keep it in.
"""

from __future__ import annotations

from coachwhip.backend.opt.analysis.frequency import estimate_frequencies
from coachwhip.backend.opt.analysis.loops import add_preheaders, preheader_of
from coachwhip.backend.opt.context import Context
from coachwhip.backend.opt.ir import opcodes as ir
from coachwhip.backend.opt.ir.builder import Builder
from coachwhip.backend.opt.ir.graph import Block, Function, Instruction
from coachwhip.platform import operations as op
from coachwhip.platform.scalars import F32, F64, F80
from coachwhip.support.native import Final, final, i64


def place_literals(function: Function, context: Context) -> None:
    add_preheaders(function)
    estimate_frequencies(function)
    placer = _Placer(function, context)
    for block in function.blocks:
        placer.place_in(block)


@final
class _Placer:
    def __init__(self, function: Function, context: Context) -> None:
        self._context: Final = context
        self._extension: Final = context.extension
        self._is_load_store: Final = context.description.is_load_store
        self._builder: Final = Builder(function)
        self._local: Final[dict[Instruction, Instruction]] = {}
        self._hoisted: Final[dict[Block, dict[Instruction, Instruction]]] = {}
        self._preheaders: Final = {loop: preheader_of(loop) for loop in function.loops}

    def place_in(self, block: Block) -> None:
        builder = self._builder
        for instruction in builder.rebuild(block):
            if instruction.site is None:
                builder.position = instruction.position
                self._visit(instruction)
            elif self._local:
                self._local.clear()
            builder.keep(instruction)
        if self._local:
            self._local.clear()

    def _visit(self, user: Instruction) -> None:
        for index in range(i64(len(user.inputs))):
            value = user.inputs[index]
            if value.is_folded:
                self._visit(value)
            elif value.is_floating() and not self._takes(user, index, value):
                user.inputs[index] = self._literal(value)

    def _takes(self, user: Instruction, index: i64, value: Instruction) -> bool:
        opcode = user.opcode
        if value.opcode == ir.CONSTANT:
            return index == 1 and self._takes_constant(user, value)
        if opcode == ir.ADDRESS:
            return index == 0 and value.opcode == ir.SLOT and not self._is_load_store
        is_access = opcode in (ir.LOAD, ir.STORE, ir.UPDATE, ir.ZERO_BLOCK) and index == 0
        if not is_access and opcode != ir.COPY_BLOCK and not (user.mode == F80 and user.inputs):
            return False
        if value.opcode != ir.GLOBAL:
            return value.opcode == ir.SLOT
        if self._is_load_store and (self._builder.block.loop is not None or not is_access):
            return False
        return not self._context.symbols.may_be_imported(value.symbol)

    def _takes_constant(self, user: Instruction, constant: Instruction) -> bool:
        opcode, number = user.opcode, constant.number
        if opcode == ir.STORE:
            return self._extension.stores_constant(user.mode, number)
        if constant.type >= F32:
            is_operand = ir.is_binary(opcode) and constant.type <= F64 and number != 0
            return is_operand and not self._is_load_store and self._builder.block.loop is None
        if opcode == ir.UPDATE or (user.is_folded and op.SHIFT_LEFT <= opcode <= op.SHIFT_RIGHT):
            return True
        if opcode == ir.BRANCH or opcode == ir.COMPARE or opcode == ir.SELECT:
            return self._extension.takes_constant(user.condition, user.mode, number)
        if not ir.is_binary(opcode) or user.is_folded:
            return False
        return user.inputs[0].is_folded or self._extension.takes_constant(opcode, user.mode, number)

    def _literal(self, value: Instruction) -> Instruction:
        home = self._best_block()
        known = self._local if home is self._builder.block else self._hoisted.setdefault(home, {})
        literal = known.get(value)
        if literal is None:
            literal = known[value] = Instruction(ir.LITERAL, value.type, [value], home)
            if home is self._builder.block:
                literal.position = self._builder.position
                self._builder.keep(literal)
            else:
                home.append(literal)
                self._context.count("literals.hoisted")
        return literal

    def _best_block(self) -> Block:
        best = self._builder.block
        loop = best.loop
        while loop is not None:
            preheader = self._preheaders[loop]
            if preheader is None or preheader.frequency * 2 > best.frequency:
                break
            best, loop = preheader, loop.parent
        return best
